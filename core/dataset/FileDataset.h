#pragma once

#include "core/dataset/Manifest.h"

namespace micmend {

/// Creates clips from the files of `manifest`. Files whose names differ only in `Node<N>` belong to one
/// scene: each is a separate clip in the array layout, and together they form one clip in the distributed
/// layout. Files of 20 s or more are split into 10 s clips.
Dataset createFileDataset(const Manifest& manifest, const DatasetProvenance& provenance,
                          const DatasetRequest& request);

} // namespace micmend
