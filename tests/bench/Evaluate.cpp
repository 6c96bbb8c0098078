// micmend-evaluate: computes the metrics in docs/results.md that micmend-cli does not.

#include "app/common/Arguments.h"
#include "app/common/Console.h"
#include "core/base/Parallel.h"
#include "core/base/RandomGenerator.h"
#include "core/base/StringFormat.h"
#include "core/dataset/DatasetLoader.h"
#include "core/dataset/DirectoryListing.h"
#include "core/detection/Detect.h"
#include "core/faults/FaultParameterInfo.h"
#include "core/features/LogMel.h"
#include "core/recovery/BlockRecoverer.h"
#include "core/recovery/MethodInfo.h"
#include "core/recovery/RecoveryPlan.h"
#include "core/simulation/DemoDataset.h"
#include "core/spatial/LayoutEstimation.h"
#include "core/study/Study.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

namespace micmend {
namespace {

/// Returns the audio files under `directory`. The mono files of a subdirectory form one recording.
Dataset loadRecordingsAsDataset(const QString& directory)
{
    const DirectoryListing listing(directory);
    std::map<QString, QStringList> files;
    for (const QString& name : listing.audioFiles) {
        const QString path = listing.root.filePath(name);
        files[openRecording({path})->channels() == 1 ? name.section('/', 0, -2) : name].append(path);
    }
    Dataset dataset;
    for (const auto& [name, paths] : files)
        dataset.clips.push_back(
            {name, {}, {}, 0, paths, {}, [clipPaths = paths] { return openRecording(clipPaths); }});
    return dataset;
}

/// Returns a fault on a random channel: full length with probability 1/3, otherwise 1 to 4 s.
Fault generateRandomFault(FaultKind kind, const Recording& recording, RandomGenerator& random)
{
    Fault fault{.channel = static_cast<int>(random.drawIndex(recording.channels())),
                .kind = kind,
                .isSimulated = true,
                .parameters = getMildParameters(kind)};
    if (random.drawBernoulli(2.0 / 3)) {
        const double length = random.drawUniform(1, std::min(4.0, recording.getDurationSeconds()));
        fault.start = random.drawUniform(0, recording.getDurationSeconds() - length);
        fault.end = fault.start + length;
    }
    return fault;
}

void evaluateDetection(const Dataset& dataset, Index trialCount)
{
    const std::vector<FaultKind> kinds = getEnumValues<FaultKind>();
    Eigen::ArrayXXd detectionRates =
        Eigen::ArrayXXd::Zero(std::ssize(dataset.clips) * trialCount, std::ssize(kinds));
    Eigen::ArrayXXd correctKindRates = detectionRates;
    Eigen::ArrayXXd falseAlarmRates = detectionRates;
    std::vector<Findings> falsePositives(dataset.clips.size());
    runParallelLoop(detectionRates.rows(), [&](Index row, int /*worker*/) {
        const RecordingPtr recording = openClip(dataset.clips[row / trialCount], dataset.layout).recording;
        if (row % trialCount == 0)
            falsePositives[row / trialCount] = detectFaults(*recording);
        RandomGenerator random(row);
        for (Index column = 0; column < detectionRates.cols(); ++column) {
            const Fault fault = generateRandomFault(kinds[column], *recording, random);
            // A fault that lasts throughout may be reported as an advisory.
            const DetectionReport report =
                inspectRecording(*withFaults(recording, {fault}, row).observed, {.layout = dataset.layout});
            Findings findings = report.faults;
            std::ranges::copy_if(
                report.advisories, std::back_inserter(findings), [&](const Finding& advisory) {
                    return advisory.channel == fault.channel && fault.end == Fault::unboundedEnd;
                });
            for (const Finding& finding : findings) {
                const bool isTruePositive = finding.channel == fault.channel && finding.start < fault.end &&
                                            finding.end > fault.start;
                (isTruePositive ? detectionRates : falseAlarmRates)(row, column) = 100;
                correctKindRates(row, column) =
                    isTruePositive && finding.kind == kinds[column] ? 100 : correctKindRates(row, column);
            }
        }
    });
    std::vector<QStringList> rows{{"Kind", "Detected (%)", "Correct kind (%)", "False alarm (%)"}};
    for (Index column = 0; column < detectionRates.cols(); ++column)
        rows.push_back({getEnumName(kinds[column]), formatDecimal(detectionRates.col(column).mean(), 1),
                        formatDecimal(correctKindRates.col(column).mean(), 1),
                        formatDecimal(falseAlarmRates.col(column).mean(), 1)});
    rows.push_back({QString("All %1").arg(detectionRates.size()), formatDecimal(detectionRates.mean(), 1),
                    formatDecimal(correctKindRates.mean(), 1), formatDecimal(falseAlarmRates.mean(), 1)});
    printTable(rows);
    for (const auto& [clip, findings] : std::views::zip(dataset.clips, falsePositives)) {
        for (const Finding& finding : findings)
            printLine(clip.name + ' ' + clip.label + ' ' + formatFault(finding.fault()) + ": " +
                      finding.reason);
    }
    printLine(QString("Healthy clips with a false alarm: %1 of %2")
                  .arg(std::ranges::count_if(falsePositives, std::not_fn(&Findings::empty)))
                  .arg(falsePositives.size()));
}

double computeTrueMse(const AnnotatedRecording& source, Method method)
{
    const RecoverySettings settings =
        planRecovery({.method = method}, estimateLayout(*source.observed, source.faults), *source.observed,
                     source.faults)
            .settings;
    const MseCurves curves = computeRecoveryCurves(source, settings);
    return curves.trueMse[settings.stoppingRule.selectIteration(curves.residualMse)];
}

QStringList getBuiltInMethodNames()
{
    return getBuiltInMethods() | std::views::transform(getEnumName<Method>) | std::ranges::to<QStringList>();
}

/// Prints each method's true MSE over that of the mean, with a random channel dead for 20 to 30% of the first
/// 12 s.
void evaluateSpans(const Dataset& dataset, Index trialCount)
{
    const std::vector<Method> methods = getBuiltInMethods();
    Eigen::ArrayXXd ratios(std::ssize(dataset.clips) * trialCount, std::ssize(methods));
    runParallelLoop(ratios.rows(), [&](Index row, int /*worker*/) {
        RecordingPtr recording = dataset.clips[row / trialCount].openAudio();
        recording = loadIntoMemory(*sliceRecording(recording, {0, Index{12} * recording->getSampleRate()}));
        RandomGenerator random(row);
        const auto channel = static_cast<int>(random.drawIndex(recording->channels()));
        const double start = recording->getDurationSeconds() * random.drawUniform(0.25, 0.45);
        const double end = start + recording->getDurationSeconds() * random.drawUniform(0.2, 0.3);
        const AnnotatedRecording source =
            withFaults(recording, {{channel, start, end, FaultKind::Dead, true}});
        for (Index column = 0; column < ratios.cols(); ++column)
            ratios(row, column) = computeTrueMse(source, methods[column]);
    });
    ratios.colwise() /= ratios.col(0).eval();
    std::vector<QStringList> rows{QStringList{"True MSE over the mean's"} + getBuiltInMethodNames()};
    const auto appendRow = [&](const QString& name, const Eigen::ArrayXd& values) {
        rows.push_back({name});
        for (const double value : values)
            rows.back().append(formatDecimal(value, 3));
    };
    for (const auto& [index, clip] : std::views::enumerate(dataset.clips))
        appendRow(clip.name, ratios.middleRows(index * trialCount, trialCount).colwise().mean());
    appendRow("Mean", ratios.colwise().mean());
    appendRow("Worst case", ratios.colwise().maxCoeff());
    printTable(rows);
}

/// Prints the true MSE of each method, with each channel dead in turn.
void evaluateMethods(const Dataset& dataset)
{
    std::vector<QStringList> rows{QStringList{"True MSE (dB²)"} + getBuiltInMethodNames() +
                                  QStringList{"auto, worst channel (%)"}};
    for (const Clip& clip : dataset.clips) {
        const RecordingPtr recording = clip.openAudio();
        Eigen::ArrayXXd mse(recording->channels(), std::ssize(getBuiltInMethods()));
        runParallelLoop(mse.size(), [&](Index item, int /*worker*/) {
            const AnnotatedRecording source =
                withFaults(recording, {{.channel = static_cast<int>(item % mse.rows()),
                                        .kind = FaultKind::Dead,
                                        .isSimulated = true}});
            mse(item) = computeTrueMse(source, getBuiltInMethods()[item / mse.rows()]);
        });
        rows.push_back({clip.name});
        for (Index method = 0; method < mse.cols(); ++method)
            rows.back().append(formatDecimal(mse.col(method).mean(), 3));
        rows.back().append(formatDecimal(100 * ((mse.rightCols(1) / mse.col(0)).maxCoeff() - 1), 1));
    }
    printTable(rows);
}

void evaluateLayout(const Dataset& dataset)
{
    Eigen::ArrayXd isCorrect(std::ssize(dataset.clips));
    runParallelLoop(isCorrect.size(), [&](Index index, int /*worker*/) {
        isCorrect[index] = estimateLayout(*dataset.clips[index].openAudio()) == dataset.layout ? 100 : 0;
    });
    std::map<QString, std::vector<Index>> clipsByClass;
    for (Index index = 0; index < isCorrect.size(); ++index)
        clipsByClass[dataset.clips[index].label].push_back(index);
    for (const auto& [label, clips] : clipsByClass)
        printLine(label + ": " + formatDecimal(isCorrect(clips).mean(), 0) + '%');
}

/// Prints candidates for the demo clip and the lessons: clips whose true MSE decreases and then increases,
/// and the iterations at which their predicted class is correct.
void findDemoCandidates()
{
    const Dataset dataset = createDemoDataset();
    std::vector<QStringList> rows{{"Model", "Clip", "Class", "Fault", "Initial MSE", "Best MSE",
                                   "Best iteration", "Final MSE", "Correct initially", "Correct at best",
                                   "Correct finally"}};
    const QStringList models{"autoencoder", paperAutoencoderName};
    const std::vector<Faults> sweep = makeDeadChannelSweep(dataset);
    for (const auto& [model, faults] : std::views::cartesian_product(models, sweep)) {
        StudyRequest request;
        request.faults = faults;
        request.recovery.modelPath = model;
        const StudyResult result = Study(request, dataset).evaluateClips();
        for (const ClipResultPtr& clipResult : result.clipResults) {
            const std::vector<float>& mse = clipResult->curves.trueMse;
            const int best = clipResult->curves.findBestIteration().value_or(0);
            const auto isCorrect = [&](int iteration) {
                return clipResult->recoveredPredictions[iteration] == clipResult->labelIndex ? "yes" : "no";
            };
            if (mse[best] < 0.9F * std::min(mse.front(), mse.back())) {
                rows.push_back({model, clipResult->name, dataset.classes[clipResult->labelIndex],
                                formatFault(faults[0]), formatDecimal(mse.front(), 2),
                                formatDecimal(mse[best], 2), QString::number(best),
                                formatDecimal(mse.back(), 2), isCorrect(0), isCorrect(best),
                                isCorrect(result.header.iterationCount)});
            }
        }
    }
    printTable(rows);
}

} // namespace
} // namespace micmend

