#include "core/study/OverRecovery.h"

#include "core/base/CsvReader.h"
#include "core/base/Files.h"
#include "core/export/StudyTableWriter.h"
#include "core/study/StudyFile.h"
#include "core/study/StudyTable.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

/// The measures of over-recovery, and the table with one row per clip and iteration.
class OverRecoveryTest : public QObject {
    Q_OBJECT

    struct ClipCurves {
        std::vector<float> trueMse;
        std::vector<int> predictions;
    };

    /// Returns a study whose clip i has the label i % 2.
    static StudyResult makeStudy(const std::vector<ClipCurves>& clips)
    {
        StudyResult study;
        study.header.classes = {"a", "=b"};
        study.header.clipCount = std::ssize(clips);
        study.header.iterationCount = static_cast<int>(clips.front().trueMse.size()) - 1;
        for (const auto& [trueMse, predictions] : clips) {
            auto clip = std::make_shared<ClipResult>();
            clip->clipIndex = std::ssize(study.clipResults);
            clip->name = QString("clip %1, left").arg(clip->clipIndex);
            clip->labelIndex = static_cast<int>(clip->clipIndex % 2);
            clip->curves = {std::vector<float>(trueMse.size(), 1), trueMse};
            clip->recoveredPredictions = predictions;
            clip->hasDeadReference = std::isnan(trueMse.front());
            study.clipResults.push_back(clip);
        }
        return study;
    }

    static OverRecovery measureOverRecovery(const StudyResult& study)
    {
        return {StudySummary(study), study.getScoredResults()};
    }

private slots:
    void testCostIsMeasuredFromLastBestIteration()
    {
        const StudyResult study = makeStudy({{{9, 4, 6, 12}, {1, 0, 0, 1}},
                                             {{5, 4, 4, 4.2F}, {1, 1, 1, 1}},
                                             {{NAN, NAN, NAN, NAN}, {0, 0, 0, 0}}});
        const OverRecovery overRecovery = measureOverRecovery(study);
        QCOMPARE(overRecovery.macroF1.value().bestIteration, 2);
        QCOMPARE(overRecovery.describeCost(),
                 "Over-recovery by iteration 3: Macro F1 falls by 33.3 points after iteration 2. True MSE "
                 "rises from 4.00 to 8.10 dB² after iteration 1. 1 of 2 clips end more than 10% above their "
                 "best MSE.");
        QCOMPARE(computeFinalErrorGrowth(study.clipResults[0]->curves), 200);
        const Eigen::ArrayXXd classMse = computeClassMse(study.clipResults, 3, 3);
        QVERIFY(classMse(0, 3) == 12 && classMse(1, 0) == 5 && classMse.row(2).isNaN().all());
    }

    void testImprovingStudyHasNoOverRecovery()
    {
        RandomGenerator random(3);
        for (int trial = 0; trial < 20; ++trial) {
            std::vector<ClipCurves> clips(4);
            for (int index = 0; ClipCurves& clip : clips) {
                for (int iteration = 0; iteration < 6; ++iteration) {
                    clip.trueMse.push_back(static_cast<float>(10 - iteration - random.drawUniform(0, 1)));
                    clip.predictions.push_back((index + (iteration < trial % 6 ? 1 : 0)) % 2);
                }
                ++index;
            }
            const OverRecovery overRecovery = measureOverRecovery(makeStudy(clips));
            QVERIFY(!overRecovery.macroF1 && !overRecovery.trueMse);
            QCOMPARE(overRecovery.overRecoveredClipCount, 0);
        }
    }

    void testTableEscapesTextAndStatesLeakage()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("table.csv");
        StudyResult study = makeStudy({{{9, 4.5F}, {1, 0}}});
        saveStudyTable(study, path);
        QCOMPARE(readFile(path),
                 "clip,session,label,iteration,predicted,label_probability,residual_mse,"
                 "true_mse\r\n\"clip 0, left\",,a,0,'=b,,1,9\r\n\"clip 0, left\",,a,1,a,,1,4.5\r\n");
        study.header.leakageWarnings = {"Leaky."};
        saveStudyTable(study, path);
        QVERIFY(readCsv(path).at(0).getCell(8) == "warning" && readCsv(path).at(2).getCell(8) == "Leaky.");
    }

    void testLabelProbabilityAgreesWithPrediction()
    {
        StudyRequest request;
        request.data.layout = Layout::Distributed;
        request.faults = {parseSimulatedFault("dead:1")};
        request.recovery.iterations = 2;
        const QTemporaryDir directory;
        const QString path = directory.filePath("shard.mmstudy");
        saveStudy(Study(request, loadDatasetOrDemo(request.data), {1, 12}).evaluateClips(), path);
        const std::vector<StudyTableRow> rows = buildStudyTable(loadStudy(path));
        QCOMPARE(rows.size(), 6U * 3);
        for (const StudyTableRow& row : rows) {
            QVERIFY(row.predicted == row.label ? row.labelProbability >= 1.0F / 9
                                               : row.labelProbability <= 0.5F);
            QCOMPARE(std::isnan(row.residualMse), row.iteration == 0);
        }
    }

    void testVersion1StudyHasTableWithoutProbabilities()
    {
        const auto rows = buildStudyTable(loadStudy(SOURCE_DIRECTORY "/tests/data/study/version-1.mmstudy"));
        QCOMPARE(rows.size(), 9U);
        QVERIFY(std::isnan(rows[8].labelProbability) && rows[8].label == "watching_tv");
        QCOMPARE(rows[8].trueMse, 10.835152F);
    }
};

REGISTER_TEST(OverRecoveryTest)

} // namespace micmend::test

#include "OverRecoveryTest.moc"
