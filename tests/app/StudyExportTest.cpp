#include "core/base/CsvReader.h"
#include "core/base/Files.h"
#include "core/study/StudyFile.h"
#include "core/study/StudyMetrics.h"
#include "tests/support/TestUtils.h"

#include <QImage>
#include <QRegularExpression>

namespace micmend::test {

/// Exports tables and printed figures of one saved study from the command line.
class StudyExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    [[nodiscard]] QString getPath(const QString& name) const { return m_directory.filePath(name); }

    /// `exports` have the form WHAT=NAME.
    [[nodiscard]] ProcessResult exportStudy(const QStringList& exports, QStringList arguments = {}) const
    {
        for (const QString& item : exports)
            arguments << "--export" << item.section('=', 0, 0) + '=' + getPath(item.section('=', 1));
        return runProgram("micmend", arguments << getPath("run.mmstudy"));
    }

    [[nodiscard]] QStringList findCaptures(const QString& name, const QString& pattern) const
    {
        QStringList captures;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern).globalMatch(QString::fromLatin1(readFile(getPath(name)))))
            captures.append(match.captured(1));
        return captures;
    }

    [[nodiscard]] double getPdfWidthMillimeters(const QString& name) const
    {
        return findCaptures(name, "/MediaBox .0 0 ([0-9.]+)").value(0).toDouble() * 25.4 / 72;
    }

private slots:
    void initTestCase()
    {
        const ProcessResult result = runProgram(
            "micmend-cli", {"study", getSmallDatasetPath(), "--layout", "distributed", "--split", "sessions",
                            "--simulate", "dead:4", "--method", "autoencoder", "--iterations", "4", "--stop",
                            "fixed:3", "--out", getPath("run.mmstudy"), "--table", getPath("study.csv")});
        VERIFY_CONTAINS(result.standardOutput, "of 18 clips end more than 10% above their best MSE");
    }

    void testMergeWritesSameTableAsStudy()
    {
        const QByteArray table = readFile(getPath("study.csv"));
        QVERIFY(table.startsWith(
            "clip,session,label,iteration,predicted,label_probability,residual_mse,true_mse\r\n"));
        QCOMPARE(table.count('\n'), 1 + 18 * 5);
        const QStringList arguments{"merge", getPath("run.mmstudy"), "--table", getPath("merge.csv")};
        QCOMPARE(runProgram("micmend-cli", arguments).exitCode, 0);
        QCOMPARE(readFile(getPath("merge.csv")), table);
        VERIFY_CONTAINS(runProgram("micmend-cli", arguments).standardError, "already exists");
    }

    void testStudyFileExportsUseItsOwnSettings()
    {
        QCOMPARE(
            exportStudy({"matrices=matrices.csv", "clip-table=clips.csv", "mse=mse.svg", "table=gui.csv"})
                .standardError,
            "");
        VERIFY_CONTAINS(readFile(getPath("matrices.csv")), "Iteration 3,");
        QCOMPARE(readCsv(getPath("clips.csv")).size(), 1U + 18);
        const QString svg = readFile(getPath("mse.svg"));
        VERIFY_CONTAINS(svg, readCsv(getPath("clips.csv")).at(1).getCell(0));
        VERIFY_CONTAINS(svg, "Channel 4");
        QCOMPARE(readFile(getPath("gui.csv")), readFile(getPath("study.csv")));
    }

    void testColumnPresetIsLegibleInGrayscaleFromDarkTheme()
    {
        const QStringList names{"f1", "class-f1", "clip-heatmap", "matrices", "stages", "lanes", "bars"};
        QStringList exports{"f1=f1.png", "f1=f1.pdf"};
        for (const QString& name : names)
            exports.append(QString("%1=%1.svg").arg(name));
        QCOMPARE(exportStudy(exports, {"--dark", "--preset", "column"}).standardError, "");
        VERIFY_NEAR(getPdfWidthMillimeters("f1.pdf"), 85, 0.3);
        QCOMPARE(QImage(getPath("f1.png")).pixelColor(0, 0), QColor(Qt::white));
        for (const QString& name : names) {
            const QStringList fontSizes = findCaptures(name + ".svg", "<text[^>]* font-size=.([0-9.]+)");
            QVERIFY(fontSizes.size() > 5);
            for (const QString& pixels : fontSizes)
                QVERIFY2(pixels.toDouble() * 72 / 96 >= 7, qPrintable(name + ' ' + pixels));
            QVERIFY2(findCaptures(name + ".svg", "(#191c22|#e3e7ed|#6fa5f7|#c39af0|#ff8a55)").isEmpty(),
                     qPrintable(name));
        }
        QVERIFY(findCaptures("f1.pdf", "(/Subtype /Image)").isEmpty());
        QStringList dashPatterns = findCaptures("f1.svg", "stroke-dasharray=.([0-9.,]+)");
        dashPatterns.removeDuplicates();
        QVERIFY(dashPatterns.size() >= 3); // the two MSE curves, and a reference line
    }

    void testSlidesPresetFillsFullHd()
    {
        QCOMPARE(exportStudy({"f1=slide.png"}, {"--preset", "slides"}).standardError, "");
        QCOMPARE(QImage(getPath("slide.png")).size(), QSize(1920, 1080));
        QCOMPARE(exportStudy({"f1=x.png"}, {"--preset", "slides", "--size", "400x300"}).exitCode, 2);
    }

    void testPaperExportWritesFiguresAndTable()
    {
        QCOMPARE(exportStudy({"paper=paper"}).standardError, "");
        for (const QString name : {"fig5", "fig8", "fig9", "table3"})
            VERIFY_NEAR(getPdfWidthMillimeters("paper/" + name + ".pdf"), 85, 0.3);
        for (const QString name : {"fig6", "fig7"})
            VERIFY_NEAR(getPdfWidthMillimeters("paper/" + name + ".pdf"), 175, 0.3);
        const StudySummary summary(loadStudy(getPath("run.mmstudy")));
        const auto rows = readCsv(getPath("paper/table3.csv"));
        VERIFY_NEAR(rows.at(2).parseNumber(1).value(), summary.iterations[0].getMacroF1(), 0.01);
        QCOMPARE(rows.at(2).getCell(3), "74.24");
        VERIFY_CONTAINS(exportStudy({"paper=paper"}).standardError, "is not empty");
    }
};

REGISTER_TEST(StudyExportTest)

} // namespace micmend::test

#include "StudyExportTest.moc"
