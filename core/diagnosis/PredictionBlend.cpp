#include "core/diagnosis/PredictionBlend.h"

#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr double lowFraction = 0.15;
constexpr float minSteadyRatio =
    0.4F; ///< the low quantile of a steady noise's smoothed power over its median
constexpr float maxSteadyExcess = 2.5F;
constexpr float maxLimitedCoherence = 0.8F;
constexpr float minUnpredictedExcess = 4;

/// Returns, per bin, the most power that the fault adds to a cell. What exceeds it is sound, even if the
/// prediction missed it. The limit is infinite unless the noise is steady and the bin is poorly predicted.
Signal estimateNoiseLimits(const FaultSegment& segment, const Eigen::ArrayXXf& power, IndexRange frames)
{
    const Eigen::ArrayXXf powers = power.middleCols(frames.begin, frames.getLength()).transpose();
    const Eigen::ArrayXXf variances =
        segment.prediction.variance.middleCols(frames.begin, frames.getLength()).transpose();
    const bool hasReferences = !segment.predictor->getReferenceChannels().empty();
    return Signal::NullaryExpr(power.rows(), [&](Index bin) {
        // Without references the expected power is only an average, which any loud sound exceeds.
        if (!hasReferences && powers.col(bin).mean() < minUnpredictedExcess * variances.col(bin).mean())
            return 0.0F;
        if (segment.predictor->getCoherence()[bin] > maxLimitedCoherence)
            return std::numeric_limits<float>::infinity();
        const float low = computeQuantile(powers.col(bin), lowFraction);
        const float median = computeQuantile(powers.col(bin), 0.5);
        const bool isSteady =
            low > minSteadyRatio * median && low > computeQuantile(variances.col(bin), lowFraction);
        return isSteady ? maxSteadyExcess * median : std::numeric_limits<float>::infinity();
    });
}

} // namespace

Signal blendRangeWithPrediction(const FaultSegment& segment, const Signal& signal, IndexRange range,
                                float tolerance)
{
    const Prediction& prediction = segment.prediction;
    Eigen::ArrayXXcf spectra = prediction.grid.computeSpectra(signal) - prediction.spectra;
    const Eigen::ArrayXXf power = smoothCells(spectra.abs2(), 1, 2) + 1e-30F;
    const Signal limits = estimateNoiseLimits(segment, power, selectFrames(prediction.grid, range));
    for (Index frame = 0; frame < spectra.cols(); ++frame) {
        const Signal gains =
            ((tolerance * prediction.variance.col(frame)).max(power.col(frame) - limits) / power.col(frame))
                .min(1);
        spectra.col(frame) = prediction.spectra.col(frame) + spectra.col(frame) * gains;
    }
    return replaceRanges(segment.observed, prediction.grid.synthesizeSignal(spectra), {range});
}

} // namespace micmend
