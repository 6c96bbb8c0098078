#include "app/gui/state/DisplayNames.h"

#include "core/base/StringFormat.h"
#include "core/dataset/SinsStream.h"
#include "core/recovery/MethodInfo.h"

#include <utility>

namespace micmend {
namespace {

template <typename Enum, std::size_t count>
QString selectText(Enum value, const QString (&texts)[count])
{
    static_assert(count == enumNames<Enum>.size(), "Expected one text per enumerator");
    return texts[std::to_underlying(value)];
}

/// Returns the 1-based number of `channel`, with its node if `nodes` has one.
QString formatChannelNumber(int channel, const QList<int>& nodes)
{
    return channel < nodes.size() ? Tr::tr("%1 (node %2)").arg(channel + 1).arg(nodes[channel])
                                  : QString::number(channel + 1);
}

} // namespace

QString getDisplayName(FaultKind kind)
{
    return selectText(kind, {Tr::tr("dead"), Tr::tr("dropouts"), Tr::tr("noise"), Tr::tr("hum"),
                             Tr::tr("clipping"), Tr::tr("wrong gain"), Tr::tr("stuck"), Tr::tr("clicks"),
                             Tr::tr("rumble"), Tr::tr("low-pass"), Tr::tr("inverted polarity"),
                             Tr::tr("delay"), Tr::tr("DC offset"), Tr::tr("duplicate"), Tr::tr("swap")});
}

QString getDisplayName(Layout layout)
{
    return selectText(layout, {Tr::tr("Array"), Tr::tr("Distributed")});
}

QString getDisplayName(Method method)
{
    return getMethodInfo(method).displayName;
}

QString getDisplayName(Initialization initialization)
{
    return selectText(initialization, {Tr::tr("Mean of the others"), Tr::tr("Zero")});
}

QString getDisplayName(StoppingRule::Kind kind)
{
    return selectText(kind, {Tr::tr("Minimum residual"), Tr::tr("Fixed count"), Tr::tr("Residual below")});
}

QString getDisplayName(TestSplit split)
{
    const QString fold = Tr::tr("Fold %1");
    return selectText(split, {Tr::tr("All clips"), fold.arg(1), fold.arg(2), fold.arg(3), fold.arg(4),
                              fold.arg(5), fold.arg(6), fold.arg(7), fold.arg(8), fold.arg(9), fold.arg(10),
                              Tr::tr("Test sessions"), Tr::tr("Test clips (leaky, as in the paper)"),
                              Tr::tr("Published test set")});
}

QString getDisplayName(Tab tab)
{
    return selectText(tab, {Tr::tr("Recording"), Tr::tr("Study"), Tr::tr("Repair"), Tr::tr("Models")});
}

QString getDisplayName(RepairSignal signal)
{
    return selectText(signal, {Tr::tr("Original"), Tr::tr("Repaired"), Tr::tr("Difference")});
}

QString getDisplayName(LaneContent content)
{
    return selectText(content, {Tr::tr("Both"), Tr::tr("Waveform"), Tr::tr("Spectrogram")});
}

QString getDisplayName(FrequencyScale scale)
{
    return selectText(scale, {Tr::tr("Linear"), Tr::tr("Log"), Tr::tr("Mel")});
}

QString getDisplayName(ComparisonMode mode)
{
    return selectText(mode, {Tr::tr("Signed error"), Tr::tr("Last change"), Tr::tr("Best iteration"),
                             Tr::tr("Occlusion"), Tr::tr("A/B comparison"), Tr::tr("Separated"),
                             Tr::tr("Regression"), Tr::tr("Stages")});
}

QString getDisplayName(ConfusionNormalization normalization)
{
    return selectText(normalization,
                      {Tr::tr("Counts"), Tr::tr("Recall (% of row)"), Tr::tr("Precision (% of column)")});
}

QString getDisplayName(SignalVariant variant)
{
    return selectText(variant, {Tr::tr("Clean"), Tr::tr("Failed"), Tr::tr("Recovered")});
}

QString getDescription(ComparisonMode mode)
{
    return selectText(
        mode,
        {Tr::tr("Estimate minus ground truth: red where the estimate is too high, and blue where it is too "
                "low."),
         Tr::tr("This iteration minus the previous one. Requires no ground truth."),
         Tr::tr("For each cell, the iteration with the smallest error against the ground truth."),
         Tr::tr("The drop in the predicted class’s score when a patch is attenuated. The prediction depends "
                "most on the red cells."),
         Tr::tr("The reference method and iteration beside the current one."),
         Tr::tr("The strongest source, as GHDSS-AS separates it from clean, failed and recovered audio."),
         Tr::tr("What PS-CNN’s regression branch gives, beside the separated sound that it is trained to "
                "give."),
         Tr::tr("Ground truth, initial fill, best and last iteration side by side, with the true MSE and the "
                "predicted class. White boxes mark the largest errors of the last iteration.")});
}

QString getDescription(Method method)
{
    return getMethodInfo(method).description;
}

QStringList formatRecordingProperties(const LoadedRecording& loadedRecording)
{
    const Recording& recording = *loadedRecording.recording;
    const int analysisRate = recoveryLogMelConfig.sampleRate;
    QStringList properties;
    if (loadedRecording.provenance && loadedRecording.provenance->isSimulated)
        properties.append(Tr::tr("SIMULATED"));
    if (!loadedRecording.label.isEmpty())
        properties.append(loadedRecording.label);
    properties.append(Tr::tr("%1 channels").arg(recording.channels()));
    properties.append(recording.getSampleRate() == analysisRate ? Tr::tr("%1 kHz").arg(analysisRate / 1000)
                                                                : Tr::tr("%1 kHz, analyzed at %2 kHz")
                                                                      .arg(recording.getSampleRate() / 1000.0)
                                                                      .arg(analysisRate / 1000));
    properties.append(recording.getDurationSeconds() < 90
                          ? Tr::tr("%1 s").arg(formatDecimal(recording.getDurationSeconds(), 1))
                          : formatDuration(recording.getDurationSeconds()));
    return properties;
}

QString getChannelName(const LoadedRecording& loadedRecording, Index channel)
{
    if (channel < loadedRecording.nodes.size())
        return Tr::tr("Node %1").arg(loadedRecording.nodes[channel]);
    return loadedRecording.arrayNode >= 0
               ? Tr::tr("Node %1, microphone %2").arg(loadedRecording.arrayNode).arg(channel + 1)
               : Tr::tr("Channel %1").arg(channel + 1);
}

QString formatLabel(const Fault& fault, const QList<int>& nodes)
{
    const QString channel = formatChannelNumber(fault.channel, nodes);
    const QString label = !fault.kind ? Tr::tr("Channel %1: marked").arg(channel)
                                      : (fault.isSimulated ? Tr::tr("Channel %1: %2 (simulated)")
                                                           : Tr::tr("Channel %1: %2 (marked)"))
                                            .arg(channel)
                                            .arg(getDisplayName(*fault.kind));
    if (fault.end == Fault::unboundedEnd)
        return fault.start == 0 ? label : Tr::tr("%1, from %2 s").arg(label).arg(fault.start);
    return Tr::tr("%1, %2–%3 s").arg(label).arg(fault.start).arg(fault.end);
}

QString formatLabel(const Finding& finding, const QList<int>& nodes)
{
    return std::array{Tr::tr("Detected fault, channel %1: %2, %3–%4 s"),
                      Tr::tr("Unrecoverable, channel %1: %2, %3–%4 s"),
                      Tr::tr("Advisory, channel %1: %2, %3–%4 s")}
        .at(std::to_underlying(finding.status))
        .arg(formatChannelNumber(finding.channel, nodes))
        .arg(getDisplayName(finding.kind))
        .arg(finding.start, 0, 'f', 1)
        .arg(finding.end, 0, 'f', 1);
}

QString getTrackName(const LoadedRecording& loadedRecording, Index channel)
{
    if (channel < loadedRecording.nodes.size())
        return getChannelName(loadedRecording, channel);
    return loadedRecording.metadata.trackNames.value(channel);
}

QString formatElapsedTime(double seconds, int decimalCount)
{
    const qint64 stepsPerSecond = std::llround(std::pow(10, decimalCount));
    const qint64 steps = std::llround(seconds * static_cast<double>(stepsPerSecond));
    const qint64 whole = steps / stepsPerSecond;
    const auto padNumber = [](qint64 number, int width) {
        return QString::number(number).rightJustified(width, '0');
    };
    const QString minutes = whole < 3600
                                ? QString::number(whole / 60)
                                : QString::number(whole / 3600) + ':' + padNumber(whole / 60 % 60, 2);
    const QString text = minutes + ':' + padNumber(whole % 60, 2);
    return decimalCount > 0 ? text + '.' + padNumber(steps % stepsPerSecond, decimalCount) : text;
}

QString formatTimecode(const LoadedRecording& loadedRecording, double seconds)
{
    if (loadedRecording.startTime.isValid()) // only raw SINS has one
        return loadedRecording.startTime
            .addMSecs(std::llround(1000 * seconds * sinsSampleRate / sinsActualSampleRate))
            .toString("HH:mm:ss.zzz");
    const int sampleRate = loadedRecording.recording->getSampleRate();
    return formatTimecode(loadedRecording.metadata, sampleRate, std::llround(seconds * sampleRate));
}

QString getVisibleLabel(const LoadedRecording& loadedRecording, const ViewState& view)
{
    return view.hidesGroundTruth ? QString() : loadedRecording.label;
}

QString getDisplayName(ErrorComponent component)
{
    return std::array{Tr::tr("level bias"), Tr::tr("lost contrast"), Tr::tr("other error")}.at(
        std::to_underlying(component));
}

QString formatErrorCause(const ErrorCause& cause)
{
    const auto [component, valueDb2] = cause.findDominantComponent();
    const IndexRange iterations = findOverRecoveredIterations(cause.trueMse);
    if (iterations.isEmpty())
        return Tr::tr("No over-recovery: the error ends at %1 dB², and its largest part is %2 (%3 dB²).")
            .arg(formatDecimal(cause.trueMse.back(), 1), getDisplayName(component),
                 formatDecimal(valueDb2, 1));
    return Tr::tr("Over-recovery: after iteration %1 the error grows by %2 dB², and %3 adds most (%4 dB²).")
        .arg(iterations.begin - 1)
        .arg(formatDecimal(cause.trueMse.back() - cause.trueMse[iterations.begin - 1], 1),
             getDisplayName(component), formatDecimal(valueDb2, 1));
}

QString formatLabel(const StoppingRule& rule)
{
    return selectText(rule.kind, {Tr::tr("Minimum residual"), Tr::tr("Fixed: %1 iterations").arg(rule.value),
                                  Tr::tr("Residual below %1").arg(rule.value)});
}

} // namespace micmend
