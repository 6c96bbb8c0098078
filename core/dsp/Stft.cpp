#include "core/dsp/Stft.h"

#include <bit>

namespace micmend {

Stft::Stft(Signal window, double hop)
    : m_window(std::move(window)), m_hop(hop),
      m_fft(static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(m_window.size()))))
{
}

double Stft::getBinFrequency(Index bin, int sampleRate) const
{
    return static_cast<double>(bin) * sampleRate / static_cast<double>(m_fft.getSize());
}

IndexRange Stft::getOverlappingFrames(Index length) const
{
    return {1 - static_cast<Index>(std::ceil(static_cast<double>(m_window.size()) / m_hop)),
            static_cast<Index>(std::ceil(static_cast<double>(length) / m_hop))};
}

IndexRange Stft::getSampleRange(Index frame) const
{
    return IndexRange{0, m_window.size()}.getShiftedRange(std::llround(static_cast<double>(frame) * m_hop));
}

Eigen::Map<Eigen::ArrayXcf> Stft::computeSpectrum(const Eigen::Ref<const Signal>& signal, Index frame)
{
    const IndexRange range = getSampleRange(frame);
    const IndexRange overlap = range.getIntersection({0, signal.size()});
    const Index offset = overlap.begin - range.begin;
    if (overlap.getLength() < m_fft.getSize())
        m_fft.getSignal().setZero();
    if (!overlap.isEmpty())
        m_fft.getSignal().segment(offset, overlap.getLength()) =
            signal.segment(overlap.begin, overlap.getLength()) *
            m_window.segment(offset, overlap.getLength());
    m_fft.transformForward();
    return m_fft.getSpectrum();
}

Signal Stft::invertSpectrum(const Eigen::Ref<const Eigen::ArrayXcf>& spectrum)
{
    m_fft.getSpectrum() = spectrum;
    m_fft.transformInverse();
    return m_fft.getSignal().head(m_window.size()) * m_window;
}

Signal Stft::synthesizeSignal(Index length, const std::function<Eigen::ArrayXcf(Index)>& getSpectrum)
{
    Signal sum = Signal::Zero(length);
    Signal weight = Signal::Zero(length);
    const IndexRange frames = getOverlappingFrames(length);
    for (Index frame = frames.begin; frame < frames.end; ++frame) {
        const IndexRange range = getSampleRange(frame);
        const IndexRange overlap = range.getIntersection({0, length});
        if (overlap.isEmpty())
            continue;
        const Index offset = overlap.begin - range.begin;
        sum.segment(overlap.begin, overlap.getLength()) +=
            invertSpectrum(getSpectrum(frame)).segment(offset, overlap.getLength());
        weight.segment(overlap.begin, overlap.getLength()) +=
            m_window.segment(offset, overlap.getLength()).square();
    }
    return sum / (weight * static_cast<float>(m_fft.getSize()));
}

} // namespace micmend
