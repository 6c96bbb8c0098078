#include "core/recovery/RecoveryPlan.h"

#include "core/features/LogMel.h"
#include "core/recovery/MethodInfo.h"

#include <algorithm>
#include <tuple>

namespace micmend {

std::vector<Observation> selectFittingSegments(const Recording& observed, const Faults& faults)
{
    constexpr std::size_t maxSegmentCount = 6;
    const IndexRange allFrameRange = getFullFrameRange(observed);
    const Index count = std::max<Index>(1, allFrameRange.getLength() / framesPerClip);
    std::vector<std::tuple<double, Index, Index, Index>>
        ranks; // failed fraction, distance to a fault, begin, end
    for (Index index = 0; index < count; ++index) {
        const IndexRange frames{allFrameRange.getLength() * index / count,
                                allFrameRange.getLength() * (index + 1) / count};
        Index failedCount = 0;
        Index distance = allFrameRange.getLength();
        for (const Fault& fault : faults) {
            const IndexRange overlap =
                recoveryLogMelConfig.getOverlappingFrames(fault.start, fault.end, allFrameRange.end)
                    .getIntersection(frames);
            failedCount += overlap.getLength();
            distance = std::min(distance, std::max<Index>(0, overlap.begin - overlap.end));
        }
        ranks.emplace_back(static_cast<double>(failedCount) / static_cast<double>(frames.getLength()),
                           distance, frames.begin, frames.end);
    }
    std::ranges::sort(ranks);
    ranks.resize(std::min(ranks.size(), maxSegmentCount));
    std::vector<Observation> segments;
    segments.reserve(ranks.size());
    for (const auto& [fraction, distance, begin, end] : ranks) {
        Observation& segment = segments.emplace_back(createObservation(observed, faults, {begin, end}));
        segment.failed = segment.computeUnusableMask();
    }
    return segments;
}

RecoveryPlan planRecovery(const RecoveryRequest& request, Layout layout, Index channelCount,
                          const Faults& faults, const std::function<std::vector<Observation>()>& getSegments,
                          const ProgressCallback& progress)
{
    if (request.method != Method::Auto && getMethodInfo(request.method).fitMethod == nullptr)
        return {resolve(request, layout, channelCount), std::nullopt};

    const std::vector<Observation> segments = getSegments();
    RecoveryPlan plan;
    RecoveryRequest selectedRequest = request;
    if (request.method == Method::Auto) {
        plan.validation = validateMethods(segments, getFaultChannels(faults), layout, progress);
        selectedRequest = plan.validation->getBestRequest();
        selectedRequest.iterations = request.iterations;
    }
    plan.settings = resolve(selectedRequest, layout, channelCount);
    if (const auto fitMethod = getMethodInfo(selectedRequest.method).fitMethod)
        plan.settings.fit = fitMethod(segments);
    return plan;
}

RecoveryPlan planRecovery(const RecoveryRequest& request, Layout layout, const Recording& observed,
                          const Faults& faults, const ProgressCallback& progress)
{
    return planRecovery(
        request, layout, observed.channels(), faults, [&] { return selectFittingSegments(observed, faults); },
        progress);
}

} // namespace micmend
