#pragma once

#include "core/detection/RelationModel.h"

namespace micmend {

/// What is usual in a recording, estimated from excerpts of all of it. Values are NaN for a channel that is
/// never healthy.
struct ArrayProfile {
    Signal offsets;              ///< per channel: the mean
    Signal levels;               ///< per channel: the median level, dB
    Eigen::ArrayXXf spectra;     ///< bands × channels: the median level, dB
    Eigen::ArrayXXf noiseFloors; ///< bands × channels: the level in the quietest steps, dB
    Eigen::ArrayXXf coherences;  ///< channels × channels: of the phases, above chance; 0 to 1
    Eigen::ArrayXXf agreements;  ///< channels × channels: the cosine of the low frequencies' phase difference
    Eigen::ArrayXXf correlations; ///< channels × channels: of the envelopes

    /// One for each set of channels that predict each other's waveforms.
    std::vector<RelationModel> models;

    /// `isDistributed` rules out such sets.
    ArrayProfile(const MaskedAudio& excerpts, const ArraySpectra& excerptSpectra, bool isDistributed);

    [[nodiscard]] Index getChannelCount() const { return offsets.size(); }

    /// Returns the other channels of the set that `channel` is in, most coherent first.
    [[nodiscard]] std::vector<Index> getPeers(Index channel) const;

    /// Returns whether a peer is so close that low frequencies reach both in phase from any direction.
    [[nodiscard]] bool isInCompactArray(Index channel) const;
};

} // namespace micmend
