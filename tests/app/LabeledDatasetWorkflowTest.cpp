#include "core/base/CsvReader.h"
#include "core/base/Files.h"
#include "core/dataset/SinsLabels.h"
#include "tests/app/GuiDriver.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStandardPaths>
#include <QTextBrowser>

namespace micmend::test {

/// End-to-end workflow: open a labeled data set, fail a channel, run a study and compare the classifiers.
class LabeledDatasetWorkflowTest : public QObject {
    Q_OBJECT

    static constexpr int sampleRate = 16000;

    /// Returns the four-channel audio of one SINS node (`nodeIndex` from 0 to 3), with one looped scene of
    /// the labeled activity per interval.
    static AudioBuffer simulateSinsFile(const std::vector<SinsInterval>& intervals, int nodeIndex,
                                        Timestamp start, Index length)
    {
        static std::map<Index, AudioBuffer> scenes;
        AudioBuffer samples(length, 4);
        for (Index offset = 0; offset < length;) {
            const Timestamp time = start + static_cast<double>(offset) / sampleRate;
            const auto interval = std::ranges::upper_bound(intervals, time, {}, &SinsInterval::end);
            const Index index = interval - intervals.begin();
            if (!scenes.contains(index))
                scenes[index] = generateHomeScene(interval->label, 2 * static_cast<int>(index));
            const AudioBuffer& scene = scenes[index];
            const Index phase = std::llround(time * sampleRate) % scene.rows();
            const Index count = std::min({length - offset, scene.rows() - phase,
                                          static_cast<Index>((interval->end - time) * sampleRate) + 1});
            for (Index channel = 0; channel < samples.cols(); ++channel)
                std::copy_n(&scene(phase, nodeIndex), count, &samples(offset, channel));
            offset += count;
        }
        return samples;
    }

    /// Writes the real labels, and the real files' names and lengths for two sessions of several activities.
    static void writeRawSins(const QDir& directory)
    {
        const QString labelsPath = getSharedPath("sins/living_labels.csv");
        writeFile(directory.filePath("living_labels.csv"), readFile(labelsPath));
        const std::vector<SinsInterval> intervals = readSinsLabels(labelsPath);
        const std::vector<std::pair<QString, QString>> startTimeRanges{
            {"091930", "092140"}, {"092530", "093010"}, {"094700", "094830"}, {"100800", "101030"}};
        for (int nodeIndex = 0; nodeIndex < 4; ++nodeIndex) {
            const int node = 2 * nodeIndex + 2;
            const QDir nodeDirectory(directory.filePath(QString("audio/Node%1/audio").arg(node)));
            createDirectory(nodeDirectory.path());
            for (const CsvRow& row : readCsv(getSharedPath(QString("sins/Node%1-files.tsv").arg(node)))) {
                const QString name = row.getCell(0);
                const QString time = name.section('_', 2, 2);
                if (std::ranges::none_of(startTimeRanges, [&](const auto& range) {
                        return range.first <= time && time <= range.second;
                    }))
                    continue;
                QDateTime start = QDateTime::fromString(name.section('_', 1, 3), "yyyyMMdd_HHmmss_zzz");
                start.setTimeSpec(Qt::UTC);
                writeAudio(
                    nodeDirectory.filePath(name),
                    simulateSinsFile(intervals, nodeIndex, toTimestamp(start), row.getCell(1).toLongLong()));
            }
        }
    }

    static QString getStatusText(GuiDriver& driver)
    {
        return driver.findWidget<QLabel>("classifierStatus").text();
    }

