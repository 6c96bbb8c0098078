// The file layout of a kernel-ridge model. classification/KernelRidge.h fits and evaluates it.

#include "core/features/ModulationStatistics.h"
#include "core/models/Model.h"

namespace micmend {

Architecture makeKernelRidgeArchitecture()
{
    return {.name = kernelRidgeName, .task = ModelTask::Classification, .acceptsAnyChannelCount = true};
}

std::vector<TensorSpec> getKernelRidgeTensorSpecs(const Model& model)
{
    const Index statisticCount = getStatisticGroups(model.channelCount).back().end;
    const Index classCount = model.classes.size();
    const auto support = model.weights.find("support");
    const bool hasSupport = support != model.weights.end() && !support->second.shape.empty();
    const Index clipCount = std::max<Index>(1, hasSupport ? support->second.shape.front() : 1);
    return {
        {"support", {clipCount, statisticCount}},  {"mean", {statisticCount}}, {"scale", {statisticCount}},
        {"coefficients", {classCount, clipCount}}, {"bias", {classCount}},     {"min_similarity", {1}}};
}

} // namespace micmend
