#include "core/repair/HoldOutValidation.h"

#include "core/diagnosis/EstimatorSupport.h"

#include <ranges>

namespace micmend {
namespace {

constexpr double maxHeldOutFraction = 0.35;
constexpr double minHeldOutSeconds = 0.75; ///< a shorter fault is injected several times
constexpr Index maxTrialCount = 6;
constexpr double contextSeconds = 0.5;
constexpr double maxSnrDb = 60;

/// What the predictor expects of a range, as powers per sample.
struct ExpectedPower {
    double signal = 0;
    double error = 0;

    ExpectedPower(const Prediction& prediction, IndexRange range)
    {
        const IndexRange frames = selectFrames(prediction.grid, range);
        const auto convertToPower = [&](double sum) {
            return prediction.grid.convertToEnergy(sum) /
                   static_cast<double>(frames.getLength() * prediction.grid.getHop());
        };
        error = convertToPower(prediction.variance.middleCols(frames.begin, frames.getLength()).sum());
        signal = error +
                 convertToPower(prediction.spectra.middleCols(frames.begin, frames.getLength()).abs2().sum());
    }
};

/// Returns `length` samples of one part of `training` whose power is nearest to `power`.
IndexRange selectHeldOutRange(const TrainingAudio& training, const FaultSegment& segment, Index length,
                              double power)
{
    IndexRange best;
    double bestDistance = std::numeric_limits<double>::infinity();
    for (const IndexRange part : training.parts) {
        const Index margin = std::clamp<Index>((part.getLength() - length) / 2, 0, segment.countSamples(0.1));
        for (Index begin = part.begin + margin; begin + length <= part.end - margin;
             begin += length / 8 + 1) {
            const double localPower =
                (training.audio.samples.col(segment.channel).segment(begin, length) - segment.dcOffset)
                    .square()
                    .mean();
            if (const double distance = std::abs(std::log((localPower + 1e-20) / power));
                distance < bestDistance) {
                bestDistance = distance;
                best = {begin, begin + length};
            }
        }
    }
    return best;
}

MaskedAudio sliceAudio(const MaskedAudio& audio, IndexRange range)
{
    MaskedAudio slice{audio.samples.middleRows(range.begin, range.getLength()), audio.sampleRate, {}};
    for (const RangeList& ranges : audio.faultyRanges)
        slice.faultyRanges.push_back(shiftRanges(intersectRanges(ranges, range), -range.begin));
    return slice;
}

/// Returns the healthy audio around `heldOut`, predicted by a model that was fitted without it.
FaultSegment createHeldOutSegment(const TrainingAudio& training, const FaultSegment& segment,
                                  IndexRange heldOut)
{
    std::vector<Index> channels = segment.predictor->getReferenceChannels();
    channels.push_back(segment.channel);
    ArraySpectra spectra(training.audio, segment.predictor->getWindowLength(), 2, channels);
    const IndexRange frames = spectra.grid.getFramesOverlapping(heldOut);
    spectra.isHealthy.row(segment.channel).segment(frames.begin, frames.getLength()).setConstant(false);
    const IndexRange part = *std::ranges::upper_bound(training.parts, heldOut.begin, {}, &IndexRange::end);
    const IndexRange range =
        heldOut.getExpandedRange(segment.countSamples(contextSeconds)).getIntersection(part);
    auto predictor = std::make_shared<CrossChannelPredictor>(
        spectra, segment.channel, segment.predictor->getReferenceChannels(), getLocalFitOptions());
    if (const std::vector<Index>& references = predictor->getReferenceChannels(); !references.empty())
        spectra.isHealthy.row(references.front())
            .segment(frames.begin, frames.getLength())
            .setConstant(false);
    predictor->fitControlPredictor(spectra);
    return {std::make_shared<MaskedAudio>(sliceAudio(training.audio, range)), std::move(predictor),
            segment.channel, heldOut.getShiftedRange(-range.begin), segment.dcOffset};
}

FaultSegment injectIntoSegment(const FaultSegment& healthy, const FaultEstimate& estimate,
                               bool hasKnownRanges)
{
    FaultSegment faulty = healthy;
    faulty.observed = estimate.injectFault(healthy);
    auto audio = std::make_shared<MaskedAudio>(*healthy.audio);
    audio->samples.col(healthy.channel) = faulty.observed + healthy.dcOffset;
    faulty.audio = std::move(audio);
    // Clipping depends on the signal, so its ranges differ. Other injected faults start with the span.
    if (estimate.kind == FaultKind::Clip)
        faulty.knownRanges = findTrueRuns(Eigen::ArrayX<bool>(faulty.observed != healthy.observed));
    else if (hasKnownRanges)
        faulty.knownRanges = intersectRanges(
            shiftRanges(estimate.ranges, healthy.span.begin - estimate.ranges.front().begin), healthy.span);
    return faulty;
}

} // namespace

std::vector<RepairCandidate> validateAlgorithms(const FaultSegment& segment, const FaultEstimate& estimate,
                                                const std::vector<const RepairAlgorithm*>& algorithms,
                                                const TrainingAudio& training, const AlgorithmValues& values)
{
    if (!estimate.injectFault || training.parts.empty())
        return {};
    // A fault of many ranges is scored over its span, and any other over its one range.
    const IndexRange scored = estimate.ranges.size() > 1 || estimate.kind == FaultKind::Clip
                                  ? segment.span
                                  : estimate.ranges.front();
    const Index length =
        std::min({std::max(scored.getLength(), segment.countSamples(minHeldOutSeconds)),
                  std::ranges::max(training.parts, {}, &IndexRange::getLength).getLength(),
                  static_cast<Index>(maxHeldOutFraction * static_cast<double>(sumLengths(training.parts)))});
    const ExpectedPower expected(segment.prediction, scored);
    const IndexRange heldOut = selectHeldOutRange(training, segment, length, expected.signal);
    if (heldOut.isEmpty())
        return {};
    FaultSegment healthy = createHeldOutSegment(training, segment, heldOut);

    const IndexRange trialBounds = healthy.span;
    const Index trialCount = std::clamp<Index>(length / scored.getLength(), 1, maxTrialCount);
    Eigen::ArrayXd errors = Eigen::ArrayXd::Zero(std::ssize(algorithms) + 1);
    double signalEnergy = 0;
    Eigen::Array2d heldOutPower{0, 0};
    for (Index trial = 0; trial < trialCount; ++trial) {
        healthy.span = IndexRange{0, std::min(length, scored.getLength())}.getShiftedRange(
            trialBounds.begin + trial * length / trialCount);
        const FaultSegment faulty = injectIntoSegment(healthy, estimate, !segment.knownRanges.empty());
        const OptionalEstimate trialEstimate = estimateFault(estimate.kind, faulty);
        const auto computeError = [&](const Signal& signal) {
            return (signal - healthy.observed).square().sum();
        };
        errors[0] += computeError(faulty.observed);
        for (const auto [index, algorithm] : std::views::enumerate(algorithms))
            errors[index + 1] += computeError(
                trialEstimate ? algorithm->repairSegment(faulty, *trialEstimate, {values}).samples
                              : faulty.observed);
        signalEnergy += sliceRange(healthy.observed, healthy.span).square().sum();
        const ExpectedPower power(healthy.prediction, healthy.span);
        heldOutPower += Eigen::Array2d(power.error, power.signal);
    }
    if (signalEnergy == 0 || errors[0] == 0)
        return {};

    const double predictionRatio = expected.error / expected.signal / (heldOutPower[0] / heldOutPower[1]);
    const auto convertToSnr = [&](double error) {
        return std::min(maxSnrDb, 10 * std::log10(signalEnergy / (error + 1e-30)));
    };
    std::vector<RepairCandidate> candidates{{{}, convertToSnr(errors[0])}};
    for (const auto [index, algorithm] : std::views::enumerate(algorithms)) {
        const bool isScaled = algorithm->isLimitedByPrediction && errors[index + 1] != errors[0];
        candidates.push_back(
            {algorithm->name, convertToSnr(errors[index + 1] * (isScaled ? predictionRatio : 1))});
    }
    return candidates;
}

} // namespace micmend
