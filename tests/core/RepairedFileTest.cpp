#include "core/audio/AudioWriter.h"
#include "core/audio/StoredAudio.h"
#include "core/export/RepairedAudio.h"
#include "tests/support/AudioFixtures.h"

#include <QDirIterator>
#include <QScopeGuard>

#include <csignal>

#include <sys/resource.h>

namespace micmend::test {

/// A repaired file keeps everything but the repaired samples.
class RepairedFileTest : public QObject {
    Q_OBJECT

    static constexpr int flac = SF_FORMAT_FLAC | int{SF_FORMAT_PCM_16};

    QTemporaryDir m_directory;
    AudioBuffer m_samples = generateArraySignal(0.5, 4).topRows(7999);
    QByteArray m_leadingChunks =
        packChunk("bext", buildBext("A description", 12345)) + packChunk("iXML", "<BWFXML/>");
    QByteArray m_trailingChunks = packChunk("cue ", QByteArray(28, '\1')) + packChunk("Xyz1", "odd");

    QString writeInput(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_directory.filePath("in/" + name), bytes);
        return m_directory.filePath("in/" + name);
    }

    /// Repairs `faultText`, if given, and saves the result under the input's name unless `outputName` is
    /// given.
    SavedAudio repairFile(const QString& path, const QString& faultText = "polarity:1@0.1-0.2",
                          const QString& outputName = {})
    {
        const Faults faults = faultText.isEmpty() ? Faults() : Faults{parseMarkedFault(faultText)};
        const RawPcmFormat rawFormat{16000, 4, RawSampleFormat::S24Be};
        const QString outputPath =
            m_directory.filePath(outputName.isEmpty() ? QFileInfo(path).fileName() : outputName);
        const RepairOutput output{
            outputPath, {path}, true, {}, isRawPcmPath(path) ? std::optional(rawFormat) : std::nullopt};
        const RecordingPtr input = openRecording({path}, output.rawFormat);
        const RepairedRecordingPtr repaired = repairRecording(input, faults);
        requireRepairOutputFormat(*input, output);
        const SavedAudio saved = saveRepairedRecording(*repaired, output);
        const RecordingPtr result = openRecording({saved.path}, output.rawFormat);
        if (!result->getNotices().isEmpty() ||
            !areSamplesEqual(readAllSamples(*result).rightCols(1), readAllSamples(*input).rightCols(1)) ||
            (readAllSamples(*result) - readAllSamples(*repaired)).abs().maxCoeff() > 0.01F)
            throw Error("The samples of " + saved.path + " are not those of the repair");
        return saved;
    }

    /// Verifies that the repair changes bytes, and only within 0.1 s of samples of `frameBytes` each.
    void verifyOnlySamplesChange(const QString& path, Index frameBytes)
    {
        const SavedAudio saved = repairFile(path);
        QCOMPARE(saved.notices, QStringList());
        const QByteArray before = readFile(path);
        const QByteArray after = readFile(saved.path);
        QCOMPARE(after.size(), before.size());
        QVERIFY(after != before);
        const Index changedBytes =
            std::mismatch(before.rbegin(), before.rend(), after.rbegin()).first.base() -
            std::ranges::mismatch(before, after).in1;
        QVERIFY2(changedBytes <= 1600 * frameBytes, qPrintable(path));
        QCOMPARE(readFile(repairFile(path, {}).path), before);
    }

private slots:
    void testEveryUncompressedFormatChangesOnlyRepairedSamples()
    {
        int formatCount = 0;
        for (const auto& [suffix, container] : {std::pair<QString, int>{"wav", SF_FORMAT_WAV},
                                                {"bwf", SF_FORMAT_WAVEX},
                                                {"rf64", SF_FORMAT_RF64},
                                                {"w64", SF_FORMAT_W64},
                                                {"AIF", SF_FORMAT_AIFF},
                                                {"caf", SF_FORMAT_CAF},
                                                {"au", SF_FORMAT_AU},
                                                {"sph", SF_FORMAT_NIST}}) {
            for (int encoding = SF_FORMAT_PCM_S8; encoding <= SF_FORMAT_DOUBLE; ++encoding) {
                for (const int order : {SF_ENDIAN_FILE, SF_ENDIAN_LITTLE, SF_ENDIAN_BIG}) {
                    const SF_INFO info{0, 16000, 3, container | encoding | order, 0, 0};
                    if (sf_format_check(&info) == SF_FALSE)
                        continue;
                    verifyOnlySamplesChange(writeInput(QString("%1.%2").arg(info.format, 0, 16).arg(suffix),
                                                       encodeAudio(info.format, m_samples.leftCols(3))),
                                            3 * SndFormat{encoding}.getSampleFormat().bitDepth / 8);
                    ++formatCount;
                }
            }
        }
        QVERIFY(formatCount > 80);
        verifyOnlySamplesChange(
            writeInput("take.raw",
                       encodeAudio(SF_FORMAT_RAW | int{SF_FORMAT_PCM_24} | SF_ENDIAN_BIG, m_samples)),
            12);
    }

