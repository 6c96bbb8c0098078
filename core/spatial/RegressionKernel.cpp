#include "core/spatial/RegressionKernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/spatial/RegressionKernel.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h:
#include "core/base/SimdTypes.h"

HWY_BEFORE_NAMESPACE();
namespace micmend::HWY_NAMESPACE {
namespace {

constexpr Index bandSize = RegressionKernel::bandSize;
constexpr Index valueSize = RegressionKernel::valueSize;

struct Complex {
    Vector real;
    Vector imaginary;
};

HWY_INLINE Complex loadValue(const float* value)
{
    return {hn::LoadU(floats, value), hn::LoadU(floats, value + bandSize)};
}

HWY_INLINE void storeValue(Vector real, Vector imaginary, float* value)
{
    hn::StoreU(real, floats, value);
    hn::StoreU(imaginary, floats, value + bandSize);
}

/// Returns the sum of left · conj(right) over `count` values, which are `stride` floats apart.
HWY_INLINE Complex sumConjugateProducts(const float* left, const float* right, Index count, Index stride)
{
    Vector realReal = hn::Zero(floats);
    Vector imaginaryImaginary = realReal;
    Vector imaginaryReal = realReal;
    Vector realImaginary = realReal;
    for (Index offset = 0; offset < count * stride; offset += stride) {
        const Complex first = loadValue(left + offset);
        const Complex second = loadValue(right + offset);
        realReal = hn::MulAdd(first.real, second.real, realReal);
        imaginaryImaginary = hn::MulAdd(first.imaginary, second.imaginary, imaginaryImaginary);
        imaginaryReal = hn::MulAdd(first.imaginary, second.real, imaginaryReal);
        realImaginary = hn::MulAdd(first.real, second.imaginary, realImaginary);
    }
    return {realReal + imaginaryImaginary, imaginaryReal - realImaginary};
}

void accumulateCovariance(const float* rows, Index rowCount, Index size, float* covariance)
{
    constexpr Index tileRowCount = 16; // keeps a tile in the first-level cache
    const Index stride = size * valueSize;
    for (Index first = 0; first < rowCount; first += tileRowCount) {
        const Index count = std::min(tileRowCount, rowCount - first);
        for (Index lane = 0; lane < bandSize; lane += lanes) {
            const float* tile = rows + first * stride + lane;
            float* element = covariance + lane;
            for (Index row = 0; row < size; ++row) {
                for (Index column = 0; column <= row; ++column, element += valueSize) {
                    const Complex sum = sumConjugateProducts(tile + row * valueSize,
                                                             tile + column * valueSize, count, stride);
                    const Complex previous = loadValue(element);
                    storeValue(previous.real + sum.real, previous.imaginary + sum.imaginary, element);
                }
            }
        }
    }
}

/// Factors the covariance as L · Lᴴ in place. The diagonal receives 1 / L's, and its imaginary part L's
/// square.
void factorCovariance(float* covariance, Index size, const float* ridges)
{
    for (Index row = 0; row < size; ++row) {
        float* rowValues = covariance + RegressionKernel::countCovarianceFloats(row);
        for (Index column = 0; column <= row; ++column) {
            const float* columnValues = covariance + RegressionKernel::countCovarianceFloats(column);
            float* element = rowValues + column * valueSize;
            const Complex sum = sumConjugateProducts(rowValues, columnValues, column, valueSize);
            const Complex value = loadValue(element);
            if (column < row) {
                const Vector scale = hn::LoadU(floats, columnValues + column * valueSize);
                storeValue((value.real - sum.real) * scale, (value.imaginary - sum.imaginary) * scale,
                           element);
                continue;
            }
            // The lower bounds keep the pivot positive despite rounding and silence.
            const Vector diagonal = value.real * hn::Set(floats, row + 1 < size ? 1 + ridges[row] : 1);
            const Vector pivot = hn::Max(hn::Max(diagonal - sum.real, diagonal * hn::Set(floats, 1e-6F)),
                                         hn::Set(floats, 1e-20F));
            storeValue(hn::Set(floats, 1) / hn::Sqrt(pivot), pivot, element);
        }
    }
}

void solveWeights(float* covariance, Index size, const float* ridges, float* weights)
{
    const Index target = size - 1;
    for (Index lane = 0; lane < bandSize; lane += lanes) {
        factorCovariance(covariance + lane, size, ridges);
        const auto getElement = [&](Index row, Index column) {
            return covariance + lane + RegressionKernel::countCovarianceFloats(row) + column * valueSize;
        };
        // Back substitution of weightsᵀ · L = L's last row.
        for (Index column = target - 1; column >= 0; --column) {
            Complex rest = loadValue(getElement(target, column));
            for (Index row = column + 1; row < target; ++row) {
                const Complex weight = loadValue(weights + lane + row * valueSize);
                const Complex factor = loadValue(getElement(row, column));
                rest.real = rest.real - (weight.real * factor.real - weight.imaginary * factor.imaginary);
                rest.imaginary =
                    rest.imaginary - (weight.real * factor.imaginary + weight.imaginary * factor.real);
            }
            const Vector scale = hn::LoadU(floats, getElement(column, column));
            storeValue(rest.real * scale, rest.imaginary * scale, weights + lane + column * valueSize);
        }
        storeValue(loadValue(getElement(target, target)).imaginary, hn::Zero(floats),
                   weights + lane + target * valueSize);
    }
}

void computeErrors(const float* rows, Index rowCount, Index size, const float* weights, float* errors)
{
    for (Index row = 0; row < rowCount; ++row) {
        for (Index lane = 0; lane < bandSize; lane += lanes) {
            const float* values = rows + row * size * valueSize + lane;
            Complex error = loadValue(values + (size - 1) * valueSize);
            for (Index offset = 0; offset < (size - 1) * valueSize; offset += valueSize) {
                const Complex weight = loadValue(weights + lane + offset);
                const Complex value = loadValue(values + offset);
                error.real = error.real - (weight.real * value.real - weight.imaginary * value.imaginary);
                error.imaginary =
                    error.imaginary - (weight.real * value.imaginary + weight.imaginary * value.real);
            }
            hn::StoreU(error.real * error.real + error.imaginary * error.imaginary, floats,
                       errors + row * bandSize + lane);
        }
    }
}

} // namespace
} // namespace micmend::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
micmend::RegressionKernel micmend::selectRegressionKernel()
{
    return {SELECT_KERNEL(accumulateCovariance), SELECT_KERNEL(solveWeights), SELECT_KERNEL(computeErrors)};
}
#endif
