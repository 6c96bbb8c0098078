#include "core/export/RepairSaver.h"

#include "core/audio/AudioCopy.h"
#include "core/audio/StoredAudio.h"
#include "core/base/Files.h"
#include "core/base/StringFormat.h"

#include <QFileInfo>

namespace micmend {
namespace {

constexpr Index blockSampleCount = Index{1} << 18; ///< of all channels
constexpr Index precomputedSeconds = 40;

/// Aborts the writing of an integer format.
struct FullScaleExceeded : std::exception {};

class RepairSaver {
public:
    RepairSaver(const RepairedRecording& repaired, IndexRange channels, const AudioFileReader* source,
                const RepairOutput& output, const ProgressCallback& progress)
        : m_repaired(repaired), m_channels(channels), m_source(source), m_output(output),
          m_progress(progress),
          m_sourcePaths(source != nullptr ? QStringList{source->getPath()} : output.inputPaths),
          m_saved{output.path, {}}
    {
    }

    SavedAudio saveFiles()
    {
        AudioFormat format = m_repaired.getFormat();
        if (m_source != nullptr) {
            if (canCopySource()) {
                copyAudioFile(*m_source, m_saved.path, [this] { saveLabels(); }, m_progress);
                return m_saved;
            }
            format = selectSourceFormat();
        }
        try {
            writeFiles(format);
        } catch (const FullScaleExceeded&) {
            // Only 64-bit floats hold every 32-bit integer.
            format.sampleFormat = {true, format.sampleFormat.bitDepth > 24 ? 64 : 32};
            selectWavPath(format);
            writeFiles(format);
            m_saved.notices +=
                Tr::tr("The repaired peaks exceed full scale, so %1 is a %2-bit floating-point WAV file.")
                    .arg(m_saved.path, QString::number(format.sampleFormat.bitDepth));
        }
        return m_saved;
    }

private:
    [[nodiscard]] Index getBlockLength() const { return blockSampleCount / m_repaired.channels(); }

    [[nodiscard]] AudioBufferF64 readBlock(IndexRange block) const
    {
        AudioBufferF64 samples = m_repaired.readSamplesF64(block);
        if (m_channels.getLength() == samples.cols())
            return samples;
        return samples.middleCols(m_channels.begin, m_channels.getLength());
    }

    /// Returns whether a sample from `firstSample` on differs from the source's, which is zero past its end.
    [[nodiscard]] bool isModified(Index firstSample) const
    {
        IndexRange candidates{m_repaired.getLength(), 0};
        for (const RepairPlan& plan : m_repaired.getPlans()) {
            // A simulated swap also modifies a channel that it does not name.
            if (plan.fault.isSimulated ||
                (m_channels.containsIndex(plan.fault.channel) && !plan.algorithm.isEmpty()))
                candidates = {
                    std::min(
                        candidates.begin,
                        plan.fault.getSampleRange(m_repaired.getSampleRate(), m_repaired.getLength()).begin),
                    m_repaired.getLength()};
        }
        if (m_source->getFormat().sampleRate != m_repaired.getSampleRate())
            return !candidates.isEmpty();
        for (Index begin = std::max(firstSample, candidates.begin); begin < candidates.end;
             begin += getBlockLength()) {
            const IndexRange block{begin, std::min(candidates.end, begin + getBlockLength())};
            AudioBufferF64 original = AudioBufferF64::Zero(block.getLength(), m_channels.getLength());
            if (const IndexRange part = block.getIntersection({0, m_source->getFormat().length});
                !part.isEmpty())
                m_source->readSamples(begin, original.topRows(part.getLength()));
            const AudioBufferF64 samples = readBlock(block);
            if (!(samples == original || (samples.isNaN() && original.isNaN())).all())
                return true;
            m_progress(0); // allows cancellation
        }
        return false;
    }

    /// A lossless file whose header states the wrong length is rewritten, since other programs believe it.
    [[nodiscard]] bool canCopySource() const
    {
        const StoredAudio& audio = m_source->getStoredAudio();
        const bool hasWrongHeader = audio.format.isLossless() && audio.lengthStatus != LengthStatus::Correct;
        std::ignore =
            m_repaired.readSamples({0, 1}); // throws if the source has changed since the repair read it
        return hasSourceSuffix(*m_source, m_saved.path) && !hasWrongHeader && !isModified(0);
    }

