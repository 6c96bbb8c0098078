#pragma once

#include "core/detection/LocalAudio.h"

namespace micmend {

/// The band levels of every channel in the quieter steps inside a span and outside it. A sound raises such a
/// floor in all channels, or in none.
struct LevelComparison {
    Eigen::ArrayXXf insideFloors;  ///< bands × channels, dB; NaN without a healthy step
    Eigen::ArrayXXf outsideFloors; ///< likewise
    Signal fluctuations;           ///< per channel: the standard deviation of the level inside, dB

    /// Skips `margin` samples at each end of the span.
    LevelComparison(const LocalAudio& local, Index margin);

    /// Returns the floor inside minus that outside, per band.
    [[nodiscard]] Signal computeFloorChange(Index channel) const
    {
        return insideFloors.col(channel) - outsideFloors.col(channel);
    }
};

/// Returns, for each row of `levels`, the level of `channel` minus the median of the other channels'.
Signal subtractOtherChannels(const Eigen::ArrayXXf& levels, Index channel);

} // namespace micmend
