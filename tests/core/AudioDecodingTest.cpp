#include "core/audio/StoredAudio.h"
#include "core/base/Parallel.h"
#include "core/base/StringFormat.h"
#include "core/dataset/DatasetLoader.h"
#include "core/dataset/DirectoryListing.h"
#include "tests/support/AudioFixtures.h"

#include <filesystem>
#include <fstream>

namespace micmend::test {

/// Files whose header, or libsndfile's reading of it, does not describe their samples.
class AudioDecodingTest : public QObject {
    Q_OBJECT

    static constexpr int mp3 = SF_FORMAT_MPEG | int{SF_FORMAT_MPEG_LAYER_III};
    static constexpr int vorbis = SF_FORMAT_OGG | int{SF_FORMAT_VORBIS};
    static constexpr int pcm16 = SF_FORMAT_PCM_16;

    QTemporaryDir m_directory;
    int m_fileCount = 0;

    QString writeInput(const QString& suffix, const QByteArray& bytes)
    {
        const QString path = m_directory.filePath(QString::number(++m_fileCount) + suffix);
        writeFile(path, bytes);
        return path;
    }

    /// Verifies all samples and some ranges of `path`, and that its only notice contains `notice`, if given.
    static void verifySamples(const QString& path, const AudioBuffer& expected, const QString& notice = {})
    {
        const RecordingPtr recording = openRecording({path});
        QCOMPARE(recording->getLength(), expected.rows());
        QCOMPARE(recording->getNotices().size(), notice.isEmpty() ? 0 : 1);
        VERIFY_CONTAINS(recording->getNotices().value(0), notice);
        for (Index count = 1; count < expected.rows(); count *= 3)
            QVERIFY(areSamplesEqual(recording->readSamples({expected.rows() - count, expected.rows()}),
                                    expected.bottomRows(count)));
        QVERIFY(areSamplesEqual(readAllSamples(*recording), expected));
    }

private slots:
    void testStaleHeaderYieldsAllSamplesInEveryContainer()
    {
        const AudioBuffer samples = generateTestNoise(12001, 3);
        for (const int container :
             std::array<int, 6>{SF_FORMAT_WAV, SF_FORMAT_WAV | int{SF_ENDIAN_BIG}, SF_FORMAT_RF64,
                                SF_FORMAT_W64, SF_FORMAT_AIFF, SF_FORMAT_CAF}) {
            const QByteArray complete = encodeAudio(container | pcm16, samples);
            const AudioBuffer expected = decodeSequentially(writeInput(".wav", complete));
            const qsizetype headerBytes = encodeAudio(container | pcm16, samples.topRows(4)).size() - 24;
            const QByteArray data = complete.mid(headerBytes, 2 * samples.size());
            for (const Index statedLength : {0, 4, 4000, 11996}) {
                const QByteArray header =
                    encodeAudio(container | pcm16, samples.topRows(statedLength)).first(headerBytes);
                verifySamples(writeInput(".wav", header + data), expected, "does not give its length");
            }
            verifySamples(writeInput(".wav", complete.first(headerBytes + 6003)), expected.topRows(1000),
                          "cut short");
        }
    }

    void testWavPipedPast2GbYieldsAllSamples()
    {
        constexpr qint64 soxPlaceholder = 0x7ffff000;
        const AudioBuffer samples = generateTestNoise(1000, 4);
        const QByteArray complete = encodeAudio(SF_FORMAT_WAV | pcm16, samples);
        const AudioBuffer expected = decodeSequentially(writeInput(".wav", complete));
        const QByteArray header = complete.first(44)
                                      .replace(4, 4, packLittleEndian(soxPlaceholder + 36, 4))
                                      .replace(40, 4, packLittleEndian(soxPlaceholder, 4));
        verifySamples(writeInput(".wav", header + complete.mid(44)), expected, "does not give its length");
        for (const qint64 silentBytes : {soxPlaceholder, qint64{3} << 30, qint64{7} << 30}) { // sparse
            QFile file(writeInput(".wav", header));
            QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(44 + silentBytes) &&
                    file.write(complete.mid(44)) > 0 && file.flush());
            const RecordingPtr recording = openRecording({file.fileName()});
            QCOMPARE(recording->getLength(), silentBytes / 8 + 1000);
            VERIFY_CONTAINS(recording->getNotices().value(0), "does not give its length");
            QVERIFY(
                areSamplesEqual(recording->readSamples({silentBytes / 8, recording->getLength()}), expected));
        }
    }

