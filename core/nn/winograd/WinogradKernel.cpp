// Transforms a batch of tiles into the Winograd domain, computes one matrix product per point, and applies
// the output transform. SIMD lanes run along the channel axis.

#include "core/nn/ElementwiseOp.h"
#include "core/nn/winograd/WinogradConv.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/winograd/WinogradKernel.cpp"
#include <hwy/foreach_target.h>
// Must be included after foreach_target.h.
#include "core/base/SimdTypes.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace micmend::HWY_NAMESPACE {
namespace {

constexpr int vectorsPerLine = CacheLine::floatCount / lanes;

template <int count>
using Vectors = std::array<Vector, count>;

/// Loops over the transform matrices are unrolled, so the compiler removes terms with coefficient 0 and
/// multiplications by 1.
#define UNROLLED _Pragma("GCC unroll 24")

HWY_INLINE void accumulateProduct(Vector& sum, float factor, Vector value)
{
    if (factor != 0)
        sum = hn::Add(sum, hn::Mul(hn::Set(floats, factor), value));
}

/// The compiler can elide an addition of −0, but not of +0.
HWY_INLINE Vector makeNegativeZero()
{
    return hn::Set(floats, -0.0F);
}

template <WinogradTransform axis>
HWY_INLINE Vectors<axis.getPointCount()> transformInputAxis(const Vectors<axis.getPointCount()>& inputs)
{
    static constexpr WinogradTransform::Matrix matrix = axis.makeInputMatrix();
    constexpr int count = axis.getPointCount();
    Vectors<count> points;
    UNROLLED for (int point = 0; point < count; ++point)
    {
        const bool isPaired = point != 0 && point <= 2 * axis.getPairCount();
        Vectors<2> sums{makeNegativeZero(), makeNegativeZero()}; // even terms, odd terms
        UNROLLED for (int input = 0; input < count; ++input) accumulateProduct(
            sums[input % 2], matrix[isPaired ? point - 1 + point % 2 : point][input], inputs[input]);
        points[point] = isPaired && point % 2 == 0 ? hn::Sub(sums[0], sums[1]) : hn::Add(sums[0], sums[1]);
    }
    return points;
}

template <WinogradTransform axis>
HWY_INLINE Vectors<axis.outputCount> transformOutputAxis(const Vectors<axis.getPointCount()>& points)
{
    static constexpr WinogradTransform::Matrix matrix = axis.makeOutputMatrix();
    constexpr int pairedPointCount = 2 * axis.getPairCount();
    Vectors<axis.outputCount> outputs;
    UNROLLED for (int output = 0; output < axis.outputCount; ++output)
    {
        Vector sum = makeNegativeZero();
        accumulateProduct(sum, matrix[0][output], points[0]);
        UNROLLED for (int point = 1; point < pairedPointCount; point += 2)
            accumulateProduct(sum, matrix[point][output],
                              output % 2 == 0 ? hn::Add(points[point], points[point + 1])
                                              : hn::Sub(points[point], points[point + 1]));
        if (axis.hasInfinity())
            accumulateProduct(sum, matrix[axis.getPointCount() - 1][output], points.back());
        outputs[output] = sum;
    }
    return outputs;
}

/// Layout: points × channel blocks × tiles × channels per block. An input block is one SIMD vector, so it is
/// written sequentially; a product block is one CacheLine.
struct TransformBuffer {
    Index pointStride = 0;
    float* values = nullptr;

