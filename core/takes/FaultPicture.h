#pragma once

#include "core/audio/Recording.h"

namespace micmend {

/// Returns an SVG element with the waveform and spectrogram of `channel` around the first seconds of `span`
/// (in samples): before, and after on the same scales unless `repaired` is null.
QString renderFaultPicture(const Recording& original, const Recording* repaired, int channel,
                           IndexRange span);

} // namespace micmend