    void testTagsAndPaddingAreNotReadAsSamples()
    {
        const QByteArray id3v1 = QByteArray("TAGtitle").leftJustified(128, ' ');
        for (const int container : {SF_FORMAT_WAV, SF_FORMAT_AIFF, SF_FORMAT_FLAC}) {
            const QByteArray bytes =
                encodeAudio(container | int{SF_FORMAT_PCM_24}, generateTestNoise(1001, 1));
            const AudioBuffer expected = decodeSequentially(writeInput(".wav", bytes));
            for (const QByteArray& trailer :
                 {id3v1, buildId3Tag(), QByteArray(511, '\0'),
                  packChunk("note", "odd", container == SF_FORMAT_AIFF ? ByteOrder::Big : ByteOrder::Little)})
                verifySamples(writeInput(".wav", bytes + trailer), expected);
            verifySamples(writeInput(".wav", buildId3Tag() + bytes), expected);
        }
        const QByteArray wav = encodeAudio(SF_FORMAT_WAV | pcm16, generateTestNoise(1000, 2));
        verifySamples(writeInput(".wav", wav + wav), decodeSequentially(writeInput(".wav", wav)),
                      "Another recording");
    }

    void testMp3WithoutXingHeaderYieldsAllSamples()
    {
        for (const auto& [rate, channelCount] : {std::pair{44100, 2}, {16000, 1}, {8000, 2}}) {
            // An estimate from the first frame is too short if that is the largest, and too long otherwise.
            for (const bool startsLoud : {true, false}) {
                AudioBuffer samples = AudioBuffer::Zero(Index{3} * rate, channelCount);
                samples.middleRows(startsLoud ? 0 : 2 * rate, rate) =
                    5 * generateTestNoise(rate, channelCount);
                const QByteArray bytes = encodeAudio(mp3, samples, rate);
                const QString path = writeInput(".mp3", bytes);
                const AudioBuffer expected = decodeSequentially(path);
                verifySamples(path, expected);

                const QByteArray frames =
                    bytes.mid(bytes.indexOf(bytes.first(2), bytes.indexOf("LAME") + 36));
                for (const QByteArray& tag : {QByteArray(), buildId3Tag() + QByteArray(7, '\0')}) {
                    const RecordingPtr recording = openRecording({writeInput(".mp3", tag + frames)});
                    constexpr Index codecDelay = 1105;
                    QCOMPARE(recording->getNotices(), QStringList());
                    QVERIFY(IndexRange(0, 2304).containsIndex(recording->getLength() - codecDelay -
                                                              samples.rows()));
                    QVERIFY((readAllSamples(*recording).middleRows(codecDelay, samples.rows()) - expected)
                                .abs()
                                .maxCoeff() < 1e-5F);
                }
            }
        }
    }

    void testFlacOfUnknownOrWrongLengthYieldsAllSamples()
    {
        const QByteArray bytes =
            encodeAudio(SF_FORMAT_FLAC | int{SF_FORMAT_PCM_24}, generateTestNoise(30000, 2));
        const AudioBuffer expected = decodeSequentially(writeInput(".flac", bytes));
        for (const int statedLength : {0, 4096, 29999, 30001, 1'000'000})
            verifySamples(writeInput(".flac", QByteArray(bytes).replace(
                                                  22, 4, encodeInteger(statedLength, 4, ByteOrder::Big))),
                          expected, statedLength > 30000 ? "cut short" : "does not give its length");
        verifySamples(writeInput(".flac", bytes.chopped(100)), expected.topRows(7 * 4096), "cut short");
    }

