#include "app/python/Conversion.h"

#include "core/base/Error.h"
#include "core/base/Json.h"

namespace micmend::python {
namespace {

template <typename Sample>
class ArrayRecording final : public Recording {
public:
    ArrayRecording(SampleArray samples, int sampleRate)
        : Recording({static_cast<int>(samples.shape(1)),
                     sampleRate,
                     static_cast<Index>(samples.shape(0)),
                     {.isFloat = true, .bitDepth = 8 * sizeof(Sample)}}),
          m_samples(std::move(samples))
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return copyRange<AudioBuffer>(range);
    }

    [[nodiscard]] AudioBufferF64 readSamplesF64(IndexRange range) const override
    {
        return copyRange<AudioBufferF64>(range);
    }

private:
    template <typename Buffer>
    [[nodiscard]] Buffer copyRange(IndexRange range) const
    {
        constexpr Index blockLength =
            1024; // interleaved frames stay in the cache while each channel is copied
        const Index frameStride = m_samples.stride(0);
        Buffer buffer(range.getLength(), channels());
        for (Index begin = 0; begin < buffer.rows(); begin += blockLength) {
            const Index end = std::min(begin + blockLength, buffer.rows());
            for (Index channel = 0; channel < buffer.cols(); ++channel) {
                const Sample* source = static_cast<const Sample*>(m_samples.data()) +
                                       range.begin * frameStride + channel * m_samples.stride(1);
                for (Index frame = begin; frame < end; ++frame)
                    buffer(frame, channel) = static_cast<Buffer::Scalar>(source[frame * frameStride]);
            }
        }
        return buffer;
    }

    SampleArray m_samples;
};

} // namespace

RecordingPtr createArrayRecording(const SampleArray& samples, int sampleRate)
{
    if (samples.size() == 0 || samples.shape(1) > maxChannels) {
        throw Error(QString("audio has shape (%1, %2); expected frames × channels, with 1 to %3 channels.")
                        .arg(samples.shape(0))
                        .arg(samples.shape(1))
                        .arg(maxChannels));
    }
    if (sampleRate < minSampleRate || sampleRate > maxSampleRate) {
        throw Error(QString("sample_rate is %1; expected %2 to %3 Hz.")
                        .arg(sampleRate)
                        .arg(minSampleRate)
                        .arg(maxSampleRate));
    }
    if (samples.dtype() == nb::dtype<double>())
        return std::make_shared<ArrayRecording<double>>(samples, sampleRate);
    if (samples.dtype() == nb::dtype<float>())
        return std::make_shared<ArrayRecording<float>>(samples, sampleRate);
    throw nb::type_error("samples must be float32 or float64.");
}

QJsonValue toJsonValue(nb::handle object)
{
    const nb::object text = nb::module_::import_("micmend._arguments").attr("serialize_json")(object);
    return parseJson(nb::str(text).c_str());
}

nb::object toPythonObject(const QJsonObject& json)
{
    return nb::module_::import_("json").attr("loads")(serializeJson(json).toUtf8().constData());
}

} // namespace micmend::python
