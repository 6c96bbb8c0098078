#include "core/audio/AudioWriter.h"
#include "core/base/Files.h"
#include "core/export/RepairedAudio.h"
#include "core/recovery/RecoveryPlan.h"
#include "tests/support/TestUtils.h"

#include <QDirIterator>
#include <QStorageInfo>
#include <QtEndian>

#include <sndfile.h>

#include <numbers>

namespace micmend::test {

/// Audio containers and malformed headers that recorders and editors produce.
class AudioFormatsTest : public QObject {
    Q_OBJECT

    static constexpr qsizetype riffSizeOffset = 4;
    static constexpr qsizetype dataSizeOffset = 40;
    static constexpr qsizetype samplesOffset = 44;

    QTemporaryDir m_directory;
    QString m_path = m_directory.filePath("Aufnahme 録音.WAV");

    /// Writes 1 s of four 16-bit channels to `m_path`, and returns the file's bytes.
    QByteArray writeValidFile()
    {
        writeAudio(m_path, generateTestNoise(16000, 4));
        return readFile(m_path);
    }

    static QByteArray patchChunkSizes(QByteArray file, quint32 riff, quint32 data)
    {
        qToLittleEndian(riff, &file[riffSizeOffset]);
        qToLittleEndian(data, &file[dataSizeOffset]);
        return file;
    }

