// micmend-bench: times one workload for tests/peers/bench.py, which times the reference libraries.

#include "app/common/Arguments.h"
#include "app/common/Console.h"
#include "core/analysis/IterationHistory.h"
#include "core/classification/Classifier.h"
#include "core/export/NpyWriter.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"
#include "core/recovery/methods/AutoencoderMethod.h"
#include "core/repair/RepairPipeline.h"
#include "core/simulation/Room.h"

#include <QElapsedTimer>

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

namespace micmend {
namespace {

/// Saves the result of `workload` to `outputPath`, and prints its median time in seconds over at least 400 ms
/// and 5 runs.
void measureMedianTime(const QString& outputPath, const std::function<FeatureTensor()>& workload)
{
    saveNpy(workload(), outputPath);
    std::vector<double> seconds;
    QElapsedTimer total;
    for (total.start(); total.elapsed() < 400 || seconds.size() < 5;) {
        const qint64 start = total.nsecsElapsed();
        workload();
        seconds.push_back(1e-9 * static_cast<double>(total.nsecsElapsed() - start));
    }
    std::ranges::sort(seconds);
    printLine(QString::number(seconds[seconds.size() / 2]));
}

/// Returns a tensor with one band, and one channel per column of `columns`.
FeatureTensor columnsToTensor(const Eigen::ArrayXXf& columns)
{
    FeatureTensor tensor({columns.cols(), 1, columns.rows()});
    tensor.getValues() = columns.reshaped();
    return tensor;
}

/// Uses the same room and positions as bench.py.
FeatureTensor computeNodeImpulseResponses()
{
    const std::vector<Position> microphones{{1, 1, 1.2}, {1.05, 1, 1.2}, {1.1, 1, 1.2}, {1.15, 1, 1.2}};
    return columnsToTensor(computeImpulseResponses({Position{6, 5, 2.7}, 0.4}, {4, 3, 1.5}, microphones));
}

/// Returns the core's work for the Python package's function `name`, or null if there is no such function.
std::function<void()> findPackageWorkload(const QString& name, const RecordingPtr& clip)
{
    const std::map<QString, std::function<void()>> workloads{
        {"compute_features", [=] { computeLogMel(*clip); }},
        {"detect_faults", [=] { inspectRecording(*clip); }},
        {"repair_audio",
         [=] {
             const RepairedRecordingPtr repaired = runRepair(clip, {.detectsFaults = true}).repaired;
             repaired->precomputeRange(clip->getSampleRange());
             std::ignore = repaired->readSamples(clip->getSampleRange());
         }},
        {"recover_features", [=] {
             traceRecovery(withFaults(clip, {{.channel = 1}}), getFullFrameRange(*clip),
                           resolve({.method = Method::Autoencoder}, Layout::Array, clip->channels()),
                           nullptr);
         }}};
    return workloads.contains(name) ? workloads.at(name) : nullptr;
}

void runBenchmark(const QString& name, const Recording& clip, const QString& outputPath)
{
    const IndexRange frames{0, 496};
    const std::vector<Index> channels{0, 1, 2, 3};
    if (const auto workload = findPackageWorkload(name, loadIntoMemory(clip))) {
        measureMedianTime(outputPath, [&] {
            workload();
            return FeatureTensor();
        });
    } else if (name == "room") {
        measureMedianTime(outputPath, computeNodeImpulseResponses);
    } else if (name == "log-mel") {
        const AudioBuffer samples = clip.readSamples(clip.getSampleRange());
        measureMedianTime(outputPath,
                          [&] { return computeLogMel(samples, clip.getSampleRate(), recoveryLogMelConfig); });
    } else if (name == "autoencoder") {
        AutoencoderRecoverer recoverer(findModel(name, Layout::Array, ModelTask::Reconstruction),
                                       Initialization::Mean);
        const FeatureTensor features = computeLogMel(clip).sliceFrames(frames);
        recoverer.initializeEstimate({frames, features, computeFailureMask({{.channel = 1}}, 4, frames)});
        measureMedianTime(outputPath, [&] { return recoverer.reconstructAllChannels(features); });
    } else if (name == "masked") {
        const auto recoverer = makeRecoverer(resolve({.method = Method::Masked}, Layout::Distributed, 4));
        const Observation observation = createObservation(clip, {{.channel = 1}}, frames);
        FeatureTensor estimate = recoverer->initializeEstimate(observation);
        measureMedianTime(outputPath, [&] {
            recoverer->updateEstimate(observation, 1, estimate);
            return estimate;
        });
    } else {
        Classifier classifier(findModel(name, Layout::Array, ModelTask::Classification));
        const FeatureTensor features = classifier.computeFeatures(clip, getFullFrameRange(clip));
        measureMedianTime(outputPath,
                          [&] { return columnsToTensor(classifier.computeLogits(features, channels)); });
    }
}

} // namespace
} // namespace micmend

int main(int argc, char** argv)
{
    using namespace micmend;
    const QCoreApplication application(argc, argv);
    std::string workload;
    QString clip;
    QString outputPath;
    CLI::App app("Times one workload.", "micmend-bench");
    app.add_option("WORKLOAD", workload,
                   "log-mel, autoencoder, masked, room, a classifier, or a function of the Python package")
        ->required();
    addPathOption(app, "CLIP", clip, "Four channels of 10 s");
    addPathOption(app, "OUT", outputPath, "A .npy file for the result");
    return runProgram(app, argc, argv, [&] {
        runBenchmark(QString::fromStdString(workload), *openRecording({clip}), outputPath);
        return 0;
    });
}