    void testCorruptFrameIsReported()
    {
        for (const int code : {SF_FORMAT_FLAC | pcm16, vorbis}) {
            QByteArray bytes = encodeAudio(code, generateTestNoise(160'000, 2));
            bytes.replace(bytes.size() / 2, 8, "corrupt!");
            VERIFY_THROWS_ERROR("is corrupt", readAllSamples(*openRecording({writeInput(".dat", bytes)})));
        }
    }

    void testSeeksYieldSamplesOfSequentialDecode()
    {
        for (const auto& [code, seconds] : {std::pair{vorbis, 62},
                                            {SF_FORMAT_OGG | int{SF_FORMAT_OPUS}, 3},
                                            {SF_FORMAT_WAV | int{SF_FORMAT_GSM610}, 2},
                                            {SF_FORMAT_WAV | int{SF_FORMAT_IMA_ADPCM}, 2},
                                            {SF_FORMAT_CAF | int{SF_FORMAT_ALAC_16}, 2}}) {
            const QString path =
                writeInput(".dat", encodeAudio(code, generateTestNoise(Index{8000} * seconds, 1), 8000));
            verifySamples(path, decodeSequentially(path));
        }
    }

    void testJoinedOrTruncatedLossyFilesYieldEveryStream()
    {
        for (const int code : {mp3, vorbis}) {
            const QByteArray first = encodeAudio(code, generateTestNoise(64000, 2));
            const QByteArray second = encodeAudio(code, generateTestNoise(9000, 2, 2));
            AudioBuffer expected(73000, 2);
            expected << decodeSequentially(writeInput(".dat", first)),
                decodeSequentially(writeInput(".dat", second));
            verifySamples(writeInput(".dat", first + second), expected, "2 separate streams");
            VERIFY_THROWS_ERROR("to 1 channels at 8000 Hz",
                                openRecording({writeInput(
                                    ".dat", first + encodeAudio(code, generateTestNoise(9000, 1), 8000))}));

            const RecordingPtr truncated =
                openRecording({writeInput(".dat", first.first(first.size() * 3 / 4))});
            VERIFY_CONTAINS(truncated->getNotices().value(0), "cut short");
            QVERIFY(IndexRange(16000, 64000).containsIndex(readAllSamples(*truncated).rows()));
        }
    }

    void testRawPcmOpensGivenItsFormat()
    {
        const AudioBuffer samples = generateTestNoise(1000, 3);
        for (const auto& [name, code] : {std::pair<QString, int>{"u8", SF_FORMAT_PCM_U8},
                                         {"s8", SF_FORMAT_PCM_S8},
                                         {"s16", pcm16},
                                         {"s24", SF_FORMAT_PCM_24},
                                         {"s32", SF_FORMAT_PCM_32},
                                         {"f32", SF_FORMAT_FLOAT},
                                         {"f64", SF_FORMAT_DOUBLE}}) {
            for (const auto& [suffix, order] :
                 {std::pair<QString, int>{"le", SF_ENDIAN_LITTLE}, {"be", SF_ENDIAN_BIG}}) {
                const QString path = writeInput(".RAW", encodeAudio(SF_FORMAT_RAW | code | order, samples));
                VERIFY_THROWS_ERROR("--raw-rate", openRecording({path}));
                const RecordingPtr recording = openRecording(
                    {path},
                    RawPcmFormat{22050, 3,
                                 parseEnum<RawSampleFormat>(name.size() == 2 ? name : name + suffix)});
                QCOMPARE(recording->getSampleRate(), 22050);
                QCOMPARE(recording->getLength(), 1000);
                QVERIFY((readAllSamples(*recording) - samples).abs().maxCoeff() < 0.01F);
            }
        }
    }

    void testUnsupportedFormatIsNamedWithConversionCommand()
    {
        const QByteArray bytes =
            QByteArray::fromHex("0000001c") + QByteArray("ftypM4A ").leftJustified(100, '\0');
        for (const char* suffix : {" it's.m4a", ".mp4", ".wav"}) {
            const QString path = writeInput(suffix, bytes);
            VERIFY_THROWS_ERROR("MPEG-4", openRecording({path}));
            VERIFY_THROWS_ERROR(formatShellCommand({"ffmpeg", "-i", path}), openRecording({path}));
        }
    }

    void testDirectoryListsOrReportsEveryAudioFile()
    {
        const QTemporaryDir directory;
        for (const char* name : {"a/1.opus", "a/2.amb", "a/3.m4a", "a/4.raw", "a/._1.opus", "a/notes.pdf"})
            writeFile(directory.filePath(name),
                      encodeAudio(SF_FORMAT_WAV | pcm16, generateTestNoise(100, 2)));
        const std::filesystem::path root = QDir(directory.path()).filesystemPath();
        std::ofstream(root / "K\xfc"
                             "che.wav")
            << "audio";
        std::filesystem::create_directory(root / "B\xfcro");
        std::filesystem::create_directory_symlink(root, root / "a/cycle");

        const DirectoryListing listing(directory.path());
        QCOMPARE(listing.audioFiles, QStringList({"a/1.opus", "a/2.amb"}));
        QCOMPARE(listing.notices.size(), 3);
        for (const char* part : {"UTF-8: 2 (B%FCro, K%FCche.wav)", "(a/3.m4a)", "(a/4.raw)"})
            VERIFY_CONTAINS(openDataset({.directory = directory.path()}).notices.join(' '), part);
        VERIFY_THROWS_ERROR("not valid UTF-8",
                            openRecording({directory.filePath(QString::fromUtf8("K\xfc"
                                                                                "che.wav"))}));
        std::filesystem::remove_all(root);
    }

    void testUnreadableFileDoesNotAffectOthers()
    {
        const QString healthyPath =
            writeInput(".wav", encodeAudio(SF_FORMAT_WAV | pcm16, generateTestNoise(100, 2)));
        const QString unreadablePath = writeInput(".wav", "These are words, not sound.");
        const AudioBuffer expected = decodeSequentially(healthyPath);
        QFile file(unreadablePath);
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
        VERIFY_THROWS_ERROR("not audio", probeAudioFile(file));
        QCOMPARE(readBytes(file, {0, 5}), "These"); // the descriptor is still open
        std::atomic<int> failureCount = 0;
        runParallelLoop(2000, [&](Index index, int /*worker*/) {
            const QString message = captureErrorMessage([&] {
                if (!areSamplesEqual(
                        readAllSamples(*openRecording({index % 2 == 0 ? healthyPath : unreadablePath})),
                        expected))
                    throw Error("wrong samples");
            });
            failureCount +=
                int{index % 2 == 0 ? message != captureErrorMessage([] {}) : !message.contains("not audio")};
        });
        QCOMPARE(failureCount.load(), 0);
    }
};

REGISTER_TEST(AudioDecodingTest)

} // namespace micmend::test

#include "AudioDecodingTest.moc"
