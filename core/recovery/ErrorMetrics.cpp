#include "core/recovery/ErrorMetrics.h"

#include "core/features/LogMel.h"

#include <algorithm>
#include <ranges>

namespace micmend {
namespace {

void accumulateErrors(std::vector<SquaredError>& totals, const std::vector<SquaredError>& parts)
{
    totals.resize(std::max(totals.size(), parts.size()));
    for (auto [total, part] : std::views::zip(totals, parts))
        total += part;
}

std::vector<float> computeMeanErrors(const std::vector<SquaredError>& errors)
{
    return errors | std::views::transform(&SquaredError::getMean) | std::ranges::to<std::vector>();
}

} // namespace

std::optional<GroundTruth> computeGroundTruth(const AnnotatedRecording& source,
                                              const Observation& observation)
{
    const IndexRange frames = observation.frames;
    const Recording& reference = *source.reference;
    const Faults marked = filterMarkedFaults(source.faults);
    FrameMask validMask = computeFailureMask(source.faults, reference.channels(), frames) &&
                          !computeFailureMask(marked, reference.channels(), frames);
    if (!validMask.any())
        return std::nullopt;
    GroundTruth groundTruth{observation.features, std::move(validMask)};
    updateLogMel(groundTruth.features, getFaultChannels(filterSimulatedFaults(source.faults)), reference,
                 frames, marked);
    return groundTruth;
}

float SquaredError::getMean() const
{
    return cellCount > 0 ? static_cast<float>(sum / cellCount) : std::numeric_limits<float>::quiet_NaN();
}

void SquaredError::operator+=(const SquaredError& other)
{
    sum += other.sum;
    cellCount += other.cellCount;
}

SquaredError computeSquaredError(const FeatureTensor& first, const FeatureTensor& second,
                                 const FrameMask& mask)
{
    SquaredError error;
    for (Index channel = 0; channel < first.getChannelCount(); ++channel) {
        if (!mask.row(channel).any())
            continue;
        const FrameWeights weights = mask.row(channel).cast<float>();
        const double frameCount = weights.sum();
        for (Index band = 0; band < first.getBandCount(); ++band)
            error += {((first[channel].row(band) - second[channel].row(band)).square() * weights).sum(),
                      frameCount};
    }
    return error;
}

std::optional<int> MseCurves::findBestIteration() const
{
    if (trueMse.empty() || std::isnan(trueMse.front()))
        return std::nullopt;
    return static_cast<int>(std::ranges::min_element(trueMse) - trueMse.begin());
}

IndexRange findOverRecoveredIterations(const std::vector<float>& trueMse)
{
    constexpr float maxRatio = 1 + overRecoveredGrowthPercent / 100.0F;
    const std::optional<int> best = MseCurves{{}, trueMse}.findBestIteration();
    return best && trueMse.back() > maxRatio * trueMse[*best] ? IndexRange{*best + 1, std::ssize(trueMse)}
                                                              : IndexRange();
}

void ErrorSums::operator+=(const ErrorSums& other)
{
    accumulateErrors(residualErrors, other.residualErrors);
    accumulateErrors(trueErrors, other.trueErrors);
}

MseCurves ErrorSums::computeCurves() const
{
    return {computeMeanErrors(residualErrors), computeMeanErrors(trueErrors)};
}

} // namespace micmend
