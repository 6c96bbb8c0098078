#include "app/cli/Commands.h"
#include "app/cli/TakeBatch.h"
#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/faults/AudacityLabels.h"

#include <QJsonObject>

namespace micmend::cli {
namespace {

QString formatFinding(const Finding& finding)
{
    return Tr::tr("Channel %1, %2–%3 s, %4: %5")
        .arg(QString::number(finding.channel + 1), formatDecimal(finding.start, 2),
             formatDecimal(finding.end, 2), getEnumName(finding.kind), finding.reason);
}

DetectionReport runDetection(const Options& options, const Recording& recording)
{
    return inspectRecording(recording, {options.layout, selectChannels(options, recording)},
                            makeConsoleProgress(Tr::tr("Checking")));
}

TakeOutcome checkTake(const Options& options, const TakeOutput& output, TakeResult& result)
{
    result.detection = runDetection(options, *result.original);
    TakeOutcome outcome;
    outcome.json = serializeDetection(result.detection);
    outcome.json["warnings"] =
        toJsonArray(formatSilenceWarnings(options, *result.original, result.detection));
    if (!output.directory.isEmpty())
        outcome.outputPaths = saveTakeFaults(result.take, *result.original,
                                             addRepairableFindings({}, result.detection.faults), output);
    return outcome;
}

void printCheckedTake(const QString& takeName, const QJsonObject& json)
{
    DetectionReport report{readFindingsFromJson(json["faults"]), readFindingsFromJson(json["advisories"]),
                           readJsonStringList(json["skipped_checks"])};
    for (qsizetype index = 0; Finding& finding : report.faults) {
        if (!json["faults"][index++]["repairable"].toBool())
            finding.status = FindingStatus::Unrepairable;
    }
    printDetection(report, takeName + ": ");
}

} // namespace

QStringList formatSilenceWarnings(const Options& options, const Recording& recording,
                                  const DetectionReport& report)
{
    QStringList warnings;
    for (const Finding& advisory : report.advisories) {
        const bool isSilent = advisory.kind == FaultKind::Dead || advisory.kind == FaultKind::Stuck;
        const bool isThroughout = advisory.start == 0 && advisory.end == recording.getDurationSeconds();
        if (isSilent && isThroughout && advisory.ranges.size() <= 1 && !options.layout)
            warnings.append(Tr::tr("Channel %1 is silent throughout, and is left as it is. If it is a "
                                   "microphone, reconstruct it with --layout or --fail dead:%1.")
                                .arg(advisory.channel + 1));
    }
    return warnings;
}

QJsonObject serializeDetection(const DetectionReport& report)
{
    QJsonArray faults;
    for (const Finding& finding : report.faults) {
        QJsonObject fault = toJson(Findings{finding}).first().toObject();
        fault["repairable"] = finding.status == FindingStatus::Repairable;
        faults.append(fault);
    }
    return {{"faults", faults},
            {"advisories", toJson(report.advisories)},
            {"skipped_checks", QJsonArray::fromStringList(report.skippedChecks)}};
}

void printDetection(const DetectionReport& report, const QString& linePrefix)
{
    if (report.faults.empty())
        printLine(linePrefix + Tr::tr("No faults found."));
    for (const Finding& finding : report.faults)
        printLine(linePrefix + (finding.status == FindingStatus::Repairable
                                    ? formatFinding(finding)
                                    : Tr::tr("%1 This cannot be repaired.").arg(formatFinding(finding))));
    for (const Finding& advisory : report.advisories)
        printLine(linePrefix + Tr::tr("Advisory: %1").arg(formatFinding(advisory)));
    for (const QString& sentence : report.skippedChecks)
        printLine(linePrefix + sentence);
}

void runCheckCommand(const Options& options)
{
    if (isDirectoryInput(options)) {
        runTakeBatch(options, {"check", Tr::tr("%1 of %2 files could not be checked."), listTakeFaultPaths,
                               checkTake, printCheckedTake});
        return;
    }
    checkSingleTakeOptions(options);
    const RecordingPtr recording = openInputs(options);
    if (!options.outputPath.isEmpty()) {
        requireSuffix(options.outputPath, ".txt");
        requireWritablePath(options.outputPath, options.inputs, options.canOverwrite);
    }
    const DetectionReport report = runDetection(options, *recording);
    printWarnings(formatSilenceWarnings(options, *recording, report));
    saveSingleTakeReport(options, {.take = createTake(options.inputs),
                                   .original = recording,
                                   .detection = report,
                                   .notices = recording->getNotices()});
    if (!options.outputPath.isEmpty())
        saveAudacityLabels(addRepairableFindings({}, report.faults), recording->getDurationSeconds(),
                           options.outputPath);
    if (options.isJson)
        printJson(serializeDetection(report));
    else
        printDetection(report);
}

} // namespace micmend::cli
