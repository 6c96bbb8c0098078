#include "core/faults/Fault.h"

#include "core/faults/FaultParameterInfo.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <tuple>

namespace micmend {
namespace {

QString formatSeconds(double seconds)
{
    return QString::number(seconds, 'f', QLocale::FloatingPointShortest);
}

bool areRangesOrdered(const std::vector<IndexRange>& ranges, Index length)
{
    Index previousEnd = 0;
    for (const IndexRange range : ranges) {
        if (range.begin < previousEnd || range.isEmpty())
            return false;
        previousEnd = range.end;
    }
    return previousEnd <= length;
}

void checkFaultBounds(const Fault& fault, const Recording& recording)
{
    if (fault.channel < 0 || fault.channel >= recording.channels()) {
        throw Error(Tr::tr("Channel %1 is out of range: the recording has channels 1 to %2.")
                        .arg(fault.channel + 1)
                        .arg(recording.channels()));
    }
    if (fault.getSampleRange(recording.getSampleRate(), recording.getLength()).isEmpty()) {
        throw Error(Tr::tr("The fault %1 covers no sample of the recording, which is %2 s long.")
                        .arg(formatFault(fault), QString::number(recording.getDurationSeconds(), 'f', 2)));
    }
    if (!areRangesOrdered(fault.ranges, recording.getLength())) {
        throw Error(
            Tr::tr("The sample ranges of the fault %1 are invalid; expected ascending, disjoint ranges "
                   "within 0 to %2.")
                .arg(formatFault(fault), QString::number(recording.getLength())));
    }
}

} // namespace

IndexRange Fault::getSampleRange(int sampleRate, Index length) const
{
    const auto toSampleIndex = [&](double seconds) {
        return std::llround(std::min(seconds * sampleRate, static_cast<double>(length)));
    };
    return {toSampleIndex(start), toSampleIndex(end)};
}

Faults filterMarkedFaults(Faults faults)
{
    std::erase_if(faults, [](const Fault& fault) { return fault.isSimulated; });
    return faults;
}

Faults filterSimulatedFaults(Faults faults)
{
    std::erase_if(faults, [](const Fault& fault) { return !fault.isSimulated; });
    return faults;
}

Fault convertFault(Fault fault, std::optional<FaultKind> kind, bool isSimulated)
{
    if (kind == fault.kind && isSimulated == fault.isSimulated)
        return fault;
    return {fault.channel, fault.start, fault.end, kind, isSimulated, std::move(fault.note)};
}

Fault parseMarkedFault(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^(?:([^:]*):)?(\d{1,6})(?:@(\d+\.?\d*|\.\d+)-(\d+\.?\d*|\.\d+)?)?(,[a-z].*)?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        throw Error(
            Tr::tr("“%1” is not a span. Write CHANNEL or CHANNEL@START-END, as in 2@3.5-7.").arg(text));
    Fault fault{.channel = match.captured(2).toInt() - 1,
                .start = match.captured(3).toDouble(),
                .end = match.hasCaptured(4) ? match.captured(4).toDouble() : Fault::unboundedEnd,
                .parameters = parseFaultParameters(match.captured(5))};
    if (match.hasCaptured(1))
        fault.kind = parseEnum<FaultKind>(match.captured(1));
    if (fault.end <= fault.start)
        throw Error(Tr::tr("The span %1 must end after it starts.").arg(text));
    return fault;
}

Fault parseSimulatedFault(const QString& text)
{
    if (!text.contains(':'))
        throw Error(Tr::tr("“%1” is not a fault. Write KIND:CHANNEL[@START-END], as in dead:2.").arg(text));
    Fault fault = parseMarkedFault(text);
    fault.isSimulated = true;
    return fault;
}

QString formatFault(const Fault& fault)
{
    QString text = QString::number(fault.channel + 1);
    if (fault.kind)
        text.prepend(getEnumName(*fault.kind) + ':');
    if (fault.start > 0 || fault.end != Fault::unboundedEnd)
        text += '@' + formatSeconds(fault.start) + '-';
    if (fault.end != Fault::unboundedEnd)
        text += formatSeconds(fault.end);
    return text + formatFaultParameters(fault.parameters);
}

std::vector<Index> getFaultChannels(const Faults& faults)
{
    std::set<Index> channels;
    for (const Fault& fault : faults)
        channels.insert(fault.channel);
    return {channels.begin(), channels.end()};
}

Faults addSwapPartners(Faults faults)
{
    for (const Fault& fault : Faults(faults)) {
        const std::optional<int> partnerChannel = getSourceChannel(fault);
        const auto isPartner = [&](const Fault& other) {
            return other.kind == FaultKind::Swap && other.channel == partnerChannel &&
                   other.isSimulated == fault.isSimulated && other.start < fault.end &&
                   fault.start < other.end;
        };
        if (fault.kind != FaultKind::Swap || !partnerChannel || std::ranges::any_of(faults, isPartner))
            continue;
        Fault& partner = faults.emplace_back(fault);
        partner.channel = *partnerChannel;
        partner.parameters.sourceChannel = fault.channel;
    }
    return faults;
}

Signal computeHealthyMask(const Faults& faults, const Recording& recording, Index channel, IndexRange range)
{
    Signal healthy = Signal::Ones(range.getLength());
    for (const Fault& fault : faults) {
        const IndexRange overlap =
            fault.getSampleRange(recording.getSampleRate(), recording.getLength()).getIntersection(range);
        if (fault.channel == channel && !overlap.isEmpty())
            healthy.segment(overlap.begin - range.begin, overlap.getLength()).setZero();
    }
    return healthy;
}

std::vector<std::pair<double, double>> findAllChannelFailures(const Faults& faults, int channelCount)
{
    std::vector<std::tuple<double, int, int>> events; // time, −1 or +1, channel: ends sort before starts
    for (const Fault& fault : faults) {
        events.emplace_back(fault.start, 1, fault.channel);
        events.emplace_back(fault.end, -1, fault.channel);
    }
    std::ranges::sort(events);
    std::vector<std::pair<double, double>> ranges;
    Eigen::ArrayXi activeCounts = Eigen::ArrayXi::Zero(channelCount);
    for (const auto& [time, delta, channel] : events) {
        const bool wereAllFailed = (activeCounts > 0).all();
        activeCounts[channel] += delta;
        if (wereAllFailed)
            ranges.back().second = time;
        else if ((activeCounts > 0).all())
            ranges.emplace_back(time, time);
    }
    return ranges;
}

void checkFaults(const Faults& faults, const Recording& recording)
{
    for (const Fault& fault : faults) {
        checkFaultBounds(fault, recording);
        checkFaultParameters(fault, recording.getFormat());
    }
}

void checkRecoverableFaults(const Faults& faults, const Recording& recording)
{
    if (!faults.empty() && recording.channels() == 1)
        throw Error(Tr::tr("The recording is mono. Recovery needs at least two channels."));
    checkFaults(faults, recording);
    if (const auto ranges = findAllChannelFailures(addSwapPartners(faults), recording.channels());
        !ranges.empty())
        throw Error(Tr::tr("Every channel has a fault at %1 s. Recovery needs a healthy channel.")
                        .arg(ranges.front().first, 0, 'f', 2));
}

} // namespace micmend
