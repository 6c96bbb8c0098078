#include "core/dsp/Resample.h"

#include "core/base/Error.h"

#include <soxr.h>

#include <numeric>
#include <vector>

namespace micmend {

Index getResampledLength(Index length, double fromRate, double toRate)
{
    return static_cast<Index>(std::ceil(static_cast<double>(length) * toRate / fromRate));
}

ResamplingRange::ResamplingRange(IndexRange target, int targetRate, int sourceRate, Index sourceLength)
{
    // The two sample grids coincide once per period, so blocks that start there have the same phase.
    const Index period = targetRate / std::gcd(sourceRate, targetRate);
    const Index margin = sourceRate == targetRate ? 0 : 1024 * std::max(1, targetRate / sourceRate / 2);
    const Index first = std::max<Index>(0, target.begin - margin) / period * period;
    const auto toSourceIndex = [&](Index sample) { return sample * sourceRate / targetRate; };
    inputRange = IndexRange{toSourceIndex(first), toSourceIndex(target.end + margin)}.getIntersection(
        {0, sourceLength});
    outputOffset = target.begin - first;
}

AudioBuffer resampleAudio(const AudioBuffer& samples, double fromRate, double toRate)
{
    if (fromRate == toRate)
        return samples;
    AudioBuffer result =
        AudioBuffer::Zero(getResampledLength(samples.rows(), fromRate, toRate), samples.cols());
    std::vector<const float*> inputs;
    std::vector<float*> outputs;
    for (Index channel = 0; channel < samples.cols(); ++channel) {
        inputs.push_back(samples.col(channel).data());
        outputs.push_back(result.col(channel).data());
    }
    const soxr_io_spec_t splitChannels = soxr_io_spec(SOXR_FLOAT32_S, SOXR_FLOAT32_S);
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, 0);
    if (const soxr_error_t error =
            soxr_oneshot(fromRate, toRate, inputs.size(), static_cast<soxr_in_t>(inputs.data()),
                         samples.rows(), nullptr, static_cast<soxr_out_t>(outputs.data()), result.rows(),
                         nullptr, &splitChannels, &quality, nullptr)) {
        throw Error(Tr::tr("Cannot resample from %1 Hz: %2.").arg(QString::number(fromRate), error));
    }
    return result;
}

} // namespace micmend
