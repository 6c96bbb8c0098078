#include "app/gui/state/TakeList.h"

#include "core/base/Error.h"

#include <algorithm>

namespace micmend {

TakeList::TakeList(const Document& document, AnnotationStore& annotations,
                   FaultDetectionController& detectionController)
    : m_document(document), m_annotations(annotations), m_detectionController(detectionController)
{
    // A file that has changed since it was checked is loaded anew, and so is checked again.
    detectionController.setReportSource(
        [this](const LoadedRecording& loadedRecording) -> const DetectionReport* {
            const auto entry = std::ranges::find(m_entries, &loadedRecording, [](const TakeEntry& other) {
                return other.loadedRecording.get();
            });
            return entry != m_entries.end() && entry->report ? &*entry->report : nullptr;
        });
    connect(&document, &Document::stateChanged, this, &TakeList::adoptOpenRecording);
    connect(&detectionController, &FaultDetectionController::resultsChanged, this,
            &TakeList::adoptOpenRecording);
    connect(&detectionController.getJobRunner(), &JobRunner::busyChanged, this, &TakeList::checkNextTake);
    connect(&m_jobRunner, &JobRunner::busyChanged, this, &TakeList::checkNextTake);
}

void TakeList::setTakes(const QString& directory, const TakeListing& listing)
{
    m_entries.clear();
    m_jobRunner.cancelJob();
    m_directory = directory;
    m_notices = listing.notices;
    for (const Take& take : listing.takes)
        m_entries.push_back({take});
    emit takesChanged();
    // Queued, so that the detection of the take that is opened next comes first.
    QMetaObject::invokeMethod(this, &TakeList::checkNextTake, Qt::QueuedConnection);
}

int TakeList::getCurrentIndex() const
{
    const LoadedRecordingPtr& loadedRecording = m_document.getState().loadedRecording;
    return loadedRecording ? findIndex(*loadedRecording) : -1;
}

int TakeList::findIndex(const LoadedRecording& loadedRecording) const
{
    const auto entry = std::ranges::find(m_entries, loadedRecording.locator.files,
                                         [](const TakeEntry& other) { return other.take.getPaths(); });
    return entry == m_entries.end() ? -1 : static_cast<int>(entry - m_entries.begin());
}

/// Stores the open recording's report and decisions. Files that are not in the list replace it.
void TakeList::adoptOpenRecording()
{
    const DocumentState& state = m_document.getState();
    const LoadedRecordingPtr& loadedRecording = state.loadedRecording;
    if (!loadedRecording)
        return;
    const bool isNewRecording = std::exchange(m_openRecording, loadedRecording) != loadedRecording;
    if (isNewRecording && !loadedRecording->locator.isClip() && findIndex(*loadedRecording) < 0)
        setTakes({}, {{createTake(loadedRecording->files)}, {}});
    if (const int index = findIndex(*loadedRecording); index >= 0) {
        TakeEntry& entry = m_entries[index];
        if (std::exchange(entry.loadedRecording, loadedRecording) != loadedRecording ||
            m_detectionController.getReport())
            entry.report = m_detectionController.getReport();
        entry.errorMessage = entry.report ? QString() : entry.errorMessage;
        entry.faults = filterMarkedFaults(state.faults);
        entry.rejectedFindings = state.rejectedFindings;
    }
    emit takesChanged();
}

void TakeList::checkNextTake()
{
    const auto entry = std::ranges::find_if(m_entries, &TakeEntry::isPending);
    if (entry == m_entries.end() || m_jobRunner.isBusy() || m_detectionController.getJobRunner().isBusy())
        return;
    m_jobRunner.startJob([this, index = entry - m_entries.begin(), pending = *entry](const JobContext& job) {
        TakeEntry checked = pending;
        try {
            if (!checked.loadedRecording)
                checked.loadedRecording = loadRecordingFromTake(checked.take);
            checked.report = inspectRecording(*checked.loadedRecording->recording, {}, job.reportProgress);
        } catch (const OperationCanceled&) {
            throw;
        } catch (const std::exception& error) {
            checked.errorMessage = getExceptionMessage(error);
        }
        job.postResult([this, index, checked] { storeCheck(m_entries.at(index), checked); });
    });
}

/// The user may have opened `entry` while it was being checked.
void TakeList::storeCheck(TakeEntry& entry, const TakeEntry& checked)
{
    if (!entry.isPending())
        return;
    entry.report = checked.report;
    entry.errorMessage = checked.errorMessage;
    if (!entry.loadedRecording && checked.loadedRecording) {
        entry.loadedRecording = checked.loadedRecording;
        Annotations annotations = m_annotations.findAnnotations(*entry.loadedRecording);
        entry.faults = std::move(annotations.faults);
        entry.rejectedFindings = std::move(annotations.rejectedFindings);
    }
    emit takesChanged();
}

} // namespace micmend
