#pragma once

#include "core/audio/Recording.h"
#include "core/base/EnumNames.h"

#include <limits>
#include <optional>
#include <vector>

namespace micmend {

enum class FaultKind {
    Dead,
    Dropout,
    Noise,
    Hum,
    Clip,
    Gain,
    Stuck,
    Click,
    Rumble,
    Lowpass,
    Polarity,
    Delay,
    DcOffset,
    Duplicate,
    Swap
};

template <>
inline constexpr std::array enumNames<FaultKind>{"dead",     "dropout", "noise",     "hum",       "clip",
                                                 "gain",     "stuck",   "click",     "rumble",    "lowpass",
                                                 "polarity", "delay",   "dc-offset", "duplicate", "swap"};

/// The severity of a fault. An absent value is the kind's default if simulated, and unknown if marked.
struct FaultParameters {
    /// noise, hum, rumble, click, dc-offset: the RMS of what is added, relative to the healthy channel's.
    std::optional<double> levelDb = std::nullopt;
    /// gain: the gain at the start. noise: the gain of the signal; if absent, the noise replaces it.
    std::optional<double> gainDb = std::nullopt;
    /// gain: the gain at the end of a fade that is linear in dB.
    std::optional<double> endGainDb = std::nullopt;
    /// hum: the fundamental. rumble, lowpass: the cutoff.
    std::optional<double> frequencyHz = std::nullopt;
    /// hum: 1 for a pure tone.
    std::optional<int> harmonicCount = std::nullopt;
    /// clip, dropout, click: the fraction of the span's samples that are lost.
    std::optional<double> lostFraction = std::nullopt;
    /// dropout, click: the length of one burst. delay: the delay, negative if the channel is early.
    std::optional<double> durationSeconds = std::nullopt;
    /// From 0. duplicate, swap: the microphone whose signal this channel carries.
    std::optional<int> sourceChannel = std::nullopt;

    bool operator==(const FaultParameters&) const = default;
};

/// A time span in which one channel is faulty.
struct Fault {
    static constexpr double unboundedEnd = std::numeric_limits<double>::infinity();

    int channel = 0;           ///< from 0; users count from 1
    double start = 0;          ///< seconds
    double end = unboundedEnd; ///< seconds, exclusive

    /// Absent if unknown. A simulated fault always has one.
    std::optional<FaultKind> kind = std::nullopt;

    /// True if injected into healthy audio, so that ground truth exists; false if marked or detected.
    bool isSimulated = false;
    QString note = {};
    FaultParameters parameters = {};

    /// The exact faulty samples at the recording's rate: sorted, disjoint and within the span. If empty, any
    /// sample of the span may be faulty.
    std::vector<IndexRange> ranges = {};

    /// The name of the repair algorithm that the user chose. If empty, hold-out validation selects it.
    QString algorithm = {};

    [[nodiscard]] std::optional<FaultKind> getSimulatedKind() const
    {
        return isSimulated ? kind : std::nullopt;
    }

    /// Returns the span in samples, limited to `length`.
    [[nodiscard]] IndexRange getSampleRange(int sampleRate, Index length) const;

    /// Returns `ranges`, or the whole span if there are none.
    [[nodiscard]] std::vector<IndexRange> getFaultyRanges(int sampleRate, Index length) const
    {
        return ranges.empty() ? std::vector{getSampleRange(sampleRate, length)} : ranges;
    }

    bool operator==(const Fault&) const = default;
};

using Faults = std::vector<Fault>;

Faults filterMarkedFaults(Faults faults);
Faults filterSimulatedFaults(Faults faults);

/// Returns `fault` with another kind or origin. A change of either discards the parameters, ranges and
/// algorithm, which describe the old fault.
Fault convertFault(Fault fault, std::optional<FaultKind> kind, bool isSimulated);

/// Parses `[KIND:]CHANNEL[@START-END][,NAME=VALUE…]`, as in `hum:2@3.5-7,frequency=60`.
Fault parseMarkedFault(const QString& text);

/// Parses the same form, in which the kind is required.
Fault parseSimulatedFault(const QString& text);

/// Returns a simulated fault if `text` has a kind, and otherwise a marked one.
inline Fault parseFault(const QString& text)
{
    return text.contains(':') ? parseSimulatedFault(text) : parseMarkedFault(text);
}

/// The inverse of parseMarkedFault() or parseSimulatedFault(). Omits the note, ranges and algorithm.
QString formatFault(const Fault& fault);

/// Returns the distinct channels of `faults` in ascending order.
std::vector<Index> getFaultChannels(const Faults& faults);

/// Returns `faults`, followed by the missing partner of each swap whose other channel is known.
Faults addSwapPartners(Faults faults);

/// Returns one value per sample of `range`: 0 where the span of a fault covers `channel`, otherwise 1.
Signal computeHealthyMask(const Faults& faults, const Recording& recording, Index channel, IndexRange range);

/// Returns the (start, end) intervals, in seconds, in which all `channelCount` channels have a fault.
std::vector<std::pair<double, double>> findAllChannelFailures(const Faults& faults, int channelCount);

/// Throws `Error` unless the channels, spans, ranges and parameters of `faults` are valid for `recording`.
void checkFaults(const Faults& faults, const Recording& recording);

/// Like checkFaults(), and also requires a healthy channel at all times, as log-mel recovery does.
void checkRecoverableFaults(const Faults& faults, const Recording& recording);

} // namespace micmend