int main(int argc, char** argv)
{
    using namespace micmend;
    const QCoreApplication application(argc, argv);
    std::string evaluationName;
    QString directory;
    std::optional<Layout> layout;
    std::size_t maxClipCount = 1000000;
    Index trialCount = 1;
    CLI::App app("Evaluates fault detection, recovery and layout estimation.", "micmend-evaluate");
    app.add_option("EVALUATION", evaluationName)
        ->required()
        ->check(CLI::IsMember({"detection", "methods", "spans", "layout", "examples"}));
    addPathOption(app, "DIRECTORY", directory,
                  "A dataset if --layout is given, otherwise individual recordings");
    addEnumOption<Layout>(app, "--layout", layout, "Layout of the dataset");
    app.add_option("--clips", maxClipCount, "Maximum number of clips, sampled at random");
    app.add_option("--rounds", trialCount, "Faults of each kind to inject into each clip");
    return runProgram(app, argc, argv, [&] {
        if (evaluationName == "examples") {
            findDemoCandidates();
            return 0;
        }
        Dataset dataset = layout ? openDataset({directory, *layout}) : loadRecordingsAsDataset(directory);
        if (maxClipCount < dataset.clips.size()) {
            RandomGenerator(1).shuffleList(dataset.clips);
            dataset.clips.resize(maxClipCount);
        }
        if (evaluationName == "detection")
            evaluateDetection(dataset, trialCount);
        else if (evaluationName == "spans")
            evaluateSpans(dataset, trialCount);
        else
            std::map<std::string, void (*)(const Dataset&)>{{"methods", evaluateMethods},
                                                            {"layout", evaluateLayout}}
                .at(evaluationName)(dataset);
        return 0;
    });
}
