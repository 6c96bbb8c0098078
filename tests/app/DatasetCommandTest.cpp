// Data sets on the command line, and the agreement of commands on the same audio.

#include "core/base/Json.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class DatasetCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    static QJsonValue runCliAsJson(const QStringList& arguments)
    {
        const ProcessResult result = runProgram("micmend-cli", arguments + QStringList{"--json"});
        if (result.exitCode != 0)
            throw Error(result.standardError);
        return result.parseJsonOutput();
    }

private slots:
    void testInfoShowsDerivationAndTakesColumnOptions()
    {
        const QString directory = m_directory.filePath("columns");
        writeAudio(directory + "/a.wav", generateTestNoise(2000, 2));
        writeFile(directory + "/meta/clips.csv", "file,machine,state,fold\na.wav,pump,ok,3\n");
        const ProcessResult refusal = runProgram("micmend-cli", {"info", directory});
        QCOMPARE(refusal.exitCode, 1);
        VERIFY_CONTAINS(refusal.standardError, "--label-column");

        const QStringList arguments{"info",  directory,          "--label-column",
                                    "state", "--session-column", "machine"};
        VERIFY_CONTAINS(runProgram("micmend-cli", arguments).standardOutput,
                        "Sessions: column “machine” of clips.csv.");
        const QJsonValue info = runCliAsJson(arguments);
        QVERIFY(info["classes"]["ok"] == 1 && info["folds"]["3"] == 1);
        QCOMPARE(info["derivation"]["labels"], "column “state” of clips.csv");
    }

    void testSweepReportsClipsThatLackAChannel()
    {
        const QString directory = m_directory.filePath("mixed");
        for (int index = 1; index <= 3; ++index)
            writeAudio(directory + QString("/%1.wav").arg(index),
                       generateTestNoise(16000, index == 3 ? 3 : 4, index));
        const QStringList arguments{"sweep", directory, "--layout", "array", "--method", "mean"};
        VERIFY_CONTAINS(runProgram("micmend-cli", arguments).standardError, "3 was not scored");
        const QJsonValue channels = runCliAsJson(arguments)["channels"];
        QVERIFY(channels[0]["unscored"] == QJsonArray() && channels[3]["unscored"] == QJsonArray{"3"});
    }

    void testCommandsAgreeOnLaggedNodes()
    {
        const AudioBuffer scene = generateHomeScene("social_activity");
        QStringList files;
        for (int node = 0; node < 4; ++node) {
            files.append(m_directory.filePath(QString("lagged/Node%1_a.wav").arg(node + 1)));
            writeAudio(files.last(), scene.col(node).segment(node * Index{3200}, 144000));
        }
        const QStringList options{"--layout", "distributed", "--simulate", "dead:2", "--method", "mean"};
        const QStringList dataset{m_directory.filePath("lagged")};
        const double expectedMse =
            runCliAsJson(QStringList{"study"} + dataset + options)["stopped"]["true_mse"].toDouble();
        for (const QString command : {"recover", "trace"})
            VERIFY_NEAR(
                runCliAsJson(QStringList{command} + files + options)["iterations"][0]["true_mse"].toDouble(),
                expectedMse, 1e-3);
        const QString savedPath = m_directory.filePath("lagged.wav");
        const QJsonValue saved = runCliAsJson(QStringList{"recover", "--out", savedPath} + files + options);
        VERIFY_NEAR(saved["iterations"][0]["true_mse"].toDouble(), expectedMse, 1e-3);
        QCOMPARE(openRecording({savedPath})->getLength(), 144000);

        const QJsonValue clip = runCliAsJson(QStringList{"trace", "--clip", "a"} + dataset + options);
        const QJsonValue classified = runCliAsJson(QStringList{"classify"} + files + options.first(2));
        for (const QString& label : clip["clean"].toObject().keys())
            VERIFY_NEAR(classified["probabilities"][label].toDouble(), clip["clean"][label].toDouble(), 1e-4);
    }
};

REGISTER_TEST(DatasetCommandTest)

} // namespace micmend::test

#include "DatasetCommandTest.moc"
