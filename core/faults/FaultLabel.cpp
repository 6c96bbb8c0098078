#include "core/faults/FaultLabel.h"

#include "core/faults/FaultParameterInfo.h"

#include <QRegularExpression>

namespace micmend {
namespace {

constexpr QLatin1StringView injectedSuffix(" (already in the audio)");

/// Compiles a case-insensitive `pattern`, in which NUMBER captures an integer that has no unit.
QRegularExpression compileLabelPattern(QString pattern)
{
    pattern.replace("NUMBER", R"((\d{1,6})\b(?![.:]\d|\s*%|\s*(?:k?hz|db|ms|s|sec|min|[cm]?m|x)\b))");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Returns std::nullopt unless `text` has the form that formatFaultLabel() gives it.
std::optional<Fault> parseGeneratedLabel(const QString& text)
{
    static const QRegularExpression pattern = compileLabelPattern(
        R"(^channel (\d{1,6}) (?|failed(?: \(([a-z-]+)(,\S+)?\))?|(?:invented|repaired) \(.*?\)|)"
        R"(simulated ([a-z-]+)(,[^\s:]+)?()" +
        QRegularExpression::escape(injectedSuffix) + R"()?)(?:: (.*))?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    Fault fault{.channel = match.captured(1).toInt() - 1, .note = match.captured(5)};
    const QString kindName = match.captured(2).toLower();
    const bool isSimulation = text.section(' ', 2, 2).toLower() == "simulated";
    if (isSimulation || getEnumNames<FaultKind>().contains(kindName)) {
        fault.kind = parseEnum<FaultKind>(kindName);
        fault.parameters = parseFaultParameters(match.captured(3).toLower());
        fault.isSimulated = isSimulation && match.captured(4).isEmpty();
    } else if (!kindName.isEmpty()) { // a user's own word, as in "failed (cable)"
        fault.note = text.section(' ', 2);
    }
    return fault;
}

struct ChannelMention {
    int channel = 0;     ///< from 0
    qsizetype begin = 0; ///< index into the text
    qsizetype end = 0;
    bool isPlain = false; ///< false in a list or range of channels, and after "except"
};

/// A leading number is a channel unless it is a count: before a plural, or in "1 click on channel 2".
std::vector<ChannelMention> findChannelMentions(const QString& text, bool allowsLeadingNumber)
{
    static const QRegularExpression namedPattern =
        compileLabelPattern(R"(\b(?:channels?|chan|ch|microphones?|mics?|kanal)\.?\s*#?NUMBER)");
    static const QRegularExpression leadingPattern = compileLabelPattern(
        R"(^NUMBER(?:(?=\s*(?::|$))|(?=[\s,;+&/-])(?!.*\b(?:on|in|auf) (?:ch|mic|kanal))))");
    static const QRegularExpression pluralPattern = compileLabelPattern(R"(^[\s\p{L}]*\p{L}{2}[^\Ws]s\b)");
    static const QRegularExpression listPattern =
        compileLabelPattern(R"(^\s*(?:[,;+&/–-]|and|und|or|to|through)?\s*NUMBER)");
    static const QRegularExpression negationPattern =
        compileLabelPattern(R"(\b(?:except|but|not) (?:on )?$)");

    std::vector<ChannelMention> mentions;
    const auto addMention = [&](const QRegularExpressionMatch& match) {
        constexpr qsizetype contextLength = 32;
        const QString before = text.mid(match.capturedStart() - contextLength, contextLength);
        const QString after = text.mid(match.capturedEnd(), contextLength);
        mentions.push_back({match.captured(1).toInt() - 1, match.capturedStart(), match.capturedEnd(),
                            !after.contains(listPattern) && !before.contains(negationPattern)});
    };
    const QRegularExpressionMatch leadingMatch = leadingPattern.match(text);
    if (allowsLeadingNumber && leadingMatch.hasMatch() &&
        (text.contains(namedPattern) || !text.sliced(leadingMatch.capturedEnd()).contains(pluralPattern)))
        addMention(leadingMatch);
    for (const QRegularExpressionMatch& match : namedPattern.globalMatch(text))
        addMention(match);
    return mentions;
}

Fault parseFreeText(const QString& text, bool hasChannelColumn)
{
    const std::vector<ChannelMention> mentions = findChannelMentions(text, !hasChannelColumn);
    if (mentions.empty())
        throw Error(Tr::tr("“%1” names no channel. Write it as in “channel 2”.").arg(text));
    const ChannelMention& first = mentions.front();
    for (const ChannelMention& mention : mentions) {
        if (!mention.isPlain || mention.channel != first.channel)
            throw Error(Tr::tr("“%1” names several channels. Give each a label of its own.").arg(text));
    }
    static const QRegularExpression leadingPunctuation(R"(^[\s:,;–-]+)");
    return {.channel = first.channel,
            .note = first.begin == 0 ? text.sliced(first.end).remove(leadingPunctuation) : text};
}

} // namespace

QString describeFaultKind(const Fault& fault)
{
    if (!fault.kind)
        return "failed";
    const QString kind = getEnumName(*fault.kind) + formatFaultParameters(fault.parameters);
    return fault.isSimulated ? "simulated " + kind : "failed (" + kind + ')';
}

QString describeInjectedFault(const Fault& fault)
{
    return describeFaultKind(fault) + injectedSuffix;
}

QString formatFaultLabel(const Fault& fault, const FaultDescriber& describeFault)
{
    const QString note = fault.note.simplified();
    return QString("channel %1 %2%3")
        .arg(QString::number(fault.channel + 1), describeFault(fault), note.isEmpty() ? note : ": " + note);
}

Fault parseFaultLabel(const QString& text, std::optional<int> columnChannel)
{
    std::optional<Fault> fault = parseGeneratedLabel(text);
    if (!fault && columnChannel)
        fault = parseGeneratedLabel(QString("channel %1 ").arg(*columnChannel + 1) + text);
    if (!fault && columnChannel && findChannelMentions(text, false).empty())
        fault = {.channel = *columnChannel, .note = text};
    if (!fault)
        fault = parseFreeText(text, columnChannel.has_value());
    if (columnChannel && fault->channel != *columnChannel)
        throw Error(Tr::tr("The channel column has %1, but “%2” names channel %3.")
                        .arg(QString::number(*columnChannel + 1), text, QString::number(fault->channel + 1)));
    if (fault->channel < 0)
        throw Error(Tr::tr("The channel is 0; channels count from 1."));
    return *fault;
}

} // namespace micmend