    /// The stride is an odd number of cache lines, which avoids cache-set conflicts between points.
    TransformBuffer(Index tileCount, Index channelCount)
        : pointStride(roundUpToMultiple(tileCount * channelCount, Index{2} * CacheLine::floatCount) +
                      CacheLine::floatCount)
    {
    }
};

/// `zeros` is read in place of bands that lie in the padding.
template <WinogradTile tile>
void transformInput(const WinogradConv& conv, const WinogradConv::Source source, const TileBatch& batch,
                    const float* zeros, const TransformBuffer buffer)
{
    constexpr int height = tile.bands.getPointCount();
    constexpr int width = tile.frames.getPointCount();
    const Index channelCount = source.channelCount;
    const Index bandCount = conv.sourceShape.bandCount;
    const Index frameCount = conv.sourceShape.frameCount;
    const Index firstFrame = batch.firstFrame - conv.padding.frames;
    const Index origin = std::max<Index>(0, firstFrame);
    std::array<const float*, height> rows;
    for (int row = 0; row < height; ++row) {
        const Index band = batch.firstBand + row - conv.padding.bands;
        rows[row] = band >= 0 && band < bandCount
                        ? source.values + (band * frameCount + origin) * channelCount
                        : zeros;
    }

    // Adjacent tiles overlap, so the band-axis transform is computed once per frame and shared.
    constexpr int maxFrameCount =
        TileBatch::maxTileCount * tile.frames.outputCount + tile.frames.tapCount - 1;
    std::array<Vectors<height>, maxFrameCount> columns;
    const Index count = batch.tileCount * tile.frames.outputCount + tile.frames.tapCount - 1;
    for (Index channel = 0; channel < channelCount; channel += lanes) {
        for (Index column = 0; column < count; ++column) {
            const Index frame = firstFrame + column;
            Vectors<height> inputs;
            const bool isInside = frame >= 0 && frame < frameCount;
            UNROLLED for (int row = 0; row < height; ++row) inputs[row] =
                isInside ? hn::LoadU(floats, rows[row] + (frame - origin) * channelCount + channel)
                         : hn::Zero(floats);
            const auto points = transformInputAxis<tile.bands>(inputs);
            UNROLLED for (int row = 0; row < height; ++row) columns[column][row] = points[row];
        }
        for (int row = 0; row < height; ++row) {
            for (Index tileIndex = 0; tileIndex < batch.tileCount; ++tileIndex) {
                Vectors<width> inputs;
                UNROLLED for (int column = 0; column < width; ++column) inputs[column] =
                    columns[tileIndex * tile.frames.outputCount + column][row];
                const auto points = transformInputAxis<tile.frames>(inputs);
                float* first = buffer.values + buffer.pointStride * row * width + channel * batch.tileCount +
                               tileIndex * lanes;
                UNROLLED for (int column = 0; column < width; ++column)
                    hn::Store(points[column], floats, first + column * buffer.pointStride);
            }
        }
    }
}

/// Operands of (tiles × inputs) · (inputs × CacheLine::floatCount) at one point, for adjacent panels. Strides
/// are in floats.
struct GemmParams {
    const float* left = nullptr;
    Index blockStride = 0;
    Index inputCount = 0;
    const float* weights = nullptr;
    Index weightsStride = 0;
    float* results = nullptr;
    Index resultsStride = 0;

