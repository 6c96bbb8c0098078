#include "core/diagnosis/EstimatorSupport.h"
#include "core/diagnosis/PredictionBlend.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr double maxRumbleHz = 300;
constexpr double priorPrecision = 30; ///< of the one-pole response, where the prediction says little
constexpr float maxReplacedGain = 0.5F;
constexpr double minWaveformSnrDb = 3; ///< of a predictor whose gain shows that the signal is absent
constexpr double relativeSmoothingRadius = 0.25; ///< of the frequency

/// Returns the one-pole low-pass response that best fits the per-bin responses `correlations` / `precisions`.
Eigen::ArrayXcf fitOnePoleResponse(const Eigen::ArrayXcf& correlations, const Signal& precisions)
{
    constexpr int stepsPerOctave = 8;
    constexpr int octaveCount = 16;
    const Index binCount = precisions.size();
    Eigen::ArrayXcf best;
    float bestCost = std::numeric_limits<float>::infinity();
    for (int step = 0; step < stepsPerOctave * octaveCount; ++step) {
        const float cutoffBin = std::exp2(static_cast<float>(step) / stepsPerOctave);
        const Eigen::ArrayXcf response = Eigen::ArrayXcf::NullaryExpr(binCount, [&](Index bin) {
            const float ratio = static_cast<float>(bin) / cutoffBin;
            return std::complex<float>(1, -ratio) / (1 + ratio * ratio);
        });
        const float cost =
            (precisions * response.abs2() - 2 * (correlations * response.conjugate()).real()).sum();
        if (step == 0 || cost < bestCost) {
            bestCost = cost;
            best = response;
        }
    }
    return best;
}

/// Returns the response from the prediction to the channel in each bin, by local linear regression over
/// frequency. Incoherent bins follow a one-pole filter that is fitted to the coherent ones.
Eigen::ArrayXcf estimateResponse(const Eigen::ArrayXXcf& spectra, const FaultSegment& segment,
                                 IndexRange frames)
{
    const Prediction& prediction = segment.prediction;
    const Signal binWeights = segment.predictor->getCoherence().square();
    const Index binCount = spectra.rows();
    Eigen::ArrayXcf correlations = Eigen::ArrayXcf::Zero(binCount);
    Signal precisions = Signal::Zero(binCount);
    for (Index frame = frames.begin; frame < frames.end; ++frame) {
        const auto predicted = prediction.spectra.col(frame);
        const Signal weights = binWeights / (prediction.variance.col(frame) + 0.01F * predicted.abs2());
        correlations += spectra.col(frame) * predicted.conjugate() * weights;
        precisions += predicted.abs2() * weights;
    }
    const Eigen::ArrayXcf prior = fitOnePoleResponse(correlations, precisions);
    correlations -= prior * precisions;

    // Cumulative sums of each term times 1, the bin and its square.
    Eigen::ArrayXXcd sums = Eigen::ArrayXXcd::Zero(5, binCount + 1);
    for (Index bin = 0; bin < binCount; ++bin) {
        const auto position = static_cast<double>(bin);
        const std::complex<double> correlation = correlations[bin];
        const double precision = precisions[bin] + 1e-6;
        sums.col(bin + 1) << precision, precision * position, precision * position * position, correlation,
            correlation * position;
        sums.col(bin + 1) += sums.col(bin);
    }
    return Eigen::ArrayXcf::NullaryExpr(binCount, [&](Index bin) {
        const auto position = static_cast<double>(bin);
        const auto radius = static_cast<Index>(std::max(4.0, relativeSmoothingRadius * position));
        const Eigen::Array<std::complex<double>, 5, 1> local =
            sums.col(std::min(binCount, bin + radius + 1)) - sums.col(std::max<Index>(0, bin - radius));
        const double precision = std::max(local[0].real(), 1e-6);
        const double center = local[1].real() / precision;
        const double spread = std::max(local[2].real() - center * local[1].real(), 0.0) +
                              0.02 * precision * static_cast<double>(radius * radius);
        const std::complex<double> deviation =
            local[3] / precision + (local[4] - center * local[3]) / spread * (position - center);
        return prior[bin] + std::complex<float>(deviation * (precision / (precision + priorPrecision)));
    });
}

