#include "core/repair/ChannelReconstruction.h"

#include "core/diagnosis/EstimatorSupport.h"

#include <ranges>

namespace micmend {
namespace {

constexpr float missingPowerFactor = 0.85F;
constexpr float missingPowerExponent = 0.9F; ///< of the expected error power over the typical one
constexpr float dominantDensityRatio = 6;
constexpr float minDominantGain = 0.4F;  ///< of power
constexpr float minEstimatedGain = 0.5F; ///< likewise, after a level source

/// Returns the other channels that carry signal, the references first and then by distance in the file.
std::vector<Index> rankCarrierChannels(const FaultSegment& segment)
{
    std::vector<Index> channels = segment.predictor->getReferenceChannels();
    const bool hasReferences = !channels.empty();
    const AudioBuffer& samples = segment.audio->samples;
    for (Index distance = 1; distance < samples.cols() && !hasReferences; ++distance) {
        for (const Index other : {segment.channel - distance, segment.channel + distance}) {
            if (other >= 0 && other < samples.cols() && (samples.col(other) != samples(0, other)).any())
                channels.push_back(other);
        }
    }
    return channels;
}

/// Returns, at each sample, the first other channel that is healthy there, without its DC offset.
Signal composeCarrier(const FaultSegment& segment)
{
    const MaskedAudio& audio = *segment.audio;
    Signal carrier = Signal::Zero(segment.getLength());
    for (const Index channel : rankCarrierChannels(segment) | std::views::reverse)
        carrier =
            replaceRanges(std::move(carrier), audio.samples.col(channel) - audio.computeDcOffset(channel),
                          complementRanges(audio.faultyRanges[channel], segment.getSampleRange()));
    return carrier;
}

/// Returns the power of each cell, averaged over five bins.
Eigen::ArrayXXf computeLocalPower(const Eigen::ArrayXXcf& spectra)
{
    return smoothCells(spectra.abs2(), 2, 0) + 1e-20F;
}

/// Returns a power gain per cell that lowers the few cells that dominate `addedError`, a power. Sound of an
/// unrelated phase only adds error, and lowering those cells removes much of it with little change of timbre.
Eigen::ArrayXXf computeDominanceGains(const FaultSegment& segment, const Eigen::ArrayXXf& addedError)
{
    // Densities are per octave, as hearing weights them.
    const Signal frequencies =
        Signal::LinSpaced(addedError.rows(), 0.5F, static_cast<float>(addedError.rows()) - 0.5F);
    const IndexRange frames = selectFrames(segment.prediction.grid, segment.span);
    const float meanDensity =
        addedError.middleCols(frames.begin, frames.getLength()).mean() / frequencies.inverse().mean();
    return (1 + addedError.colwise() * (frequencies / (dominantDensityRatio * meanDensity + 1e-30F)))
        .inverse()
        .max(minDominantGain);
}

/// Returns the prediction raised by the power that it lacks. Where that is nearly all of a cell's power, the
/// prediction is mostly fitting error, and `carrier` supplies the phase.
Signal restoreLevel(const FaultSegment& segment, const Signal& carrier)
{
    const Prediction& prediction = segment.prediction;
    const Eigen::ArrayXXf predicted = computeLocalPower(prediction.spectra);
    const Eigen::ArrayXXf excess =
        prediction.variance.colwise() / (segment.predictor->getTypicalErrorPower() + 1e-20F);
    Eigen::ArrayXXf missing = smoothCells(missingPowerFactor * prediction.variance *
                                              (excess.max(1).log() * (missingPowerExponent - 1)).exp(),
                                          2, 0);
    missing *= computeDominanceGains(segment, missing * (missing / (predicted + missing)));

    const Eigen::ArrayXXf carrierShare = (missing / (predicted + missing)).square().square().square();
    Eigen::ArrayXXcf spectra = prediction.grid.computeSpectra(carrier);
    spectra *= (carrierShare * missing / computeLocalPower(spectra)).sqrt().eval();
    spectra += prediction.spectra;
    spectra *= ((predicted + missing) / computeLocalPower(spectra)).sqrt().eval();
    return prediction.grid.synthesizeSignal(spectra);
}

} // namespace

RangeList findReconstructableRanges(const FaultSegment& segment)
{
    RangeList covered;
    for (const Index channel : rankCarrierChannels(segment))
        covered.append_range(complementRanges(segment.audio->faultyRanges[channel], segment.span));
    return mergeRanges(std::move(covered));
}

Signal reconstructChannel(const FaultSegment& segment, const AlgorithmSettings& settings)
{
    Signal signal = composeCarrier(segment);
    if (!segment.predictor->getReferenceChannels().empty())
        signal = restoreLevel(segment, signal);
    return settings.adjustLevel ? settings.adjustLevel(signal) : signal;
}

Signal attenuateDominantCells(const FaultSegment& segment, const Signal& reconstructed)
{
    const Prediction& prediction = segment.prediction;
    Eigen::ArrayXXcf spectra = prediction.grid.computeSpectra(reconstructed);
    spectra *= computeDominanceGains(segment, computeLocalPower(spectra)).max(minEstimatedGain).sqrt().eval();
    return prediction.grid.synthesizeSignal(spectra);
}

} // namespace micmend
