#include "core/faults/FaultParameterInfo.h"

#include <QLocale>

#include <ranges>

namespace micmend {
namespace {

constexpr double maxMagnitude = 1e9; ///< of any value, so that it converts to int

/// `offset` is added to the stored value to give the one that users write.
template <typename Value>
FaultParameterInfo describeField(std::optional<Value> FaultParameters::* field, const QString& name,
                                 const QString& label, const QString& unit, ValueRange limits,
                                 int decimalCount, double offset = 0)
{
    return {name,
            label,
            unit,
            limits,
            decimalCount,
            [=](const FaultParameters& parameters) {
                return (parameters.*field).transform([=](Value value) { return value + offset; });
            },
            [=](FaultParameters& parameters, std::optional<double> value) {
                parameters.*field =
                    value.transform([=](double number) { return static_cast<Value>(number - offset); });
            }};
}

/// Returns every parameter, in the order of the text form. `format` and `kind` affect only the limits.
std::vector<FaultParameterInfo> describeAllFields(const AudioFormat& format = {},
                                                  FaultKind kind = FaultKind::Dead)
{
    using Fields = FaultParameters;
    const double maxFrequencyHz = (format.sampleRate - 1) / 2; // NOLINT(bugprone-integer-division): whole Hz
    return {
        describeField(&Fields::levelDb, "level", Tr::tr("Level"), "dB", {-60, 60}, 1),
        describeField(&Fields::gainDb, "gain", Tr::tr("Gain"), "dB", {-120, 60}, 1),
        describeField(&Fields::endGainDb, "end-gain", Tr::tr("Final gain"), "dB", {-120, 60}, 1),
        describeField(&Fields::frequencyHz, "frequency", Tr::tr("Frequency"), "Hz", {10, maxFrequencyHz}, 1),
        describeField(&Fields::harmonicCount, "harmonics", Tr::tr("Harmonics"), {}, {1, 64}, 0),
        describeField(&Fields::lostFraction, "fraction", Tr::tr("Lost fraction"), {}, {0.0001, 1}, 4),
        describeField(&Fields::durationSeconds, "duration", Tr::tr("Duration"), "s",
                      {kind == FaultKind::Delay ? -1 : 0.0001, 1}, 4),
        describeField(&Fields::sourceChannel, "source", Tr::tr("Source channel"), {},
                      {1, static_cast<double>(format.channelCount)}, 0, 1)};
}

FaultParameters getDefaultParameters(FaultKind kind, int channel)
{
    switch (kind) {
    case FaultKind::Dropout:
        return {.lostFraction = 0.4, .durationSeconds = 0.04};
    case FaultKind::Noise:
        return {.levelDb = 6};
    case FaultKind::Hum:
        return {.levelDb = 10, .frequencyHz = 50, .harmonicCount = 8};
    case FaultKind::Clip:
        return {.lostFraction = 0.3};
    case FaultKind::Gain:
        return {.gainDb = -24};
    case FaultKind::Click:
        return {.levelDb = 20, .lostFraction = 0.003, .durationSeconds = 0.0003};
    case FaultKind::Rumble:
        return {.levelDb = 10, .frequencyHz = 100};
    case FaultKind::Lowpass:
        return {.frequencyHz = 400};
    case FaultKind::Delay:
        return {.durationSeconds = 0.005};
    case FaultKind::DcOffset:
        return {.levelDb = 10};
    case FaultKind::Duplicate:
    case FaultKind::Swap:
        return {.sourceChannel = channel == 0 ? 1 : channel - 1};
    case FaultKind::Dead:
    case FaultKind::Stuck:
    case FaultKind::Polarity:
        break;
    }
    return {};
}

QString formatParameterValue(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString joinParameterNames(const std::vector<FaultParameterInfo>& infos)
{
    return (infos | std::views::transform(&FaultParameterInfo::name) | std::ranges::to<QStringList>())
        .join(", ");
}

} // namespace

std::vector<FaultParameterInfo> getFaultParameterInfos(FaultKind kind, const AudioFormat& format)
{
    // A kind reads the parameters that have a default, and these two, whose absence has a meaning of its own.
    FaultParameters used = getDefaultParameters(kind, 0);
    if (kind == FaultKind::Noise)
        used.gainDb = 0;
    if (kind == FaultKind::Gain)
        used.endGainDb = 0;
    std::vector<FaultParameterInfo> infos = describeAllFields(format, kind);
    std::erase_if(infos, [&](const FaultParameterInfo& info) { return !info.getValue(used); });
    return infos;
}

FaultParameters resolveParameters(const Fault& fault)
{
    const FaultParameters defaults =
        getDefaultParameters(fault.kind.value_or(FaultKind::Dead), fault.channel);
    const auto resolveField = [&](auto field) {
        return fault.parameters.*field ? fault.parameters.*field : defaults.*field;
    };
    using Fields = FaultParameters;
    return {resolveField(&Fields::levelDb),         resolveField(&Fields::gainDb),
            resolveField(&Fields::endGainDb),       resolveField(&Fields::frequencyHz),
            resolveField(&Fields::harmonicCount),   resolveField(&Fields::lostFraction),
            resolveField(&Fields::durationSeconds), resolveField(&Fields::sourceChannel)};
}

FaultParameters getMildParameters(FaultKind kind)
{
    switch (kind) {
    case FaultKind::Noise:
    case FaultKind::Hum:
        return {.levelDb = 0};
    case FaultKind::Clip:
        return {.lostFraction = 0.03};
    case FaultKind::Gain:
        return {.gainDb = -15};
    default:
        return {};
    }
}

std::optional<int> getSourceChannel(const Fault& fault)
{
    return (fault.isSimulated ? resolveParameters(fault) : fault.parameters).sourceChannel;
}

FaultParameters parseFaultParameters(const QString& text)
{
    FaultParameters parameters;
    for (const QString& item : text.split(',').mid(1)) {
        const std::vector<FaultParameterInfo> infos = describeAllFields();
        const QString name = item.section('=', 0, 0);
        const auto info = std::ranges::find(infos, name, &FaultParameterInfo::name);
        if (info == infos.end())
            throw Error(Tr::tr("“%1” is not one of: %2.").arg(name, joinParameterNames(infos)));
        bool isNumber = false;
        const QString valueText = item.section('=', 1);
        const double value = valueText.toDouble(&isNumber);
        if (!isNumber || !(std::abs(value) <= maxMagnitude) ||
            (info->decimalCount == 0 && value != std::round(value))) {
            throw Error((info->decimalCount == 0 ? Tr::tr("The parameter %1 is “%2”; expected an integer.")
                                                 : Tr::tr("The parameter %1 is “%2”; expected a number."))
                            .arg(name, valueText));
        }
        info->setValue(parameters, value);
    }
    return parameters;
}

QString formatFaultParameters(const FaultParameters& parameters)
{
    QString text;
    if (parameters == FaultParameters())
        return text;
    for (const FaultParameterInfo& info : describeAllFields()) {
        if (const std::optional<double> value = info.getValue(parameters);
            value && std::abs(*value) <= maxMagnitude)
            text += ',' + info.name + '=' + formatParameterValue(*value);
    }
    return text;
}

void checkFaultParameters(const Fault& fault, const AudioFormat& format)
{
    if (const std::optional<int> source = getSourceChannel(fault);
        source && (*source < 0 || *source >= format.channelCount || *source == fault.channel)) {
        throw Error(
            Tr::tr("The source channel of the fault %1 is %2; expected another channel from 1 to %3.")
                .arg(formatFault(fault), QString::number(*source + 1), QString::number(format.channelCount)));
    }
    if (!fault.isSimulated)
        return;
    if (!fault.kind)
        throw Error(Tr::tr("“%1” is not a fault. Write KIND:CHANNEL[@START-END], as in dead:2.")
                        .arg(formatFault(fault)));
    const FaultParameters resolved = resolveParameters(fault);
    FaultParameters unused = fault.parameters;
    const std::vector<FaultParameterInfo> infos = getFaultParameterInfos(*fault.kind, format);
    for (const FaultParameterInfo& info : infos) {
        info.setValue(unused, std::nullopt);
        if (const std::optional<double> value = info.getValue(resolved);
            value && !info.limits.containsValue(*value)) {
            throw Error(Tr::tr("The parameter %1 of the fault %2 is %3; expected %4 to %5.")
                            .arg(info.name, formatFault(fault), formatParameterValue(*value),
                                 formatParameterValue(info.limits.low),
                                 formatParameterValue(info.limits.high)));
        }
    }
    if (unused != FaultParameters()) {
        throw Error(Tr::tr("%1 does not apply to the kind %2. Its parameters are: %3.")
                        .arg(formatFaultParameters(unused).mid(1), getEnumName(*fault.kind),
                             infos.empty() ? Tr::tr("none") : joinParameterNames(infos)));
    }
}

} // namespace micmend
