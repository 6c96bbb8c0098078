#pragma once

// Identifies a recording by its audio, so that marks never pass to other audio under the same path.

#include "core/audio/Recording.h"

namespace micmend {

/// Returns slash-separated fields: a SHA-1 of the length and 4096 samples from the middle, which is all that
/// version 1 workspaces store; the length; and hashes of short windows at fixed offsets from the start.
QString computeFingerprint(const Recording& recording);

/// An empty `stored` fingerprint matches any audio.
bool isSameAudio(const QString& stored, const QString& current);

/// Returns true if the recordings differ in length, and agree in all windows that both have.
bool isResizedAudio(const QString& stored, const QString& current);

} // namespace micmend
