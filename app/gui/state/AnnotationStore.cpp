#include "app/gui/state/AnnotationStore.h"

#include "app/gui/state/RecordingFingerprint.h"
#include "core/base/Error.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace micmend {
namespace {

Annotations createEmptyEntry(const LoadedRecording& loaded)
{
    return {loaded.title, loaded.files, {}, {}, loaded.fingerprint};
}

bool hasSamePath(const Annotations& first, const Annotations& second)
{
    return first.title == second.title && first.files == second.files;
}

/// The demo has no files, and its samples may differ between processors.
bool isSameRecording(const Annotations& stored, const Annotations& current)
{
    return hasSamePath(stored, current) &&
           (stored.files.isEmpty() || isSameAudio(stored.fingerprint, current.fingerprint));
}

/// Returns the entry for the audio that the path of `current` held most recently, or null.
const Annotations* findLatestEntry(const std::vector<Annotations>& entries, const Annotations& current)
{
    const auto found = std::ranges::find_last_if(
        entries, [&](const Annotations& entry) { return hasSamePath(entry, current); });
    return found.empty() ? nullptr : &found.front();
}

/// An entry without marks is stored only to supersede the others of its path.
void storeEntry(std::vector<Annotations>& entries, Annotations current)
{
    std::erase_if(entries, [&](const Annotations& entry) { return isSameRecording(entry, current); });
    if (!current.faults.empty() || !current.rejectedFindings.empty() ||
        findLatestEntry(entries, current) != nullptr)
        entries.push_back(std::move(current));
}

/// Removes and returns the entry for the audio of `current`: at its path, or at one that no longer holds it.
std::optional<Annotations> takeEntry(std::vector<Annotations>& entries, const Annotations& current)
{
    auto found = std::ranges::find_if(
        entries, [&](const Annotations& entry) { return isSameRecording(entry, current); });
    if (found == entries.end()) {
        found = std::ranges::find_if(entries, [&](const Annotations& entry) {
            return !entry.fingerprint.isEmpty() && isSameAudio(entry.fingerprint, current.fingerprint) &&
                   (findLatestEntry(entries, entry) != &entry || !QFileInfo::exists(entry.files.value(0)));
        });
    }
    if (found == entries.end())
        return std::nullopt;
    Annotations entry = std::move(*found);
    entries.erase(found);
    return entry;
}

/// Returns those of `faults` that are valid for `recording`, without their sample ranges past its end.
Faults fitMarks(Faults faults, const Recording& recording)
{
    for (Fault& fault : faults) {
        for (IndexRange& range : fault.ranges)
            range = range.getIntersection(recording.getSampleRange());
        if (std::erase_if(fault.ranges, [](IndexRange range) { return range.isEmpty(); }) > 0 &&
            fault.ranges.empty())
            fault.end = fault.start;
    }
    std::erase_if(faults, [&](const Fault& fault) {
        try {
            checkFaults({fault}, recording);
            return false;
        } catch (const Error&) {
            return true;
        }
    });
    return faults;
}

} // namespace

AnnotationMatch matchAnnotations(std::vector<Annotations>& entries, const LoadedRecording& loadedRecording)
{
    AnnotationMatch match{createEmptyEntry(loadedRecording)};
    Annotations& current = match.annotations;
    const Annotations* latest = findLatestEntry(entries, current);
    const Annotations previous = latest == nullptr ? current : *latest;
    match.isAudioChanged = !isSameRecording(previous, current);
    if (const std::optional<Annotations> stored = takeEntry(entries, current)) {
        current.faults = stored->faults;
        current.rejectedFindings = stored->rejectedFindings;
    } else if (isResizedAudio(previous.fingerprint, current.fingerprint)) {
        current.faults = fitMarks(previous.faults, *loadedRecording.recording);
        current.rejectedFindings = previous.rejectedFindings;
        if (current.faults.size() < previous.faults.size())
            match.notice =
                Tr::tr("%1 is shorter than when it was marked. Marks past its end: %2 of %3. The "
                       "workspace keeps them for the full recording.")
                    .arg(current.title, QString::number(previous.faults.size() - current.faults.size()),
                         QString::number(previous.faults.size()));
    } else if (!previous.faults.empty()) {
        match.notice =
            Tr::tr("%1 holds other audio than when it was marked, so its marks (%2) are not applied. The "
                   "workspace keeps them; “File → Apply the earlier marks” applies them anyway.")
                .arg(current.title, QString::number(previous.faults.size()));
    }
    storeEntry(entries, current);
    return match;
}

AnnotationStore::AnnotationStore(Document& document)
{
    connect(&document, &Document::stateChanged, this, [this, &document](const DocumentState& previous) {
        const DocumentState& state = document.getState();
        const bool isEdited = state.loadedRecording == previous.loadedRecording &&
                              (filterMarkedFaults(state.faults) != filterMarkedFaults(previous.faults) ||
                               state.rejectedFindings != previous.rejectedFindings);
        const bool opensWithAnnotations =
            state.loadedRecording != previous.loadedRecording && !filterMarkedFaults(state.faults).empty();
        if (!state.loadedRecording || !(isEdited || opensWithAnnotations))
            return;
        Annotations current = createEmptyEntry(*state.loadedRecording);
        current.faults = filterMarkedFaults(state.faults);
        current.rejectedFindings = state.rejectedFindings;
        storeEntry(m_annotations, std::move(current));
    });
}

std::vector<Annotations> AnnotationStore::getMergedWith(const std::vector<Annotations>& others) const
{
    std::vector<Annotations> merged = others;
    std::erase_if(merged, [&](const Annotations& other) {
        return std::ranges::any_of(m_annotations,
                                   [&](const Annotations& stored) { return isSameRecording(other, stored); });
    });
    merged.append_range(m_annotations);
    return merged;
}

Annotations AnnotationStore::findAnnotations(const LoadedRecording& loadedRecording)
{
    AnnotationMatch match = matchAnnotations(m_annotations, loadedRecording);
    if (!match.notice.isEmpty())
        emit marksWithheld(match.notice);
    return std::move(match.annotations);
}

Faults AnnotationStore::findReplacedMarks(const LoadedRecording& loadedRecording) const
{
    const Annotations current = createEmptyEntry(loadedRecording);
    for (const Annotations& entry : m_annotations | std::views::reverse) {
        if (hasSamePath(entry, current) && !isSameRecording(entry, current) && !entry.faults.empty())
            return fitMarks(entry.faults, *loadedRecording.recording);
    }
    return {};
}

} // namespace micmend
