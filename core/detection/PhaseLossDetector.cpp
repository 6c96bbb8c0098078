#include "core/detection/BandLevels.h"
#include "core/detection/Detectors.h"
#include "core/diagnosis/EstimatorSupport.h"

namespace micmend {

Symptoms detectPhaseLoss(const ArraySpectra& spectra, const BandLevels& levels)
{
    constexpr Index minStepCount = 6;
    constexpr float minNeighborAgreement = 0.3F;
    constexpr float maxAgreementRatio = 0.3F;
    const Index pairCount = levels.getChannelCount() - 1;
    if (pairCount < 3 || levels.getStepCount() < minStepCount)
        return {};
    Eigen::ArrayXXf agreements(levels.getStepCount(), pairCount);
    for (Index pair = 0; pair < pairCount; ++pair)
        agreements.col(pair) =
            computePhaseAgreement(spectra, levels, pair, pair + 1, levels.getBins(80, 800));
    agreements = smoothCells(agreements, 1, 0);

    Symptoms symptoms;
    for (Index pair = 1; pair < pairCount - 1; ++pair) {
        const auto isBelowNeighbor = [&](Index neighbor) -> Eigen::ArrayX<bool> {
            return agreements.col(neighbor) > minNeighborAgreement &&
                   agreements.col(pair) < maxAgreementRatio * agreements.col(neighbor);
        };
        const Eigen::ArrayX<bool> isLost = isBelowNeighbor(pair - 1) && isBelowNeighbor(pair + 1);
        for (const IndexRange run : mergeRanges(findTrueRuns(isLost), minStepCount)) {
            if (sliceRange(isLost, run).count() >= minStepCount)
                symptoms.push_back({SymptomType::PhaseLoss, pair, levels.getSampleRange(run)});
        }
    }
    return symptoms;
}

} // namespace micmend
