// The trace command: reports one segment with the same core functions as the Recording tab.

#include "app/cli/Commands.h"
#include "app/cli/InputAlignment.h"
#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/export/NpyWriter.h"
#include "core/features/LogMel.h"
#include "core/recovery/RecoveryPlan.h"
#include "core/study/Study.h"

namespace micmend::cli {
namespace {

constexpr Index maxTraceFrameCount = 3000; // bounds the memory of one forward pass

struct TraceInput {
    RecordingPtr recording;
    QStringList files;
    std::optional<Dataset> dataset = std::nullopt; ///< that of a clip
    MethodFits studyFits = {};
};

TraceInput openTraceInput(const Options& options, Faults& faults)
{
    if (options.locator.clipName.isEmpty() && !options.locator.startTime.isValid()) {
        if (options.inputs.isEmpty() || isDirectoryInput(options))
            throw Error(Tr::tr("Name a recording, or a data set and one of its clips with --clip."));
        return {alignInput(options, openInputs(options), faults), options.inputs};
    }
    DatasetRequest request = options.request.data;
    request.directory = options.inputs.value(0);
    if (!options.layout)
        throw Error(Tr::tr("A clip of a data set needs --layout."));
    request.layout = *options.layout;
    const Dataset dataset = loadDatasetOrDemo(request);
    const Clip clip = options.locator.findClip(dataset);
    const OpenedClip opened = openClip(clip, dataset.layout);
    printWarnings(opened.recording->getNotices());
    return {opened.recording, clip.files, dataset, options.locator.computeStudyFits(dataset)};
}

/// For a clip, returns the model that scores it in a study.
ModelPtr selectClassifier(const Options& options, const TraceInput& input, Layout layout, IndexRange frames)
{
    const QString& selector = options.request.classifier;
    if (!input.dataset ||
        (selector.isEmpty() ? selectDefaultClassifier(*input.dataset) : selector) != kernelRidgeName)
        return findClassifier(options, layout);
    return loadDatasetClassifier(kernelRidgeName, *input.dataset, {}, makeConsoleProgress(Tr::tr("Fitting")))
        .getModelForSegment(options.locator, frames);
}

/// Returns a history that stores no estimates, so that memory does not grow with the iteration count. Writes
/// them to `outputPath` instead, unless that is empty.
IterationHistory traceWithoutEstimates(const AnnotatedRecording& source, IndexRange frames,
                                       const RecoverySettings& settings, const ModelPtr& classifier,
                                       const QString& outputPath)
{
    const ProgressCallback progress = makeConsoleProgress(Tr::tr("Recovering"));
    const Observation observation = createObservation(*source.observed, source.faults, frames);
    ClipAnalysis analysis;
    const auto runIterations = [&](const IterationVisitor& writeEstimate) {
        analysis = ClipAnalyzer(settings, classifier)
                       .analyzeClip(source, observation, [&](int iteration, const FeatureTensor& estimate) {
                           writeEstimate(iteration, estimate);
                           progress((iteration + 1.0) / (settings.iterations + 1));
                       });
    };
    if (outputPath.isEmpty())
        runIterations([](int, const FeatureTensor&) {});
    else
        saveIterationsNpy(observation.features.getShape(), settings.iterations, outputPath, runIterations);
    return {std::move(analysis), source, settings, classifier, {}};
}

QJsonObject serializeHistory(const IterationHistory& history)
{
    const QStringList& classes = history.classifier->classes;
    QJsonArray iterations;
    for (int index = 0; index <= history.getLastIteration(); ++index) {
        iterations.append(QJsonObject{
            {"index", index},
            {"residual_mse", toJsonNumber(history.curves.residualMse[index])},
            {"true_mse", toJsonNumber(history.curves.trueMse[index])},
            {"label", classes[getPredictedClass(history.recoveredProbabilities[index])]},
            {"probabilities", serializeProbabilities(history.recoveredProbabilities[index], classes)}});
    }
    return {{"method", getEnumName(history.settings.method)},
            {"chosen", history.selectedIteration},
            {"frames",
             QJsonArray{qint64{history.observation.frames.begin}, qint64{history.observation.frames.end}}},
            {"iterations", iterations},
            {"clean", serializeProbabilities(history.cleanProbabilities, classes)},
            {"failed", serializeProbabilities(history.failedProbabilities, classes)},
            {"skipped", serializeProbabilities(history.skippedProbabilities, classes)},
            {"models", toJsonArray(history.getProvenance())}};
}

} // namespace

void runTraceCommand(const Options& options)
{
    Faults faults = collectFaults(options);
    const TraceInput input = openTraceInput(options, faults);
    if (!options.outputPath.isEmpty()) {
        requireSuffix(options.outputPath, ".npy");
        requireWritablePath(options.outputPath, input.files, options.canOverwrite);
    }
    const AnnotatedRecording source = withFaults(input.recording, faults, options.request.seed);
    checkRecoverableFaults(source.faults, *source.observed);
    const IndexRange fullRange = getFullFrameRange(*source.observed);
    const IndexRange frames = options.frames.value_or(fullRange);
    if (frames.getIntersection(fullRange) != frames || frames.getLength() > maxTraceFrameCount)
        throw Error(Tr::tr("The frame range is %1-%2; expected --frames with at most %3 frames within 0-%4.")
                        .arg(frames.begin)
                        .arg(frames.end)
                        .arg(maxTraceFrameCount)
                        .arg(fullRange.end));

    const Layout layout =
        options.modelLayout ? *options.modelLayout : resolveLayout(options, *source.observed, source.faults);
    const RecoverySettings settings =
        resolveSegmentSettings(getRecoveryRequest(options), layout, source, frames, input.studyFits,
                               makeConsoleProgress(Tr::tr("Running hold-out validation")));
    const IterationHistory history = traceWithoutEstimates(
        source, frames, settings, selectClassifier(options, input, layout, frames), options.outputPath);
    if (options.isJson) {
        printJson(serializeHistory(history));
        return;
    }
    printTable(history.getTableRows());
    printLine(Tr::tr("Method: %1. Stopping rule: %2.")
                  .arg(getEnumName(settings.method), settings.stoppingRule.toString()));
    for (const QString& model : history.getProvenance())
        printLine(Tr::tr("Model: %1.").arg(model));
}

} // namespace micmend::cli