    /// Returns the source's format, extended if the repair continues a short track. Selects a WAV path and
    /// gives the reason if that format cannot be kept.
    AudioFormat selectSourceFormat()
    {
        AudioFormat format = m_source->getFormat();
        const bool isResampled = format.sampleRate != m_repaired.getSampleRate();
        if (isResampled || isModified(format.length))
            format.length = m_repaired.getLength();
        if (isResampled) {
            format.sampleRate = m_repaired.getSampleRate();
            format.startTimestamp.reset(); // counts samples at the source's rate
        }
        if (hasSourceSuffix(*m_source, m_saved.path))
            selectWavPath(format);
        const QString fileName = QFileInfo(m_source->getPath()).fileName();
        if (!m_source->getStoredAudio().format.isLossless())
            m_saved.notices += Tr::tr("%1 has a lossy encoding, so %2 is a 32-bit floating-point WAV file.")
                                   .arg(fileName, m_saved.path);
        else if (isResampled || m_saved.path != m_output.path)
            m_saved.notices +=
                Tr::tr("The format of %1 cannot hold its repair, so %2 is a WAV file at %3 Hz.")
                    .arg(fileName, m_saved.path, QString::number(format.sampleRate));
        return format;
    }

    [[nodiscard]] bool keepsContainer(const AudioFormat& format) const
    {
        return m_source != nullptr && canKeepSourceContainer(*m_source, m_saved.path, format);
    }

    /// Changes the path to that of a WAV file, unless the source's container can hold `format`. A copy under
    /// the source's name keeps its suffix too, so that the names in a directory stay distinct.
    void selectWavPath(const AudioFormat& format)
    {
        const QFileInfo file(m_saved.path);
        if (keepsContainer(format) || file.suffix().toLower() == "wav")
            return;
        const bool keepsSuffix =
            file.suffix().isEmpty() ||
            (m_source != nullptr && file.fileName() == QFileInfo(m_source->getPath()).fileName());
        m_saved.path =
            keepsSuffix ? m_saved.path + ".wav" : m_saved.path.chopped(file.suffix().size()) + "wav";
        for (const QString& path : {m_saved.path, getLabelsPath(m_saved.path)})
            requireWritablePath(path, m_output.inputPaths + m_output.protectedPaths, m_output.canOverwrite);
    }

    void writeSamples(const AudioFormat& format, AudioWriter& writer) const
    {
        const double halfStep = std::exp2(-format.sampleFormat.bitDepth);
        IndexRange precomputed;
        for (Index begin = 0; begin < format.length; begin += getBlockLength()) {
            const IndexRange block{begin, std::min(format.length, begin + getBlockLength())};
            if (block.end > precomputed.end) {
                precomputed = {begin, block.end + precomputedSeconds * format.sampleRate};
                m_repaired.precomputeRange(precomputed);
            }
            const AudioBufferF64 samples = readBlock(block);
            if (!format.sampleFormat.isFloat &&
                (samples.maxCoeff() > 1 - halfStep || samples.minCoeff() < -1 - halfStep))
                throw FullScaleExceeded();
            writer.writeSamples(samples);
            m_progress(static_cast<double>(block.end) / static_cast<double>(format.length));
        }
    }

    void writeFiles(const AudioFormat& format)
    {
        const AudioContents contents{format, [&](AudioWriter& writer) { writeSamples(format, writer); },
                                     [this] { saveLabels(); }};
        if (keepsContainer(format)) {
            saveAudioInSourceContainer(*m_source, m_saved.path, contents);
            return;
        }
        QStringList names;
        for (const QString& path : m_sourcePaths) {
            if (hasContainerMetadata(AudioFileReader(path, m_output.rawFormat)))
                names.append(QFileInfo(path).fileName());
        }
        saveAudio(m_saved.path, contents);
        if (!names.isEmpty())
            m_saved.notices += Tr::tr("%1 does not keep the metadata of %2, since it is not a copy of one "
                                      "whole file in the same container.")
                                   .arg(m_saved.path, formatTruncatedList(names));
    }

    /// Runs before the audio file is committed, so that it never exists without its labels.
    void saveLabels() const
    {
        saveFileAtomically(getLabelsPath(m_saved.path),
                           formatRepairLabels(m_repaired, m_channels, m_sourcePaths));
    }

    const RepairedRecording& m_repaired;
    IndexRange m_channels;
    const AudioFileReader* m_source;
    const RepairOutput& m_output;
    const ProgressCallback& m_progress;
    QStringList m_sourcePaths;
    SavedAudio m_saved;
};

} // namespace

SavedAudio saveRepairedChannels(const RepairedRecording& repaired, IndexRange channels,
                                const AudioFileReader* source, const RepairOutput& output,
                                const ProgressCallback& progress)
{
    return RepairSaver(repaired, channels, source, output, progress).saveFiles();
}

} // namespace micmend
