#include "core/features/MelKernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/MelKernel.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h:
#include "core/base/SimdTypes.h"

HWY_BEFORE_NAMESPACE();
namespace micmend::HWY_NAMESPACE {
namespace {

void applyWindow(const float* signal, const float* window, float* windowed, Index length)
{
    for (Index index = 0; index < length; index += lanes)
        hn::StoreU(hn::LoadU(floats, signal + index) * hn::LoadU(floats, window + index), floats,
                   windowed + index);
}

Vector computeHalfMagnitude(Vector real, Vector imaginary)
{
    return hn::Sqrt(real * real + imaginary * imaginary) * hn::Set(floats, 0.5F);
}

/// Bins k and halfLength − k of the packed transform give the spectra of the even and odd samples, which
/// combine into the same two bins of the real FFT.
void unpackMagnitudes(const std::complex<float>* packed, const float* twiddles, float* magnitudes,
                      Index halfLength)
{
    const auto* parts = reinterpret_cast<const float*>(packed);
    for (Index bin = 0; bin < halfLength / 2; bin += lanes) {
        const Index mirror = halfLength - bin - lanes + 1;
        Vector real;
        Vector imaginary;
        Vector mirrorReal;
        Vector mirrorImaginary;
        hn::LoadInterleaved2(floats, parts + 2 * bin, real, imaginary);
        hn::LoadInterleaved2(floats, parts + 2 * mirror, mirrorReal, mirrorImaginary);
        mirrorReal = hn::Reverse(floats, mirrorReal);
        mirrorImaginary = hn::Reverse(floats, mirrorImaginary);
        const Vector cosine = hn::LoadU(floats, twiddles + bin);
        const Vector sine = hn::LoadU(floats, twiddles + halfLength / 2 + bin);
        const Vector evenReal = real + mirrorReal;
        const Vector evenImaginary = imaginary - mirrorImaginary;
        const Vector oddReal = (imaginary + mirrorImaginary) * cosine - (mirrorReal - real) * sine;
        const Vector oddImaginary = (imaginary + mirrorImaginary) * sine + (mirrorReal - real) * cosine;
        hn::StoreU(computeHalfMagnitude(evenReal + oddReal, evenImaginary + oddImaginary), floats,
                   magnitudes + bin);
        hn::StoreU(
            hn::Reverse(floats, computeHalfMagnitude(evenReal - oddReal, evenImaginary - oddImaginary)),
            floats, magnitudes + mirror);
    }
    magnitudes[halfLength / 2] =
        std::sqrt(parts[halfLength] * parts[halfLength] + parts[halfLength + 1] * parts[halfLength + 1]);
}

void applyFilterbank(const float* magnitudes, std::span<const MelFilter> filterbank, float* bands,
                     Index stride)
{
    for (const auto& [firstBin, weights] : filterbank) {
        Vector sum = hn::Zero(floats);
        for (Index bin = 0; bin < weights.size(); bin += lanes)
            sum = hn::MulAdd(hn::LoadU(floats, magnitudes + firstBin + bin),
                             hn::LoadU(floats, weights.data() + bin), sum);
        *bands = hn::GetLane(hn::SumOfLanes(floats, sum));
        bands += stride;
    }
}

} // namespace
} // namespace micmend::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
micmend::MelKernel micmend::selectMelKernel()
{
    return {SELECT_KERNEL(applyWindow), SELECT_KERNEL(unpackMagnitudes), SELECT_KERNEL(applyFilterbank)};
}
#endif
