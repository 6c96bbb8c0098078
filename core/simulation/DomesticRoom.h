#pragma once

#include "core/base/RandomGenerator.h"
#include "core/simulation/Room.h"

#include <array>

namespace micmend {

inline constexpr int roomNodeCount = 4;
inline constexpr int microphonesPerNode = 4;

enum class SourceLocation { Desk, Television, Sofa, DiningTable, Sink, Stove, Worktop, Fridge, Anywhere };

/// The nominal floor plan of DomesticRoom, in meters from a corner.
struct FloorPlan {
    Eigen::Array2d size;
    std::array<Eigen::Array2d, roomNodeCount> nodes;
    std::vector<std::pair<SourceLocation, Eigen::Array2d>> locations;
};

FloorPlan createFloorPlan();

/// A living room and kitchen modeled on SINS, with its nodes 2, 4, 6 and 8. `random` perturbs the dimensions,
/// reverberation time and node positions.
class DomesticRoom {
public:
    explicit DomesticRoom(RandomGenerator random);

    [[nodiscard]] const Room& getRoom() const { return m_room; }

    /// Returns the positions of the first `microphoneCountPerNode` microphones of each node, ordered by node.
    [[nodiscard]] std::vector<Position> getMicrophonePositions(int microphoneCountPerNode) const;

    /// Samples a position near `location` that is more than 0.5 m from the center of every node.
    [[nodiscard]] Position sampleSourcePosition(SourceLocation location, RandomGenerator& random) const;

private:
    [[nodiscard]] Position samplePositionNear(const Position& planPosition, double maxOffset,
                                              RandomGenerator& random) const;

    Room m_room;
    std::array<Position, roomNodeCount> m_nodeCenters;
};

} // namespace micmend
