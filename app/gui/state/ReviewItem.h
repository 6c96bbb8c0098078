#pragma once

#include "core/detection/Detect.h"

namespace micmend {

enum class ReviewStatus {
    Detected, ///< repairable, and neither accepted nor rejected
    Accepted, ///< also a fault that the user marked
    Simulated,
    Rejected,
    Unrepairable,
    Advisory
};

/// One row of the Repair tab's fault table.
struct ReviewItem {
    Fault fault;
    ReviewStatus status = ReviewStatus::Detected;
    std::optional<Finding> finding = std::nullopt; ///< absent for a fault that detection did not report
    int faultIndex = -1;                           ///< among the document's faults; −1 if it is not one

    /// Returns the user's note. That of an accepted finding starts as its reason, which is not the user's.
    [[nodiscard]] QString getUserNote() const
    {
        return finding && fault.note == finding->reason ? QString() : fault.note;
    }

    bool operator==(const ReviewItem&) const = default;
};

/// Merges the findings of `report` with the user's decisions, by start time and with the advisories last.
/// An item keeps its row when it is accepted or rejected.
std::vector<ReviewItem> listReviewItems(const DetectionReport& report, const Faults& faults,
                                        const Findings& rejectedFindings);

/// Returns the faults of the `items` that have `status`.
Faults filterFaultsByStatus(const std::vector<ReviewItem>& items, ReviewStatus status);

} // namespace micmend
