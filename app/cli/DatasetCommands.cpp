#include "app/cli/StudyReport.h"
#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/study/ShiromaResults.h"
#include "core/study/StudyFile.h"

#include <QFile>

#include <algorithm>

namespace micmend::cli {
namespace {

StudyRequest getStudyRequest(const Options& options)
{
    StudyRequest request = options.request;
    request.data.layout = options.layout.value_or(Layout::Array);
    request.recovery = getRecoveryRequest(options);
    return request;
}

Dataset openDatasetWithWarnings(const DatasetRequest& request)
{
    Dataset dataset = loadDatasetOrDemo(request);
    printDatasetWarnings(dataset);
    return dataset;
}

DatasetClassifier loadClassifierWithProgress(const StudyRequest& request, const Dataset& dataset)
{
    return loadDatasetClassifier(request.classifier, dataset, {}, makeConsoleProgress(Tr::tr("Fitting")));
}

Study createStudy(const StudyRequest& request, Shard shard = {})
{
    const Dataset dataset = openDatasetWithWarnings(request.data);
    return {request, dataset, loadClassifierWithProgress(request, dataset), shard};
}

StudyResult runStudyWithProgress(const Study& study, const QString& task)
{
    const ProgressCallback progress = makeConsoleProgress(task);
    return study.evaluateClips({}, [&](const ClipResultPtr&, double fraction) { progress(fraction); });
}

/// Throws `Error` unless --out and --table, where given, can be written.
void requireStudyOutputs(const Options& options, const QStringList& inputs)
{
    for (const auto& [path, suffix] :
         {std::pair<QString, QString>(options.outputPath, studySuffix), {options.tablePath, ".csv"}}) {
        if (!path.isEmpty()) {
            requireSuffix(path, suffix);
            requireWritablePath(path, inputs, options.canOverwrite);
        }
    }
}

void printSweep(const QStringList& classes, const std::vector<StudySummary>& studies,
                const std::vector<QStringList>& unscoredClips)
{
    std::vector<QStringList> rows{{Tr::tr("F1 (%): iteration 0 → stopped"), Tr::tr("Clean")}};
    const Eigen::ArrayXd cleanF1 = studies.front().clean.confusion.computeF1();
    for (Index label = 0; label < classes.size(); ++label)
        rows.push_back({classes[label], formatDecimal(cleanF1[label], 1)});
    rows.push_back({Tr::tr("Macro"), formatDecimal(studies.front().clean.getMacroF1(), 1)});
    rows.push_back({Tr::tr("True MSE (dB²)"), {}});
    for (int channel = 1; const StudySummary& study : studies) {
        const auto formatChange = [](double from, double to) {
            return formatDecimal(from, 1) + " → " + formatDecimal(to, 1).rightJustified(5);
        };
        const Metrics& initialMetrics = study.iterations.front();
        rows.front().append(Tr::tr("Channel %1").arg(channel++));
        const Eigen::ArrayXd initialF1 = initialMetrics.confusion.computeF1();
        const Eigen::ArrayXd stoppedF1 = study.stopped.confusion.computeF1();
        for (Index label = 0; label < classes.size(); ++label)
            rows[label + 1].append(formatChange(initialF1[label], stoppedF1[label]));
        rows[classes.size() + 1].append(
            formatChange(initialMetrics.getMacroF1(), study.stopped.getMacroF1()));
        rows.back().append(formatChange(initialMetrics.trueMse, study.stopped.trueMse));
    }
    if (!std::ranges::all_of(unscoredClips, &QStringList::isEmpty)) {
        rows.push_back({Tr::tr("Clips not scored")});
        rows.back() << QString::number(unscoredClips.front().size());
        for (const QStringList& names : unscoredClips)
            rows.back() << QString::number(names.size());
    }
    printTable(rows);
    printLine(Tr::tr("F1 recovery rate: %1%.").arg(formatDecimal(computeF1RecoveryRate(studies), 1)));
}

QJsonObject serializeSweep(const StudyHeader& header, const std::vector<StudySummary>& studies,
                           const std::vector<QStringList>& unscoredClips)
{
    const auto serializeMetrics = [](const Metrics& metrics) {
        return QJsonObject{{"macro_f1", toJsonNumber(metrics.getMacroF1())},
                           {"f1", toJsonArray(metrics.confusion.computeF1())},
                           {"true_mse", toJsonNumber(metrics.trueMse)}};
    };
    QJsonArray channels;
    for (const StudySummary& study : studies) {
        channels.append(QJsonObject{{"channel", channels.size() + 1},
                                    {"unscored", toJsonArray(unscoredClips.at(channels.size()))},
                                    {"failed", serializeMetrics(study.failed)},
                                    {"skipped", serializeMetrics(study.skipped)},
                                    {"start", serializeMetrics(study.iterations.front())},
                                    {"stopped", serializeMetrics(study.stopped)}});
    }
    return {{"classes", toJsonArray(header.classes)},
            {"clean", serializeMetrics(studies.front().clean)},
            {"channels", channels},
            {"share_won_back", toJsonNumber(computeF1RecoveryRate(studies))},
            {"data", header.provenance.toJson()},
            {"models", toJsonArray(header.models)},
            {"warnings", toJsonArray(header.warnings)}};
}

} // namespace

void printDatasetWarnings(const Dataset& dataset)
{
    printWarnings(dataset.notices);
    if (!dataset.missingData.isEmpty())
        printWarnings(
            {Tr::tr("Missing files: %1. “micmend-cli info” lists them.").arg(dataset.missingData.size())});
}

void runSimulateCommand(const Options& options)
{
    const ProgressCallback progress = makeConsoleProgress(Tr::tr("Simulating"));
    const bool isDomestic = options.arraySceneCount == 0;
    if (isDomestic)
        writeSimulatedDataset(options.outputPath, options.simulation, progress);
    else
        writeArrayDataset(options.outputPath, options.arraySceneCount, options.simulation, progress);
    const int sceneCount = isDomestic
                               ? static_cast<int>(getActivities().size()) * options.simulation.clipsPerClass
                               : options.arraySceneCount;
    const int fileCount = isDomestic ? sceneCount * roomNodeCount : sceneCount;
    if (options.isJson)
        printJson({{"folder", options.outputPath}, {"scenes", sceneCount}, {"files", fileCount}});
    else
        printLine(Tr::tr("Wrote %1 simulated scenes as %2 files.").arg(sceneCount).arg(fileCount));
}

void runStudyCommand(const Options& options)
{
    const StudyRequest request = getStudyRequest(options);
    requireStudyOutputs(options, {request.data.labelsFile});
    const Study study = createStudy(request, options.shard);
    printWarnings(study.getHeader().warnings);
    if (options.outputPath.isEmpty()) {
        reportStudy(runStudyWithProgress(study, Tr::tr("Studying")), options);
        return;
    }
    const QString journalPath = options.outputPath + ".partial";
    if (!options.canOverwrite)
        requireResumableJournal(journalPath, study.getHeader());
    const ProgressCallback progress = makeConsoleProgress(Tr::tr("Studying"));
    const StudyResult result = runStudyWithJournal(
        study, journalPath, [&](const StudyResult&, double fraction) { progress(fraction); });
    saveStudy(result, options.outputPath);
    QFile::remove(journalPath);
    Options shardOptions = options;
    shardOptions.selectsStoppingRule &= options.shard.count == 1;
    reportStudy(result, shardOptions);
}

void runMergeCommand(const Options& options)
{
    requireStudyOutputs(options, options.inputs);
    const StudyResult result = mergeStudies(options.inputs);
    if (!options.outputPath.isEmpty())
        saveStudy(result, options.outputPath);
    printWarnings(result.header.warnings);
    reportStudy(result, options);
}

void runSweepCommand(const Options& options)
{
    StudyRequest request = getStudyRequest(options);
    const Dataset dataset = openDatasetWithWarnings(request.data);
    const DatasetClassifier classifier = loadClassifierWithProgress(request, dataset);
    request.recovery.stopsEarly = true;
    StudyHeader header;
    std::vector<StudySummary> studies;
    std::vector<QStringList> unscoredClips; // per channel: a clip may lack only the higher channels
    QStringList printedWarnings;
    for (const Faults& faults : makeDeadChannelSweep(dataset)) {
        request.faults = faults;
        const StudyResult result = runStudyWithProgress(Study(request, dataset, classifier),
                                                        Tr::tr("Channel %1").arg(faults.front().channel + 1));
        QStringList warnings = result.header.warnings + result.collectNotices();
        warnings.removeIf([&](const QString& warning) { return printedWarnings.contains(warning); });
        printWarnings(warnings);
        printedWarnings += warnings;
        unscoredClips.emplace_back();
        for (const ClipResultPtr& clipResult : result.clipResults) {
            if (!clipResult->errorMessage.isEmpty())
                unscoredClips.back().append(clipResult->name);
        }
        header = result.header;
        studies.emplace_back(result);
    }
    if (options.isJson) {
        printJson(serializeSweep(header, studies, unscoredClips));
        return;
    }
    printSweep(header.classes, studies, unscoredClips);
    printProvenance(header);
}

void runTable3Command(const Options& options)
{
    const StudyRequest request = makeShiromaRequest(options.request);
    const StudyResult result = runStudyWithProgress(createStudy(request), Tr::tr("Studying"));
    printWarnings(result.header.warnings + result.collectNotices());

    const auto formatCell = [](double f1, std::optional<int> iteration) {
        return iteration ? Tr::tr("%1 at iteration %2").arg(formatDecimal(f1, 2)).arg(*iteration)
                         : formatDecimal(f1, 2);
    };
    QJsonArray json;
    std::vector<QStringList> rows{
        {Tr::tr("Macro F1 (%)"), Tr::tr("Measured here"), Tr::tr("Published, on real SINS")}};
    for (const PublishedComparisonRow& row : buildPublishedComparison(StudySummary(result))) {
        rows.push_back({row.condition, formatCell(row.measuredF1, row.measuredIteration),
                        formatCell(row.publishedF1, row.publishedIteration)});
        json.append(QJsonObject{{"condition", row.condition},
                                {"macro_f1", toJsonNumber(row.measuredF1)},
                                {"iteration", toJsonOrNull(row.measuredIteration)},
                                {"published_macro_f1", row.publishedF1},
                                {"published_iteration", toJsonOrNull(row.publishedIteration)}});
    }
    if (options.isJson) {
        printJson({{"rows", json},
                   {"data", result.header.provenance.toJson()},
                   {"models", toJsonArray(result.header.models)},
                   {"warnings", toJsonArray(result.header.warnings)}});
        return;
    }
    printTable(rows);
    printProvenance(result.header);
}

} // namespace micmend::cli
