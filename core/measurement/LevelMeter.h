#pragma once

#include "core/dsp/Signal.h"

#include <vector>

namespace micmend {

/// Levels are in dBFS, where 0 is an RMS or a peak of 1: a full-scale sine has a level of −3.01. Silence has
/// −∞.
struct ChannelLevels {
    double levelDb = 0;  ///< RMS, without the DC offset
    double peakDb = 0;   ///< the largest sample magnitude
    double dcOffset = 0; ///< the mean, as a fraction of full scale

    /// The level that 90% of the 50 ms blocks exceed, not counting constant ones. NaN if there is no other.
    double noiseFloorDb = 0;

    [[nodiscard]] double getCrestFactorDb() const { return peakDb - levelDb; }
};

/// Accumulates the levels of one channel from consecutive parts of any size.
class LevelMeter {
public:
    explicit LevelMeter(int sampleRate);

    void addSamples(const Eigen::Ref<const Signal>& samples);
    [[nodiscard]] ChannelLevels computeLevels() const;

private:
    /// Sums relative to the first sample, so that a large offset does not cancel a small variance.
    struct Moments {
        Index count = 0;
        double origin = 0;
        double sum = 0;
        double squareSum = 0;

        void addSamples(const Eigen::Ref<const Signal>& samples);
        [[nodiscard]] double computeLevelDb() const;
    };

    Index m_blockLength;
    Moments m_total;
    Moments m_block;
    float m_peak = 0;
    std::vector<float> m_blockLevelsDb;
};

} // namespace micmend
