#pragma once

#include "core/dataset/Dataset.h"
#include "core/faults/Fault.h"

namespace micmend {

/// Returns synthetic scenes that are not in the training data of any bundled model.
Dataset createDemoDataset();

/// A clip of the demo data set, with a fault and a bundled autoencoder whose estimate first improves, and
/// then over-recovers until the prediction is wrong. `micmend-evaluate examples` lists the candidates.
struct DemoClip {
    QString clipName;
    Fault fault;
    QString modelName;
};

DemoClip getDemoClip();

} // namespace micmend