    /// Weights of the next product, which are prefetched incrementally during this one.
    const float* prefetchAddress = nullptr;
    Index prefetchStride = 0;
};

/// With two weight vectors, each loaded input is used in two multiplications.
constexpr int maxPanelCount = std::max(1, 2 / vectorsPerLine);

/// The number of tiles whose accumulators fit in the vector registers.
constexpr int maxRowCount = std::max(1, 12 / vectorsPerLine);

/// Multiplies the first `tileCount` tiles; `tileCount` must not exceed `rowCount`.
template <int panelCount, int rowCount = maxRowCount>
HWY_INLINE void multiplyRows(GemmParams& params, Index tileCount)
{
    if constexpr (rowCount > 1) {
        if (tileCount < rowCount)
            return multiplyRows<panelCount, rowCount - 1>(params, tileCount);
    }
    constexpr int vectorCount = panelCount * vectorsPerLine;
    const auto computeOffset = [](Index part, Index stride) {
        return part / vectorsPerLine * stride + part % vectorsPerLine * lanes;
    };
    Vectors<rowCount * vectorCount> sums;
    UNROLLED for (Vector& sum : sums) sum = hn::Zero(floats);
    const float* left = params.left;
    const float* weights = params.weights;
    for (Index block = 0; block < params.inputCount; block += lanes, left += params.blockStride) {
        const Index count = std::min(lanes, params.inputCount - block);
        for (Index input = 0; input < count; ++input, weights += CacheLine::floatCount) {
            UNROLLED for (Index panel = 0; panel < panelCount; ++panel)
                hwy::Prefetch(params.prefetchAddress + panel * params.weightsStride);
            params.prefetchAddress += rowCount * params.prefetchStride;
            UNROLLED for (int index = 0; index < rowCount * vectorCount; ++index) sums[index] = hn::MulAdd(
                hn::Set(floats, left[index / vectorCount * lanes + input]),
                hn::Load(floats, weights + computeOffset(index % vectorCount, params.weightsStride)),
                sums[index]);
        }
    }
    UNROLLED for (int index = 0; index < rowCount * vectorCount; ++index)
        hn::Store(sums[index], floats,
                  params.results + Index{index / vectorCount} * CacheLine::floatCount +
                      computeOffset(index % vectorCount, params.resultsStride));
}

/// The last two tile groups are balanced in size, because a group with few accumulators is bound by FMA
/// latency.
template <int panelCount>
HWY_INLINE void multiplyPanels(GemmParams params, Index tileCount)
{
    while (tileCount > 0) {
        const Index rowCount =
            tileCount > maxRowCount ? std::min<Index>(maxRowCount, tileCount / 2) : tileCount;
        multiplyRows<panelCount>(params, rowCount);
        tileCount -= rowCount;
        params.left += rowCount * lanes;
        params.results += rowCount * CacheLine::floatCount;
    }
}

/// `products` holds one points × tiles block per panel, consecutively.
HWY_NOINLINE void multiplyAllPoints(const WinogradWeights& transformedWeights, const TileBatch batch,
                                    const TransformBuffer inputs, const TransformBuffer products)
{
    const Index pointCount = transformedWeights.tile.getPointCount();
    const Index size = transformedWeights.inputCount * CacheLine::floatCount;
    const auto getWeights = [&](Index panel, Index point) {
        return transformedWeights.weights.getData() +
               (panel * pointCount + std::min(point, pointCount - 1)) * size;
    };
    for (Index point = 0; point < pointCount; ++point) {
        for (Index panel = batch.panels.begin; panel < batch.panels.end; panel += maxPanelCount) {
            const Index last = std::min(panel + maxPanelCount, batch.panels.end) - 1;
            const GemmParams params{
                .left = inputs.values + point * inputs.pointStride,
                .blockStride = batch.tileCount * lanes,
                .inputCount =
                    std::max(transformedWeights.depths(point, panel), transformedWeights.depths(point, last)),
                .weights = getWeights(panel, point),
                .weightsStride = pointCount * size,
                .results = products.values +
                           ((panel - batch.panels.begin) * pointCount + point) * products.pointStride,
                .resultsStride = pointCount * products.pointStride,
                .prefetchAddress = last + 1 < batch.panels.end ? getWeights(last + 1, point)
                                                               : getWeights(batch.panels.begin, point + 1),
                .prefetchStride = std::max<Index>(1, CacheLine::floatCount / batch.tileCount)};
            if (maxPanelCount > 1 && last == panel)
                multiplyPanels<1>(params, batch.tileCount);
            else
                multiplyPanels<maxPanelCount>(params, batch.tileCount);
        }
    }
}

/// The output of one panel for a tile batch: bands × frames × CacheLine::floatCount.
struct OutputStrip {
    float* values = nullptr;
    Size2d size;

