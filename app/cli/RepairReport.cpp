#include "app/cli/RepairReport.h"

#include "app/common/Console.h"
#include "core/base/StringFormat.h"

namespace micmend::cli {
namespace {

QString formatSpan(const RepairSummary& summary)
{
    const Fault& fault = summary.plan.fault;
    return Tr::tr("Channel %1, %2–%3 s")
        .arg(QString::number(fault.channel + 1), formatDecimal(fault.start, 2),
             formatDecimal(summary.end, 2));
}

} // namespace

void printRepairs(const std::vector<RepairSummary>& summaries)
{
    std::vector<QStringList> rows{{Tr::tr("Fault"), Tr::tr("Kind"), Tr::tr("Algorithm"),
                                   Tr::tr("Modified (s)"), Tr::tr("Expected SNR (dB)")}};
    for (const RepairSummary& summary : summaries) {
        const RepairPlan& plan = summary.plan;
        rows.push_back({formatSpan(summary),
                        plan.fault.kind ? getEnumName(*plan.fault.kind) : Tr::tr("unknown"),
                        plan.algorithm.isEmpty() ? noRepairName : plan.algorithm,
                        formatDecimal(summary.modifiedSeconds, 3),
                        plan.candidates.empty() ? Tr::tr("not validated")
                                                : formatDecimal(plan.getExpectedSnrBeforeDb(), 1) + " → " +
                                                      formatDecimal(plan.getExpectedSnrAfterDb(), 1)});
    }
    printTable(rows);
}

QStringList formatRepairWarnings(const std::vector<RepairSummary>& summaries)
{
    QStringList warnings;
    for (const RepairSummary& summary : summaries) {
        if (!summary.plan.reason.isEmpty())
            warnings.append((summary.plan.algorithm.isEmpty() ? Tr::tr("%1 is not repaired. %2")
                                                              : Tr::tr("%1 is repaired in part. %2"))
                                .arg(formatSpan(summary), summary.plan.reason));
    }
    return warnings;
}

} // namespace micmend::cli
