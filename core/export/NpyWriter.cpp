#include "core/export/NpyWriter.h"

#include "core/base/Files.h"
#include "core/features/LogMel.h"

#include <QtEndian>

namespace micmend {
namespace {

constexpr Index npyHeaderBytes = 128;

/// Format version 1.0: a magic string, the length of what follows, and a Python dictionary.
QByteArray createNpyHeader(const std::vector<Index>& shape, const char* type = "<f4")
{
    const QByteArray prefix =
        QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(npyHeaderBytes - 10) + '\0';
    QStringList sizes;
    for (const Index size : shape)
        sizes.append(QString::number(size));
    const QString dictionary =
        QString("{'descr': '%1', 'fortran_order': False, 'shape': (%2), }").arg(type, sizes.join(", "));
    return (prefix + dictionary.toLatin1()).leftJustified(npyHeaderBytes - 1, ' ') + '\n';
}

void appendFloats(QFileDevice& file, const float* values, Index count)
{
    QByteArray bytes(count * Index{sizeof(float)}, Qt::Uninitialized);
    qToLittleEndian<float>(values, count, bytes.data());
    file.write(bytes);
}

/// Writes `part` at `firstFrame` of an array with `frameCount` frames.
void writeFrames(QFileDevice& file, const FeatureTensor& part, Index firstFrame, Index frameCount)
{
    for (Index row = 0; row < part.getChannelCount() * part.getBandCount(); ++row) {
        file.seek(npyHeaderBytes + (row * frameCount + firstFrame) * Index{sizeof(float)});
        appendFloats(file, part.getValues().data() + row * part.getFrameCount(), part.getFrameCount());
    }
}

} // namespace

void saveNpy(const FeatureTensor& features, const QString& path)
{
    saveFileAtomically(path, [&](QFileDevice& file) {
        file.write(
            createNpyHeader({features.getChannelCount(), features.getBandCount(), features.getFrameCount()}));
        writeFrames(file, features, 0, features.getFrameCount());
    });
}

void saveIterationsNpy(TensorShape shape, int lastIteration, const QString& path,
                       const std::function<void(const IterationVisitor&)>& runIterations)
{
    const auto [channelCount, bandCount, frameCount] = shape;
    const QByteArray header = createNpyHeader({lastIteration + 1, channelCount, bandCount, frameCount});
    saveFileAtomically(path, [&](QFileDevice& file) {
        file.write(header);
        runIterations([&](int /*iteration*/, const FeatureTensor& estimate) {
            appendFloats(file, estimate.getValues().data(), estimate.getValues().size());
        });
    });
}

void saveIterationHistoryNpy(const IterationHistory& history, const QString& path)
{
    saveIterationsNpy(history.observation.features.getShape(), history.getLastIteration(), path,
                      [&](const IterationVisitor& writeEstimate) {
                          for (int iteration = 0; iteration <= history.getLastIteration(); ++iteration)
                              writeEstimate(iteration, history.getEstimate(iteration));
                      });
}

void saveMaskNpy(const Faults& faults, const Recording& recording, const QString& path)
{
    const FrameMask mask = computeFailureMask(faults, recording.channels(), getFullFrameRange(recording));
    saveFileAtomically(path, createNpyHeader({mask.rows(), mask.cols()}, "|b1") +
                                 QByteArray(reinterpret_cast<const char*>(mask.data()), mask.size()));
}

void saveRecoveredNpy(const AnnotatedRecording& source, const RecoverySettings& settings, int iteration,
                      const QString& path, const ProgressCallback& progress)
{
    const IndexRange frames = getFullFrameRange(*source.observed);
    BlockRecoverer recoverer(source, settings, iteration);
    saveFileAtomically(path, [&](QFileDevice& file) {
        file.write(createNpyHeader(
            {source.observed->channels(), recoveryLogMelConfig.bandCount, frames.getLength()}));
        for (const ProcessingBlock& block : splitIntoBlocks(frames)) {
            writeFrames(file,
                        recoverer.recoverBlock(block).estimate.sliceFrames(block.getRelativeOutputFrames()),
                        block.outputFrames.begin, frames.getLength());
            progress(static_cast<double>(block.outputFrames.end) / static_cast<double>(frames.getLength()));
        }
    });
}

} // namespace micmend