    /// Opens `directory`, fails a channel, runs a study and compares the classifiers.
    static void verifyFourSteps(GuiDriver& driver, const QString& directory, double minMacroF1)
    {
        const QString name = QDir(directory).dirName();
        driver.dropFiles({directory});
        const Dataset& dataset = *driver.appState.datasetStore.getDataset();
        QCOMPARE(driver.findWidget<QComboBox>("classifier").currentText(), "kernel-ridge");
        VERIFY_CONTAINS(getStatusText(driver), "Fitted on your labels");
        VERIFY_CONTAINS(getStatusText(driver), "simulated home");
        QCOMPARE(driver.getIterationHistory().classifier,
                 driver.appState.classifierController.getFit()->getModelForClip(dataset.clips.front().name));

        if (dataset.layout == Layout::Distributed) // one pass keeps the four classifiers' studies short
            driver.selectComboItem("method", "Masked");
        driver.clickWidget("channel2");
        QVERIFY(driver.getIterationHistory().hasFullGroundTruth());
        QVERIFY(driver.getIterationHistory().curves.trueMse.back() > 0);
        QCOMPARE(driver.getIterationHistory().classifier->classes, dataset.classes);
        driver.saveScreenshot(name + "-recording");

        driver.showTab("tabs", "Study");
        driver.clickWidget("run");
        const StudyRunPtr run = driver.appState.runs.getCurrentRun();
        QCOMPARE(run->result.header.classes, dataset.classes);
        QCOMPARE(run->result.header.request.faults.front().channel, 1);
        VERIFY_CONTAINS(driver.getVisibleText(), "kernel-ridge, cross-validated in 5 folds");
        QVERIFY2(run->summary.clean.getMacroF1() >= minMacroF1,
                 qPrintable(QString::number(run->summary.clean.getMacroF1())));
        driver.saveScreenshot(name + "-study");
        for (const char* condition : {"Unrecovered", "Stopping rule"}) {
            driver.selectComboItem("second", condition);
            for (const int pane : {0, 1})
                QCOMPARE(driver.findWidget<ConfusionView>().getPanes().at(pane).values.sum(),
                         dataset.clips.size());
        }

        driver.showTab("tabs", "Models");
        driver.showTab("modelPages", "Classifiers side by side");
        driver.clickWidget("scoreAll");
        VERIFY_CONTAINS(driver.findWidget<QLabel>("classifierCaption").text(), "with the fault dead:2");
        const std::array expectedMetrics{run->summary.clean, run->summary.failed, run->summary.stopped};
        for (int row = 0; row < std::ssize(expectedMetrics); ++row)
            VERIFY_NEAR(driver.getCellText("classifierTable", row, "kernel-ridge").toDouble(),
                        expectedMetrics.at(row).getMacroF1(), 0.051);
        driver.saveScreenshot(name + "-models");
        QCOMPARE(driver.getErrorText(), "");
    }

private slots:
    void init() { QDir(ClassifierController::getFitOptions().cacheDirectory).removeRecursively(); }

    void testFourStepsOnMachinesAndClassMap()
    {
        REQUIRE_SHARED()
        GuiDriver driver;
        verifyFourSteps(driver, getSharedPath("field/machines"), 90);
        QCOMPARE(driver.findWidget<ConfusionView>().getPanes().size(), 1U);
        VERIFY_CONTAINS(driver.findWidget<QLabel>("classifierCaption").text(), "none of these classes");

        driver.clickWidget("mapClasses");
        for (const char* comboName : {"mappedClass1", "mappedClass2"})
            driver.selectComboItem(comboName, "vacuum_cleaner");
        driver.saveScreenshot("class-map");
        driver.clickWidget("applyClassMap");
        const QStringList expectedClasses{"pump", "vacuum_cleaner", "valve"};
        QCOMPARE(driver.appState.classifierController.getFit()->model->classes, expectedClasses);
        driver.getWindow().activateWindow();
        driver.showTab("tabs", "Recording");
        QCOMPARE(driver.runCopiedCommand()["clean"].toObject().keys(), expectedClasses);
    }

    void testFourStepsOnRawSins()
    {
        REQUIRE_SHARED()
        const QTemporaryDir directory;
        writeRawSins(directory.filePath("sins"));
        GuiDriver driver;
        verifyFourSteps(driver, directory.filePath("sins"), 60);
        QCOMPARE(driver.appState.datasetStore.getDataset()->nodes, QList({2, 4, 6, 8}));
        QCOMPARE(driver.findWidget<ConfusionView>().getPanes().size(), 4U);
    }

