#include "core/spatial/LayoutEstimation.h"

#include "core/base/Parallel.h"
#include "core/dsp/Stft.h"
#include "core/features/LogMel.h"

#include <bit>

namespace micmend {
namespace {

constexpr Index analysisSeconds = 10;
constexpr Index maxAnalyzedValueCount = Index{1} << 24; ///< bounds the memory
constexpr Index maxAnalyzedChannels = 4;

/// The real part of the coherence of adjacent channels. All bins have equal weight, so that one loud tone
/// cannot dominate.
struct Coherence {
    float low;    ///< 100 to 500 Hz, where the microphones of even a wide array are in phase
    float middle; ///< 300 to 1,500 Hz, where a compact array is in phase and self-noise is lower
};

Coherence computeNeighborCoherence(const AudioBuffer& samples, int sampleRate)
{
    const auto windowLength = static_cast<Index>(std::bit_ceil(static_cast<unsigned>(sampleRate / 16)));
    Stft stft(createHannWindow(windowLength), static_cast<double>(windowLength) / 2);
    const auto getBinIndex = [&](Index frequencyHz) {
        return std::min(frequencyHz * windowLength / sampleRate + 1, stft.getBinCount());
    };
    const IndexRange bins{getBinIndex(100), getBinIndex(1500)};
    const Index pairCount = samples.cols() - 1;
    Eigen::ArrayXXcf spectra(bins.getLength(), samples.cols());
    Eigen::ArrayXXf powers = Eigen::ArrayXXf::Constant(bins.getLength(), samples.cols(), 1e-18F);
    Eigen::ArrayXXf cross = Eigen::ArrayXXf::Zero(bins.getLength(), pairCount);
    for (Index frame = 0; stft.getSampleRange(frame).end <= samples.rows(); ++frame) {
        for (Index channel = 0; channel < samples.cols(); ++channel)
            spectra.col(channel) =
                stft.computeSpectrum(samples.col(channel), frame).segment(bins.begin, bins.getLength());
        powers += spectra.abs2();
        cross += (spectra.leftCols(pairCount) * spectra.rightCols(pairCount).conjugate()).real();
    }
    cross /= powers.leftCols(pairCount).sqrt() * powers.rightCols(pairCount).sqrt();
    return {cross.topRows(getBinIndex(500) - bins.begin).mean(),
            cross.bottomRows(bins.end - getBinIndex(300)).mean()};
}

/// Returns the RMS difference in dB between the shapes of the channels' mean spectra.
float computeSpectralSpread(const FeatureTensor& features)
{
    Eigen::ArrayXXf spectra(features.getBandCount(), features.getChannelCount());
    for (Index channel = 0; channel < spectra.cols(); ++channel)
        spectra.col(channel) = features[channel].rowwise().mean() - features[channel].mean();
    return std::sqrt((spectra.colwise() - spectra.rowwise().mean()).square().mean());
}

/// Returns the loudest of up to five evenly spaced segments, ranked by the energy of their first second.
IndexRange findLoudestSegment(const Recording& recording)
{
    const Index length = std::min({recording.getLength(), analysisSeconds * recording.getSampleRate(),
                                   maxAnalyzedValueCount / recording.channels()});
    Eigen::ArrayXf energies = Eigen::ArrayXf::Zero(std::min<Index>(5, recording.getLength() / length));
    if (energies.size() == 1)
        return {0, length};
    const Index spacing = recording.getLength() / energies.size();
    runParallelLoop(energies.size(), [&](Index index, int /*worker*/) {
        const AudioBuffer samples = readFiniteSamples(
            recording, IndexRange{0, recording.getSampleRate()}.getShiftedRange(index * spacing));
        for (const auto& channel : samples.colwise())
            energies[index] += (channel - channel.mean()).square().sum();
    });
    return IndexRange{0, length}.getShiftedRange((std::ranges::max_element(energies) - energies.begin()) *
                                                 spacing);
}

} // namespace

Layout estimateLayout(const Recording& recording, const Faults& faults)
{
    const IndexRange analyzedRange = findLoudestSegment(recording);
    const AudioBuffer samples = recording.readSamples(analyzedRange);
    std::vector<Index> healthy;
    for (Index channel = 0; channel < recording.channels() && std::ssize(healthy) < maxAnalyzedChannels;
         ++channel) {
        const auto overlapsChannel = [&](const Fault& fault) {
            return fault.channel == channel &&
                   !fault.getSampleRange(recording.getSampleRate(), recording.getLength())
                        .getIntersection(analyzedRange)
                        .isEmpty();
        };
        const bool isConstant = samples.col(channel).minCoeff() == samples.col(channel).maxCoeff();
        if (std::ranges::none_of(faults, overlapsChannel) && !isConstant && samples.col(channel).allFinite())
            healthy.push_back(channel);
    }
    if (healthy.size() < 2)
        return Layout::Array;

    // The thresholds separate the validation clips of the simulated home. At low levels an array's coherence
    // is weak and the nodes' spectra are similar; in silence the layouts are indistinguishable.
    AudioBuffer observed(samples.rows(), healthy.size());
    for (Index index = 0; index < observed.cols(); ++index)
        observed.col(index) = samples.col(healthy[index]);
    const auto [low, middle] = computeNeighborCoherence(observed, recording.getSampleRate());
    if (low > 0.3F || middle > 0.15F)
        return Layout::Array;
    const float spreadDb =
        computeSpectralSpread(computeLogMel(*createMemoryRecording(observed, recording.getSampleRate())));
    return spreadDb > 0.19F || (spreadDb > 0.1F && middle < 0.025F) ? Layout::Distributed : Layout::Array;
}

} // namespace micmend
