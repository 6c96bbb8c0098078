#include "core/audio/AudioWriter.h"
#include "core/base/CsvReader.h"
#include "core/base/Files.h"
#include "core/base/Parallel.h"
#include "core/base/StringFormat.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class AudioTest : public QObject {
    Q_OBJECT

private slots:
    void testEverySampleFormatRoundTripsExactly()
    {
        const QTemporaryDir directory;
        for (const SampleFormat format :
             {SampleFormat{false, 8}, {false, 16}, {false, 24}, {false, 32}, {true, 32}, {true, 64}}) {
            const double quantizationLevels =
                std::exp2(format.isFloat ? format.bitDepth * 3 / 4 - 1 : format.bitDepth - 1);
            AudioBufferF64 samples =
                (generateTestNoise(5000, 3).cast<double>() * 4.999 * quantizationLevels).rint() /
                quantizationLevels;
            samples.topLeftCorner(2, 1) << -1, 1 - 1 / quantizationLevels;
            const QString path = directory.filePath("exact.wav");
            saveAudio(path, {3, 44100, 5000, format},
                      [&](AudioWriter& writer) { writer.writeSamples(samples); });
            const RecordingPtr recording = openRecording({path});
            QCOMPARE(recording->getFormat().sampleFormat, format);
            QVERIFY((recording->readSamplesF64(recording->getSampleRange()) == samples).all());
        }
    }

    void testChunkedReadIsContiguous()
    {
        const QTemporaryDir directory;
        const AudioBuffer samples = (generateTestNoise(150'001, 3) * 32768).rint() / 32768;
        for (const char* name : {"long.wav", "long.flac"}) {
            saveAudio(directory.filePath(name), {3, 16000, samples.rows(), {false, 16}},
                      [&](AudioWriter& writer) { writer.writeSamples(samples.cast<double>()); });
            QVERIFY((openRecording({directory.filePath(name)})->readSamples({7, samples.rows()}) ==
                     samples.bottomRows(samples.rows() - 7))
                        .all());
        }
    }

    void testMonoFilesBecomeChannelsInArgumentOrder()
    {
        const QTemporaryDir directory;
        const AudioBuffer samples = generateTestNoise(9000, 3);
        QStringList paths;
        for (const int channel : {2, 0, 1}) {
            paths.append(directory.filePath(QString("мик %1.WAV").arg(channel)));
            writeAudio(paths.last(), samples.col(channel).head(9000 - channel));
        }
        const RecordingPtr recording = openRecording(paths);
        QCOMPARE(recording->getLength(), 9000);
        QVERIFY((recording->readSamples({8998, 9000}).col(0) == 0).all());
        QVERIFY(recording->readSamples({8999, 9000})(0, 1) != 0);
        VERIFY_CONTAINS(recording->getNotices().value(0), "differ in length");
        QVERIFY((recording->readSamples({4000, 8500}) - samples.middleRows(4000, 4500)(Eigen::all, {2, 0, 1}))
                    .abs()
                    .maxCoeff() < 2e-5F);
    }

    void testInvalidFilesReportCause()
    {
        const QTemporaryDir directory;
        const auto getPath = [&](const char* name) { return directory.filePath(name); };
        writeFile(getPath("empty.wav"), {});
        writeFile(getPath("text.wav"), "These are words, not sound.");
        writeAudio(getPath("header.wav"), AudioBuffer(0, 2));
        writeAudio(getPath("stereo.wav"), generateTestNoise(100, 2));
        writeAudio(getPath("mono.wav"), generateTestNoise(100, 1));
        writeAudio(getPath("many.wav"), generateTestNoise(100, 65));
        VERIFY_THROWS_ERROR("does not exist", openRecording({getPath("absent.wav")}));
        VERIFY_THROWS_ERROR("is empty", openRecording({getPath("empty.wav")}));
        VERIFY_THROWS_ERROR("not audio", openRecording({getPath("text.wav")}));
        VERIFY_THROWS_ERROR("no samples", openRecording({getPath("header.wav")}));
        VERIFY_THROWS_ERROR("is a directory", openRecording({directory.path()}));
        VERIFY_THROWS_ERROR("not mono", openRecording({getPath("mono.wav"), getPath("stereo.wav")}));
        VERIFY_THROWS_ERROR("limit is 64", openRecording({getPath("many.wav")}));
    }

    void testFailedSavePreservesOldFile()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("kept");
        writeFile(path, "old");
        VERIFY_THROWS_ERROR("halfway", saveFileAtomically(path, [](QFileDevice& file) {
                                file.write("new");
                                throw Error("halfway");
                            }));
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept"});
    }

    void testOutputCannotOverwriteInput()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("in/take.wav"), "sound");
        QFile::link(directory.filePath("in"), directory.filePath("link"));
        VERIFY_THROWS_ERROR("never writes", requireWritablePath(directory.filePath("link/take.wav"),
                                                                {directory.filePath("in/take.wav")}, true));
        VERIFY_THROWS_ERROR("already exists",
                            requireWritablePath(directory.filePath("in/take.wav"), {}, false));
        VERIFY_THROWS_ERROR("inside the input", requireOutsideDirectory(directory.filePath("link/new"),
                                                                        directory.filePath("in")));
        QCOMPARE(captureErrorMessage(
                     [&] { requireOutsideDirectory(directory.filePath("input"), directory.filePath("in")); }),
                 captureErrorMessage([] {}));
    }

    void testCsvReaderPreservesQuotedFields()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("t.csv"), "\xEF\xBB\xBF"
                                               "a;\"b;\"\"1\"\"\r\n2\"\r\n;\r\n 1,5 ;c");
        const std::vector<CsvRow> rows = readCsv(directory.filePath("t.csv"));
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[0].cells, QStringList({"a", "b;\"1\"\n2"}));
        QCOMPARE(rows[1].cells, QStringList({"1,5", "c"}));
        QCOMPARE(rows[1].lineNumber, 4);
    }

    void testShellCommandQuotesArguments()
    {
        const QString specialCharacters = "it's $(not) a \"command\"; really\n";
        QCOMPARE(
            runProgram("sh", {"-c", formatShellCommand({"printf", "%s", specialCharacters})}).standardOutput,
            specialCharacters);
    }

    void testParallelForPropagatesException()
    {
        VERIFY_THROWS_ERROR("seventh", runParallelLoop(100, [](Index item, int) {
                                if (item == 7)
                                    throw Error("the seventh");
                            }));
    }
};

REGISTER_TEST(AudioTest)

} // namespace micmend::test

#include "AudioTest.moc"
