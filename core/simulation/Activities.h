#pragma once

#include "core/simulation/DomesticRoom.h"

#include <QStringList>

namespace micmend {

/// A sound source that may be active during an activity.
struct SoundSource {
    std::vector<SourceLocation> locations; ///< one is sampled per scene
    QStringList kinds;                     ///< sampled per event; duplicates increase the probability
    double levelDb = 0;                    ///< RMS over the scene and the nodes, in dBFS
    double probability = 1;                ///< of occurring in a scene
    double pauseSeconds = 0;               ///< mean gap between events; 0 loops one sound continuously
};

struct Activity {
    QString label; ///< as in DCASE 2018 Task 5
    std::vector<SoundSource> sources;
};

/// Returns the nine activities, sorted by label.
const std::vector<Activity>& getActivities();

QStringList getActivityLabels();

/// Returns the distinct sound kinds of all activities, sorted.
QStringList getSoundKinds();

} // namespace micmend
