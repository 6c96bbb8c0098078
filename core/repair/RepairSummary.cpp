#include "core/repair/RepairSummary.h"
#include "core/base/Json.h"

#include <ranges>

namespace micmend {

std::vector<RepairSummary> summarizeRepairs(const RepairedRecording& repaired)
{
    std::vector<RepairSummary> summaries;
    for (const auto [index, plan] : std::views::enumerate(repaired.getPlans()))
        summaries.push_back(
            {plan, std::min(plan.fault.end, repaired.getDurationSeconds()),
             static_cast<double>(sumLengths(repaired.findModifiedRanges(index))) / repaired.getSampleRate()});
    return summaries;
}

std::vector<RepairSummary> summarizeUnrepairableFaults(const Findings& findings)
{
    std::vector<RepairSummary> summaries;
    for (const Finding& finding : findings) {
        if (finding.status != FindingStatus::Unrepairable)
            continue;
        RepairSummary& summary = summaries.emplace_back();
        summary.plan.fault = finding.fault();
        summary.plan.reason = Tr::tr("The signal is lost on every channel, so it is unrecoverable.");
        summary.end = finding.end;
    }
    return summaries;
}

QJsonArray serializeRepairs(const std::vector<RepairSummary>& summaries)
{
    const auto toTextOrNull = [](const QString& text) {
        return text.isEmpty() ? QJsonValue() : QJsonValue(text);
    };
    QJsonArray faults;
    for (const auto& [plan, end, modifiedSeconds] : summaries) {
        QJsonObject candidates;
        for (const RepairCandidate& candidate : plan.candidates)
            candidates[candidate.algorithm.isEmpty() ? noRepairName : candidate.algorithm] =
                toJsonNumber(candidate.expectedSnrDb);
        faults.append(QJsonObject{
            {"channel", plan.fault.channel + 1},
            {"kind", toTextOrNull(plan.fault.kind ? getEnumName(*plan.fault.kind) : QString())},
            {"start", plan.fault.start},
            {"end", end},
            {"reason", plan.fault.note},
            {"algorithm", toTextOrNull(plan.algorithm)},
            {"warning", toTextOrNull(plan.reason)},
            {"modified_seconds", modifiedSeconds},
            {"expected_snr_db", QJsonObject{{"before", toJsonNumber(plan.getExpectedSnrBeforeDb())},
                                            {"after", toJsonNumber(plan.getExpectedSnrAfterDb())}}},
            {"candidates", candidates}});
    }
    return faults;
}

} // namespace micmend
