#include "app/python/Arguments.h"
#include "app/python/Bindings.h"
#include "core/analysis/IterationHistory.h"
#include "core/base/Json.h"
#include "core/classification/DistributionCheck.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"
#include "core/repair/RepairPipeline.h"
#include "core/spatial/LayoutEstimation.h"
#include "core/spatial/NodeAlignment.h"

namespace micmend::python {
namespace {

nb::object toFeatureArray(FeatureTensor features)
{
    const auto [channelCount, bandCount, frameCount] = features.getShape();
    return toNumpyArray(std::move(features), {channelCount, bandCount, frameCount},
                        [](FeatureTensor& stored) { return stored.getValues().data(); });
}

nb::object runDetectFaults(const Arguments& arguments)
{
    return toPythonObject(callWithoutGil([&] {
        const RecordingPtr recording = arguments.openAudio();
        const DetectionReport report = inspectRecording(*recording, arguments.getChannelSelection(*recording),
                                                        arguments.createProgress(Tr::tr("Checking")));
        return QJsonObject{{"faults", toJson(report.faults)},
                           {"advisories", toJson(report.advisories)},
                           {"warnings", toJsonArray(recording->getNotices() + report.skippedChecks)}};
    }));
}

nb::object runComputeFeatures(const Arguments& arguments)
{
    QStringList notices;
    const nb::object features = toFeatureArray(callWithoutGil([&] {
        const RecordingPtr recording = arguments.openAudio();
        notices = recording->getNotices();
        return computeLogMel(*recording, getFullFrameRange(*recording), {},
                             arguments.createProgress(Tr::tr("Computing features")));
    }));
    nb::object result = toPythonObject({{"warnings", toJsonArray(notices)}});
    result["features"] = features;
    return result;
}

/// Returns frames × channels in C order.
template <typename Sample>
nb::object readRepairedSamples(const RepairedRecording& repaired, const ProgressCallback& progress)
{
    const Index length = repaired.getLength();
    Eigen::Array<Sample, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> samples(length,
                                                                                  repaired.channels());
    callWithoutGil([&] {
        const Index chunkLength = Index{30} * repaired.getSampleRate(); // repaired on all cores at once
        constexpr Index blockLength = 4096;                             // interleaved within the cache
        for (Index begin = 0; begin < length; begin += chunkLength) {
            const IndexRange chunk{begin, std::min(begin + chunkLength, length)};
            repaired.precomputeRange(chunk);
            const AudioBufferF64 buffer = repaired.readSamplesF64(chunk);
            for (Index row = 0; row < buffer.rows(); row += blockLength) {
                const Index rowCount = std::min(blockLength, buffer.rows() - row);
                samples.middleRows(begin + row, rowCount) = buffer.middleRows(row, rowCount).cast<Sample>();
            }
            progress(static_cast<double>(chunk.end) / static_cast<double>(length));
        }
    });
    return toNumpyArray(std::move(samples), {length, repaired.channels()});
}

nb::object runRepairAudio(const Arguments& arguments)
{
    const RepairResult repair = callWithoutGil([&] {
        const RecordingPtr recording = arguments.openAudio();
        RepairRequest request;
        request.faults = arguments.getFaults();
        request.detectsFaults = arguments.getOption("detect").toBool();
        request.selection = arguments.getChannelSelection(*recording);
        request.recovery = arguments.getRecoveryRequest();
        request.options.algorithm = arguments.getOption("algorithm").toString();
        if (request.options.algorithm.isEmpty() && request.recovery.method != Method::Auto)
            request.options.algorithm = reconstructionName;
        return runRepair(recording, request, std::bind_front(&Arguments::createProgress, &arguments));
    });
    const ProgressCallback progress = arguments.createProgress(Tr::tr("Repairing"));
    const nb::object samples = arguments.getOption("is_float32").toBool()
                                   ? readRepairedSamples<float>(*repair.repaired, progress)
                                   : readRepairedSamples<double>(*repair.repaired, progress);
    nb::object result = toPythonObject(
        {{"sample_rate", repair.repaired->getSampleRate()},
         {"faults", callWithoutGil([&] { return serializeRepairs(repair.summarizeFaults()); })},
         {"warnings", toJsonArray(repair.source.reference->getNotices() + repair.warnings)}});
    result["samples"] = samples;
    return result;
}

IterationHistory traceArguments(const Arguments& arguments, QStringList& warnings)
{
    RecordingPtr recording = arguments.openAudio();
    warnings = recording->getNotices();
    Faults faults = arguments.getFaults();
    recording = alignNodes(recording, arguments.getLayout(), faults, warnings);
    const AnnotatedRecording source = withFaults(recording, faults, arguments.getSeed());
    checkRecoverableFaults(source.faults, *source.observed);
    const IndexRange frames = getFullFrameRange(*source.observed);
    const Layout layout = *arguments.getLayout().or_else(
        [&] { return std::optional(estimateLayout(*source.observed, source.faults)); });
    const RecoverySettings settings =
        resolveSegmentSettings(arguments.getRecoveryRequest(), layout, source, frames, {},
                               arguments.createProgress(Tr::tr("Running hold-out validation")));
    const QString selector = arguments.getOption("classifier").toString();
    return traceRecovery(source, frames, settings,
                         selector.isEmpty() ? arguments.getClassifierFunction()
                                            : findModel(selector, layout, ModelTask::Classification),
                         arguments.createProgress(Tr::tr("Recovering")));
}

nb::object runRecoverFeatures(const Arguments& arguments)
{
    QStringList warnings;
    const IterationHistory history = callWithoutGil([&] { return traceArguments(arguments, warnings); });
    if (history.isOutOfDistribution)
        warnings.append(formatOutOfDistributionWarning(*history.classifier));
    const QStringList classes = history.classifier ? history.classifier->classes : QStringList();
    nb::object result = toPythonObject({{"method", getEnumName(history.settings.method)},
                                        {"selected_iteration", history.selectedIteration},
                                        {"classes", toJsonArray(classes)},
                                        {"models", toJsonArray(history.getProvenance())},
                                        {"warnings", toJsonArray(warnings)}});
    const Index estimateCount = history.getLastIteration() + 1;
    const TensorShape shape = history.observation.features.getShape();
    Eigen::ArrayXXf estimates(shape.getElementCount(), estimateCount);
    Eigen::ArrayXXf probabilities(classes.size(), estimateCount);
    for (int iteration = 0; iteration < estimateCount; ++iteration) {
        estimates.col(iteration) = history.getEstimate(iteration).getValues();
        if (history.classifier)
            probabilities.col(iteration) = history.recoveredProbabilities[iteration];
    }
    result["estimates"] = toNumpyArray(
        std::move(estimates), {estimateCount, shape.channelCount, shape.bandCount, shape.frameCount});
    result["probabilities"] = toNumpyArray(std::move(probabilities), {estimateCount, classes.size()});
    result["residual_mse"] = toNumpyArray(history.curves.residualMse, {estimateCount});
    result["true_mse"] = toNumpyArray(history.curves.trueMse, {estimateCount});
    result["observed"] = toFeatureArray(history.observation.features);
    result["failed_frames"] =
        toNumpyArray(history.observation.failed, {shape.channelCount, shape.frameCount});
    result["ground_truth"] =
        history.hasFullGroundTruth() ? toFeatureArray(history.groundTruth->features) : nb::none();
    return result;
}

} // namespace

void bindRecordingFunctions(nb::module_& module)
{
    for (const auto& [name, function] :
         {std::pair("detect_faults", runDetectFaults), std::pair("compute_features", runComputeFeatures),
          std::pair("repair_audio", runRepairAudio), std::pair("recover_features", runRecoverFeatures)})
        module.def(name, [function](const nb::dict& arguments) { return function(Arguments(arguments)); });
}

} // namespace micmend::python
