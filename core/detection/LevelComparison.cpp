#include "core/detection/LevelComparison.h"

#include "core/dsp/Quantile.h"

namespace micmend {

LevelComparison::LevelComparison(const LocalAudio& local, Index margin)
{
    const BandLevels levels(computeScanSpectra(local.getAudio()));
    insideFloors = outsideFloors = Eigen::ArrayXXf(levels.getBandCount(), levels.getChannelCount());
    fluctuations.resize(levels.getChannelCount());
    const auto overlaps = [&](Index step, IndexRange range) {
        return !levels.getSampleRange({step, step + 1}).getIntersection(range).isEmpty();
    };
    for (Index channel = 0; channel < levels.getChannelCount(); ++channel) {
        const auto selectSteps = [&](const Signal& values, bool isInside) -> Signal {
            return Signal::NullaryExpr(values.size(), [&](Index step) {
                const bool isSelected = isInside ? overlaps(step, local.getSpan().getExpandedRange(-margin))
                                                 : !overlaps(step, local.getSpan());
                return isSelected && levels.isHealthy(channel, step) ? values[step] : NAN;
            });
        };
        for (Index band = 0; band < levels.getBandCount(); ++band) {
            insideFloors(band, channel) =
                computeQuantile(selectSteps(levels.channels[channel].row(band), true), 0.3);
            outsideFloors(band, channel) =
                computeQuantile(selectSteps(levels.channels[channel].row(band), false), 0.3);
        }
        const Signal inside = selectSteps(levels.channels[channel].colwise().mean(), true);
        fluctuations[channel] = (computeQuantile(inside, 0.84) - computeQuantile(inside, 0.16)) / 2;
    }
}

Signal subtractOtherChannels(const Eigen::ArrayXXf& levels, Index channel)
{
    return Signal::NullaryExpr(levels.rows(), [&](Index row) {
        return levels(row, channel) - computeMedianOfOthers(levels.row(row), channel);
    });
}

} // namespace micmend
