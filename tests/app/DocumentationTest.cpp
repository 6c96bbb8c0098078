#include "core/base/Files.h"
#include "core/base/StringFormat.h"
#include "tests/support/TestUtils.h"

#include <QDirIterator>

namespace micmend::test {

/// Runs the `sh` blocks of each documentation page verbatim and in order. Indented commands, which are slow
/// or need the user's data, must start without a usage error or a crash.
class DocumentationTest : public QObject {
    Q_OBJECT

    static QStringList findCaptures(const QString& pattern, const QString& text)
    {
        QStringList captures;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            captures.append(match.captured(1));
        return captures;
    }

    /// Runs `script` in an empty directory with the programs on PATH. `micmend` saves a screenshot and exits
    /// instead of waiting for input.
    static ProcessResult runScript(const QString& script)
    {
        const QTemporaryDir directory;
        return runProgram(
            "bash",
            {"-ec", formatShellCommand({"cd", directory.path()}) +
                        "\nPATH=" + formatShellCommand({getProgramPath("")}) +
                        ":$PATH\nmicmend() { command micmend \"$@\" --screenshot window.png; }\n" + script});
    }

    static QStringList getAnchors(const QString& page)
    {
        QStringList anchors = findCaptures("^#+ (.*)$", readFile(page));
        for (QString& anchor : anchors)
            anchor = anchor.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
        return anchors;
    }

    static void addPageRows()
    {
        QTest::addColumn<QString>("page");
        QStringList pages{SOURCE_DIRECTORY "/README.md", SOURCE_DIRECTORY "/CONTRIBUTING.md"};
        for (QDirIterator files(SOURCE_DIRECTORY "/docs", {"*.md"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            pages.append(files.next());
        for (const QString& page : pages)
            QTest::newRow(qPrintable(QDir(SOURCE_DIRECTORY).relativeFilePath(page))) << page;
    }

private slots:
    void testDocumentedCommandsRun_data() { addPageRows(); }
    void testDocumentedCommandsRun()
    {
        QFETCH(QString, page);
        const QString text = QString(readFile(page)).remove("\\\n");
        if (text.contains("micmend-train ") && !QFile::exists(getProgramPath("micmend-train")))
            QSKIP("micmend-train is not built");
        const ProcessResult run = runScript(findCaptures("^ *```sh\n([^`]*)```", text).join('\n'));
        QVERIFY2(run.exitCode == 0, qPrintable(run.standardError));

        // Success, missing data, or the timeout. A usage error gives 2, and a crash gives −1 or more than
        // 128.
        const QList<int> expectedExitCodes{0, 1, 124};
        for (QString command : findCaptures(R"(^    (micmend[^\[$…\n]*)$)", text)) {
            command.replace("METHOD", "masked").replace(" NAME", " cnn").replace(" N ", " 1 ");
            const ProcessResult result = runScript("timeout 0.5 " + command);
            QVERIFY2(expectedExitCodes.contains(result.exitCode),
                     qPrintable(command + '\n' + result.standardError));
        }
    }

    void testLinkTargetsExist_data() { addPageRows(); }
    void testLinkTargetsExist()
    {
        QFETCH(QString, page);
        for (const QString& link :
             findCaptures(R"(\]\((?!https:)([^)]+)\))",
                          QString(readFile(page)).remove(QRegularExpression("```[^`]*```")))) {
            const QString target =
                link.startsWith('#') ? page : QFileInfo(page).dir().filePath(link.section('#', 0, 0));
            QVERIFY2(QFile::exists(target), qPrintable(link));
            QVERIFY2(!link.contains('#') || getAnchors(target).contains(link.section('#', 1)),
                     qPrintable(link));
            // The installed manual has only docs/.
            QVERIFY2(!page.contains("/docs/") ||
                         QDir::cleanPath(target).startsWith(SOURCE_DIRECTORY "/docs/"),
                     qPrintable(link));
        }
    }
};

REGISTER_TEST(DocumentationTest)

} // namespace micmend::test

#include "DocumentationTest.moc"