    void testEveryChunkIsKept()
    {
        const QByteArray quad = buildExtensibleWav(m_samples, m_leadingChunks, m_trailingChunks);
        verifyOnlySamplesChange(writeInput("quad.wav", quad), 8);
        verifyOnlySamplesChange(writeInput("tagged.wav", buildId3Tag() + quad + buildId3Tag()), 8);
        verifyOnlySamplesChange(
            writeInput("b-format.amb",
                       buildExtensibleWav(m_samples, {}, {}, "010000002107d3118644c8c1ca000000")),
            8);
        const auto encode = [&](int container) {
            return encodeAudio(container | SF_FORMAT_PCM_16, m_samples);
        };
        verifyOnlySamplesChange(
            writeInput("adm.wav", encode(SF_FORMAT_RF64).replace(0, 4, "BW64") + packChunk("axml", "<adm/>")),
            8);
        verifyOnlySamplesChange(
            writeInput("marked.aiff", encode(SF_FORMAT_AIFF) + packChunk("ANNO", "odd", ByteOrder::Big)), 8);
        verifyOnlySamplesChange(writeInput("marked.caf", encode(SF_FORMAT_CAF) + "uuid" +
                                                             encodeInteger(16, 8, ByteOrder::Big) +
                                                             QByteArray(16, 'x')),
                                8);
        verifyOnlySamplesChange(
            writeInput("marked.w64", encode(SF_FORMAT_W64) +
                                         QByteArray::fromHex("5662f7ab2f39d21186c700c04f8edb8a") +
                                         packLittleEndian(40, 8) + QByteArray(16, 'x')),
            8);
    }