    /// Repairs the second half of channel 0 of `paths`, and verifies that all other samples are unchanged.
    void verifyRepairPreservesHealthySamples(const QStringList& paths)
    {
        const RecordingPtr input = openRecording(paths);
        const AnnotatedRecording source =
            withFaults(input, {{.channel = 0, .start = input->getDurationSeconds() / 2}});
        const RecoverySettings settings =
            planRecovery({.method = Method::Mean}, Layout::Array, *input, source.faults).settings;
        saveRepairedAudio(source, settings, 0, m_path);

        const RecordingPtr output = openRecording({m_path});
        QCOMPARE(output->getNotices(), QStringList());
        QCOMPARE(output->getLength(), input->getLength());
        QCOMPARE(output->getSampleRate(), input->getSampleRate());
        QCOMPARE(output->getFormat().sampleFormat, input->getFormat().sampleFormat);
        QVERIFY(output->getFormat().startTimestamp == input->getFormat().startTimestamp);
        const AudioBufferF64 difference =
            output->readSamplesF64(output->getSampleRange()) - input->readSamplesF64(input->getSampleRange());
        QVERIFY(difference.allFinite());
        QVERIFY((difference.rightCols(difference.cols() - 1) == 0).all());
        QVERIFY((difference.topRows(difference.rows() / 2) == 0).all());
    }

private slots:
    void testRealFilesOpenWithoutWarningsAndAreRepaired()
    {
        REQUIRE_SHARED();
        int repairedCount = 0;
        for (QDirIterator files(getSharedPath("formats"), {"*.wav", "*.flac"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            const RecordingPtr recording = openRecording({path});
            QCOMPARE(recording->getNotices(), QStringList());
            QCOMPARE(recording->readSamples(recording->getSampleRange()).rows(), recording->getLength());
            if (recording->channels() > 1 && recording->getDurationSeconds() > 0.1) {
                verifyRepairPreservesHealthySamples({path});
                ++repairedCount;
            }
        }
        QVERIFY(repairedCount >= 6);
    }

    void testEveryContainerIsRepairedAtAnyRate()
    {
        const QString path = m_directory.filePath("take.AIF");
        for (const auto& [format, rate] : {std::pair{SF_FORMAT_AIFF | SF_FORMAT_PCM_24, 192000},
                                           {SF_FORMAT_AIFF | SF_FORMAT_PCM_S8, 8000},
                                           {SF_FORMAT_WAVEX | SF_FORMAT_PCM_32, 96000},
                                           {SF_FORMAT_WAVEX | SF_FORMAT_FLOAT, 44100},
                                           {SF_FORMAT_W64 | SF_FORMAT_DOUBLE, 11025},
                                           {SF_FORMAT_CAF | SF_FORMAT_PCM_16, 22050}}) {
            const AudioBuffer frames = generateArraySignal(0.5, 3, rate).transpose();
            SF_INFO info{0, rate, 3, format, 0, 0};
            SNDFILE* handle = sf_open(qPrintable(path), SFM_WRITE, &info);
            QCOMPARE(sf_writef_float(handle, frames.data(), frames.cols()), frames.cols());
            QCOMPARE(sf_close(handle), 0);
            verifyRepairPreservesHealthySamples({path});
        }
    }

    void testMonoFilesPreserveBwfTimeReference()
    {
        REQUIRE_SHARED();
        verifyRepairPreservesHealthySamples(
            {getSharedPath("formats/wavinfo/A101_1_1.WAV"), getSharedPath("formats/wavinfo/A101_1_2.WAV")});
        const BwfTimestamp start =
            openRecording({m_path})->getFormat().startTimestamp.value_or(BwfTimestamp());
        const QByteArray source = readFile(getSharedPath("formats/wavinfo/A101_1_1.WAV"));
        const qsizetype timeReferenceOffset = source.indexOf("bext") + 8 + 338; // EBU Tech 3285
        QVERIFY(start.samplesSinceMidnight > 0);
        QCOMPARE(start.samplesSinceMidnight,
                 qFromLittleEndian<qint64>(source.sliced(timeReferenceOffset).constData()));
    }

    void testUnfinalizedHeaderYieldsAllSamples()
    {
        const QByteArray validBytes = writeValidFile();
        const AudioBuffer samples = openRecording({m_path})->readSamples({0, 16000});
        for (const auto& [riff, data] : {std::pair<quint32, quint32>{0, 0},
                                         {8, 0},
                                         {36, 0},
                                         {0xffffffff, 0xffffffff},
                                         {0, 0xffffffff}}) {
            writeFile(m_path, patchChunkSizes(validBytes, riff, data));
            const RecordingPtr recording = openRecording({m_path});
            QCOMPARE(recording->getLength(), 16000);
            VERIFY_CONTAINS(recording->getNotices().value(0), "does not give its length. The 1.000 s");
            QVERIFY((recording->readSamples(recording->getSampleRange()) == samples).all());
            QVERIFY((recording->readSamples({9000, 9100}) == samples.middleRows(9000, 100)).all());
        }
    }

    void testTrailingMetadataIsNotReadAsSamples()
    {
        writeFile(m_path, patchChunkSizes(writeValidFile().first(samplesOffset), 60, 0) +
                              QByteArray("JUNK\x10\0\0\0", 8) + QByteArray(16, 'x'));
        VERIFY_THROWS_ERROR("no samples", openRecording({m_path}));
    }

    void testTruncatedFileYieldsCompleteFrames()
    {
        const QByteArray validBytes = writeValidFile();
        const AudioBuffer samples = openRecording({m_path})->readSamples({0, 16000});
        RandomGenerator random(1);
        for (int trial = 0; trial < 40; ++trial) {
            const Index bytes = 8 + random.drawIndex(validBytes.size() - samplesOffset - 8);
            writeFile(m_path, validBytes.first(samplesOffset + bytes));
            const RecordingPtr recording = openRecording({m_path});
            QCOMPARE(recording->getLength(), bytes / 8);
            VERIFY_CONTAINS(recording->getNotices().value(0), "cut short");
            QVERIFY(
                (recording->readSamples(recording->getSampleRange()) == samples.topRows(bytes / 8)).all());
        }
        for (qsizetype bytes = 1; bytes < samplesOffset + 8; ++bytes) {
            writeFile(m_path, validBytes.first(bytes));
            QVERIFY_THROWS_EXCEPTION(Error, openRecording({m_path}));
        }
    }

    void testFileOver4GbIsReadCompletely()
    {
        const QByteArray validBytes = writeValidFile();
        const AudioBuffer samples = openRecording({m_path})->readSamples({0, 16000});
        constexpr qint64 silentBytes = qint64{1} << 32; // sparse region; uses no disk space
        for (const QByteArray& header : {validBytes, patchChunkSizes(validBytes, 0xffffffff, 0xffffffff)}) {
            QFile file(m_path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(header.first(samplesOffset)) > 0 &&
                    file.seek(samplesOffset + silentBytes) &&
                    file.write(validBytes.sliced(samplesOffset)) > 0);
            file.close();
            const RecordingPtr recording = openRecording({m_path});
            QCOMPARE(recording->getLength(), (silentBytes / 8) + 16000);
            QVERIFY((recording->readSamples({silentBytes / 8, recording->getLength()}) == samples).all());
        }
    }

    void testFileOver4GbIsRepairedAsRf64()
    {
        if (QStorageInfo(m_directory.path()).bytesAvailable() < 8'000'000'000)
            QSKIP("Requires 8 GB of free disk space");
        // Eight float64 channels exceed 4 GB with the fewest frames. All but the last 30 s is sparse.
        constexpr Index frameBytes = 64;
        constexpr Index silentFrameCount = (Index{1} << 32) / frameBytes;
        const AudioBufferF64 tailSamples = generateArraySignal(30, 8).cast<double>();
        saveAudio(m_path, {8, 16000, tailSamples.rows(), {true, 64}, BwfTimestamp{123456}},
                  [&](AudioWriter& writer) { writer.writeSamples(tailSamples); });
        const QByteArray bytes = readFile(m_path);
        const qsizetype header = bytes.size() - tailSamples.rows() * frameBytes;
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes.first(header)) > 0 &&
                file.seek(header + silentFrameCount * frameBytes) && file.write(bytes.sliced(header)) > 0);
        file.close();

        const RecordingPtr input = openRecording({m_path});
        QFile repaired(m_directory.filePath("long.wav"));
        saveRepairedAudio(withFaults(input, {{.channel = 0, .start = input->getDurationSeconds() - 1}}), {},
                          0, repaired.fileName());
        const RecordingPtr output = openRecording({repaired.fileName()});
        QVERIFY(repaired.open(QIODevice::ReadOnly) && repaired.read(4) == "RF64" &&
                output->getNotices().isEmpty());
        QCOMPARE(output->getLength(), silentFrameCount + tailSamples.rows());
        QCOMPARE(output->getFormat().startTimestamp.value_or(BwfTimestamp()).samplesSinceMidnight, 123456);
        const AudioBufferF64 difference =
            output->readSamplesF64({silentFrameCount, output->getLength()}) - tailSamples;
        QVERIFY((difference.rightCols(7) == 0).all() &&
                (difference.topRows(tailSamples.rows() - 16001) == 0).all() && (difference != 0).any());
        QVERIFY(repaired.remove());
    }

    void testResamplingPreservesNanRange()
    {
        AudioBuffer lowRateSamples = generateTestNoise(8000, 1);
        lowRateSamples.middleRows(4000, 100).setConstant(std::numeric_limits<float>::quiet_NaN());
        const AudioBuffer merged =
            mergeFirstChannels({createMemoryRecording(lowRateSamples, 8000),
                                createMemoryRecording(generateTestNoise(16000, 1), 16000)})
                ->readSamples({0, 16000});
        QCOMPARE(findTrueRuns(merged.col(0).isNaN().eval()), std::vector({IndexRange{8000, 8200}}));
    }

    void testMonoFilesAreResampledToHighestRate()
    {
        QStringList paths;
        for (const int rate : {8000, 44100, 192000}) {
            const Eigen::ArrayXd seconds = Eigen::ArrayXd::LinSpaced(rate, 0, rate - 1) / rate;
            paths.append(m_directory.filePath(QString::number(rate) + ".wav"));
            writeAudio(paths.last(), (0.5 * (2 * std::numbers::pi * 440 * seconds).sin()).cast<float>(),
                       rate);
        }
        const RecordingPtr recording = openRecording(paths);
        QCOMPARE(recording->getSampleRate(), 192000);
        QCOMPARE(recording->getLength(), 192000);
        QCOMPARE(recording->getNotices().filter("resampled").size(), 2);
        const AudioBuffer middle = recording->readSamples({70001, 90000});
        QVERIFY((middle.colwise() - middle.col(2)).abs().maxCoeff() < 1e-3F);
        QCOMPARE(recording->readSamples({191000, 192000}).rows(), 1000);
    }

    void testModifiedOrDeletedOpenFileIsReported()
    {
        writeValidFile();
        const RecordingPtr recording = openRecording({m_path});
        writeAudio(m_path, generateTestNoise(20000, 4, 2));
        VERIFY_THROWS_ERROR("has changed since it was opened", recording->readSamples({0, 10}));
        QFile::remove(m_path);
        VERIFY_THROWS_ERROR("does not exist", recording->readSamples({0, 10}));
    }
};

REGISTER_TEST(AudioFormatsTest)

} // namespace micmend::test

#include "AudioFormatsTest.moc"
