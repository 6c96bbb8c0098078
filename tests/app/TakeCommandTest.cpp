#include "tests/support/TakeFixtures.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonArray>
#include <QProcess>

#include <map>

namespace micmend::test {

class TakeCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_takes = m_directory.filePath("takes");

    static ProcessResult runCli(const QStringList& arguments) { return runProgram("micmend-cli", arguments); }

    [[nodiscard]] QStringList getRecoverArguments(const QString& output) const
    {
        return {"recover", m_takes, "--detect", "--out", m_directory.filePath(output)};
    }

    /// Returns the contents of the files under `name` that are not hidden, by relative path.
    [[nodiscard]] std::map<QString, QByteArray> readDirectory(const QString& name) const
    {
        const QDir directory(m_directory.filePath(name));
        std::map<QString, QByteArray> contents;
        for (QDirIterator files(directory.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            contents[directory.relativeFilePath(path)] = readFile(path);
        }
        return contents;
    }

    /// Starts the command, and kills it once it has reported its first take.
    static void killAfterFirstTake(const QStringList& arguments)
    {
        QProcess process;
        process.start(getProgramPath("micmend-cli"), arguments);
        QVERIFY(process.waitForReadyRead(300'000));
        process.kill();
        QVERIFY(process.waitForFinished());
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_directory.filePath("cache").toLocal8Bit());
        writeRecorderTakes(m_takes);
        QCOMPARE(
            runCli(getRecoverArguments("whole") << "--report" << m_directory.filePath("whole/report.html"))
                .exitCode,
            0);
    }

    void testCheckListsEachTake()
    {
        const ProcessResult run =
            runCli({"check", m_takes, "--json", "--out", m_directory.filePath("labels")});
        QCOMPARE(run.exitCode, 0);
        const QJsonArray files = run.parseJsonOutput()["files"].toArray();
        QCOMPARE(files.size(), 3);
        QCOMPARE(files[1]["file"], "T003/T003_Tr1.WAV");
        QCOMPARE(files[1]["faults"], QJsonArray());
        QCOMPARE(files[2]["tracks"].toArray().size(), 3);
        for (const int index : {0, 2}) {
            QCOMPARE(files[index]["faults"].toArray().size(), 1);
            QVERIFY(files[index]["faults"][0]["channel"] == 2 && files[index]["faults"][0]["kind"] == "dead");
            for (const int output : {0, 1}) // Audacity's and Raven's
                VERIFY_CONTAINS(readFile(files[index]["outputs"][output].toString()),
                                "channel 2 failed (dead)");
        }
    }

    void testReportHasFindingsAndPictures()
    {
        const QString html = readFile(m_directory.filePath("whole/report.html"));
        VERIFY_CONTAINS(html, "Takes with faults: 2 of 3. Faults: 2, of which repaired: 2.");
        VERIFY_CONTAINS(html, "(&lt;b&gt;Boom)");
        VERIFY_CONTAINS(html, "(synthesized)");
        QVERIFY(!html.contains("<b>"));
        QCOMPARE(html.count("After repair"), 2);
        QList<QImage> images; // of each fault: before, after, color bar
        for (const QRegularExpressionMatch& match : QRegularExpression("base64,([^\"]+)").globalMatch(html))
            images.append(QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1())));
        QCOMPARE(images.size(), 6);
        QCOMPARE(images[0].pixelColor(images[0].rect().center()), QColor(Qt::white));
        QVERIFY(images[1].pixelColor(images[1].rect().center()).lightness() < 200);

        const QString singlePath = m_directory.filePath("single.html");
        QCOMPARE(runCli({"check", m_takes + "/S02_U01.CH1.wav", m_takes + "/S02_U01.CH2.wav",
                         m_takes + "/S02_U01.CH3.wav", "--report", singlePath})
                     .exitCode,
                 0);
        VERIFY_CONTAINS(readFile(singlePath), "As recorded");
        VERIFY_CONTAINS(runCli({"check", m_takes, "--report", singlePath}).standardError, "already exists");
    }

    void testKilledRunsResume()
    {
        const QStringList arguments = getRecoverArguments("killed")
                                      << "--report" << m_directory.filePath("killed/report.html");
        killAfterFirstTake(arguments);
        const ProcessResult resumed = runCli(arguments);
        QCOMPARE(resumed.exitCode, 0);
        VERIFY_CONTAINS(resumed.standardError, "an earlier run had finished");
        QVERIFY(readDirectory("killed") == readDirectory("whole"));

        QVERIFY(QFile::remove(m_directory.filePath("killed/S02_U01.CH3.wav")));
        const ProcessResult repeated = runCli(arguments);
        QCOMPARE(repeated.exitCode, 0);
        VERIFY_CONTAINS(repeated.standardError, "finished: 2 of 3");
        QVERIFY(readDirectory("killed") == readDirectory("whole"));

        const ProcessResult changed = runCli(getRecoverArguments("killed") << "--algorithm" << "none");
        QCOMPARE(changed.exitCode, 1);
        VERIFY_CONTAINS(changed.standardError, "other audio or options");
        QVERIFY(readDirectory("killed") == readDirectory("whole"));
    }

    void testShardsTogetherEqualOneRun()
    {
        QList<qsizetype> takeCounts;
        for (const char* shard : {"1/2", "2/2", "9/9"})
            takeCounts.append(runCli(getRecoverArguments("shards") << "--json" << "--shard" << shard)
                                  .parseJsonOutput()["files"]
                                  .toArray()
                                  .size());
        QCOMPARE(takeCounts, QList<qsizetype>({2, 1, 0}));
        VERIFY_CONTAINS(
            runCli(getRecoverArguments("shards") << "--report" << m_directory.filePath("shards/report.html"))
                .standardError,
            "finished: 3 of 3");
        QVERIFY(readDirectory("shards") == readDirectory("whole"));
        VERIFY_CONTAINS(runCli({"check", m_takes + "/S02_U01.CH1.wav", "--shard", "1/2"}).standardError,
                        "requires a directory");
    }

    void testBadFileFailsAloneAndLinkedInputIsProtected()
    {
        writeFile(m_directory.filePath("bad/a.wav"), "not audio");
        writeAudio(m_directory.filePath("bad/b.wav"), generateTakeSignal(true));
        const QString linkTarget = m_directory.filePath("bad-out/b.wav");
        writeAudio(linkTarget, generateTakeSignal(false));
        const QByteArray original = readFile(linkTarget);
        QVERIFY(QFile::link(linkTarget, m_directory.filePath("bad/c.wav")));
        const ProcessResult run =
            runCli({"recover", m_directory.filePath("bad"), "--detect", "--force", "--json", "--out",
                    m_directory.filePath("bad-out"), "--report", m_directory.filePath("bad.html")});
        QCOMPARE(run.exitCode, 1);
        const QJsonArray files = run.parseJsonOutput()["files"].toArray();
        VERIFY_CONTAINS(files[0]["error"].toString(), "a.wav");
        VERIFY_CONTAINS(files[1]["error"].toString(), "also an input");
        QCOMPARE(readFile(files[2]["output"].toString()), original);
        QCOMPARE(readFile(linkTarget), original);
        VERIFY_CONTAINS(readFile(m_directory.filePath("bad.html")), "could not be processed: 2");
    }
};

REGISTER_TEST(TakeCommandTest)

} // namespace micmend::test

#include "TakeCommandTest.moc"
