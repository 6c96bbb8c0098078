#include "app/gui/export/TakesExport.h"

#include "app/gui/state/DocumentRepair.h"
#include "core/base/Error.h"

#include <QDir>

#include <ranges>

namespace micmend {
namespace {

constexpr auto reportName = "report.html";

} // namespace

TakesExport::TakesExport(const TakeList& takes, DocumentState settings, bool repairsUnreviewed)
    : m_notices(takes.getNotices()), m_entries(takes.getEntries()), m_settings(std::move(settings)),
      m_repairsUnreviewed(repairsUnreviewed)
{
    if (takes.getCurrentIndex() < 0)
        throw Error(Tr::tr("No take is open. Open audio files, or a directory of takes."));
    if (!takes.isCheckComplete())
        throw Error(Tr::tr("The takes are still being checked."));
    m_subject = takes.getDirectory().isEmpty() ? m_entries.front().take.getName()
                                               : QDir(takes.getDirectory()).dirName();
}

QStringList TakesExport::listPaths(const QString& outputDirectory) const
{
    QStringList paths{QDir(outputDirectory).filePath(reportName)};
    for (const TakeEntry& entry : m_entries)
        paths += listRepairedTakePaths(entry.take, outputDirectory);
    return paths;
}

QString TakesExport::saveTakes(const QString& outputDirectory, bool canOverwrite,
                               const ProgressCallback& progress) const
{
    TakeOutput output{outputDirectory, canOverwrite};
    for (const TakeEntry& entry : m_entries)
        output.protectedPaths += entry.take.getPaths();
    const QString reportPath = QDir(outputDirectory).filePath(reportName);
    requireTakeOutputs(m_entries.front().take, {reportPath}, output);

    ClientReport report(m_subject);
    QStringList errorMessages;
    for (const auto [index, entry] : std::views::enumerate(m_entries)) {
        TakeResult result{.take = entry.take, .errorMessage = entry.errorMessage};
        try {
            if (entry.errorMessage.isEmpty())
                result = saveTake(entry, output, [&](double fraction) {
                    progress((static_cast<double>(index) + fraction) / static_cast<double>(m_entries.size()));
                });
        } catch (const Error& error) {
            result.errorMessage = getExceptionMessage(error);
        }
        if (!result.errorMessage.isEmpty())
            errorMessages.append(result.errorMessage);
        report.addSection(renderTakeSection(result));
    }
    report.saveToFile(reportPath, m_notices);
    const QString summary =
        Tr::tr("Takes saved in %1, with %2: %3 of %4.")
            .arg(outputDirectory, reportName, QString::number(std::ssize(m_entries) - errorMessages.size()),
                 QString::number(m_entries.size()));
    if (!errorMessages.isEmpty())
        throw Error(summary + ' ' + errorMessages.first());
    return summary;
}

TakeResult TakesExport::saveTake(const TakeEntry& entry, const TakeOutput& output,
                                 const ProgressCallback& progress) const
{
    DocumentState state = m_settings;
    state.faults.clear();
    state.layout = entry.loadedRecording == m_settings.loadedRecording ? m_settings.layout
                                                                       : entry.loadedRecording->layout;
    for (const ReviewItem& item : entry.listItems()) {
        if (item.status == ReviewStatus::Accepted || item.status == ReviewStatus::Detected)
            state.faults.push_back(item.fault);
        // A fault that stays as it is must still be reported, and kept out of the other faults' predictions.
        if (item.status == ReviewStatus::Detected && !m_repairsUnreviewed)
            state.faults.back().algorithm = noRepairName;
    }
    const RecordingPtr& recording = entry.loadedRecording->recording;
    RepairResult repair = runRepair(recording, createRepairRequest(state), [&](const QString& /*step*/) {
        return ProgressCallback([&](double /*fraction*/) { progress(0); }); // only to be canceled
    });
    repair.detection = *entry.report;
    const SavedTake saved = saveRepairedTake(entry.take, *repair.repaired, output, progress);
    return {.take = entry.take,
            .original = recording,
            .detection = repair.detection,
            .repaired = repair.repaired,
            .repairs = repair.summarizeFaults(),
            .notices = entry.loadedRecording->notices + repair.warnings + saved.notices};
}

} // namespace micmend
