#include "core/study/BaselineEvaluation.h"

#include "core/base/Parallel.h"
#include "core/classification/Classifier.h"

#include <ranges>

namespace micmend {

ConfusionMatrix computeBaselineConfusion(const ModelPtr& classifier, const Dataset& dataset,
                                         const ProgressCallback& progress)
{
    std::vector<std::optional<Classifier>> classifiers(getWorkerCount());
    std::vector<int> predictions(dataset.clips.size(), -1);
    const auto predictClip = [&](Index index, int worker) {
        if (!classifiers[worker])
            classifiers[worker].emplace(classifier);
        try {
            if (classifier->classes.contains(dataset.clips[index].label))
                predictions[index] = getPredictedClass(classifiers[worker]->predictProbabilities(
                    *openClip(dataset.clips[index], dataset.layout).recording));
        } catch (const Error&) {
            predictions[index] = -1;
        }
    };
    runParallelLoop(std::ssize(predictions), predictClip, progress);

    ConfusionMatrix confusion = ConfusionMatrix::createZeroMatrix(classifier->classes.size());
    for (const auto& [clip, prediction] : std::views::zip(dataset.clips, predictions)) {
        if (prediction >= 0)
            ++confusion.counts(classifier->classes.indexOf(clip.label), prediction);
    }
    return confusion;
}

} // namespace micmend
