#include "core/detection/ChangeDescription.h"

#include "core/base/Tr.h"
#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

namespace micmend {

QString describeEstimate(const FaultSegment& segment, const FaultEstimate& estimate)
{
    const FaultParameters& parameters = estimate.parameters;
    const auto formatDb = [](std::optional<double> value) {
        return QString::asprintf("%+.1f", value.value_or(0));
    };
    const IndexRange bounds = getBoundingRange(estimate.ranges);
    const auto computeErrorDb = [&](const Signal& signal) {
        return 20 *
               std::log10(computeRms(sliceRange(signal, bounds) - sliceRange(segment.predicted, bounds)) +
                          1e-12);
    };
    switch (estimate.kind) {
    case FaultKind::Gain:
        return std::abs(parameters.endGainDb.value_or(0) - parameters.gainDb.value_or(0)) > 3 &&
                       parameters.endGainDb
                   ? Tr::tr("The gain changes from %1 to %2 dB against the other channels.")
                         .arg(formatDb(parameters.gainDb), formatDb(parameters.endGainDb))
                   : Tr::tr("The gain is %1 dB against the other channels.")
                         .arg(formatDb(measureGainDb(segment, estimate)));
    case FaultKind::Polarity:
        return Tr::tr("Inverting the channel brings it %1 dB closer to its prediction.")
            .arg(qRound(computeErrorDb(segment.observed) - computeErrorDb(estimate.corrected)));
    case FaultKind::Delay:
        return Tr::tr("The channel is delayed by %1 ms against the others.")
            .arg(1000 * parameters.durationSeconds.value_or(0), 0, 'f', 2);
    case FaultKind::DcOffset:
        return Tr::tr("The mean moves by %1.")
            .arg((sliceRange(segment.observed, bounds) - sliceRange(estimate.corrected, bounds)).mean(), 0,
                 'g', 3);
    case FaultKind::Hum:
        return Tr::tr("A %1 Hz tone that the other channels lack lies at %2 dB against the signal.")
            .arg(qRound(parameters.frequencyHz.value_or(0)))
            .arg(formatDb(parameters.levelDb));
    case FaultKind::Rumble:
        return Tr::tr("Low-frequency noise that the other channels lack lies at %1 dB against the signal.")
            .arg(formatDb(parameters.levelDb));
    case FaultKind::Lowpass:
        if (parameters.frequencyHz)
            return Tr::tr("The frequency response has changed, and is 3 dB down at %1 Hz.")
                .arg(qRound(*parameters.frequencyHz));
        break;
    case FaultKind::Noise:
        if (parameters.levelDb)
            return Tr::tr(
                       "Noise or distortion that the other channels lack lies at %1 dB against the signal.")
                .arg(formatDb(parameters.levelDb));
        break;
    case FaultKind::Click:
    case FaultKind::Clip:
    case FaultKind::Dropout:
        return Tr::tr("Damaged ranges: %1, with %2 ms in all.")
            .arg(estimate.ranges.size())
            .arg(1000 * static_cast<double>(sumLengths(estimate.ranges)) / segment.getSampleRate(), 0, 'f',
                 1);
    case FaultKind::Dead:
    case FaultKind::Stuck:
    case FaultKind::Duplicate:
    case FaultKind::Swap:
        break;
    }
    return Tr::tr(
               "The channel no longer follows the others: its difference from their prediction is %1 dBFS.")
        .arg(qRound(computeErrorDb(segment.observed)));
}

double measureGainDb(const FaultSegment& segment, const FaultEstimate& estimate)
{
    const IndexRange bounds = getBoundingRange(estimate.ranges);
    const Signal gains =
        (sliceRange(segment.observed, bounds) / sliceRange(estimate.corrected, bounds)).abs();
    return 20 * std::log10(computeQuantile(gains, 0.5));
}

bool isMainsHum(const FaultEstimate& estimate)
{
    const double frequency = estimate.parameters.frequencyHz.value_or(0);
    return std::abs(frequency - 50) < 0.4 || std::abs(frequency - 60) < 0.4;
}

} // namespace micmend
