// micmend-evaluate-classifiers: measures the gain invariance and the out-of-distribution test of classifiers.

#include "app/common/Arguments.h"
#include "app/common/Console.h"
#include "core/base/Parallel.h"
#include "core/base/StringFormat.h"
#include "core/classification/Classifier.h"
#include "core/classification/ConfusionMatrix.h"
#include "core/classification/DistributionCheck.h"
#include "core/dataset/DatasetLoader.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"

namespace micmend {
namespace {

constexpr double gainRangeDb = 15;

struct ClipEvaluation {
    int predictedClass = 0;
    bool isGainInvariant = true; ///< the same class at both −gainRangeDb and +gainRangeDb
    bool isAccepted = false;
    bool isAcceptedBySpectralPart = false;
};

ClipEvaluation evaluateClip(Classifier& classifier, const Model& spectralModel, const Recording& recording)
{
    const auto predictAtGain = [&](double gainDb) {
        return getPredictedClass(classifier.predictProbabilities(*createMemoryRecording(
            recording.readSamples(recording.getSampleRange()) * convertDbToAmplitude(gainDb),
            recording.getSampleRate())));
    };
    const int predictedClass = predictAtGain(0);
    const auto isAcceptedBy = [&](const Model& model) {
        return isInDistribution(model, recording, {}, getFullFrameRange(recording)).value_or(false);
    };
    return {predictedClass,
            predictAtGain(-gainRangeDb) == predictedClass && predictAtGain(gainRangeDb) == predictedClass,
            isAcceptedBy(classifier.getModel()), isAcceptedBy(spectralModel)};
}

QStringList evaluateModel(const ModelPtr& model, const Dataset& dataset)
{
    Model spectralModel = *model;
    if (spectralModel.inputDistribution)
        spectralModel.inputDistribution->spatial.threshold = std::numeric_limits<float>::infinity();
    std::vector<std::optional<Classifier>> classifiers(getWorkerCount());
    std::vector<ClipEvaluation> results(dataset.clips.size());
    runParallelLoop(std::ssize(results), [&](Index index, int worker) {
        if (!classifiers[worker])
            classifiers[worker].emplace(model);
        results[index] =
            evaluateClip(*classifiers[worker], spectralModel,
                         *loadIntoMemory(*openClip(dataset.clips[index], dataset.layout).recording));
    });
    ConfusionMatrix confusion = ConfusionMatrix::createZeroMatrix(model->classes.size());
    for (Index index = 0; index < std::ssize(results); ++index) {
        if (const Index label = model->classes.indexOf(dataset.clips[index].label); label >= 0)
            ++confusion.counts(label, results[index].predictedClass);
    }
    const auto formatPercentage = [&](bool ClipEvaluation::* field) {
        return formatDecimal(100 * static_cast<double>(std::ranges::count(results, true, field)) /
                                 static_cast<double>(results.size()),
                             1);
    };
    return {model->name,
            QString::number(results.size()),
            formatDecimal(confusion.counts.sum() > 0 ? confusion.computeMacroF1() : qQNaN(), 1),
            formatPercentage(&ClipEvaluation::isGainInvariant),
            model->inputDistribution ? formatPercentage(&ClipEvaluation::isAccepted) : QString(),
            model->inputDistribution ? formatPercentage(&ClipEvaluation::isAcceptedBySpectralPart)
                                     : QString()};
}

} // namespace
} // namespace micmend

int main(int argc, char** argv)
{
    using namespace micmend;
    const QCoreApplication application(argc, argv);
    QStringList paths;
    QStringList modelPaths;
    std::optional<Layout> layout;
    CLI::App app("Evaluates the gain invariance and the out-of-distribution test of classifiers.",
                 "micmend-evaluate-classifiers");
    addPathListOption(app, "PATH", paths, "A dataset if --layout is given, otherwise audio files")
        ->required();
    addEnumOption<Layout>(app, "--layout", layout, "Layout of the dataset");
    addPathListOption(app, "--classifier", modelPaths,
                      "A model file, repeatable; default: the bundled classifiers");
    return runProgram(app, argc, argv, [&] {
        Dataset dataset = layout ? openDataset({paths.front(), *layout}) : Dataset();
        for (const QString& path : layout ? QStringList() : paths) {
            Clip& clip = dataset.clips.emplace_back();
            clip.openAudio = [path] { return openRecording({path}); };
        }
        std::vector<ModelPtr> models;
        for (const QString& path : modelPaths)
            models.push_back(loadModel(path));
        std::vector<QStringList> rows{{"Model", "Clips", "Macro F1", "Gain-invariant (%)",
                                       "In distribution (%)", "Spectral part alone (%)"}};
        for (const ModelPtr& model : models.empty() ? loadBundledModels() : models) {
            if (model->architecture.task == ModelTask::Classification &&
                model->layout == layout.value_or(model->layout))
                rows.push_back(evaluateModel(model, dataset));
        }
        printTable(rows);
        return 0;
    });
}
