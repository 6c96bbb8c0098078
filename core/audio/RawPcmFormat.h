#pragma once

#include "core/base/EnumNames.h"

#include <cstdint>

namespace micmend {

enum class RawSampleFormat : std::uint8_t {
    U8,
    S8,
    S16Le,
    S16Be,
    S24Le,
    S24Be,
    S32Le,
    S32Be,
    F32Le,
    F32Be,
    F64Le,
    F64Be
};

/// FFmpeg's names: unsigned, signed or float; bits; little- or big-endian.
template <>
inline constexpr auto enumNames<RawSampleFormat> = std::array{
    "u8", "s8", "s16le", "s16be", "s24le", "s24be", "s32le", "s32be", "f32le", "f32be", "f64le", "f64be"};

/// What a file of interleaved samples without a header does not state.
struct RawPcmFormat {
    int sampleRate = 48000; ///< Hz
    int channelCount = 2;
    RawSampleFormat sampleFormat = RawSampleFormat::S16Le;

    bool operator==(const RawPcmFormat&) const = default;
};

/// Returns whether `path` has the suffix .raw or .pcm.
inline bool isRawPcmPath(QStringView path)
{
    return path.endsWith(u".raw", Qt::CaseInsensitive) || path.endsWith(u".pcm", Qt::CaseInsensitive);
}

} // namespace micmend