double getBinFrequency(const FaultSegment& segment, Index bin)
{
    return static_cast<double>(bin) * segment.getSampleRate() /
           static_cast<double>(segment.prediction.grid.windowLength);
}

/// Returns whether the frames' `powers` are clearly above their median where the `expected` ones are highest.
bool risesWithSound(const Signal& powers, const Signal& expected)
{
    constexpr float minRise = 2;
    const Signal loudPowers = (expected >= computeQuantile(expected, 0.9)).select(powers, NAN);
    return computeQuantile(loudPowers, 0.5) > minRise * computeQuantile(powers, 0.5);
}

/// Returns whether the frames' `powers` are far below the `expected` ones, or do not follow them.
bool hasLostEnvelope(const Signal& powers, const Signal& expected)
{
    if (risesWithSound(powers, expected))
        return false;
    const Signal deviations = expected - expected.mean();
    const float spread = deviations.square().sum() + 1e-30F;
    const float slope = (deviations * powers).sum() / spread;
    const float slopeDeviation =
        2 * computeRms(powers - powers.mean() - slope * deviations) / std::sqrt(spread);
    const float ratio = powers.mean() / expected.mean();
    return ratio < 0.05F || (ratio > 3 && slope < 0.2F) ||
           (ratio > 0.5F && slope + 2 * slopeDeviation < 0.1F);
}

/// Returns the span without the frames at each end that agree with the prediction.
IndexRange trimHealthyFrames(const FaultSegment& segment, const Eigen::ArrayXXcf& spectra)
{
    if (!segment.knownRanges.empty())
        return getBoundingRange(segment.knownRanges);
    const StftGrid& grid = segment.prediction.grid;
    const Signal misfits = computeFrameMisfits(segment, spectra);
    const IndexRange frames = grid.getFramesWithin(segment.span);
    if (frames.isEmpty())
        return segment.span;
    const float threshold = std::min(0.15F, sliceRange(misfits, frames).mean() / 4);
    const Eigen::ArrayX<bool> isFaulty = sliceRange(misfits, frames) >= threshold;
    const IndexRange faulty = getBoundingRange(findTrueRuns(isFaulty)).getShiftedRange(frames.begin);
    return {faulty.begin == frames.begin ? segment.span.begin : grid.getSampleRange(faulty.begin + 1).begin,
            faulty.end == frames.end ? segment.span.end : grid.getSampleRange(faulty.end - 2).end};
}

} // namespace

OptionalEstimate estimateFilter(const FaultSegment& segment)
{
    if (!hasUsablePrediction(segment))
        return std::nullopt;
    const Prediction& prediction = segment.prediction;
    const StftGrid& grid = prediction.grid;
    const Eigen::ArrayXXcf spectra = grid.computeSpectra(segment.observed);
    Eigen::ArrayXcf response;
    Signal filtered;
    // The first fit stays clear of the edges, since any unfiltered frame dominates the attenuated bins.
    const IndexRange coarse = trimHealthyFrames(segment, spectra);
    const IndexRange initial =
        coarse == segment.span
            ? coarse
            : coarse.getExpandedRange(-std::min(grid.windowLength, coarse.getLength() / 4));
    const IndexRange range = fitModelAndEdges(segment, initial, [&](IndexRange fitted) {
        response = estimateResponse(spectra, segment, selectFrames(grid, fitted));
        filtered = grid.synthesizeSignal(prediction.spectra.colwise() * response);
        return SpanModel{.residual = segment.observed - filtered, .changesLevel = true};
    });
    if (range.isEmpty())
        return std::nullopt;
    const float step = estimateQuantizationStep(sliceRange(segment.observed, range));
    const float noisePower = step * step / 12 * 0.375F * static_cast<float>(grid.windowLength) + 1e-20F;

    // A Wiener filter of what the prediction leaves, so that quantization noise is not amplified. The
    // filtered prediction stands in for the audio outside the range, so that its edges do not ring.
    Eigen::ArrayXXcf restored = grid.computeSpectra(
        replaceRanges(Signal::Zero(filtered.size()), segment.observed - filtered, {range}));
    restored.colwise() *= response.conjugate();
    restored *= prediction.variance / (prediction.variance.colwise() * response.abs2() + noisePower);

    FaultEstimate estimate{.kind = FaultKind::Lowpass, .ranges = {range}};
    estimate.corrected =
        replaceRanges(segment.observed, segment.predicted + grid.synthesizeSignal(restored), {range});
    const auto isAttenuated = [&](Index bin) {
        return segment.predictor->getCoherence()[bin] > 0.5F && std::norm(response[bin]) < 0.5F;
    };
    for (Index bin = 1; bin < response.size() && !estimate.parameters.frequencyHz; ++bin) {
        if (isAttenuated(bin))
            estimate.parameters.frequencyHz = getBinFrequency(segment, bin);
    }
    estimate.injectFault = [response, step](const FaultSegment& healthy) {
        const StftGrid& healthyGrid = healthy.prediction.grid;
        Signal faulty =
            healthyGrid.synthesizeSignal(healthyGrid.computeSpectra(healthy.observed).colwise() * response);
        if (step > 0)
            faulty = (faulty / step).round() * step;
        return replaceRanges(healthy.observed, faulty, {healthy.span});
    };
    return estimate;
}