    void testCancelSwitchAndCache()
    {
        const QTemporaryDir directory;
        for (int index = 0; index < 6; ++index) {
            createDirectory(directory.filePath(index % 2 == 0 ? "set/noise" : "set/source"));
            writeAudio(directory.filePath(
                           QString(index % 2 == 0 ? "set/noise/%1.wav" : "set/source/%1.wav").arg(index)),
                       index % 2 == 0 ? generateTestNoise(sampleRate, 4, index)
                                      : generateArraySignal(1 + 0.1 * index, 4));
        }
        GuiDriver driver;
        ClassifierController& controller = driver.appState.classifierController;
        const QMetaObject::Connection connection =
            connect(&controller, &ClassifierController::statusChanged, this, [&] {
                if (controller.getStatus() == ClassifierController::Status::Fitting)
                    QTest::mouseClick(&driver.findWidget<QPushButton>("cancelFit"), Qt::LeftButton);
            });
        driver.dropFiles({directory.filePath("set")});
        disconnect(connection);
        VERIFY_CONTAINS(getStatusText(driver), "canceled");
        QCOMPARE(driver.getIterationHistory().classifier->architecture.name, "convmixer");
        driver.clickWidget("fit");
        QCOMPARE(driver.getIterationHistory().classifier->name, "kernel-ridge");
        QCOMPARE(QDir(ClassifierController::getFitOptions().cacheDirectory).entryList({"*.fit"}).size(), 1);

        driver.clickWidget("switchClassifier");
        QCOMPARE(driver.getIterationHistory().classifier->architecture.name, "convmixer");
        VERIFY_CONTAINS(getStatusText(driver), "may mislead");
        driver.clickWidget("switchClassifier");
        QCOMPARE(driver.getIterationHistory().classifier->name, "kernel-ridge");
        driver.dropFiles({directory.filePath("set/noise/0.wav")});
        VERIFY_CONTAINS(getStatusText(driver), "This recording is classified by the bundled convmixer");
        driver.openDemo();
        QCOMPARE(driver.findWidget<QComboBox>("classifier").currentText(), "convmixer");

        for (const char* name : {"set/noise/0.wav", "set/noise/2.wav"})
            QFile::remove(directory.filePath(name));
        driver.dropFiles({directory.filePath("set")});
        QCOMPARE(driver.findWidget<QComboBox>("classifier").currentText(), "convmixer");
        VERIFY_CONTAINS(getStatusText(driver), "from 2 sessions each");
        QCOMPARE(driver.getErrorText(), "");
    }

    void testSavedFitClassifiesAndHasCard()
    {
        GuiDriver driver;
        createDirectory(ModelRegistry::getUserDirectory());
        const QString path = ModelRegistry::getUserDirectory() + "/mine.safetensors";
        const QStringList arguments{
            "fit", getSmallDatasetPath(), "--map-class", "absence=empty room", "--out", path, "--json"};
        const QJsonObject fit = runProgram("micmend-cli", arguments).parseJsonOutput();
        QVERIFY(fit["classes"].toArray().contains("empty room") && fit["confusion"].toArray().size() == 9);
        QVERIFY(fit["accuracy"].toDouble() > 50 && fit["macro_f1"].toDouble() > 50);
        VERIFY_CONTAINS(runProgram("micmend-cli", arguments).standardError, "--force");

        QStringList classify{"classify", "--classifier", path, "--json"};
        classify.append(getSmallDatasetPath() + "/audio/DevNode1_ex1_1.wav");
        QCOMPARE(runProgram("micmend-cli", classify).parseJsonOutput()["label"], "empty room");
        VERIFY_CONTAINS(
            runProgram("micmend-cli", classify.replaceInStrings(path, "kernel-ridge")).standardError,
            "micmend-cli fit");
        VERIFY_CONTAINS(
            runProgram("micmend-cli", {"study", getSmallDatasetPath(), "--layout", "distributed",
                                       "--simulate", "dead:1", "--method", "mean", "--classifier", path})
                .standardError,
            "mine was trained on 18 of the 18 sessions");

        driver.appState.modelRegistry.reloadModels();
        driver.openDemo();
        driver.showTab("tabs", "Models");
        driver.clickRow("modelList", static_cast<int>(driver.appState.modelRegistry.getModels().size()) - 1);
        VERIFY_CONTAINS(driver.findWidget<QTextBrowser>("card").toPlainText(), "36 clips in 4 folds");
        driver.saveScreenshot("card-kernel-ridge");
    }
};

REGISTER_TEST(LabeledDatasetWorkflowTest)

} // namespace micmend::test

#include "LabeledDatasetWorkflowTest.moc"
