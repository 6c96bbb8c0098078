#include "core/detection/Detectors.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr double cellSeconds = 0.1;
constexpr Index minCellCount = 4;
constexpr float minRelativeOffset = 0.5F; ///< of the channel's typical RMS
constexpr float maxUnsteadiness = 0.12F;  ///< the median change between cells over the offset

struct CellStatistics {
    Signal means; ///< NaN where the cell is faulty
    float typicalRms = 0;
};

CellStatistics computeCellStatistics(const MaskedAudio& audio, Index channel)
{
    const Index length = convertToSamples(cellSeconds, audio.sampleRate);
    Signal means = Signal::Constant(audio.samples.rows() / length, NAN);
    Signal deviations = means;
    for (Index cell = 0; cell < means.size(); ++cell) {
        if (hasOverlap(audio.faultyRanges[channel], {cell * length, (cell + 1) * length}))
            continue;
        const auto samples = audio.samples.col(channel).segment(cell * length, length);
        means[cell] = samples.mean();
        deviations[cell] = std::sqrt((samples - means[cell]).square().mean());
    }
    return {means, computeQuantile(deviations, 0.6)};
}

} // namespace

Signal estimateUsualOffsets(const MaskedAudio& audio)
{
    return Signal::NullaryExpr(audio.samples.cols(), [&](Index channel) {
        // A converter's own offset is small, so a state near 0 is the healthy one even if it is the rarer.
        const auto [means, typicalRms] = computeCellStatistics(audio, channel);
        const float median = computeQuantile(means, 0.5);
        const float smallest = computeQuantile(means, median > 0 ? 0.1 : 0.9);
        return std::abs(median) > minRelativeOffset * typicalRms &&
                       std::abs(smallest) < 0.1F * std::abs(median)
                   ? smallest
                   : median;
    });
}

Symptoms detectOffsets(const MaskedAudio& audio, const Signal& usualOffsets)
{
    const Index cellLength = convertToSamples(cellSeconds, audio.sampleRate);
    Symptoms symptoms;
    for (Index channel = 0; channel < audio.samples.cols(); ++channel) {
        const auto [means, typicalRms] = computeCellStatistics(audio, channel);
        for (const float sign : {1.0F, -1.0F}) {
            const Signal offsets = sign * (means - usualOffsets[channel]);
            const Eigen::ArrayX<bool> isOffset = offsets > minRelativeOffset * typicalRms;
            for (const IndexRange cells : findTrueRuns(isOffset)) {
                if (cells.getLength() < minCellCount)
                    continue;
                const Signal run = offsets.segment(cells.begin, cells.getLength());
                const float offset = computeQuantile(run, 0.5);
                if (computeQuantile((run - offset).abs().eval(), 0.5) < maxUnsteadiness * offset)
                    symptoms.push_back({SymptomType::Offset,
                                        channel,
                                        {cells.begin * cellLength, cells.end * cellLength},
                                        sign * offset});
            }
        }
    }
    return symptoms;
}

} // namespace micmend
