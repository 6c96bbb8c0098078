#include "core/nn/ConvWeights.h"

namespace micmend {

ConvWeights ConvWeights::foldBatchNorm(const FoldedBatchNorm& norm) const
{
    return {kernel, weights.colwise() * norm.gain, bias * norm.gain + norm.offset};
}

ConvWeights ConvWeights::foldUpsampling() const
{
    // At phase p, tap t reads the upsampled tensor at p + t − 1, which is tap (p + t + 1) / 2 of the tensor
    // before upsampling.
    const auto mapTap = [](Index phase, Index tap) { return (phase + tap + 1) / 2; };
    ConvWeights result{kernel, FeatureMatrix::Zero(4 * getOutputCount(), weights.cols()),
                       bias.replicate(4, 1)};
    for (Index phase = 0; phase < 4; ++phase) {
        for (Index column = 0; column < weights.cols(); ++column) {
            const Index tap = column % 9;
            result.weights.col(column - tap + 3 * mapTap(phase / 2, tap / 3) + mapTap(phase % 2, tap % 3))
                .segment(phase * getOutputCount(), getOutputCount()) += weights.col(column);
        }
    }
    return result;
}

} // namespace micmend
