// The detectors that compare only levels, and therefore work between distant microphones too.

#include "core/detection/BandLevels.h"
#include "core/detection/Detectors.h"
#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr Index skippedBandCount = 3; ///< the lowest bands have too few bins for a steady level
constexpr Index windowStepCount = 4;

auto getUpperBands(const Eigen::ArrayXXf& levels)
{
    return levels.bottomRows(std::max<Index>(1, levels.rows() - skippedBandCount));
}

float computeDeviation(const Signal& values)
{
    return computeRms(values - values.mean());
}

/// Returns the RMS distance in dB from the other channels' spectrum in the window that starts at `step`, or 0
/// unless the channel holds stationary noise there.
float computeNoiseDistance(const BandLevels& levels, const Eigen::ArrayXXf& noiseFloors, Index channel,
                           Index step)
{
    constexpr float maxStationaryDeviationDb = 0.6F;
    constexpr float maxWhiteDeviationDb = 0.7F;
    constexpr float minActiveDeviationDb = 3;
    constexpr float minDistanceDb = 1.6F;
    const auto getWindow = [&](Index index) {
        return Eigen::ArrayXXf(getUpperBands(levels.channels[index]).middleCols(step, windowStepCount));
    };
    const auto computeFluctuation = [&](Index index) {
        return computeDeviation(getWindow(index).colwise().mean());
    };
    if (!levels.isHealthy.row(channel).segment(step, windowStepCount).all() ||
        computeFluctuation(channel) > maxStationaryDeviationDb)
        return 0;
    const Signal spectrum = getWindow(channel).rowwise().mean();
    const bool isWhite = computeDeviation(spectrum) < maxWhiteDeviationDb;
    if (!isWhite && !(levels.computeMedianOfOthers(channel, step, computeFluctuation) > minActiveDeviationDb))
        return 0;

    Signal observedDifference = spectrum;
    Signal floorDifference = spectrum;
    for (Index band = 0; band < spectrum.size(); ++band) {
        observedDifference[band] -= levels.computeMedianOfOthers(channel, step, [&](Index other) {
            return getUpperBands(levels.channels[other]).row(band).segment(step, windowStepCount).mean();
        });
        floorDifference[band] -= levels.computeMedianOfOthers(
            channel, step, [&](Index other) { return getUpperBands(noiseFloors)(band, other); });
    }
    // A level far below the other channels' noise floor indicates low gain instead.
    const bool isNoise = isWhite ? computeRms(floorDifference) > minDistanceDb && floorDifference.mean() > -6
                                 : floorDifference.mean() > 8;
    return isNoise && computeRms(observedDifference) > minDistanceDb ? computeRms(observedDifference) : 0;
}

} // namespace

Symptoms detectSteadyNoise(const BandLevels& levels, const Eigen::ArrayXXf& noiseFloors)
{
    Symptoms symptoms;
    for (Index channel = 0; channel < levels.getChannelCount(); ++channel) {
        const Signal distances = Signal::NullaryExpr(
            std::max<Index>(0, levels.getStepCount() - windowStepCount + 1),
            [&](Index step) { return computeNoiseDistance(levels, noiseFloors, channel, step); });
        const Eigen::ArrayX<bool> isNoise = distances > 0;
        for (const IndexRange run : mergeRanges(findTrueRuns(isNoise), 2 * windowStepCount)) {
            if (const Index count = sliceRange(isNoise, run).count(); count >= 2)
                symptoms.push_back({SymptomType::SteadyNoise, channel,
                                    levels.getSampleRange({run.begin, run.end + windowStepCount - 1}),
                                    sliceRange(distances, run).sum() / static_cast<float>(count)});
        }
    }
    return symptoms;
}

Symptoms detectLowLevels(const BandLevels& levels)
{
    constexpr float thresholdDb = -9;
    constexpr float hysteresisDb = 2.5F; // above the threshold, to track a fault through loud passages
    constexpr Index minStepCount = 5;
    Eigen::ArrayXXf meanLevels(levels.getStepCount(), levels.getChannelCount());
    for (Index channel = 0; channel < meanLevels.cols(); ++channel)
        meanLevels.col(channel) = getUpperBands(levels.channels[channel]).colwise().mean();

    Symptoms symptoms;
    for (Index channel = 0; channel < meanLevels.cols(); ++channel) {
        const Signal own = meanLevels.col(channel);
        const Signal others = Signal::NullaryExpr(own.size(), [&](Index step) {
            return levels.isHealthy(channel, step)
                       ? levels.computeMedianOfOthers(channel, step,
                                                      [&](Index other) { return meanLevels(step, other); })
                       : NAN;
        });
        const Signal relative = own - others;
        // The threshold is higher for a microphone that is close to the source.
        const float limit = thresholdDb + std::clamp(computeQuantile(relative, 0.8), 0.0F, 4.0F);
        const Eigen::ArrayX<bool> isLow = relative < limit + hysteresisDb;
        for (const IndexRange run : mergeRanges(findTrueRuns(isLow), 2)) {
            const float deficit = computeQuantile(sliceRange(relative, run), 0.5);
            // Distance attenuates only the sources, whereas low gain also lowers the noise floor.
            if (run.getLength() >= minStepCount && deficit < limit &&
                sliceRange(own, run).minCoeff() <
                    computeQuantile(sliceRange(others, run), 0) + limit + hysteresisDb)
                symptoms.push_back({SymptomType::LowLevel, channel, levels.getSampleRange(run), -deficit});
        }
    }
    return symptoms;
}

} // namespace micmend
