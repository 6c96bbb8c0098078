#include "core/spatial/SourceSeparator.h"

#include "core/dsp/Resample.h"
#include "core/dsp/Stft.h"
#include "core/features/LogMel.h"
#include "core/features/MelTransform.h"
#include "core/spatial/MusicLocalizer.h"

namespace micmend {
namespace {

constexpr float integerScale = 32768; // assumed by HARK's η and epsilons
constexpr Index separatedBlockFrames = 1024;
constexpr Index harkHop = harkLogMelConfig.hopLength;
constexpr Index harkWindow = harkLogMelConfig.windowLength;
constexpr Index harkBinCount = harkWindow / 2 + 1;

} // namespace

void requireArrayLayout(Layout layout)
{
    if (layout == Layout::Distributed) {
        throw Error(Tr::tr(
            "Separation requires one compact array, but the layout is distributed. Nodes are metres apart "
            "and have independent clocks, so their phase differences do not indicate direction."));
    }
}

SourceSeparator::SourceSeparator(RecordingPtr recording, ArrayGeometry geometry,
                                 const SeparationSettings& settings, const ProgressCallback& progress)
    : m_recording(std::move(recording)), m_geometry(std::move(geometry)), m_settings(settings)
{
    const IndexRange start = getSampleRangeOfFrames(
        getFullFrameRange(*m_recording).getIntersection({0, framesPerClip}), *m_recording);
    m_dcOffsets = readFiniteSamples(*m_recording, start).colwise().mean();
    MusicLocalizer localizer(m_geometry);
    visitFrames(
        getCompleteFrameRange(), [&](const Eigen::ArrayXXcf& frame) { localizer.addFrame(frame); }, progress);
    m_spatialSpectrum = localizer.computeSpatialSpectrum();
    m_directions = findPeakDirections(m_spatialSpectrum, m_geometry.isLinear());
}

AudioFormat SourceSeparator::getOutputFormat() const
{
    return {static_cast<int>(m_directions.size()),
            harkLogMelConfig.sampleRate,
            getResampledLength(m_recording->getLength(), m_recording->getSampleRate(),
                               harkLogMelConfig.sampleRate),
            {}};
}

void SourceSeparator::separateSources(const std::function<void(const AudioBuffer&)>& writeBlock,
                                      const ProgressCallback& progress) const
{
    const AudioFormat format = getOutputFormat();
    const Signal window = harkLogMelConfig.createPaddedWindow();
    Signal overlap = Signal::Zero(harkHop); // of the squared window, which varies at this hop
    for (Index sample = 0; sample < harkWindow; ++sample)
        overlap[sample % harkHop] += window[sample] * window[sample] * harkWindow * integerScale;

    const IndexRange frames{-harkWindow / harkHop, roundUpToMultiple(format.length, harkHop) / harkHop};
    Ghdss filter = createInitialFilter();
    Stft stft(window, harkHop);
    AudioBuffer sum = AudioBuffer::Zero(harkWindow + harkHop, format.channelCount);
    Index frameIndex = frames.begin;
    const auto addFrame = [&](const Eigen::ArrayXXcf& frame) {
        const Eigen::ArrayXXcf outputs = getCompleteFrameRange().containsIndex(frameIndex)
                                             ? filter.separateFrameAndAdapt(frame)
                                             : filter.separateFrame(frame);
        for (Index source = 0; source < outputs.cols(); ++source)
            sum.col(source).head(harkWindow) += stft.invertSpectrum(outputs.col(source));
        const Index finishedCount = IndexRange{frameIndex * harkHop, (frameIndex + 1) * harkHop}
                                        .getIntersection({0, format.length})
                                        .getLength();
        if (finishedCount > 0)
            writeBlock(sum.topRows(finishedCount).colwise() / overlap.head(finishedCount));
        sum.topRows(harkWindow) = sum.bottomRows(harkWindow).eval();
        ++frameIndex;
    };
    visitFrames(frames, addFrame, progress);
}

FeatureMatrix SourceSeparator::computeStrongestSourceFeatures() const
{
    Ghdss filter = createInitialFilter();
    Eigen::ArrayXXcf spectra(harkBinCount, getCompleteFrameRange().getLength());
    Index column = 0;
    const auto storeStrongestSource = [&](const Eigen::ArrayXXcf& frame) {
        spectra.col(column++) = filter.separateFrameAndAdapt(frame).col(0) / integerScale;
    };
    visitFrames(getCompleteFrameRange(), storeStrongestSource, ignoreProgress);
    return MelTransform(harkLogMelConfig).transformSpectra(spectra);
}

void SourceSeparator::visitFrames(IndexRange frames,
                                  const std::function<void(const Eigen::ArrayXXcf&)>& visitFrame,
                                  const ProgressCallback& progress) const
{
    Stft stft(harkLogMelConfig.createPaddedWindow() * integerScale, harkHop);
    Eigen::ArrayXXcf frame(harkBinCount, m_recording->channels());
    for (Index first = frames.begin; first < frames.end; first += separatedBlockFrames) {
        const Index count = std::min(separatedBlockFrames, frames.end - first);
        const IndexRange requestedRange{first * harkHop, (first + count - 1) * harkHop + harkWindow};
        const IndexRange availableRange = requestedRange.getIntersection({0, getOutputFormat().length});
        const ResamplingRange source(availableRange, harkLogMelConfig.sampleRate,
                                     m_recording->getSampleRate(), m_recording->getLength());
        AudioBuffer samples = AudioBuffer::Zero(requestedRange.getLength(), frame.cols());
        samples.middleRows(availableRange.begin - requestedRange.begin, availableRange.getLength()) =
            resampleAudio(readFiniteSamples(*m_recording, source.inputRange).rowwise() -
                              m_dcOffsets.transpose(),
                          m_recording->getSampleRate(), harkLogMelConfig.sampleRate)
                .middleRows(source.outputOffset, availableRange.getLength());
        for (Index index = 0; index < count; ++index) {
            for (Index channel = 0; channel < frame.cols(); ++channel)
                frame.col(channel) = stft.computeSpectrum(samples.col(channel), index);
            frame.row(0).setZero(); // HARK skips it
            visitFrame(frame);
        }
        progress(static_cast<double>(first + count - frames.begin) / static_cast<double>(frames.getLength()));
    }
}

Ghdss SourceSeparator::createInitialFilter() const
{
    Ghdss::PerSourceMatrices transfers;
    for (const double degrees : m_directions) {
        Eigen::ArrayXXcf& transfer = transfers.emplace_back(harkBinCount, m_geometry.getMicrophoneCount());
        for (Index bin = 0; bin < harkBinCount; ++bin)
            transfer.row(bin) =
                m_geometry.computeTransferFunction(harkLogMelConfig.getBinFrequency(bin), degrees);
    }
    return {std::move(transfers), m_settings};
}

IndexRange SourceSeparator::getCompleteFrameRange() const
{
    return {0, harkLogMelConfig.getFrameCount(m_recording->getLength(), m_recording->getSampleRate())};
}

} // namespace micmend