    [[nodiscard]] float* getAddress(Index band, Index frame) const
    {
        return values + (band * size.frames + frame) * CacheLine::floatCount;
    }
};

/// Applies the output transform, adds `bias`, and clamps the result to at least `minValue`.
template <WinogradTile tile>
void transformOutput(const TransformBuffer buffer, Index tileCount, const float* bias, float minValue,
                     const OutputStrip strip)
{
    constexpr int height = tile.bands.getPointCount();
    constexpr int width = tile.frames.getPointCount();
    for (Index index = 0; index < tileCount * vectorsPerLine; ++index) {
        std::array<Vectors<width>, tile.bands.outputCount> rows;
        UNROLLED for (int column = 0; column < width; ++column)
        {
            Vectors<height> points;
            UNROLLED for (int row = 0; row < height; ++row) points[row] =
                hn::Load(floats, buffer.values + (row * width + column) * buffer.pointStride + index * lanes);
            const auto outputs = transformOutputAxis<tile.bands>(points);
            UNROLLED for (int row = 0; row < tile.bands.outputCount; ++row) rows[row][column] = outputs[row];
        }
        const Vector offset = hn::Load(floats, bias + index % vectorsPerLine * lanes);
        UNROLLED for (int row = 0; row < tile.bands.outputCount; ++row)
        {
            rows[row][1] = hn::Add(rows[row][1], offset); // this point has weight 1 in every output
            const auto outputs = transformOutputAxis<tile.frames>(rows[row]);
            float* first = strip.getAddress(row, index / vectorsPerLine * tile.frames.outputCount) +
                           index % vectorsPerLine * lanes;
            UNROLLED for (Index column = 0; column < tile.frames.outputCount; ++column)
                hn::Store(hn::Max(outputs[column], hn::Set(floats, minValue)), floats,
                          first + column * CacheLine::floatCount);
        }
    }
}

/// Pools `strip` in place.
OutputStrip applyMaxPool(const OutputStrip strip, const Size2d pool)
{
    const OutputStrip result{strip.values, {strip.size.bands / pool.bands, strip.size.frames / pool.frames}};
    for (Index band = 0; band < result.size.bands; ++band) {
        for (Index frame = 0; frame < result.size.frames; ++frame) {
            Vectors<vectorsPerLine> maxima;
            UNROLLED for (Vector& maximum : maxima) maximum =
                hn::Set(floats, std::numeric_limits<float>::lowest());
            for (Index row = 0; row < pool.bands; ++row) {
                const float* first = strip.getAddress(band * pool.bands + row, frame * pool.frames);
                for (Index column = 0; column < pool.frames; ++column) {
                    UNROLLED for (int part = 0; part < vectorsPerLine; ++part) maxima[part] =
                        hn::Max(maxima[part],
                                hn::Load(floats, first + column * CacheLine::floatCount + part * lanes));
                }
            }
            UNROLLED for (int part = 0; part < vectorsPerLine; ++part)
                hn::Store(maxima[part], floats, result.getAddress(band, frame) + part * lanes);
        }
    }
    return result;
}

/// Writes `strip` to the target tensor, `width` adjacent channels at a time, applying upsampling and addend.
template <int width>
void storeOutput(const WinogradConv& conv, const TileBatch& batch, Index panel, const OutputStrip strip)
{
    constexpr hn::CappedTag<float, width> tag;
    const Size2d upsampling = conv.upsampling;
    const auto [channelCount, bandCount, frameCount] = conv.targetShape;
    const Index firstBand = batch.firstBand / conv.pool.bands;
    const Index firstFrame = batch.firstFrame / conv.pool.frames;
    const Index rowCount = std::min(strip.size.bands, bandCount / upsampling.bands - firstBand);
    const Index columnCount = std::min(strip.size.frames, frameCount / upsampling.frames - firstFrame);
    const Index step = upsampling.frames * channelCount;
    const Index end = std::min(conv.weights->outputCount, (panel + 1) * CacheLine::floatCount);
    const bool isGrouped = conv.weights->outputCount > channelCount;

    for (Index row = 0; row < rowCount; ++row) {
        for (Index output = panel * CacheLine::floatCount; output < end; output += width) {
            const IndexRange cells = isGrouped ? IndexRange{0, 1}.getShiftedRange(output / channelCount)
                                               : IndexRange{0, upsampling.bands * upsampling.frames};
            for (Index cell = cells.begin; cell < cells.end; ++cell) {
                const Index offset =
                    (((firstBand + row) * upsampling.bands + cell / upsampling.frames) * frameCount +
                     firstFrame * upsampling.frames + cell % upsampling.frames) *
                        channelCount +
                    output % channelCount;
                const float* from = strip.getAddress(row, 0) + output % CacheLine::floatCount;
                const float* addend = conv.addend == nullptr ? nullptr : conv.addend + offset;
                float* to = conv.target + offset;
                for (Index column = 0; column < columnCount; ++column) {
                    UNROLLED for (Index lane = 0; lane < width; lane += hn::MaxLanes(tag))
                    {
                        const Index targetIndex = column * step + lane;
                        const auto value = hn::LoadU(tag, from + column * CacheLine::floatCount + lane);
                        hn::StoreU(addend == nullptr ? value
                                                     : hn::Add(value, hn::LoadU(tag, addend + targetIndex)),
                                   tag, to + targetIndex);
                    }
                }
            }
        }
    }
}

template <std::size_t tileTypeIndex = 0>
void convolveBatch(const WinogradConv& conv, const TileBatch& batch)
{
    constexpr WinogradTile tile = supportedTiles[tileTypeIndex];
    const WinogradWeights& transformedWeights = *conv.weights;
    if constexpr (tileTypeIndex + 1 < supportedTiles.size()) {
        if (transformedWeights.tile != tile)
            return convolveBatch<tileTypeIndex + 1>(conv, batch);
    }

    TransformBuffer inputs(batch.tileCount, roundUpToMultiple(transformedWeights.inputCount, lanes));
    TransformBuffer products(batch.tileCount, CacheLine::floatCount);
    OutputStrip strip{nullptr, {tile.bands.outputCount, batch.tileCount * tile.frames.outputCount}};
    const Index panelStride = tile.getPointCount() * products.pointStride;
    const Index stripSize = strip.size.bands * strip.size.frames * CacheLine::floatCount;
    const TileScratch scratch = getTileScratch(
        stripSize + tile.getPointCount() * inputs.pointStride + batch.panels.getLength() * panelStride,
        (strip.size.frames + tile.frames.tapCount) * roundUpToMultiple(transformedWeights.inputCount, lanes));
    strip.values = scratch.values;
    inputs.values = strip.values + stripSize;
    products.values = inputs.values + tile.getPointCount() * inputs.pointStride;

    for (TransformBuffer remaining = inputs; const WinogradConv::Source source : conv.sources) {
        transformInput<tile>(conv, source, batch, scratch.zeros, remaining);
        remaining.values += source.channelCount * batch.tileCount;
    }
    multiplyAllPoints(transformedWeights, batch, inputs, products);
    for (Index panel = batch.panels.begin; panel < batch.panels.end;
         ++panel, products.values += panelStride) {
        transformOutput<tile>(
            products, batch.tileCount, transformedWeights.bias.getData() + panel * CacheLine::floatCount,
            conv.activation == layer::Activation::Relu ? 0 : std::numeric_limits<float>::lowest(), strip);
        const OutputStrip result = conv.pool == Size2d{} ? strip : applyMaxPool(strip, conv.pool);
        if (conv.activation == layer::Activation::Elu)
            ElementwiseOp{.activation = conv.activation, .source = result.values, .target = result.values}
                .applyToRange({0, result.size.bands * result.size.frames * CacheLine::floatCount});
        if (conv.targetShape.channelCount % CacheLine::floatCount == 0)
            storeOutput<CacheLine::floatCount>(conv, batch, panel, result);
        else if (conv.targetShape.channelCount % 4 == 0)
            storeOutput<4>(conv, batch, panel, result);
        else
            storeOutput<1>(conv, batch, panel, result);
    }
}

} // namespace
} // namespace micmend::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void micmend::convolveTiles(const WinogradConv& conv, const TileBatch& batch)
{
    static const auto kernel = SELECT_KERNEL(convolveBatch<>);
    kernel(conv, batch);
}
#endif
