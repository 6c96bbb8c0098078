#include "app/gui/state/ReviewItem.h"

#include "app/gui/state/FaultDetectionController.h"

#include <ranges>

namespace micmend {
namespace {

std::optional<Finding> findSourceFinding(const DetectionReport& report, const Fault& fault)
{
    for (const Findings* findings : {&report.faults, &report.advisories}) {
        for (const Finding& finding : *findings) {
            if (!fault.isSimulated && finding.channel == fault.channel && finding.kind == fault.kind &&
                finding.start < fault.end && fault.start < finding.end)
                return finding;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<ReviewItem> listReviewItems(const DetectionReport& report, const Faults& faults,
                                        const Findings& rejectedFindings)
{
    using enum ReviewStatus;
    std::vector<ReviewItem> items;
    for (const auto [index, fault] : std::views::enumerate(faults))
        items.push_back({fault, fault.isSimulated ? Simulated : Accepted, findSourceFinding(report, fault),
                         static_cast<int>(index)});
    for (const Finding& finding : filterUnreviewedFindings(report.faults, faults, {})) {
        const bool isRejected = std::ranges::any_of(
            rejectedFindings, [&](const Finding& rejected) { return isSameFinding(finding, rejected); });
        const ReviewStatus status = finding.status == FindingStatus::Unrepairable ? Unrepairable : Detected;
        items.push_back({finding.fault(), isRejected ? Rejected : status, finding});
    }
    for (const Finding& finding : filterUnreviewedFindings(report.advisories, faults, {})) {
        // A fault within a persistent difference splits it, but it remains one advisory.
        const std::optional<Finding> whole = findSourceFinding({{}, report.advisories, {}}, finding.fault());
        if (!std::ranges::contains(items, whole, &ReviewItem::finding))
            items.push_back({whole->fault(), Advisory, whole});
    }
    std::ranges::stable_sort(items, {}, [](const ReviewItem& item) {
        return std::tuple(item.finding && item.finding->status == FindingStatus::Advisory, item.fault.start,
                          item.fault.channel, item.fault.kind);
    });
    return items;
}

Faults filterFaultsByStatus(const std::vector<ReviewItem>& items, ReviewStatus status)
{
    Faults faults;
    for (const ReviewItem& item : items) {
        if (item.status == status)
            faults.push_back(item.fault);
    }
    return faults;
}

} // namespace micmend