    void testRecorderFilesKeepEveryByteOutsideRepair()
    {
        REQUIRE_SHARED();
        int fileCount = 0;
        for (QDirIterator files(getSharedPath("formats"), {"*.wav"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const AudioFormat format = openRecording({files.next()})->getFormat();
            if (format.channelCount == 1)
                continue;
            const QByteArray before = readFile(files.filePath());
            const QByteArray after = readFile(repairFile(files.filePath()).path);
            const Index tenthSecondBytes =
                Index{format.sampleRate} / 10 * format.channelCount * format.sampleFormat.bitDepth / 8;
            const Index dataOffset = before.indexOf("data") + 8;
            QCOMPARE(after.first(dataOffset + tenthSecondBytes), before.first(dataOffset + tenthSecondBytes));
            QCOMPARE(after.sliced(dataOffset + 2 * tenthSecondBytes),
                     before.sliced(dataOffset + 2 * tenthSecondBytes));
            ++fileCount;
        }
        QCOMPARE(fileCount, 5);
    }

    void testFlacAndAlacKeepTheirMetadata()
    {
        const auto packBlock = [](char type, const QByteArray& payload) {
            return type + encodeInteger(payload.size(), 3, ByteOrder::Big) + payload;
        };
        const QByteArray blocks = packBlock(2, "riff" + packChunk("bext", buildBext("", 12345))) +
                                  packBlock(1, QByteArray(9, '\0')) + packBlock(77, "unknown");
        QByteArray bytes =
            encodeAudio(flac, m_samples).insert(42, blocks + packBlock(3, QByteArray(18, '\0')));
        const QString path = writeInput("take.flac", bytes);
        const QByteArray repaired = readFile(repairFile(path).path);
        QVERIFY(
            repaired != bytes &&
            repaired.mid(42).startsWith(blocks + packBlock(3, QByteArray(8, '\xff') + QByteArray(10, '\0'))));
        QCOMPARE(decodeSequentially(m_directory.filePath("take.flac")).rows(), m_samples.rows());
        QCOMPARE(readFile(repairFile(path, {}).path), bytes);
        VERIFY_CONTAINS(repairFile(path, {}, "converted.wav").notices.join(' '),
                        "does not keep the metadata of take.flac");
        QCOMPARE(openRecording({m_directory.filePath("converted.wav")})
                     ->getFormat()
                     .startTimestamp.value_or(BwfTimestamp())
                     .samplesSinceMidnight,
                 12345);

        const QByteArray chunk = "uuid" + encodeInteger(16, 8, ByteOrder::Big) + QByteArray(16, 'x');
        bytes = encodeAudio(SF_FORMAT_CAF | int{SF_FORMAT_ALAC_16}, m_samples.leftCols(2)).insert(52, chunk);
        const QByteArray alac = readFile(repairFile(writeInput("alac.caf", bytes)).path);
        QVERIFY(alac != bytes && alac.startsWith(bytes.first(52) + chunk));
    }

    void testWrongLengthInHeaderIsCorrected()
    {
        for (const int container :
             {SF_FORMAT_WAV, SF_FORMAT_RF64, SF_FORMAT_W64, SF_FORMAT_AIFF, SF_FORMAT_CAF}) {
            const QByteArray complete = encodeAudio(container | int{SF_FORMAT_PCM_16}, m_samples);
            const QByteArray header =
                encodeAudio(container | int{SF_FORMAT_PCM_16}, m_samples.topRows(100)).chopped(800);
            QCOMPARE(
                readFile(repairFile(writeInput("stale.dat", header + complete.mid(header.size())), {}).path),
                complete);
        }
        const QByteArray complete = encodeAudio(flac, m_samples);
        QCOMPARE(readFile(repairFile(writeInput("piped.flac",
                                                QByteArray(complete).replace(22, 4, QByteArray(4, '\0'))),
                                     {})
                              .path),
                 complete);
    }

    void testLossySourceIsCopiedOrBecomesFloatWav()
    {
        for (const auto& [name, code, expectedName] :
             {std::tuple{"a.ogg", SF_FORMAT_OGG | int{SF_FORMAT_VORBIS}, "a.ogg.wav"},
              {"a.mp3", SF_FORMAT_MPEG | int{SF_FORMAT_MPEG_LAYER_III}, "a.mp3.wav"},
              {"a.wav", SF_FORMAT_WAV | int{SF_FORMAT_MS_ADPCM}, "a.wav"}}) {
            const QString path = writeInput(name, encodeAudio(code, m_samples.leftCols(2)));
            QCOMPARE(readFile(repairFile(path, {}).path), readFile(path));
            const SavedAudio saved = repairFile(path);
            QCOMPARE(saved.path, m_directory.filePath(expectedName));
            VERIFY_CONTAINS(saved.notices.join(' '), "lossy");
            QCOMPARE(openRecording({saved.path})->getFormat().sampleFormat, SampleFormat(true, 32));
        }
    }

    void testRepairBeyondFullScaleKeepsChunksInFloatWav()
    {
        AudioBuffer samples = generateArraySignal(3, 4);
        samples.col(0) *= 8;
        const SavedAudio saved =
            repairFile(writeInput("loud.amb", buildExtensibleWav(samples, m_leadingChunks, m_trailingChunks,
                                                                 "010000002107d3118644c8c1ca000000")),
                       "clip:1");
        QCOMPARE(saved.notices.size(), 1);
        VERIFY_CONTAINS(saved.notices.first(), "32-bit floating-point");
        const QByteArray bytes = readFile(saved.path);
        QVERIFY(bytes.contains(QByteArray::fromHex("33000000 030000002107d3118644c8c1ca000000") +
                               m_leadingChunks));
        QVERIFY(bytes.endsWith(m_trailingChunks));
        QVERIFY(decodeSequentially(saved.path).maxCoeff() > 1.5F);
    }

    void testEachTrackKeepsItsOwnFormatAndShortTrackIsCompleted()
    {
        const AudioBuffer samples = generateArraySignal(4, 4);
        const QStringList paths{
            writeInput("1.wav",
                       buildExtensibleWav(samples.col(0).head(48001), m_leadingChunks, m_trailingChunks)),
            writeInput("2.aif", encodeAudio(SF_FORMAT_AIFF | int{SF_FORMAT_PCM_24}, samples.col(1))),
            writeInput("3.flac", encodeAudio(flac, samples.col(2))),
            writeInput("4.flac", encodeAudio(flac, samples.col(3).head(63990)))};
        const RepairedRecordingPtr repaired =
            repairRecording(openRecording(paths), {parseMarkedFault("dead:1@3-4")});
        for (int channel = 0; channel < paths.size(); ++channel) {
            const QString path = m_directory.filePath(QFileInfo(paths[channel]).fileName());
            QCOMPARE(saveRepairedFile(*repaired, paths[channel], channel, {path, paths}).notices,
                     QStringList());
            QCOMPARE(readFile(path) == readFile(paths[channel]), channel > 0);
            QCOMPARE(readFile(getLabelsPath(path)).isEmpty(), channel > 0);
        }
        const QByteArray bytes = readFile(m_directory.filePath("1.wav"));
        QVERIFY(bytes.contains(m_leadingChunks) && bytes.endsWith(m_trailingChunks));
        const AudioBuffer completed = decodeSequentially(m_directory.filePath("1.wav"));
        QCOMPARE(completed.rows(), 64000);
        QVERIFY((completed - readAllSamples(*repaired).col(0)).abs().maxCoeff() < 2e-5F &&
                completed.bottomRows(8000).abs().maxCoeff() > 0.01F);
        VERIFY_THROWS_ERROR("never writes", saveRepairedFile(*repaired, paths[1], 1, {paths[1], {}, true}));
    }

    void testSimulatedFaultWithoutRepairIsNotCopiedAsHealthy()
    {
        const QString path = writeInput("simulated.wav", buildExtensibleWav(m_samples, {}, {}));
        const AnnotatedRecording source = withFaults(openRecording({path}), {parseSimulatedFault("dead:2")});
        const SavedAudio saved = saveRepairedRecording(
            *repairRecording(source.observed, source.faults, {.algorithm = noRepairName}),
            {m_directory.filePath("simulated.wav"), {path}});
        QVERIFY((decodeSequentially(saved.path).col(1) == 0).all());
    }

    void testFullDiskAtAnyByteKeepsOldFiles()
    {
        rlimit originalLimit{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &originalLimit), 0);
        const auto originalHandler = std::signal(SIGXFSZ, SIG_IGN); // writes then fail, as on a full disk
        const auto restoreHandler = qScopeGuard([&] { std::ignore = std::signal(SIGXFSZ, originalHandler); });
        const QString flacPath = writeInput("full.flac", encodeAudio(flac, m_samples));
        const QString wavPath =
            writeInput("full.wav", buildExtensibleWav(m_samples, m_leadingChunks, m_trailingChunks));
        for (const auto& [input, name, fault] :
             {std::tuple<QString, QString, QString>{flacPath, "full.flac", "polarity:1"},
              {wavPath, "full.flac", "polarity:1"},
              {wavPath, "full.wav", "polarity:1"},
              {flacPath, "full.wav", ""},
              {wavPath, "full.wav", ""}}) {
            const QString path = repairFile(input, fault, name).path;
            const qint64 size = QFileInfo(path).size();
            for (const qint64 maxBytes : {qint64{0}, qint64{30}, size / 2, size - 2000, size - 1}) {
                writeFile(path, "old");
                writeFile(getLabelsPath(path), "old");
                const rlimit limit{static_cast<rlim_t>(maxBytes), originalLimit.rlim_max};
                setrlimit(RLIMIT_FSIZE, &limit);
                const QString message = captureErrorMessage([&] { repairFile(input, fault, name); });
                setrlimit(RLIMIT_FSIZE, &originalLimit);
                VERIFY_CONTAINS(message, "Cannot write " + path);
                VERIFY_CONTAINS(message, qt_error_string(EFBIG));
                QCOMPARE(readFile(path) + readFile(getLabelsPath(path)), "oldold");
                QCOMPARE(QDir(m_directory.path()).entryList({name + '*'}).size(), 2);
            }
        }
    }

    void testFileThatDoesNotReadBackIsRejected()
    {
        for (const int code : {flac, SF_FORMAT_WAV | int{SF_FORMAT_FLOAT}}) {
            QTemporaryFile file;
            QVERIFY(file.open());
            AudioWriter writer(file, {code, 4, 16000});
            writer.writeSamples(m_samples.cast<double>());
            writer.finishWriting();
            writer.verifyFile(file);
            QVERIFY(file.seek(file.size() - 100));
            writeBytes(file, "corrupt");
            VERIFY_THROWS_ERROR("does not read back", writer.verifyFile(file));
        }
    }
};

REGISTER_TEST(RepairedFileTest)

} // namespace micmend::test

#include "RepairedFileTest.moc"
