#pragma once

#include "core/study/StudyMetrics.h"

#include <optional>
#include <vector>

namespace micmend {

/// Results published by Shiroma et al. for the real SINS data. Label them as published wherever shown.
namespace published {

ConfusionMatrix getMissingDataConfusion();      ///< Fig. 8; classes in the order of the SINS activity labels
ConfusionMatrix getSeventhIterationConfusion(); ///< Fig. 9

} // namespace published

/// A row of Table III of Shiroma et al. F1 scores are macro averages in percent.
struct PublishedComparisonRow {
    QString condition;
    double measuredF1 = 0;
    std::optional<int> measuredIteration;
    double publishedF1 = 0;
    std::optional<int> publishedIteration;
};

std::vector<PublishedComparisonRow> buildPublishedComparison(const StudySummary& summary);

/// Returns `request` with the protocol of Shiroma et al.: distributed layout, autoencoder, mean
/// initialization and 30 iterations. If `request` has no faults, channel 0 is dead.
StudyRequest makeShiromaRequest(StudyRequest request);

} // namespace micmend
