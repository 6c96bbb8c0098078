#include "app/cli/Commands.h"
#include "app/cli/InputAlignment.h"
#include "app/cli/RepairReport.h"
#include "app/cli/TakeBatch.h"
#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/export/NpyWriter.h"
#include "core/export/RepairedAudio.h"
#include "core/recovery/MethodInfo.h"
#include "core/repair/RepairPipeline.h"

#include <QFileInfo>

#include <ranges>

namespace micmend::cli {
namespace {

struct RecoveryReport : RepairResult {
    std::vector<RepairSummary> repairs = {};
    QString outputPath = {};
};

QStringList listInputPaths(const Options& options)
{
    return options.inputs + QStringList{options.faultsPath, options.healthyAudioPath};
}

RepairOutput getRepairOutput(const Options& options)
{
    return {options.outputPath,
            options.inputs,
            options.canOverwrite,
            {options.faultsPath, options.healthyAudioPath},
            options.rawFormat};
}

void requireOutputs(const Options& options, const Recording& recording)
{
    const QStringList inputs = listInputPaths(options);
    if (!options.outputPath.isEmpty()) {
        requireWritablePath(options.outputPath, inputs, options.canOverwrite);
        if (!isNpyPath(options.outputPath)) {
            requireRepairOutputFormat(recording, getRepairOutput(options));
            requireWritablePath(getLabelsPath(options.outputPath), inputs, options.canOverwrite);
        }
    }
    if (!options.maskPath.isEmpty()) {
        requireSuffix(options.maskPath, ".npy");
        requireWritablePath(options.maskPath, inputs, options.canOverwrite);
        if (QFileInfo(options.maskPath).absoluteFilePath() ==
            QFileInfo(options.outputPath).absoluteFilePath())
            throw Error(Tr::tr("--out and --mask specify the same file, %1.").arg(options.outputPath));
    }
}

bool hasMethodOption(const Options& options)
{
    return options.method || getRecoveryRequest(options).method != Method::Auto;
}

RepairOptions getRepairOptions(const Options& options)
{
    RepairOptions repair = options.repair;
    if (repair.algorithm.isEmpty() && hasMethodOption(options))
        repair.algorithm = reconstructionName;
    if (!options.healthyAudioPath.isEmpty()) {
        repair.healthyAudio = openRecording({options.healthyAudioPath}, options.rawFormat);
        printWarnings(repair.healthyAudio->getNotices());
    }
    return repair;
}

FeatureRecoveryUse getFeatureRecoveryUse(const Options& options, const Faults& faults)
{
    // These options make no sense without log-mel recovery.
    const bool hasUnknownKind = std::ranges::any_of(faults, [](const Fault& fault) { return !fault.kind; });
    if (isNpyPath(options.outputPath) || !options.maskPath.isEmpty() || hasMethodOption(options) ||
        (options.outputPath.isEmpty() && hasUnknownKind && options.repair.algorithm.isEmpty()))
        return FeatureRecoveryUse::Always;
    return options.isJson || options.outputPath.isEmpty() ? FeatureRecoveryUse::ForReport
                                                          : FeatureRecoveryUse::WhereNeeded;
}

RecoveryReport planRepair(const Options& options, const RecordingPtr& recording, const Faults& faults)
{
    RecoveryReport result{runRepair(recording,
                                    {.faults = faults,
                                     .detectsFaults = options.detectsFaults,
                                     .selection = {options.layout, selectChannels(options, *recording)},
                                     .options = getRepairOptions(options),
                                     .recovery = getRecoveryRequest(options),
                                     .featureRecoveryUse = getFeatureRecoveryUse(options, faults),
                                     .seed = options.request.seed},
                                    makeConsoleProgress)};
    result.warnings = formatSilenceWarnings(options, *recording, result.detection) + result.warnings;
    return result;
}

TakeResult createTakeResult(const Take& take, const RecoveryReport& recovery, const QStringList& notices)
{
    return {.take = take,
            .original = recovery.source.observed,
            .detection = recovery.detection,
            .repaired = recovery.repaired,
            .repairs = recovery.repairs,
            .notices = notices};
}

RecoveryReport recoverRecording(const Options& options)
{
    checkSingleTakeOptions(options);
    Faults faults = collectFaults(options);
    RecordingPtr recording = openInputs(options);
    // Saved audio and detected faults keep the input's times.
    if (!options.detectsFaults && (options.outputPath.isEmpty() || isNpyPath(options.outputPath)))
        recording = alignInput(options, recording, faults);
    requireOutputs(options, *recording);
    RecoveryReport result = planRepair(options, recording, faults);
    const AnnotatedRecording& source = result.source;
    printWarnings(result.warnings);
    for (const QString& note : result.notes)
        printNote(note);

    result.outputPath = options.outputPath;
    if (isNpyPath(options.outputPath)) {
        saveRecoveredNpy(source, result.plan.settings, result.selectedIteration, options.outputPath,
                         makeConsoleProgress(Tr::tr("Saving")));
    } else if (!options.outputPath.isEmpty()) {
        const SavedAudio saved = saveRepairedRecording(*result.repaired, getRepairOutput(options),
                                                       makeConsoleProgress(Tr::tr("Saving")));
        result.outputPath = saved.path;
        printWarnings(saved.notices);
    }
    if (!options.maskPath.isEmpty())
        saveMaskNpy(source.faults, *recording, options.maskPath);
    result.repairs = result.summarizeFaults();
    saveSingleTakeReport(options,
                         createTakeResult(createTake(options.inputs), result, recording->getNotices()));
    printWarnings(formatRepairWarnings(result.repairs));
    return result;
}

QJsonObject toJson(const MethodValidation& validation)
{
    QJsonObject mse;
    for (const MethodValidation::Entry& entry : validation.entries)
        mse[getRequestShortName(entry.request)] = toJsonNumber(entry.getMse());
    return {
        {"checked", !validation.entries.empty()}, {"description", validation.getDescription()}, {"mse", mse}};
}

QJsonObject toJson(const RecoveryReport& recovery)
{
    const MseCurves& curves = recovery.curves;
    const RecoverySettings& settings = recovery.plan.settings;
    QJsonArray iterations;
    for (int index = 0; index < std::ssize(curves.residualMse); ++index) {
        iterations.append(QJsonObject{{"index", index},
                                      {"residual_mse", toJsonNumber(curves.residualMse[index])},
                                      {"true_mse", toJsonNumber(curves.trueMse[index])}});
    }
    const bool hasRecovered = !iterations.isEmpty();
    return {
        {"method", hasRecovered ? QJsonValue(getEnumName(settings.method)) : QJsonValue()},
        {"effective_method",
         hasRecovered ? QJsonValue(getEnumName(getEffectiveMethod(settings, recovery.selectedIteration)))
                      : QJsonValue()},
        {"chosen", hasRecovered ? QJsonValue(recovery.selectedIteration) : QJsonValue()},
        {"iterations", iterations},
        {"stop", settings.stoppingRule.toString()},
        {"layout", getEnumName(recovery.layout)},
        {"model", settings.model ? QJsonValue(settings.model->formatProvenance()) : QJsonValue()},
        {"trial", recovery.plan.validation ? QJsonValue(toJson(*recovery.plan.validation)) : QJsonValue()},
        {"output", recovery.outputPath.isEmpty() ? QJsonValue() : QJsonValue(recovery.outputPath)},
        {"faults", serializeRepairs(recovery.repairs)},
        {"advisories", toJson(recovery.detection.advisories)},
        {"skipped_checks", QJsonArray::fromStringList(recovery.detection.skippedChecks)}};
}

void printRecovery(const RecoveryReport& recovery)
{
    if (const std::optional<MethodValidation>& validation = recovery.plan.validation;
        validation && !validation->entries.empty()) {
        std::vector<QStringList> rows{{Tr::tr("Hold-out validation"), Tr::tr("MSE (dB²)")}};
        for (const MethodValidation::Entry& entry : validation->entries)
            rows.push_back({getRequestShortName(entry.request), formatDecimal(entry.getMse(), 2)});
        printLine(validation->getDescription());
        printTable(rows);
        printLine();
    }
    const MseCurves& curves = recovery.curves;
    std::vector<QStringList> rows{
        {Tr::tr("Iteration"), Tr::tr("Residual MSE (dB²)"), Tr::tr("True MSE (dB²)")}};
    for (int index = 0; index < std::ssize(curves.residualMse); ++index) {
        rows.push_back({QString::number(index), formatDecimal(curves.residualMse[index], 4),
                        formatDecimal(curves.trueMse[index], 3)});
        if (index == recovery.selectedIteration)
            rows.back().append(Tr::tr("stop"));
        if (index == curves.findBestIteration())
            rows.back().append(Tr::tr("best"));
    }
    printTable(rows);
    const RecoverySettings& settings = recovery.plan.settings;
    printLine(Tr::tr("Method: %1. Stopping rule: %2.")
                  .arg(getEnumName(settings.method), settings.stoppingRule.toString()));
    if (settings.model)
        printLine(Tr::tr("Model: %1.").arg(settings.model->formatProvenance()));
}

TakeOutcome recoverTake(const Options& options, const TakeOutput& output, TakeResult& result)
{
    RecoveryReport recovery = planRepair(options, result.original, collectFaults(options));
    SavedTake saved;
    if (!output.directory.isEmpty())
        saved =
            saveRepairedTake(result.take, *recovery.repaired, output, makeConsoleProgress(Tr::tr("Saving")));
    recovery.repairs = recovery.summarizeFaults();
    result = createTakeResult(result.take, recovery, result.notices + saved.notices);
    TakeOutcome outcome{toJson(recovery), {}, saved.audioPaths + saved.labelPaths};
    outcome.json["warnings"] =
        toJsonArray(recovery.warnings + recovery.notes + formatRepairWarnings(recovery.repairs));
    return outcome;
}

void printRecoveredTake(const QString& takeName, const QJsonObject& json)
{
    int repairedCount = 0;
    for (const QJsonValue fault : json["faults"].toArray())
        repairedCount += fault["modified_seconds"].toDouble() > 0 ? 1 : 0;
    printLine(Tr::tr("%1: faults recovered: %2.").arg(takeName, QString::number(repairedCount)));
}

void recoverDirectory(const Options& options)
{
    if (!options.maskPath.isEmpty())
        throw Error(Tr::tr("--mask requires a single recording, but %1 is a directory. Each output file gets "
                           "a label file instead.")
                        .arg(options.inputs.first()));
    collectFaults(options); // an invalid --faults fails once, and not for each take
    runTakeBatch(options, {"recover", Tr::tr("%1 of %2 files could not be recovered."), listRepairedTakePaths,
                           recoverTake, printRecoveredTake});
}

} // namespace

void runRecoverCommand(const Options& options)
{
    if (isDirectoryInput(options)) {
        recoverDirectory(options);
        return;
    }
    const RecoveryReport recovery = recoverRecording(options);
    if (options.isJson) {
        printJson(toJson(recovery));
        return;
    }
    if (options.detectsFaults)
        printDetection(recovery.detection);
    if (!recovery.repairs.empty())
        printRepairs(recovery.repairs);
    if (!recovery.curves.residualMse.empty()) {
        printLine();
        printRecovery(recovery);
    }
}

} // namespace micmend::cli
