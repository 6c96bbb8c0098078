#include "core/simulation/DomesticRoom.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace micmend {
namespace {

constexpr double microphoneSpacing = 0.05; // m
constexpr double wallClearance = 0.12;
constexpr double nodeClearance = 0.5;

// In meters, estimated from the SINS floor plan. Heights are assumed.
Position getNominalRoomSize()
{
    return {6.9, 4.4, 2.5};
}

struct NodePlacement {
    double x;
    double y;
    double facingDegrees; ///< from +x toward +y; the array axis is perpendicular to it
};

constexpr std::array<NodePlacement, roomNodeCount> nodePlacements{
    {{2.25, 4.05, -90}, {6.7, 3.0, -135}, {4.0, 0.6, 90}, {0.2, 0.2, 45}}};
constexpr double nodeHeight = 1.1;

struct SourceRegion {
    double x;
    double y;
    double height;
    double maxOffset; ///< maximum source offset per axis, in meters
};

constexpr std::array<SourceRegion, 9> sourceRegions{{{1.2, 4.0, 0.8, 0.2},    // desk
                                                     {3.0, 3.9, 0.9, 0.15},   // television
                                                     {0.9, 1.8, 1.0, 0.4},    // sofa
                                                     {5.5, 2.0, 0.9, 0.4},    // dining table
                                                     {5.3, 0.35, 0.9, 0.15},  // sink
                                                     {6.4, 0.35, 1.0, 0.15},  // stove
                                                     {5.7, 0.45, 1.0, 0.5},   // worktop
                                                     {4.6, 0.3, 0.5, 0.15},   // fridge
                                                     {3.45, 2.2, 0.8, 3.0}}}; // anywhere

} // namespace

FloorPlan createFloorPlan()
{
    FloorPlan plan{getNominalRoomSize().head<2>(), {}, {}};
    std::ranges::transform(nodePlacements, plan.nodes.begin(),
                           [](const NodePlacement& node) { return Eigen::Array2d(node.x, node.y); });
    for (int location = 0; location < std::to_underlying(SourceLocation::Anywhere); ++location)
        plan.locations.emplace_back(
            static_cast<SourceLocation>(location),
            Eigen::Array2d(sourceRegions.at(location).x, sourceRegions.at(location).y));
    return plan;
}

DomesticRoom::DomesticRoom(RandomGenerator random)
{
    for (int axis = 0; axis < 3; ++axis)
        m_room.size[axis] = getNominalRoomSize()[axis] * random.drawUniformAround(1, 0.08);
    m_room.reverbSeconds = random.drawUniform(0.3, 0.5);
    for (int node = 0; node < roomNodeCount; ++node)
        m_nodeCenters.at(node) = samplePositionNear(
            {nodePlacements.at(node).x, nodePlacements.at(node).y, nodeHeight}, 0.1, random);
}

std::vector<Position> DomesticRoom::getMicrophonePositions(int microphoneCountPerNode) const
{
    std::vector<Position> positions;
    for (int node = 0; node < roomNodeCount; ++node) {
        const double facing = nodePlacements.at(node).facingDegrees * std::numbers::pi / 180;
        const Position step = Position(std::sin(facing), -std::cos(facing), 0) * microphoneSpacing;
        for (int microphone = 0; microphone < microphoneCountPerNode; ++microphone)
            positions.emplace_back(m_nodeCenters.at(node) +
                                   step * (microphone - (microphonesPerNode - 1) / 2.0));
    }
    return positions;
}

Position DomesticRoom::sampleSourcePosition(SourceLocation location, RandomGenerator& random) const
{
    const SourceRegion& region = sourceRegions.at(std::to_underlying(location));
    // Each attempt enlarges the region, so the loop terminates even if a node is at `location`.
    for (int attempt = 0;; ++attempt) {
        Position point = samplePositionNear({region.x, region.y, region.height},
                                            region.maxOffset + 0.02 * attempt, random);
        const auto isClear = [&](const Position& node) {
            return (node - point).matrix().norm() > nodeClearance;
        };
        if (std::ranges::all_of(m_nodeCenters, isClear))
            return point;
    }
}

Position DomesticRoom::samplePositionNear(const Position& planPosition, double maxOffset,
                                          RandomGenerator& random) const
{
    const Position center = planPosition * m_room.size / getNominalRoomSize();
    const Position maxOffsets(maxOffset, maxOffset, std::min(maxOffset, 0.4));
    const Position low = (center - maxOffsets).max(wallClearance);
    const Position high = (center + maxOffsets).min(m_room.size - wallClearance);
    Position point;
    for (int axis = 0; axis < 3; ++axis)
        point[axis] = random.drawUniform(low[axis], high[axis]);
    return point;
}

} // namespace micmend
