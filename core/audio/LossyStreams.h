#pragma once

#include "core/audio/FileBytes.h"

#include <optional>
#include <vector>

namespace micmend {

/// A part of an Ogg or MPEG audio file that decodes by itself. libsndfile stops after the first one, but
/// joined or damaged files have several.
struct LossyStream {
    IndexRange bytes;
    std::optional<Index> length =
        std::nullopt; ///< samples per channel, unless the stream's header gives them
    LengthStatus lengthStatus = LengthStatus::Correct;
};

/// Returns the chained streams in `bytes`, each up to its last complete page.
std::vector<LossyStream> findOggStreams(QByteArrayView bytes);

/// Returns the runs of consecutive MPEG audio frames in `bytes`. A Xing header is included only if its frame
/// count is correct.
std::vector<LossyStream> findMpegStreams(QByteArrayView bytes);

} // namespace micmend
