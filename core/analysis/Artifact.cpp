#include "core/analysis/Artifact.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace micmend {
namespace {

constexpr float minErrorDb = 4;
constexpr float minProminenceDb = 3; // minimum level above the band's background
constexpr Index minCellCount = 12;
constexpr std::size_t maxArtifactCount = 20;

using Cell = std::pair<Index, Index>; ///< band, frame

/// Returns the 3 × 3 moving average of `values`. Single cells differ by several dB between any two
/// microphones.
FeatureMatrix smoothCells(const FeatureMatrix& values)
{
    const auto getNeighborIndices = [](Index count, int step) -> Eigen::ArrayXi {
        return (Eigen::ArrayXi::LinSpaced(count, 0, static_cast<int>(count) - 1) + step)
            .max(0)
            .min(static_cast<int>(count) - 1);
    };
    const FeatureMatrix bandSums = values + values(getNeighborIndices(values.rows(), -1), Eigen::all) +
                                   values(getNeighborIndices(values.rows(), 1), Eigen::all);
    return (bandSums + bandSums(Eigen::all, getNeighborIndices(values.cols(), -1)) +
            bandSums(Eigen::all, getNeighborIndices(values.cols(), 1))) /
           9;
}

/// Returns the 4-connected component of `mask` that contains `seed`, and clears its cells in `mask`.
std::vector<Cell> extractConnectedComponent(FrameMask& mask, Cell seed)
{
    std::vector<Cell> component;
    const auto visitCell = [&](Index band, Index frame) {
        if (IndexRange{0, mask.rows()}.containsIndex(band) &&
            IndexRange{0, mask.cols()}.containsIndex(frame) && std::exchange(mask(band, frame), false))
            component.emplace_back(band, frame);
    };
    visitCell(seed.first, seed.second);
    for (std::size_t next = 0; next < component.size();) {
        const auto [band, frame] = component[next++];
        for (const Index step : {-1, 1}) {
            visitCell(band + step, frame);
            visitCell(band, frame + step);
        }
    }
    return component;
}

Artifact makeArtifact(const std::vector<Cell>& component, const FeatureMatrix& error,
                      const FeatureMatrix& initialError, Index firstFrame)
{
    Artifact artifact;
    for (const auto& [band, frame] : component) {
        artifact.errorDb += error(band, frame) / static_cast<float>(component.size());
        artifact.initialErrorDb += initialError(band, frame) / static_cast<float>(component.size());
    }
    artifact.isSpurious = artifact.errorDb > 0;
    artifact.totalErrorDb = std::abs(artifact.errorDb) * static_cast<float>(component.size());
    const auto [lowest, highest] = std::ranges::minmax(component, {}, &Cell::first);
    const auto [earliest, latest] = std::ranges::minmax(component, {}, &Cell::second);
    artifact.region = {recoveryLogMelConfig.getTimeRange(
                           IndexRange{earliest.second, latest.second + 1}.getShiftedRange(firstFrame)),
                       {static_cast<double>(lowest.first) - 0.5, static_cast<double>(highest.first) + 0.5}};
    return artifact;
}

} // namespace

std::vector<Artifact> findArtifacts(const IterationHistory& history, Index channel, int iteration)
{
    const FeatureMatrix groundTruth = smoothCells(history.groundTruth->features[channel]);
    const FeatureMatrix estimate = smoothCells(history.estimates.at(channel).at(iteration));
    const Eigen::ArrayXf audibilityThreshold = computeBandQuantiles(groundTruth, 0.25) + minProminenceDb;
    const FrameMask known = history.groundTruth->validMask.row(channel).replicate(groundTruth.rows(), 1);
    const FeatureMatrix error = computeSignedError(history, channel, iteration);
    const FeatureMatrix initialError = computeSignedError(history, channel, 0);

    std::vector<Artifact> artifacts;
    for (const auto& [louder, quieter] : {std::tie(groundTruth, estimate), std::tie(estimate, groundTruth)}) {
        FrameMask mask =
            known && louder - quieter > minErrorDb && (louder.colwise() - audibilityThreshold) > 0;
        for (Index index = 0; index < mask.size(); ++index) {
            const std::vector<Cell> component =
                extractConnectedComponent(mask, {index / mask.cols(), index % mask.cols()});
            if (std::ssize(component) >= minCellCount)
                artifacts.push_back(
                    makeArtifact(component, error, initialError, history.observation.frames.begin));
        }
    }
    std::ranges::sort(artifacts, std::greater(), &Artifact::totalErrorDb);
    artifacts.resize(std::min(artifacts.size(), maxArtifactCount));
    return artifacts;
}

} // namespace micmend
