#include "core/detection/Finding.h"

#include <QJsonObject>

namespace micmend {
namespace {

/// Removes the interval of `fault` from `findings`. Their boundaries are inexact, so short remainders are
/// dropped too.
Findings subtractFault(const Findings& findings, const Fault& fault)
{
    constexpr double minRemainderSeconds = 0.3;
    Findings remainder;
    for (const Finding& finding : findings) {
        if (finding.channel != fault.channel || finding.end <= fault.start || finding.start >= fault.end) {
            remainder.push_back(finding);
            continue;
        }
        // The sample rate is unknown here, so a part loses its exact ranges. Repair finds them again.
        Finding part = finding;
        part.ranges.clear();
        if (fault.start - finding.start > minRemainderSeconds)
            remainder.emplace_back(part).end = fault.start;
        if (finding.end - fault.end > minRemainderSeconds)
            remainder.emplace_back(part).start = fault.end;
    }
    return remainder;
}

} // namespace

QJsonArray toJson(const Findings& findings)
{
    QJsonArray array;
    for (const Finding& finding : findings) {
        array.append(QJsonObject{{"channel", finding.channel + 1},
                                 {"kind", getEnumName(finding.kind)},
                                 {"start", finding.start},
                                 {"end", finding.end},
                                 {"reason", finding.reason}});
    }
    return array;
}

Findings readFindingsFromJson(const QJsonValue& json)
{
    Findings findings;
    for (const QJsonValue item : json.toArray()) {
        findings.push_back({std::max(1, item["channel"].toInt()) - 1,
                            parseEnum<FaultKind>(item["kind"].toString()), item["start"].toDouble(),
                            item["end"].toDouble(), item["reason"].toString()});
    }
    return findings;
}

Findings subtractKnownFaults(Findings findings, const Faults& knownFaults)
{
    for (const Fault& fault : knownFaults)
        findings = subtractFault(findings, fault);
    return findings;
}

} // namespace micmend
