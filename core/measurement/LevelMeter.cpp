#include "core/measurement/LevelMeter.h"

#include "core/dsp/Quantile.h"

namespace micmend {

void LevelMeter::Moments::addSamples(const Eigen::Ref<const Signal>& samples)
{
    if (count == 0)
        origin = samples[0];
    count += samples.size();
    sum += (samples.cast<double>() - origin).sum();
    squareSum += (samples.cast<double>() - origin).square().sum();
}

double LevelMeter::Moments::computeLevelDb() const
{
    const double mean = sum / static_cast<double>(count);
    return 10 * std::log10(std::max(0.0, squareSum / static_cast<double>(count) - mean * mean));
}

LevelMeter::LevelMeter(int sampleRate) : m_blockLength(std::max(2, sampleRate / 20)) {}

void LevelMeter::addSamples(const Eigen::Ref<const Signal>& samples)
{
    for (Index begin = 0; begin < samples.size();) {
        const auto part =
            samples.segment(begin, std::min(samples.size() - begin, m_blockLength - m_block.count));
        begin += part.size();
        m_peak = std::max(m_peak, part.abs().maxCoeff());
        m_total.addSamples(part);
        m_block.addSamples(part);
        if (m_block.count < m_blockLength)
            continue;
        if (m_block.squareSum > 0)
            m_blockLevelsDb.push_back(static_cast<float>(m_block.computeLevelDb()));
        m_block = {};
    }
}

ChannelLevels LevelMeter::computeLevels() const
{
    return {.levelDb = m_total.computeLevelDb(),
            .peakDb = 20 * std::log10(m_peak),
            .dcOffset = m_total.origin + m_total.sum / static_cast<double>(m_total.count),
            .noiseFloorDb = computeQuantile(m_blockLevelsDb, 0.1)};
}

} // namespace micmend
