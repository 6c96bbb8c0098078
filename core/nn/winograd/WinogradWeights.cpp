#include "core/nn/winograd/WinogradWeights.h"

#include <algorithm>
#include <array>

namespace micmend {
namespace {

using AlignedArrayMap = Eigen::Map<Eigen::ArrayXf, Eigen::AlignedMax>;

constexpr bool isCombinable(WinogradTransform axis)
{
    return axis.tapCount == 1 || axis.tapCount == 3 || axis.tapCount == 5;
}
static_assert(std::ranges::all_of(supportedTiles, isCombinable, &WinogradTile::bands) &&
              std::ranges::all_of(supportedTiles, isCombinable, &WinogradTile::frames));

/// Sets `target` to the sum of `count` blocks of `target.size()` values, `stride` apart, weighted by
/// `factors`.
void computeWeightedSum(const float* first, Index stride,
                        const std::array<float, WinogradTransform::maxPointCount>& factors, int count,
                        AlignedArrayMap target)
{
    const auto scaleBlock = [&](int index) {
        return Eigen::Map<const Eigen::ArrayXf, Eigen::AlignedMax>(first + index * stride, target.size()) *
               factors[index];
    };
    if (count == 1)
        target = scaleBlock(0);
    else if (count == 3)
        target = scaleBlock(0) + scaleBlock(1) + scaleBlock(2);
    else
        target = scaleBlock(0) + scaleBlock(1) + scaleBlock(2) + scaleBlock(3) + scaleBlock(4);
}

} // namespace

std::optional<WinogradTile> selectTile(const layer::Conv& conv, Index bandCount, Index poolHeight)
{
    if (conv.stride != Size2d{} || conv.dilation != Size2d{} || conv.groupCount != 1)
        return std::nullopt;
    std::optional<WinogradTile> best;
    const auto computeCost = [&](WinogradTile tile) {
        const Index rowCount = roundUpToMultiple(bandCount, tile.bands.outputCount) / tile.bands.outputCount;
        return static_cast<double>(rowCount * tile.getPointCount()) / tile.frames.outputCount;
    };
    for (const WinogradTile tile : supportedTiles) {
        if (conv.kernel == Size2d{tile.bands.tapCount, tile.frames.tapCount} &&
            tile.bands.outputCount % poolHeight == 0 && (!best || computeCost(tile) < computeCost(*best)))
            best = tile;
    }
    return best;
}

WinogradWeights::WinogradWeights(const ConvWeights& convWeights, WinogradTile targetTile)
    : tile(targetTile), inputCount(convWeights.getInputCount()), outputCount(convWeights.getOutputCount()),
      weights(AlignedFloatBuffer::createUninitialized(getPanelCount() * tile.getPointCount() * inputCount *
                                                      CacheLine::floatCount)),
      bias(getPanelCount() * CacheLine::floatCount), depths(tile.getPointCount(), getPanelCount())
{
    std::ranges::copy(convWeights.bias, bias.getData());
    const WinogradTransform::Matrix bandTransform = tile.bands.makeWeightMatrix();
    const WinogradTransform::Matrix frameTransform = tile.frames.makeWeightMatrix();
    const Index tapCount = Index{tile.bands.tapCount} * tile.frames.tapCount;
    const Index size = inputCount * CacheLine::floatCount;
#pragma omp parallel for
    for (Index panel = 0; panel < getPanelCount(); ++panel) {
        Eigen::ArrayXXf weightsByTap = Eigen::ArrayXXf::Zero(size, tapCount);
        for (Index lane = 0;
             lane < std::min<Index>(CacheLine::floatCount, outputCount - panel * CacheLine::floatCount);
             ++lane) {
            weightsByTap(Eigen::seqN(lane, inputCount, CacheLine::floatCount), Eigen::all) =
                convWeights.weights.row(panel * CacheLine::floatCount + lane)
                    .reshaped(tapCount, inputCount)
                    .transpose();
        }
        Eigen::ArrayXf intermediate(tile.frames.tapCount * size);
        float* target = weights.getData() + panel * tile.getPointCount() * size;
        for (int row = 0; row < tile.bands.getPointCount(); ++row) {
            computeWeightedSum(weightsByTap.data(), intermediate.size(), bandTransform[row],
                               tile.bands.tapCount, {intermediate.data(), intermediate.size()});
            for (int column = 0; column < tile.frames.getPointCount(); ++column, target += size) {
                computeWeightedSum(intermediate.data(), size, frameTransform[column], tile.frames.tapCount,
                                   {target, size});
                depths(row * tile.frames.getPointCount() + column, panel) =
                    (AlignedArrayMap(target, size) == 0).all() ? 0 : inputCount;
            }
        }
    }
}

} // namespace micmend
