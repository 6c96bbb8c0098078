#pragma once

// Identifies audio by its content. Listing a data set reads none of it; these functions do, on demand.

#include "core/dataset/Dataset.h"

#include <cstdint>

namespace micmend {

/// Returns a SHA-1 of the layout, the nodes, the clips' metadata and their files' contents. Independent of
/// paths. Reads evenly spaced blocks: about 32 MB in all, but at least 4 kB of each file.
QString computeDatasetDigest(const Dataset& dataset);

/// Returns a hash of all samples of `recording`, never 0. Stable only for one standard library.
std::uint64_t computeAudioHash(const Recording& recording);

/// Returns one hash per source file of `clip`, of decoded samples from the middle of its first channel. It is
/// independent of the layout, the node order, names and lossless conversions. Constant channels, unreadable
/// clips and clips without files have none.
std::vector<std::uint64_t> computeAudioFingerprints(const Clip& clip, Layout layout);

/// Returns the sorted, distinct fingerprints of all clips of `dataset`.
std::vector<std::uint64_t> computeAudioFingerprints(const Dataset& dataset);

} // namespace micmend
