#include "core/nn/winograd/WinogradConv.h"

#include "core/base/Parallel.h"

#include <numeric>

namespace micmend {

TileScratch getTileScratch(std::size_t valueCount, std::size_t zeroCount)
{
    constexpr std::size_t defaultValueCount = 1 << 18; // avoids reallocation for each layer
    thread_local AlignedFloatBuffer scratch;
    thread_local AlignedFloatBuffer zeros;
    if (scratch.getSize() < valueCount)
        scratch = AlignedFloatBuffer::createUninitialized(std::max(valueCount, defaultValueCount));
    if (zeros.getSize() < zeroCount)
        zeros = AlignedFloatBuffer(zeroCount);
    return {scratch.getData(), zeros.getData()};
}

void WinogradConv::runConvolution() const
{
    const auto divideRoundingUp = [](Index dividend, Index divisor) {
        return roundUpToMultiple(dividend, divisor) / divisor;
    };
    const Size2d tile{weights->tile.bands.outputCount, weights->tile.frames.outputCount};
    const Index rowCount =
        divideRoundingUp(targetShape.bandCount / upsampling.bands * pool.bands, tile.bands);
    const Index tileCount =
        divideRoundingUp(targetShape.frameCount / upsampling.frames * pool.frames, tile.frames);

    constexpr Index maxBatchLength = 18;
    const Index batchLength =
        roundUpToMultiple(divideRoundingUp(tileCount, divideRoundingUp(tileCount, maxBatchLength)),
                          pool.frames / std::gcd(pool.frames, tile.frames));
    const Index columnCount = divideRoundingUp(tileCount, batchLength);
    const Index partitionCount =
        std::min(weights->getPanelCount(),
                 divideRoundingUp(getWorkerCount(), std::max<Index>(1, rowCount * columnCount)));

#pragma omp parallel for collapse(3)
    for (Index column = 0; column < columnCount; ++column) {
        for (Index row = 0; row < rowCount; ++row) {
            for (Index partition = 0; partition < partitionCount; ++partition) {
                convolveTiles(*this, {row * tile.bands,
                                      column * batchLength * tile.frames,
                                      std::min(batchLength, tileCount - column * batchLength),
                                      {weights->getPanelCount() * partition / partitionCount,
                                       weights->getPanelCount() * (partition + 1) / partitionCount}});
            }
        }
    }
}

} // namespace micmend
