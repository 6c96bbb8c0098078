#pragma once

#include "core/audio/AudioFileReader.h"
#include "core/audio/AudioWriter.h"
#include "core/base/ProgressCallback.h"

namespace micmend {

/// Returns whether `path` has the suffix of `source`, or another suffix of its container.
bool hasSourceSuffix(const AudioFileReader& source, const QString& path);

/// Returns whether saveAudioInSourceContainer() can write `format` to `path`. That requires the source's
/// sample rate and lossless sample format, or floats in a WAV file.
bool canKeepSourceContainer(const AudioFileReader& source, const QString& path, const AudioFormat& format);

/// Writes `source` to `path` atomically, with the samples of `contents`. Every other byte is kept, except for
/// the fields that describe the samples.
void saveAudioInSourceContainer(const AudioFileReader& source, const QString& path,
                                const AudioContents& contents);

/// Copies `source` to `path` atomically, byte for byte. Runs `prepareCommit` as AudioContents describes.
void copyAudioFile(const AudioFileReader& source, const QString& path,
                   const std::function<void()>& prepareCommit, const ProgressCallback& progress);

/// Returns whether `source` has chunks or FLAC blocks that another container would lack.
bool hasContainerMetadata(const AudioFileReader& source);

} // namespace micmend
