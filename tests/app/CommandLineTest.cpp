#include "core/audio/AudioWriter.h"
#include "core/base/Files.h"
#include "core/base/StringFormat.h"
#include "core/faults/FaultInjector.h"
#include "core/faults/LabelTable.h"
#include "tests/support/TestUtils.h"

#include <QImage>
#include <QJsonArray>
#include <QProcess>

namespace micmend::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_scenePath = m_directory.filePath("a scene.wav");

    static ProcessResult runCli(const QStringList& arguments) { return runProgram("micmend-cli", arguments); }
    static QJsonObject runCliAsJson(const QStringList& arguments)
    {
        return runCli(arguments + QStringList{"--json"}).parseJsonOutput();
    }

    static QStringList getQuickStudyArguments()
    {
        return {"study",        getSmallDatasetPath(),
                "--layout",     "distributed",
                "--simulate",   "dead:3",
                "--method",     "autoencoder",
                "--iterations", "2"};
    }

private slots:
    void initTestCase() { writeAudio(m_scenePath, generateHomeScene("dishwashing")); }

    void testInfoDescribesFilesDirectoriesAndModels()
    {
        QCOMPARE(runCliAsJson({"info", m_scenePath}),
                 QJsonObject({{"channels", 4}, {"sample_rate", 16000}, {"frames", 160000}}));
        const QJsonObject directoryInfo = runCliAsJson({"info", getSmallDatasetPath()});
        QVERIFY(directoryInfo["clips"] == 144 && directoryInfo["missing"] == 0 &&
                directoryInfo["classes"]["eating"] == 16);
        const QJsonObject models = runCliAsJson({"models"});
        QCOMPARE(models["models"][1]["architecture"], "autoencoder");
        QCOMPARE(models["models"][1]["layout"], "distributed");
        VERIFY_CONTAINS(models["models"][1]["trained_on"].toString(), "simulated");
    }

    void testSeparateAcceptsOnlyArrayLayout()
    {
        const QString array = m_directory.filePath("array.wav");
        writeAudio(array, generateArraySignal(
                              2, 4)); // the delay between adjacent microphones is one sample (2.1 cm)
        const QJsonObject result =
            runCliAsJson({"separate", array, "--out", m_directory.filePath("sources.wav")});
        VERIFY_NEAR(result["directions"][0].toDouble(), 115, 5);
        QCOMPARE(runCliAsJson({"info", m_directory.filePath("sources.wav")})["channels"],
                 result["directions"].toArray().size());
        const ProcessResult failedRun = runCli({"separate", m_scenePath, "--layout", "distributed"});
        QVERIFY(failedRun.exitCode == 1 && failedRun.standardError.contains("metres apart"));
    }

    void testClassifyWithEveryClassifier()
    {
        const QString clip = getSmallDatasetPath() + "/audio/DevNode3_ex7_1.wav";
        for (const QString name : {"convmixer", "dcase-baseline", "cnn", "cnn-shared", "ps-cnn"})
            QCOMPARE(runCliAsJson({"classify", clip, "--classifier", name})["label"], "vacuum_cleaner");
        QCOMPARE(runCli({"classify", clip, "--classifier", "dcase-baseline", "--fail", "2"}).exitCode, 0);
        VERIFY_CONTAINS(runCli({"classify", clip, "--fail", "2"}).standardError, "needs every channel");
        VERIFY_CONTAINS(runCli({"classify", m_scenePath, "--layout", "distributed", "--classifier", "ps-cnn"})
                            .standardError,
                        "trained for the array layout");
    }

    void testLabelFileFaultsPropagateToMaskAndTrace()
    {
        const QString degraded = m_directory.filePath("hum.wav");
        const QString labels = m_directory.filePath("found.txt");
        QCOMPARE(runCli({"damage", m_scenePath, "--simulate", "hum:2@3-6", "--out", degraded}).exitCode, 0);
        QCOMPARE(readFile(degraded + ".labels.txt"),
                 "3.000000\t6.000000\tchannel 2 simulated hum (already in the audio)\n");
        QCOMPARE(runCli({"check", degraded, "--out", labels}).exitCode, 0);
        QCOMPARE(runCli({"recover", degraded, "--faults", labels, "--method", "mean", "--out",
                         m_directory.filePath("masked.npy"), "--mask", m_directory.filePath("mask.npy")})
                     .exitCode,
                 0);
        const QByteArray mask = readFile(m_directory.filePath("mask.npy"));
        QVERIFY(mask.contains("'|b1'") && mask.size() == 128 + 4 * 497 && mask[128 + 497 + 225] == 1 &&
                mask[128 + 225] == 0);
        QCOMPARE(runCli({"trace", degraded, "--faults", labels, "--method", "autoencoder", "--iterations",
                         "2", "--frames", "100-200", "--out", m_directory.filePath("t.npy")})
                     .exitCode,
                 0);
        VERIFY_CONTAINS(readFile(m_directory.filePath("t.npy")).first(128).sliced(10), "(3, 4, 40, 100)");
    }

    void testHeadlessGuiExport()
    {
        const QTemporaryDir outputDirectory;
        QStringList arguments{m_scenePath, "--simulate", "dead:3", "--iterations", "2",          "--size",
                              "640x300",   "--scale",    "1.5",    "--layout",     "distributed"};
        for (const QString exportSpec :
             {"lanes=a.png", "bands=b.svg", "trust=c.pdf", "regions=d.csv", "trajectory=e.npy",
              "labels=f.txt", "report=g.html", "frames=h", "command=i.sh"})
            arguments << "--export"
                      << exportSpec.section('=', 0, 0) + '=' +
                             outputDirectory.filePath(exportSpec.section('=', 1));
        QCOMPARE(runProgram("micmend", arguments).exitCode, 0);
        QCOMPARE(QDir(outputDirectory.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 9);
        QCOMPARE(QImage(outputDirectory.filePath("a.png")).size(), QSize(960, 450));
        VERIFY_CONTAINS(readFile(outputDirectory.filePath("i.sh")),
                        "/a scene.wav' --layout distributed --frames 0-497 --simulate dead:3");
        VERIFY_CONTAINS(runProgram("micmend", arguments).standardError, "already exists");
        VERIFY_CONTAINS(runProgram("micmend", {m_scenePath, "--force", "--fail", "1", "--export",
                                               "repaired=" + m_scenePath})
                            .standardError,
                        "never writes");
        VERIFY_CONTAINS(
            runProgram("micmend", {m_scenePath, "--export", "nothing=" + outputDirectory.filePath("x.png")})
                .standardError,
            "study-mse");
    }

    void testFeaturesAreSavedAsNpy()
    {
        const QString outputPath = m_directory.filePath("features.npy");
        QCOMPARE(runCli({"features", m_scenePath, "--out", outputPath}).exitCode, 0);
        QCOMPARE(readFile(outputPath).size(), 128 + 4 * 4 * 40 * 497);
        QVERIFY(readFile(outputPath)
                    .startsWith(QByteArray("\x93NUMPY\x01\x00\x76\x00", 10) +
                                "{'descr': '<f4', 'fortran_order': False, 'shape': (4, 40, 497), }"));
        QCOMPARE(
            runCli({"recover", m_scenePath, "--fail", "4", "--out", m_directory.filePath("recovered.npy")})
                .exitCode,
            0);
        constexpr qsizetype healthyBytes = 128 + 4 * 3 * 40 * 497;
        QCOMPARE(readFile(m_directory.filePath("recovered.npy")).first(healthyBytes),
                 readFile(outputPath).first(healthyBytes));
        QVERIFY(readFile(m_directory.filePath("recovered.npy")) != readFile(outputPath));
    }

    void testRecoverAndClassifyJsonOutput()
    {
        const QJsonObject marked = runCliAsJson({"recover", "--fail", "2@1-3", m_scenePath, "--fail", "4",
                                                 "--stop", "fixed:2", "--iterations", "4"});
        QVERIFY(marked["method"] == "autoencoder" && marked["chosen"] == 2 &&
                marked["iterations"].toArray().size() == 5);
        QVERIFY(marked["iterations"][0]["residual_mse"].isNull() &&
                marked["iterations"][4]["true_mse"].isNull());
        const QJsonObject automatic = runCliAsJson({"recover", m_scenePath, "--simulate", "dead:3"});
        QVERIFY(automatic["trial"]["checked"].toBool());
        QVERIFY(automatic["iterations"][automatic["chosen"].toInt()]["true_mse"].toDouble() <
                automatic["iterations"][0]["true_mse"].toDouble());
        const QJsonObject classified = runCliAsJson({"classify", m_scenePath});
        QCOMPARE(classified["label"], "dishwashing");
        QCOMPARE(classified["probabilities"].toObject().size(), 9);
    }

    void testKinectRecoveryRunsThirtyIterations()
    {
        REQUIRE_SHARED()
        const QJsonArray iterations =
            runCliAsJson(QStringList{"recover", "--simulate", "dead:2", "--method", "autoencoder"} +
                         getKinectFiles())["iterations"]
                .toArray();
        QCOMPARE(iterations.size(), 31);
        QVERIFY(iterations[30]["index"] == 30 && iterations[30]["true_mse"].toDouble() > 0 &&
                iterations[30]["residual_mse"].isDouble());
    }

    void testAutoencoderOnArrayIsLabeledAsMean()
    {
        const QStringList arguments{"recover", m_scenePath, "--simulate",  "dead:2@1-2",   "--layout",
                                    "array",   "--method",  "autoencoder", "--iterations", "1"};
        VERIFY_CONTAINS(runCli(arguments).standardError, "The result is the mean of the other channels");
        QCOMPARE(runCliAsJson(arguments)["effective_method"], "mean");
        QCOMPARE(runCliAsJson(arguments + QStringList{"--stop", "fixed:1"})["effective_method"],
                 "autoencoder");
    }

    void testDamageLabelsGiveMarkedFaults()
    {
        const QString path = m_directory.filePath("damaged.wav");
        QCOMPARE(runCli({"damage", m_scenePath, "--simulate", "swap:2@1-2", "--out", path}).exitCode, 0);
        QCOMPARE(loadFaultLabels(path + ".labels.txt"),
                 Faults({parseMarkedFault("swap:2@1-2,source=1"), parseMarkedFault("swap:1@1-2,source=2")}));
        const QString renamedPath = m_directory.filePath("renamed.txt");
        QVERIFY(QFile::rename(path + ".labels.txt", renamedPath));
        const QJsonObject result =
            runCliAsJson({"recover", path, "--faults", renamedPath, "--method", "mean"});
        QVERIFY(result["iterations"][0]["true_mse"].isNull());
        QCOMPARE(result["faults"][0]["kind"], "swap");
    }

    void testFixedStoppingRuleIsReachedAndPrinted()
    {
        const QString path = m_directory.filePath("one-second.wav");
        writeAudio(path, generateArraySignal(1, 4));
        const QStringList arguments{"recover", path, "--simulate", "dead:1", "--layout", "distributed"};
        const QJsonObject extended = runCliAsJson(arguments + QStringList{"--stop", "fixed:50"});
        QVERIFY(extended["chosen"] == 50 && extended["stop"] == "fixed:50");
        const QJsonObject limited =
            runCliAsJson(arguments + QStringList{"--model", "autoencoder-paper", "--iterations", "1"});
        QVERIFY(limited["chosen"] == 1 && limited["stop"] == "fixed:1");
    }

    void testRecoverReportsAlgorithmAndExpectedSnr()
    {
        const QString healthyPath = m_directory.filePath("array.wav");
        const QString path = m_directory.filePath("clipped.wav");
        writeAudio(healthyPath, generateArraySignal(4, 4));
        QCOMPARE(runCli({"damage", healthyPath, "--simulate", "clip:2@1-2", "--out", path}).exitCode, 0);
        const auto repairSpan = [&](const QStringList& options) {
            const QStringList arguments{"recover", path, "--force", "--out",
                                        m_directory.filePath("declipped.wav")};
            return runCliAsJson(arguments + options)["faults"].toArray().first().toObject();
        };
        const QJsonObject diagnosed = repairSpan({"--fail", "2@1-2"});
        QVERIFY(diagnosed["channel"] == 2 && diagnosed["kind"] == "clip" &&
                diagnosed["algorithm"] == "declip");
        VERIFY_NEAR(diagnosed["modified_seconds"].toDouble(), 0.3, 0.01);
        QVERIFY(diagnosed["expected_snr_db"]["after"].toDouble() >
                diagnosed["expected_snr_db"]["before"].toDouble() + 10);
        QCOMPARE(repairSpan({"--fail", "clip:2@1-2", "--method", "mean"})["algorithm"], "reconstruct");
        QVERIFY(repairSpan({"--fail", "clip:2@1-2", "--algorithm", "none"})["algorithm"].isNull());
        QVERIFY(repairSpan({"--fail", "dead:2", "--healthy-audio", healthyPath})["expected_snr_db"]
                    .toObject()["after"]
                    .toDouble() > 25);
        VERIFY_CONTAINS(runCli({"recover", path, "--fail", "hum:3@1-2"}).standardError, "is not repaired");
        QCOMPARE(runCli({"recover", path, "--fail", "2", "--algorithm", "magic"}).exitCode, 2);
    }

    void testCheckReportsAdvisoriesAndHonorsChannelOptions()
    {
        const QString path = m_directory.filePath("unused.wav");
        const QString outputPath = m_directory.filePath("unused-repaired.wav");
        AudioBuffer samples = generateArraySignal(4, 5);
        samples.col(4).setZero();
        samples.block(16000, 0, 16000, 2).setZero();
        samples.middleRows(48000, 2000).setZero();
        writeAudio(path, samples);
        const ProcessResult check = runCli({"check", path, "--json"});
        VERIFY_CONTAINS(check.standardError, "--layout or --fail dead:5");
        QVERIFY(check.parseJsonOutput()["advisories"][0]["channel"] == 5);
        QCOMPARE(runCliAsJson({"check", path, "--channels", "2-4"})["faults"].toArray().size(), 4);
        QVERIFY(runCliAsJson({"check", path, "--layout", "array"})["faults"][0]["channel"] == 5);

        const QJsonObject result =
            runCliAsJson({"recover", path, "--detect", "--exclude-channels", "1", "--out", outputPath});
        const QJsonArray faults = result["faults"].toArray();
        QVERIFY(faults.size() == 4 && faults[0]["channel"] == 2 && faults[0]["algorithm"] == "reconstruct");
        QVERIFY(faults[1]["algorithm"].isNull() && result["advisories"].toArray().size() == 1);
        const AudioBuffer changes = openRecording({outputPath})->readSamples({0, 64000}) -
                                    openRecording({path})->readSamples({0, 64000});
        QCOMPARE(findTrueRuns((changes != 0).colwise().any().eval()), std::vector({IndexRange{1, 2}}));

        VERIFY_CONTAINS(runCli({"check", path, "--channels", "2-6"}).standardError, "expected 1 to 5");
        VERIFY_CONTAINS(runCli({"recover", path, "--fail", "1", "--channels", "2-4"}).standardError, "omits");
        QCOMPARE(runCli({"check", path, "--channels", "3-2"}).exitCode, 2);
    }

    void testBatchRepairOfDetectedFaults()
    {
        const RecordingPtr degraded =
            withFaults(openRecording({m_scenePath}), {parseSimulatedFault("hum:2@4-7")}).observed;
        writeAudio(m_directory.filePath("in/day/broken.wav"),
                   degraded->readSamples(degraded->getSampleRange()));
        writeFile(m_directory.filePath("in/healthy.wav"), readFile(m_scenePath));
        writeFile(m_directory.filePath("in/text.wav"), "not sound");
        const QJsonObject checkResult = runCliAsJson({"check", m_directory.filePath("in/day/broken.wav")});
        QVERIFY(checkResult["faults"][0]["channel"] == 2 && checkResult["faults"][0]["kind"] == "hum");

        const ProcessResult run =
            runCli({"recover", m_directory.filePath("in"), "--detect", "--out", m_directory.filePath("out")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.standardError, "1 of 3 files");
        QCOMPARE(runCliAsJson({"check", m_directory.filePath("out/day/broken.wav")})["faults"], QJsonArray());
        VERIFY_CONTAINS(readFile(m_directory.filePath("out/day/broken.wav.labels.txt")),
                        "channel 2 repaired (dehum)");
        QCOMPARE(readFile(m_directory.filePath("out/healthy.wav")), readFile(m_scenePath));

        writeFile(m_directory.filePath("in/in/text.wav"),
                  readFile(m_scenePath)); // its output path is in/text.wav
        VERIFY_CONTAINS(runCli({"recover", m_directory.filePath("in"), "--detect", "--force", "--out",
                                m_directory.path()})
                            .standardError,
                        "inside the input");
        QCOMPARE(readFile(m_directory.filePath("in/text.wav")), "not sound");
    }

    void testDegenerateInputYieldsFiniteOutputOrError()
    {
        AudioBuffer withNan = generateArraySignal(2, 4);
        withNan.col(2).segment(9000, 4000).setConstant(std::numeric_limits<float>::quiet_NaN());
        const QString path = m_directory.filePath("odd.wav");
        const QString outputPath = m_directory.filePath("odd-out.wav");
        for (const AudioBuffer& samples : std::initializer_list<AudioBuffer>{
                 AudioBuffer::Zero(32000, 4), generateTestNoise(100, 4), generateArraySignal(2, 4) * 1e-6F,
                 generateArraySignal(2, 4) * 32768, withNan}) {
            saveAudio(path, {4, 16000, samples.rows(), {}},
                      [&](AudioWriter& writer) { writer.writeSamples(samples.cast<double>()); });
            const ProcessResult run =
                runCli({"recover", path, "--fail", "3", "--force", "--out", outputPath});
            if (samples.rows() < 1024) {
                VERIFY_CONTAINS(run.standardError, "short");
                QCOMPARE(run.exitCode, 1);
                continue;
            }
            QCOMPARE(run.exitCode, 0);
            const AudioBuffer repaired = openRecording({outputPath})->readSamples({0, samples.rows()});
            QVERIFY(repaired.allFinite());
            const float healthy = computeRms(samples.col(1) - samples.col(1).mean());
            VERIFY_NEAR(computeRms(repaired.col(2) - repaired.col(2).mean()), healthy, (healthy / 2) + 1e-6F);
        }
    }

    void testExitCodesForInvalidInputAndUsage()
    {
        writeAudio(m_directory.filePath("mono.wav"), generateTestNoise(16000, 1));
        const std::vector<std::tuple<QStringList, int, QString>> cases{
            {{"info", m_directory.filePath("absent.wav")}, 1, "does not exist"},
            {{"recover", m_directory.filePath("mono.wav"), "--fail", "1"}, 1, "mono"},
            {{"recover", m_scenePath, "--fail", "5"}, 1, "out of range"},
            {{"recover", m_scenePath, "--fail", "1", "--fail", "2", "--fail", "3", "--simulate", "hum:4"},
             1,
             "Every channel"},
            {{"recover", m_scenePath, "--fail", "1", "--out", m_scenePath, "--force"}, 1, "never writes"},
            {{"study", getSmallDatasetPath(), "--layout", "array", "--simulate", "dead:9"},
             1,
             "out of range"},
            {{"recover", m_scenePath}, 2, "--fail"},
            {{"recover", m_scenePath, "--simulate", "broken:1"}, 2, "dropout"},
            {{"recover", m_scenePath, "--fail", "1", "--iterations", "1001"}, 2, "1000"},
            {{}, 2, "subcommand"}};
        for (const auto& [arguments, status, expectedMessage] : cases) {
            const ProcessResult run = runCli(arguments);
            VERIFY_CONTAINS(run.standardError, expectedMessage);
            QCOMPARE(run.exitCode, status);
            QCOMPARE(run.standardOutput, "");
        }
    }

    void testMergedParallelShardsMatchSingleRun()
    {
        const QJsonObject unshardedResult = runCliAsJson(getQuickStudyArguments());
        QVERIFY(unshardedResult["classes"].toArray().size() == 9 &&
                unshardedResult["iterations"].toArray().size() == 3 && unshardedResult["clips"] == 36);
        QCOMPARE(unshardedResult["clean"]["confusion"][0][0], 4);
        QVERIFY(unshardedResult["stopped"]["macro_f1"].toDouble() >
                unshardedResult["failed"]["macro_f1"].toDouble());

        const QString shardCommand = formatShellCommand(QStringList{getProgramPath("micmend-cli")} +
                                                        getQuickStudyArguments() + QStringList{"--out"}) +
                                     ' ' + formatShellCommand({m_directory.path()}) +
                                     "/{}.mmstudy --shard {}/3";
        QCOMPARE(runProgram("parallel", {"OMP_NUM_THREADS=1 " + shardCommand, ":::", "1", "2", "3"}).exitCode,
                 0);
        QCOMPARE(runCliAsJson({"merge", m_directory.filePath("3.mmstudy"), m_directory.filePath("1.mmstudy"),
                               m_directory.filePath("2.mmstudy")}),
                 unshardedResult);
    }

    void testKilledStudyResumes()
    {
        const QString outputPath = m_directory.filePath("killed.mmstudy");
        const QStringList arguments = getQuickStudyArguments() + QStringList{"--out", outputPath};
        QProcess process;
        process.start(getProgramPath("micmend-cli"), arguments);
        QVERIFY(QTest::qWaitFor([&] { return QFileInfo(outputPath + ".partial").size() > 3000; }, 60000));
        process.kill();
        process.waitForFinished();
        QVERIFY(!QFile::exists(outputPath));
        const QByteArray journal = readFile(outputPath + ".partial");
        const ProcessResult otherRun = runCli(QStringList(arguments).replaceInStrings("dead:3", "hum:1"));
        VERIFY_CONTAINS(otherRun.standardError,
                        "unfinished study with other settings or audio (faults: dead:3;");
        QVERIFY(otherRun.exitCode == 1 && readFile(outputPath + ".partial") == journal);
        QCOMPARE(runCliAsJson(arguments), runCliAsJson(getQuickStudyArguments()));
        QVERIFY(QFile::exists(outputPath) && !QFile::exists(outputPath + ".partial"));
    }

    void testTable3AndSweepOutput()
    {
        const QJsonObject table = runCliAsJson({"table3", getSmallDatasetPath(), "--fold", "1"});
        QCOMPARE(table["rows"][3]["published_macro_f1"], 82.09);
        const QJsonObject study =
            runCliAsJson({"study", getSmallDatasetPath(), "--layout", "distributed", "--fold", "1",
                          "--simulate", "dead:1", "--method", "autoencoder"});
        double maxF1 = 0;
        for (const QJsonValue iteration : study["iterations"].toArray())
            maxF1 = std::max(maxF1, iteration["macro_f1"].toDouble());
        QVERIFY(maxF1 > 0);
        QCOMPARE(table["rows"][3]["macro_f1"].toDouble(), maxF1);

        const QStringList arguments{
            getSmallDatasetPath(), "--layout", "distributed", "--method", "mean", "--fold", "2"};
        const QJsonValue channel = runCliAsJson(QStringList{"sweep"} + arguments).value("channels")[3];
        const QJsonObject channelStudy =
            runCliAsJson(QStringList{"study", "--simulate", "dead:4"} + arguments);
        QCOMPARE(channel["channel"], 4);
        QVERIFY(channel["stopped"]["true_mse"].toDouble() > 0);
        QCOMPARE(channel["stopped"]["true_mse"], channelStudy["stopped"]["true_mse"]);
        QCOMPARE(channel["failed"]["macro_f1"], channelStudy["failed"]["macro_f1"]);
    }

    void testScreenshotIsSavedOrErrorIsReported()
    {
        const QString outputPath = m_directory.filePath("window.png");
        const ProcessResult failedRun =
            runProgram("micmend", {m_scenePath, "--fail", "7", "--screenshot", outputPath});
        VERIFY_CONTAINS(failedRun.standardError, "out of range");
        QVERIFY(failedRun.exitCode == 1 && !QFile::exists(outputPath));
        QCOMPARE(runProgram("micmend", {m_scenePath, "--simulate", "clip:1@2-5", "--iteration", "3",
                                        "--language", "en", "--screenshot", outputPath})
                     .exitCode,
                 0);
        QCOMPARE(QImage(outputPath).width(), 1366);
    }
};

REGISTER_TEST(CommandLineTest)

} // namespace micmend::test

#include "CommandLineTest.moc"