OptionalEstimate estimateNoise(const FaultSegment& segment)
{
    const Prediction& prediction = segment.prediction;
    const StftGrid& grid = prediction.grid;
    const Eigen::ArrayXXcf spectra = grid.computeSpectra(segment.observed);
    const IndexRange range = trimHealthyFrames(segment, spectra);
    const IndexRange frames = selectFrames(grid, range);
    const auto sliceFrames = [&](const auto& cells) {
        return cells.middleCols(frames.begin, frames.getLength());
    };

    // The gain of the signal, with each cell weighted by the inverse of its noise.
    const Eigen::ArrayXXf excess =
        smoothCells((sliceFrames(spectra) - sliceFrames(prediction.spectra)).abs2(), 1, 2);
    const Signal noisePower = sliceFrames(spectra).abs2().rowwise().mean() + 1e-20F;
    const float precision = (sliceFrames(prediction.spectra).abs2().colwise() / noisePower).sum();
    const float gain =
        ((sliceFrames(spectra) * sliceFrames(prediction.spectra).conjugate()).real().colwise() / noisePower)
            .sum() /
        (precision + 1e-20F);
    const Signal noiseSpectrum = (excess - sliceFrames(prediction.variance)).max(0).rowwise().sum();
    const Index rumbleBinCount =
        std::min<Index>(noiseSpectrum.size(), std::llround(maxRumbleHz / getBinFrequency(segment, 1)) + 1);
    const bool isRumble = noiseSpectrum.head(rumbleBinCount).sum() > 0.7F * noiseSpectrum.sum();

    // The signal counts as replaced only on significant evidence, since suppression is the safer repair.
    const float gainDeviation = std::sqrt(static_cast<float>(grid.overlap) / (precision + 1e-20F));
    bool isReplaced = !isRumble && gain + 2 * gainDeviation < maxReplacedGain;
    if (!segment.predictor->getReferenceChannels().empty() && !isRumble &&
        (gainDeviation > 0.15F || segment.predictor->getValidationSnrDb() < minWaveformSnrDb ||
         !hasUsablePrediction(segment)))
        isReplaced = hasLostEnvelope(
            sliceFrames(spectra).abs2().colwise().sum(),
            (sliceFrames(prediction.spectra).abs2() + sliceFrames(prediction.variance)).colwise().sum());
    if (isReplaced)
        return createLossEstimate(segment, FaultKind::Noise, {range});
    FaultEstimate estimate{.kind = isRumble ? FaultKind::Rumble : FaultKind::Noise, .ranges = {range}};
    if (!isRumble)
        estimate.parameters.gainDb = 0;
    estimate.corrected = blendRangeWithPrediction(segment, segment.observed, range);
    return completeAdditiveEstimate(segment, std::move(estimate));
}

} // namespace micmend
