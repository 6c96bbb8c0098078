#include "core/base/Files.h"
#include "core/simulation/Activities.h"
#include "core/study/StudyFile.h"
#include "tests/app/GuiDriver.h"
#include "widgets/Theme.h"

#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace micmend::test {

/// The controls of the Study tab, and its display of extreme results.
class StudyTabTest : public QObject {
    Q_OBJECT

    /// Returns a study of a missing directory, with one clip per class and 10 iterations. Unrecovered, all
    /// clips are predicted as class 0. Clip 1 is correct only at the iterations 2 to 4, and the rest always.
    /// The true MSE is lowest at iteration 2.
    static StudyResult makeStudy(int channel)
    {
        StudyResult study;
        StudyHeader& header = study.header;
        header.request.data.directory = "/missing";
        header.request.faults = {{.channel = channel, .kind = FaultKind::Dead, .isSimulated = true}};
        header.classes = getActivityLabels();
        header.clipCount = header.classes.size();
        header.method = Method::Autoencoder;
        header.iterationCount = 10;
        header.stoppingRule = {StoppingRule::Kind::Fixed, 3};
        header.digest = QString::number(channel);
        for (int label = 0; label < header.clipCount; ++label) {
            auto clip = std::make_shared<ClipResult>();
            clip->clipIndex = clip->labelIndex = clip->cleanPrediction = label;
            clip->name = clip->session = QString::number(label);
            clip->failedPrediction = 0;
            for (int iteration = 0; iteration <= header.iterationCount; ++iteration) {
                clip->recoveredPredictions.push_back(label == 1 && std::abs(iteration - 3) > 1 ? 0 : label);
                clip->curves.trueMse.push_back(static_cast<float>(5 + channel + std::abs(iteration - 2)));
                clip->curves.residualMse.push_back(iteration == 0 ? NAN : 1 / static_cast<float>(iteration));
            }
            study.clipResults.push_back(clip);
        }
        return study;
    }

    static void openStudy(GuiDriver& driver, int channel)
    {
        const QTemporaryDir directory;
        saveStudy(makeStudy(channel), directory.filePath("run.mmstudy"));
        driver.dropFiles({directory.filePath("run.mmstudy")});
    }

    /// Returns the bounding rectangle of the pixels of `image` that differ clearly from its top left one.
    static QRect findInkRect(const QImage& image)
    {
        QRect inkRect;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel(0, 0))) > 60)
                    inkRect |= QRect(x, y, 1, 1);
            }
        }
        return inkRect;
    }

private slots:
    void testStudyWithoutAudioShowsOverRecoveryAtItsStopIteration()
    {
        GuiDriver driver;
        openStudy(driver, 0);
        QCOMPARE(driver.getErrorText(), "");
        QCOMPARE(driver.appState.cursor.getIteration(), 3);
        const std::vector<ShadedRange> expectedRanges{{"over-recovered", {2, 10}}, {"F1 falls", {4, 10}}};
        QCOMPARE(driver.findWidget<LinePlot>("f1").getContent().shadedRanges, expectedRanges);
        VERIFY_CONTAINS(driver.findWidget<QLabel>("overRecoveryCost").text(),
                        "Macro F1 falls by 14.8 points after iteration 4. True MSE rises from 5.00 to 13.00");
        driver.saveScreenshot("study-shaded");

        driver.pressKey(Qt::Key_T);
        QVERIFY(driver.findWidget<LinePlot>("f1").getContent().shadedRanges.empty());
        QVERIFY(!driver.findWidget<LinePlot>("clipHeatmap").getContent().heatmap);
        QVERIFY(!driver.getVisibleText().contains("True MSE rises"));
    }

    void testOffScaleReferenceIsArrowAtBottomEdge()
    {
        GuiDriver driver;
        openStudy(driver, 0);
        auto& plot = driver.findWidget<LinePlot>("f1");
        const ReferenceLine& unrecovered = plot.getContent().referenceLines.at(1);
        QCOMPARE(unrecovered.name, "unrecovered 2.2");
        const QImage image = plot.grab(plot.getPlotRect()).toImage();
        QRect coloredRect;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                coloredRect |= image.pixelColor(x, y) == unrecovered.color ? QRect(x, y, 1, 1) : QRect();
        }
        QVERIFY(!coloredRect.isEmpty() && coloredRect.width() < image.width() / 2);
        QVERIFY(coloredRect.top() > image.height() - 20);
    }

    void testRecallDifferenceOf100FitsItsCell()
    {
        GuiDriver driver;
        openStudy(driver, 0);
        driver.selectComboItem("first", "Unrecovered");
        driver.selectComboItem("measure", "Recall");
        auto& view = driver.findWidget<ConfusionView>();
        for (const auto& [column, difference] : {std::pair(0, -100), {4, 100}}) {
            QCOMPARE(view.getPanes()[2].values(4, column), difference);
            const QImage cell = view.grab(view.getCellRect({2, 4, column}).adjusted(0, 0, -1, -1)).toImage();
            const QRect inkRect = findInkRect(cell);
            QVERIFY(inkRect.width() > cell.width() / 2);
            QVERIFY(inkRect.left() > 0 && inkRect.right() < cell.width() - 1);
        }
        driver.saveScreenshot("study-recall");
    }

    void testPinnedRunsHaveDistinctColorsAndShortLegend()
    {
        GuiDriver driver;
        for (int channel = 0; channel < 5; ++channel) { // as many as one pinned run and a sweep
            openStudy(driver, channel);
            driver.clickWidget("pin");
        }
        driver.showTab("studyPlots", "Run MSE");
        for (const QString name : {"f1", "studyMse"}) {
            auto& plot = driver.findWidget<LinePlot>(name);
            const std::vector<PlotCurve>& curves = plot.getContent().curves;
            QVERIFY(curves.size() >= 6 && std::ranges::contains(curves, "dead:2", &PlotCurve::name));
            for (const PlotCurve& curve : curves)
                QCOMPARE(std::ranges::count(curves, curve.color, &PlotCurve::color), 1);
            QVERIFY(plot.getPlotRect().top() < 4 * QFontMetrics(theme::getSmallFont()).height());
        }
        driver.saveScreenshot("study-pinned");
    }

    void testDoubleClickOnRunStartsOnlyThatStudy()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.selectComboItem("method", "Mean");
        driver.showTab("tabs", "Study");
        driver.selectComboItem("split", "Fold 1");
        auto& button = driver.findWidget<QPushButton>("run");
        const QRect geometry = button.geometry();
        QRect busyGeometry;
        driver.doubleClickAt(button, button.rect().topRight() + QPoint(-3, 8),
                             [&] { busyGeometry = button.geometry(); });
        QCOMPARE(busyGeometry, geometry);
        QCOMPARE(driver.appState.runs.getCurrentRun()->result.header.request,
                 driver.appState.studyLauncher.createRequest());
        QVERIFY(driver.appState.runs.getCurrentRun()->result.isComplete() && driver.getErrorText().isEmpty());
    }
};

REGISTER_TEST(StudyTabTest)

} // namespace micmend::test

#include "StudyTabTest.moc"
