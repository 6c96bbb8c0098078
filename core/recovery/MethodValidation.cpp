#include "core/recovery/MethodValidation.h"

#include "core/base/Parallel.h"
#include "core/features/LogMelConfig.h"
#include "core/recovery/ChannelSelection.h"
#include "core/recovery/IterativeRecovery.h"
#include "core/recovery/MethodInfo.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>
#include <utility>

namespace micmend {
namespace {

constexpr Index minHealthyFrames = 50;
constexpr Index maxHeldOutChannels = 4;
constexpr Index maxScoredSegments = 3;

RecoveryRequest createGeneralMaskedRequest()
{
    return {.method = Method::Masked, .modelPath = "masked-general"};
}

/// The healthy frames of `channel` to hold out: one mask per segment.
struct HoldOutMask {
    Index channel = 0;
    std::vector<FrameMask> frames;
};

/// Selects the frames in which `channel` and at least one other channel are healthy. If `secondHalfOnly`, the
/// first half of those in each segment is retained for fitting.
HoldOutMask createHoldOutMask(std::span<const Observation> segments, Index channel, bool secondHalfOnly)
{
    HoldOutMask mask{channel, {}};
    for (const Observation& segment : segments) {
        FrameMask heldOut = !segment.failed.row(channel) && (!segment.failed).colwise().count() > 1;
        for (Index frame = 0, retainedCount = secondHalfOnly ? heldOut.count() / 2 : 0; retainedCount > 0;
             ++frame)
            retainedCount -= std::exchange(heldOut(0, frame), false) ? 1 : 0;
        mask.frames.push_back(std::move(heldOut));
    }
    return mask;
}

/// Returns true if enough held-out frames are above digital silence.
bool hasEnoughSignal(const HoldOutMask& mask, std::span<const Observation> segments)
{
    Index frameCount = 0;
    for (const auto& [heldOut, segment] : std::views::zip(mask.frames, segments))
        frameCount += (heldOut &&
                       segment.features[mask.channel].colwise().maxCoeff() > recoveryLogMelConfig.floorDb + 1)
                          .count();
    return frameCount >= minHealthyFrames / 2;
}

std::vector<HoldOutMask> createHoldOutMasks(std::span<const Observation> segments,
                                            const std::vector<Index>& channels, bool secondHalfOnly)
{
    std::vector<HoldOutMask> masks;
    for (const Index channel : channels) {
        if (HoldOutMask mask = createHoldOutMask(segments, channel, secondHalfOnly);
            std::ssize(masks) < maxHeldOutChannels && hasEnoughSignal(mask, segments))
            masks.push_back(std::move(mask));
    }
    return masks;
}

std::vector<RecoveryRequest> getCandidateRequests(Layout layout, Index channelCount)
{
    std::vector<RecoveryRequest> candidates;
    for (const Method method : getBuiltInMethods()) {
        const MethodInfo info = getMethodInfo(method);
        if (method == Method::Auto || (info.requiresCoherence && layout == Layout::Distributed))
            continue;
        candidates.push_back({.method = method});
        if (info.modelTask) {
            for (const QString& model : info.listBundledModels(layout, channelCount).mid(1))
                candidates.push_back({.method = method, .modelPath = model});
        }
    }
    return candidates;
}

/// Returns the estimate of `channel` at the iteration that the stopping rule selects without ground truth.
FeatureMatrix recoverUntilStop(Recoverer& recoverer, const RecoverySettings& settings,
                               const Observation& observation, Index channel)
{
    std::vector<FeatureMatrix> estimates;
    const ErrorSums sums = runRecoveryIterations(
        recoverer, observation, settings.iterations, std::nullopt, {0, observation.features.getFrameCount()},
        [&](int /*iteration*/, const FeatureTensor& estimate) { estimates.emplace_back(estimate[channel]); },
        settings.stoppingRule);
    return estimates.at(settings.stoppingRule.selectIteration(sums.computeCurves().residualMse));
}

/// Each band's sum of squared errors, then the number of frames.
Eigen::ArrayXf computeHoldOutErrorSums(RecoverySettings settings, std::span<const Observation> segments,
                                       const HoldOutMask& mask)
{
    std::vector<Observation> maskedSegments(segments.begin(), segments.end());
    for (std::size_t index = 0; index < maskedSegments.size(); ++index)
        maskedSegments[index].failed.row(mask.channel) =
            maskedSegments[index].failed.row(mask.channel) || mask.frames[index];
    if (const auto fitMethod = getMethodInfo(settings.method).fitMethod)
        settings.fit = fitMethod(maskedSegments);
    const std::unique_ptr<Recoverer> recoverer = makeRecoverer(settings);

    const Index bandCount = segments.front().features.getBandCount();
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(bandCount + 1);
    for (Index index = 0, scoredCount = 0;
         index < std::ssize(maskedSegments) && scoredCount < maxScoredSegments; ++index) {
        const FrameWeights weights = mask.frames[index].cast<float>();
        if (weights.sum() == 0)
            continue;
        const FeatureMatrix estimate =
            recoverUntilStop(*recoverer, settings, maskedSegments[index], mask.channel);
        sums.head(bandCount) +=
            ((estimate - segments[index].features[mask.channel]).square().rowwise() * weights)
                .rowwise()
                .sum();
        sums[bandCount] += weights.sum();
        ++scoredCount;
    }
    return sums;
}

} // namespace

RecoveryRequest MethodValidation::getBestRequest() const
{
    return entries.empty() ? createGeneralMaskedRequest()
                           : std::ranges::min(entries, {}, &Entry::getMse).request;
}

QString MethodValidation::getDescription() const
{
    if (source == ValidationSource::FailedChannel)
        return Tr::tr("A healthy segment of the failed channel was held out and recovered.");
    if (source == ValidationSource::OtherChannels)
        return Tr::tr("The failed channel is never healthy, so other channels were held out and recovered.");
    return Tr::tr("No healthy audio can be held out, so the recovery is not validated.");
}

MethodValidation validateMethods(std::span<const Observation> segments,
                                 const std::vector<Index>& failedChannels, Layout layout,
                                 const ProgressCallback& progress)
{
    MethodValidation validation{MethodValidation::ValidationSource::FailedChannel, {}};
    std::vector<HoldOutMask> masks = createHoldOutMasks(segments, failedChannels, true);
    // A channel that is never healthy is the harder case, so validate on that case if it occurs.
    if (std::ssize(masks) < std::min(std::ssize(failedChannels), maxHeldOutChannels)) {
        validation.source = MethodValidation::ValidationSource::OtherChannels;
        masks = createHoldOutMasks(segments,
                                   rankChannelsBySimilarity(segments.front(), failedChannels.front()), false);
    }
    if (masks.empty())
        return {};

    const Index channelCount = segments.front().features.getChannelCount();
    const Index bandCount = segments.front().features.getBandCount();
    const std::vector<RecoveryRequest> candidates = getCandidateRequests(layout, channelCount);
    const Index maskCount = std::ssize(masks);
    Eigen::ArrayXXf sums(bandCount + 1, std::ssize(candidates) * maskCount);
    const auto evaluateCandidate = [&](Index item, int /*worker*/) {
        sums.col(item) = computeHoldOutErrorSums(resolve(candidates[item / maskCount], layout, channelCount),
                                                 segments, masks[item % maskCount]);
    };
    runParallelLoop(sums.cols(), evaluateCandidate, progress);
    for (Index index = 0; index < std::ssize(candidates); ++index) {
        const Eigen::ArrayXf total = sums.middleCols(index * maskCount, maskCount).rowwise().sum();

        validation.entries.push_back({candidates[index], total.head(bandCount) / total[bandCount]});
    }
    return validation;
}

QString getRequestShortName(const RecoveryRequest& request)
{
    return request.modelPath.isEmpty() ? getEnumName(request.method)
                                       : QFileInfo(request.modelPath).completeBaseName();
}

} // namespace micmend
