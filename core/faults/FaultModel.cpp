#include "core/faults/FaultModel.h"

#include "core/dsp/Quantile.h"

#include <numbers>

namespace micmend {
namespace {

constexpr Index calibrationSeconds = 10;
constexpr double twoPi = 2 * std::numbers::pi;

/// Returns the impulse response of `order` (1 or 2) one-pole low-pass filters, cut where it is negligible.
/// `cutoff` is in cycles per sample. Unlike a recursive filter, it does not depend on where a block starts.
Signal designLowPass(double cutoff, int order)
{
    const double decay = twoPi * cutoff;
    const auto length = static_cast<Index>(std::ceil(12 / decay));
    const Signal taps = Signal::LinSpaced(length, 1, static_cast<float>(length));
    const Signal response =
        (taps * static_cast<float>(-decay)).exp() * taps.pow(static_cast<float>(order - 1));
    return response / response.sum();
}

/// Returns the convolution where `response` lies wholly within `signal`.
Signal convolveSignal(const Signal& signal, const Signal& response)
{
    Signal output = Signal::Zero(signal.size() - response.size() + 1);
    for (Index tap = 0; tap < response.size(); ++tap)
        output += response[tap] * signal.segment(response.size() - 1 - tap, output.size());
    return output;
}

/// Returns `range` of one channel, with `padding` outside the recording.
Signal readPaddedChannel(const Recording& recording, Index channel, IndexRange range, float padding)
{
    Signal samples = Signal::Constant(range.getLength(), padding);
    if (const IndexRange inside = range.getIntersection(recording.getSampleRange()); !inside.isEmpty())
        samples.segment(inside.begin - range.begin, inside.getLength()) =
            readFiniteSamples(recording, inside).col(channel);
    return samples;
}

} // namespace

FaultModel::FaultModel(const Recording& healthy, const Fault& fault, RandomGenerator random)
    : m_kind(fault.kind.value()), m_channel(fault.channel), m_sampleRate(healthy.getSampleRate()),
      m_span(fault.getSampleRange(m_sampleRate, healthy.getLength())), m_parameters(resolveParameters(fault)),
      m_random(random)
{
    if (m_kind == FaultKind::Dead)
        return;
    const Index length = std::min(m_span.getLength(), calibrationSeconds * m_sampleRate);
    const Signal samples = readFiniteSamples(healthy, {m_span.begin, m_span.begin + length}).col(m_channel);
    m_dcOffset = samples.mean();
    m_addedRms = computeRms(samples - m_dcOffset) * convertDbToAmplitude(m_parameters.levelDb.value_or(0));
    m_firstSample = samples[0];
    if (m_kind == FaultKind::Clip)
        m_clipLevel = computeQuantile((samples - m_dcOffset).abs().eval(), 1 - *m_parameters.lostFraction);
    if (m_kind == FaultKind::Lowpass || m_kind == FaultKind::Rumble)
        m_impulseResponse =
            designLowPass(*m_parameters.frequencyHz / m_sampleRate, m_kind == FaultKind::Rumble ? 2 : 1);
}

std::vector<IndexRange> FaultModel::getAffectedRanges(IndexRange bounds) const
{
    bounds = bounds.getIntersection(m_span);
    if (bounds.isEmpty())
        return {};
    if (m_kind != FaultKind::Dropout && m_kind != FaultKind::Click)
        return {bounds};
    // The span is divided into packets. The first is always lost, so that even a short fault has an effect.
    const double packetLength = *m_parameters.durationSeconds * m_sampleRate;
    std::vector<IndexRange> ranges;
    for (Index begin = bounds.begin, end = 0; begin < bounds.end; begin = end) {
        // Rounding in getPacketIndex() can move the packet's end by a sample, so search from just before it.
        const Index packet = getPacketIndex(begin);
        end = std::max(begin + 1,
                       m_span.begin + static_cast<Index>(static_cast<double>(packet + 1) * packetLength) - 1);
        while (getPacketIndex(end) == packet)
            ++end;
        if (packet != 0 && !m_random.forkStream(packet).drawBernoulli(*m_parameters.lostFraction))
            continue;
        if (ranges.empty() || ranges.back().end != begin)
            ranges.push_back({begin, begin});
        ranges.back().end = std::min(end, bounds.end);
    }
    return ranges;
}

Index FaultModel::getPacketIndex(Index position) const
{
    return static_cast<Index>(static_cast<double>(position - m_span.begin) / m_sampleRate /
                              *m_parameters.durationSeconds);
}

bool FaultModel::readsHealthyAudio() const
{
    return m_kind == FaultKind::Lowpass || m_kind == FaultKind::Delay || m_kind == FaultKind::Duplicate ||
           m_kind == FaultKind::Swap;
}

Signal FaultModel::computeFaultySamples(const Recording& healthy, IndexRange range) const
{
    return computeFaultySamples(healthy, range, readPaddedChannel(healthy, m_channel, range, m_dcOffset));
}

Signal FaultModel::computeFaultySamples(const Recording& healthy, IndexRange range, const Signal& input) const
{
    const auto readRange = [&](IndexRange source) {
        return readPaddedChannel(healthy, m_channel, source, m_dcOffset);
    };
    switch (m_kind) {
    case FaultKind::Dead:
        return Signal::Zero(range.getLength());
    case FaultKind::Stuck:
        return Signal::Constant(range.getLength(), m_firstSample);
    case FaultKind::Dropout:
    case FaultKind::Click: {
        Signal samples = input;
        for (const IndexRange burst : getAffectedRanges(range)) {
            auto lost = samples.segment(burst.begin - range.begin, burst.getLength());
            if (m_kind == FaultKind::Dropout)
                lost.setZero();
            else // shifted past the packet indices, whose streams decide which packets are lost
                lost += m_addedRms * generateNoise(burst.getShiftedRange(healthy.getLength()));
        }
        return samples;
    }
    case FaultKind::Noise: {
        const Signal noise = m_dcOffset + m_addedRms * generateNoise(range);
        return m_parameters.gainDb ? Signal(noise + (input - m_dcOffset) * computeGains(range)) : noise;
    }
    case FaultKind::Hum:
        return input + m_addedRms * generateHum(range);
    case FaultKind::Rumble:
        return input + m_addedRms * generateRumble(range);
    case FaultKind::DcOffset:
        return input + m_addedRms;
    case FaultKind::Clip:
        return input.max(m_dcOffset - m_clipLevel).min(m_dcOffset + m_clipLevel);
    case FaultKind::Gain:
        return m_dcOffset + (input - m_dcOffset) * computeGains(range);
    case FaultKind::Polarity:
        return 2 * m_dcOffset - input;
    case FaultKind::Lowpass:
        return convolveSignal(readRange({range.begin - m_impulseResponse.size() + 1, range.end}),
                              m_impulseResponse);
    case FaultKind::Delay:
        return readRange(range.getShiftedRange(-std::llround(*m_parameters.durationSeconds * m_sampleRate)));
    case FaultKind::Duplicate:
    case FaultKind::Swap:
        return readPaddedChannel(healthy, *m_parameters.sourceChannel, range, 0);
    }
    std::unreachable();
}

/// Returns white noise at an RMS of 1.
Signal FaultModel::generateNoise(IndexRange range) const
{
    return Signal::NullaryExpr(range.getLength(), [&](Index index) {
        return static_cast<float>(m_random.forkStream(range.begin + index).drawNormal());
    });
}

/// Returns the harmonics below the Nyquist frequency, falling as 1/n, at an RMS of 1.
Signal FaultModel::generateHum(IndexRange range) const
{
    const double frequencyHz = *m_parameters.frequencyHz;
    const int harmonicCount =
        std::clamp(static_cast<int>(0.5 * m_sampleRate / frequencyHz), 1, *m_parameters.harmonicCount);
    return Signal::NullaryExpr(range.getLength(), [&](Index index) {
        const double phase = twoPi * frequencyHz * static_cast<double>(range.begin + index) / m_sampleRate;
        double sum = 0;
        double power = 0;
        for (int harmonic = 1; harmonic <= harmonicCount; ++harmonic) {
            sum += std::sin(harmonic * phase) / harmonic;
            power += 0.5 / (harmonic * harmonic);
        }
        return static_cast<float>(sum / std::sqrt(power));
    });
}

/// Returns low-passed noise at an RMS of 1.
Signal FaultModel::generateRumble(IndexRange range) const
{
    return convolveSignal(generateNoise({range.begin - m_impulseResponse.size() + 1, range.end}),
                          m_impulseResponse / m_impulseResponse.matrix().norm());
}

Signal FaultModel::computeGains(IndexRange range) const
{
    const double startDb = *m_parameters.gainDb;
    if (!m_parameters.endGainDb)
        return Signal::Constant(range.getLength(), convertDbToAmplitude(startDb));
    return Signal::NullaryExpr(range.getLength(), [&](Index index) {
        const double fraction =
            static_cast<double>(range.begin + index - m_span.begin) / static_cast<double>(m_span.getLength());
        return convertDbToAmplitude(std::lerp(startDb, *m_parameters.endGainDb, fraction));
    });
}

} // namespace micmend
