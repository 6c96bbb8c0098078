#include "core/training/Trainer.h"
#include "core/base/Files.h"
#include "core/classification/Classifier.h"
#include "core/classification/DistributionCheck.h"
#include "core/dataset/DatasetLoader.h"
#include "core/dataset/DatasetSplit.h"
#include "core/models/BundledModels.h"
#include "core/simulation/SimulatedDataset.h"
#include "core/study/Study.h"
#include "core/training/FeatureCache.h"
#include "core/training/ModelInitialization.h"
#include "core/training/Prefetcher.h"
#include "core/training/RecordingConditions.h"
#include "core/training/TorchReference.h"
#include "tests/support/TestUtils.h"

#include <QJsonArray>

#include <set>

namespace micmend::test {

class TrainerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    TrainingJob makeTestJob(const QString& architecture, const QString& checkpoint)
    {
        const Dataset fullDataset = openDataset(
            {getSmallDatasetPath(), architecture == "ps-cnn" ? Layout::Array : Layout::Distributed,
             architecture == "ps-cnn" ? QList<int>{3} : QList<int>()});
        auto [training, validation] = splitBySession(fullDataset, 0.5, 1);
        TrainingConfig config =
            createPresetConfig(TrainingPreset::Quick, findArchitecture(architecture), training);
        config.shortCropFraction = 0;
        config.stepCount = 24;
        config.batchSize = 6;
        config.cropFrameCount = 32;
        return {findArchitecture(architecture),
                training,
                validation,
                fullDataset,
                config,
                nullptr,
                m_directory.filePath("cache"),
                m_directory.filePath(checkpoint),
                8};
    }

private slots:
    void testCorruptCacheIsRebuiltAndOldCachesAreEvicted()
    {
        const QTemporaryDir directory;
        Dataset dataset = openDataset({getSmallDatasetPath(), Layout::Array});
        dataset.clips.resize(3);
        const auto readFirstFrames = [&] {
            return FeatureCache(dataset, {recoveryLogMelConfig}, directory.path(), ignoreProgress)
                .readCrop(dataset.clips.back(), 0, 9);
        };
        const FeatureTensor expected = readFirstFrames();
        const QString path = QDir(directory.path()).entryInfoList(QDir::Files).first().filePath();
        const QByteArray validBytes = readFile(path);
        for (const QByteArray& corruptBytes :
             {QByteArray(), validBytes.chopped(1), validBytes.sliced(320), validBytes + "more"}) {
            writeFile(path, corruptBytes);
            QVERIFY((readFirstFrames().getValues() == expected.getValues()).all());
        }

        QFile older(path);
        QVERIFY(older.open(QIODevice::ReadWrite) &&
                older.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        dataset.clips.pop_back();
        readFirstFrames();
        writeFile(directory.filePath("mine.features"), "not a cache");
        trimFeatureCaches(directory.path(), 2 * validBytes.size());
        QVERIFY(QFile::exists(path));
        trimFeatureCaches(directory.path(), 1);
        QVERIFY(!QFile::exists(path));
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files).size(), 2);
    }

    void testCacheIsInvalidatedByAudioOrConfigChange()
    {
        const QTemporaryDir directory;
        const auto readCachedFrames = [&](const LogMelConfig& logMelConfig) {
            const Dataset dataset = openDataset({directory.filePath("set")});
            return FeatureCache(dataset, {logMelConfig}, directory.filePath("cache"), ignoreProgress)
                .readCrop(dataset.clips.front(), 0, 9);
        };
        writeAudio(directory.filePath("set/a.wav"), generateTestNoise(8000, 2));
        const FeatureTensor before = readCachedFrames(recoveryLogMelConfig);
        QVERIFY((readCachedFrames(harkLogMelConfig).getValues() != before.getValues()).any());
        writeAudio(directory.filePath("set/a.wav"), 2 * generateTestNoise(8000, 2));
        VERIFY_NEAR((readCachedFrames(recoveryLogMelConfig).getValues() - before.getValues()).mean(), 6.02,
                    0.05);
    }

    void testEveryArchitectureReducesValidationLoss()
    {
        for (const QString& name : getArchitectureNames()) {
            TrainingJob job = makeTestJob(name, name);
            // A masked network starts at mean imputation, a stronger baseline than chance, so it needs more
            // steps.
            job.reportInterval = job.architecture.task == ModelTask::Imputation ? 50 : 8;
            job.config.stepCount = 6 * job.reportInterval;
            job.config.peakLearningRate /= 2;
            const Model model = trainModel(job, {});
            QCOMPARE(model.card.lossCurve.size(), 6U);
            QVERIFY2(model.card.lossCurve.back().validationLoss < model.card.lossCurve.front().validationLoss,
                     qPrintable(name));
            QCOMPARE(model.card.sessions, job.training.getSessions());
        }
    }

    void testResumedRunMatchesUninterruptedRun()
    {
        for (const QString name : {"convmixer", "cnn"}) {
            TrainingJob job = makeTestJob(name, name + "-unbroken");
            job.config.usesDropout = true;
            job.config.usesOneCycle = name == "convmixer";
            const Model uninterrupted = trainModel(job, {});
            job.checkpointPath += "-broken";
            QVERIFY_THROWS_EXCEPTION(
                OperationCanceled,
                trainModel(job, {ignoreProgress, [](const auto&, double) { throw OperationCanceled(); }}));
            std::vector<Index> steps;
            const Model resumed = trainModel(job, {ignoreProgress, [&](const auto& curve, double) {
                                                       steps.push_back(curve.back().step);
                                                   }});
            QCOMPARE(steps, std::vector<Index>({16, 24}));
            QVERIFY(resumed.weights == uninterrupted.weights);
            job.config.seed = 2;
            VERIFY_THROWS_ERROR("other data or settings", trainModel(job, {}));
        }
    }

    void testPaperPresetsMatchPublishedHyperparameters()
    {
        Dataset dataset;
        dataset.clips.resize(11672);
        const auto getPaperConfig = [&](const char* name) {
            return createPresetConfig(TrainingPreset::Paper, findArchitecture(name), dataset);
        };
        const TrainingConfig first = getPaperConfig("autoencoder");
        QCOMPARE(first.stepCount * first.batchSize, 1000 * 11672);
        QVERIFY(first.getLearningRate(0) == 1e-4 && first.getLearningRate(first.stepCount - 1) == 1e-4 &&
                first.cropFrameCount == 496);
        QVERIFY(!first.usesMuon && first.jitterDb == 0 && first.maxGainDb == 0 && first.weightDecay == 0);
        const TrainingConfig second = getPaperConfig("ps-cnn");
        QVERIFY(second.batchSize == 64 && second.stepCount == 18238 && second.peakLearningRate == 1e-3 &&
                second.l2Weight == 1e-4 && second.usesDropout && second.getCropFrameCount(0) == 997);
    }

    void testGradientsReachOnlyOwnBranchAndSharedLayers()
    {
        Model model = *findModel("ps-cnn", Layout::Array, ModelTask::Classification);
        addRegressionBranch(model, 1);
        RandomGenerator random(1);
        const auto getLayersWithGradient = [&](const TrainingExample& example) {
            QStringList names =
                findTensorsWithGradient(example, model).replaceInStrings(QRegularExpression(R"(\..*)"), "");
            names.removeDuplicates();
            return names.join(' ');
        };
        const FeatureTensor input = generateRandomFeatures({4, 40, regressionFrameCount}, random);
        QCOMPARE(getLayersWithGradient({input, {}, {}, {}, 3}), "c1 c2 c3 c4 c_hidden c_out s1 s2");
        QCOMPARE(getLayersWithGradient(
                     {input, generateRandomFeatures({1, 40, regressionFrameCount}, random), {}, {}, -1}),
                 "r1 r2 r3 r4 r_hidden r_out s1 s2");
    }

    void testPrefetcherKeepsOrderAndRethrows()
    {
        Prefetcher<Index> prefetcher(
            [](Index index) { return index < 20 ? index * index : throw Error("index 20"); }, {3, 30}, 4);
        for (Index index = 3; index < 20; ++index)
            QCOMPARE(prefetcher.takeNext(), index * index);
        VERIFY_THROWS_ERROR("index 20", prefetcher.takeNext());
    }

    void testRecordingConditionsStayWithinTheirRanges()
    {
        RandomGenerator random(1);
        for (int trial = 0; trial < 20; ++trial) {
            const FeatureTensor original = generateRandomFeatures({2, 40, 50}, random);
            FeatureTensor filtered = original;
            varyMicrophoneResponse(filtered, 8, random);
            const FeatureMatrix response = filtered[0] - original[0];
            QVERIFY(response.abs().maxCoeff() > 0.1 && response.abs().maxCoeff() <= 9);
            QVERIFY((response.col(0) - response.col(49)).abs().maxCoeff() < 1e-4);
            QVERIFY((filtered[1] - original[1] - response).abs().maxCoeff() <= 2);
            VERIFY_NEAR(response.mean(), 0, 1e-4);

            FeatureTensor noisy = original;
            noisy[0].col(0) += 80;
            raiseNoiseFloor(noisy, 8, random);
            QVERIFY((noisy.getValues() >= original.getValues()).all() &&
                    noisy[1].mean() > original[1].mean());
            QVERIFY((noisy[0].col(0) - original[0].col(0) - 80).maxCoeff() <
                    0.01); // loud cells are unchanged
        }
    }

    void testConsistencyLossAndConstraintReduceGainSensitivity()
    {
        const auto measureLogitChange = [&](double consistencyWeight, bool cancelsGain = false) {
            TrainingJob job = makeTestJob(
                "dcase-baseline", QString("consistency%1-%2").arg(consistencyWeight).arg(cancelsGain));
            job.config = createPresetConfig(TrainingPreset::Robust, job.architecture, job.training);
            job.config.stepCount = job.reportInterval = 60;
            job.config.batchSize = 6;
            job.config.cropFrameCount = 32;
            job.config.consistencyWeight = consistencyWeight;
            job.config.cancelsGain = cancelsGain;
            Classifier classifier(std::make_shared<Model>(trainModel(job, {})));
            FeatureTensor features = classifier.computeFeatures(
                *createMemoryRecording(generateHomeScene("cooking"), 16000), {0, 32});
            const Eigen::ArrayXXf logits = classifier.computeLogits(features, {0});
            features.getValues() += 15;
            const Eigen::ArrayXXf change = classifier.computeLogits(features, {0}) - logits;
            return (change - change.mean()).square().mean();
        };
        const auto unconstrainedChange = measureLogitChange(0);
        QVERIFY(measureLogitChange(3) < unconstrainedChange / 2);
        QVERIFY(measureLogitChange(0, true) < unconstrainedChange / 1000);
        VERIFY_THROWS_ERROR("requires a classifier, not masked",
                            createPresetConfig(TrainingPreset::Robust, findArchitecture("masked"), {}));
    }

    void testTrainedClassifierRejectsOtherAudio()
    {
        TrainingJob job = makeTestJob("convmixer", "distribution");
        job.training = job.cacheDataset; // half of it has fewer than the 20 clips that the fit requires
        const Model model = trainModel(job, {});
        QVERIFY(model.inputDistribution);
        const auto checkSamples = [&](const AudioBuffer& samples) {
            return isInDistribution(model, *createMemoryRecording(samples, 16000), {}, {0, framesPerClip});
        };
        QVERIFY(checkSamples(generateHomeScene("working")) == true);
        QVERIFY(checkSamples(generateArraySignal(10, 4)) == false);

        Model versionOneModel = model;
        versionOneModel.inputDistribution.reset();
        job.checkpointPath += "-refit";
        job.initialModel = std::make_shared<Model>(versionOneModel);
        job.config.stepCount = 0;
        QCOMPARE(trainModel(job, {}).toSafetensors().toBytes(), model.toSafetensors().toBytes());
        job.training.classes.removeLast();
        VERIFY_THROWS_ERROR("--steps is 0", trainModel(job, {}));
    }

    void testAugmentationsTransformChannelsAsSpecified()
    {
        const Model& model = *findModel("convmixer", Layout::Distributed, ModelTask::Classification);
        RandomGenerator random(1);
        for (const Augmentation kind : getEnumValues<Augmentation>()) {
            int changedCount = 0;
            for (int trial = 0; trial < 100; ++trial) {
                const FeatureTensor crop = generateRandomFeatures({4, 40, 8}, random);
                const FeatureTensor input =
                    createExamples(crop, "cooking", model, {.augmentations = {kind}}, random).at(0).input;
                std::multiset<Index> sourceChannels; // source index of each input channel; 4 is silence
                for (Index index = 0; index < 20; ++index) {
                    const FeatureMatrix candidate =
                        index % 5 < 4 ? FeatureMatrix(crop[index % 5]) : FeatureMatrix::Constant(40, 8, -140);
                    if (input[index / 5].isApprox(model.normalization.normalizeInput(candidate)))
                        sourceChannels.insert(index % 5);
                }
                QVERIFY(sourceChannels.size() == 4 &&
                        sourceChannels.count(4) < (kind == Augmentation::Mask ? 4U : 1U));
                QVERIFY(kind != Augmentation::Swap || sourceChannels == std::multiset<Index>({0, 1, 2, 3}));
                changedCount += input[0].isApprox(model.normalization.normalizeInput(crop[0])) ? 0 : 1;
            }
            QVERIFY(changedCount > 5 && changedCount < 50);
        }
    }

    void testPsCnnUsesUnlabeledClipsAndSkipsUnreadableClips()
    {
        QByteArray labels = "file,label\n";
        for (int fileIndex = 0; fileIndex < 7; ++fileIndex) {
            writeAudio(m_directory.filePath(QString("some/%1.wav").arg(fileIndex)),
                       generateArraySignal(1 + 0.1 * fileIndex, 4));
            labels += QString("%1.wav,%2\n")
                          .arg(fileIndex)
                          .arg(fileIndex < 4 ? QString("ab"[fileIndex % 2]) : "")
                          .toUtf8();
        }
        writeFile(m_directory.filePath("some/labels.csv"), labels);
        writeAudio(m_directory.filePath("some/6.wav"), generateArraySignal(0.01, 4));
        const QString outputPath = m_directory.filePath("ps.safetensors");
        const ProcessResult training =
            runProgram("micmend-train", {"ps-cnn", m_directory.filePath("some"), "--from", "ps-cnn",
                                         "--steps", "2", "--batch", "3", "--out", outputPath});
        VERIFY_CONTAINS(training.standardError, "Skipped clips that are unreadable");
        QCOMPARE(training.exitCode, 0);
        QVERIFY(loadModel(outputPath)->hasRegressionBranch() &&
                loadModel(outputPath)->classes == QStringList({"a", "b"}));
        QCOMPARE(loadModel(outputPath)->card.scores["training_clips"], 4);

        // Without the regression branch, the unlabeled clips have no use.
        const QString plainPath = m_directory.filePath("plain.safetensors");
        QCOMPARE(runProgram("micmend-train",
                            {"ps-cnn", m_directory.filePath("some"), "--from", outputPath, "--no-regression",
                             "--steps", "2", "--batch", "2", "--out", plainPath})
                     .exitCode,
                 0);
        QVERIFY(!loadModel(plainPath)->hasRegressionBranch());
        QCOMPARE(loadModel(plainPath)->card.scores["training_clips"], 2);
    }

    void testCardStatesWhatWasUsedAndScored()
    {
        for (int seed = 1; const QString name : {"a/1", "a/2", "b/1", "b/2", "single/1"})
            writeAudio(m_directory.filePath("card/" + name + ".wav"), generateTestNoise(16000, 4, seed++));
        writeFile(m_directory.filePath("card/unreadable/1.wav"), "not sound");
        const QString outputPath = m_directory.filePath("card.safetensors");
        const QString card =
            runProgram("micmend-train", {"convmixer", m_directory.filePath("card"), "--steps", "1", "--batch",
                                         "2", "--out", outputPath})
                .standardOutput;
        VERIFY_CONTAINS(card, "Trained on: 3 clips");
        VERIFY_CONTAINS(card, "over 2 of 4 classes; without validation clips: single, unreadable");
        VERIFY_CONTAINS(card, "Classes without training clips: unreadable");
        VERIFY_CONTAINS(card, "Skipped clips: 1");

        QVERIFY(QDir(m_directory.path()).rename("card", "renamed"));
        VERIFY_CONTAINS(
            getLeakageWarnings(*loadModel(outputPath), openDataset({m_directory.filePath("renamed")}))
                .join(' '),
            "3 of the 6 sessions");
    }

    void testModelStoresItsNodesAndResumesOnlyWithThem()
    {
        TrainingJob job = makeTestJob("convmixer", "nodes");
        job.config.stepCount = 1;
        QCOMPARE(trainModel(job, {}).nodes, QList<int>({1, 2, 3, 4}));
        job.cacheDataset = openDataset({getSmallDatasetPath(), Layout::Distributed, {2, 1, 3, 4}});
        job.training = splitBySession(job.cacheDataset, 0.5, 1).training;
        VERIFY_THROWS_ERROR("other data or settings", trainModel(job, {}));
    }

    void testCrossValidationCommandRunsFourFolds()
    {
        const QTemporaryDir datasetDirectory;
        writeSimulatedDataset(datasetDirectory.path(), {8, 5, {}});
        const QStringList arguments{
            "table2", datasetDirectory.path(),      "--nodes", "1", "--steps", "1", "--batch", "2",
            "--out",  m_directory.filePath("folds")};
        const QJsonObject table =
            runProgram("micmend-train", arguments + QStringList{"--json"}).parseJsonOutput();
        QCOMPARE(table["columns"][3]["architecture"], "ps-cnn");
        QVERIFY(table["columns"][3]["published_macro_f1"] == 89.94 &&
                table["columns"][0]["f1"].toArray().size() == 9);
        QCOMPARE(
            QDir(m_directory.filePath("folds")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(),
            16);
        const Dataset fold = splitForTest(openDataset({datasetDirectory.path()}), TestSplit::Fold2).heldOut;
        QVERIFY(getModelWarnings(*loadModel(m_directory.filePath("folds/cnn-fold2.safetensors")), fold)
                    .isEmpty());
        const ProcessResult secondRun = runProgram("micmend-train", arguments);
        QVERIFY(secondRun.standardError.contains("trained already") &&
                secondRun.standardOutput.contains("(89.94)"));
    }

    void testModelTrainedOnUnlabeledRecordingsIsUsable()
    {
        for (int fileIndex = 0; fileIndex < 3; ++fileIndex)
            writeAudio(m_directory.filePath(QString("own/%1.wav").arg(fileIndex)),
                       generateArraySignal(1 + fileIndex, 3));
        for (const QString architecture : {"masked", "autoencoder"}) {
            const QString outputPath = m_directory.filePath(architecture + ".safetensors");
            const QStringList arguments{
                architecture, m_directory.filePath("own"), "--steps", "3", "--batch", "2", "--out",
                outputPath};
            const ProcessResult training = runProgram("micmend-train", arguments);
            VERIFY_CONTAINS(training.standardError, "Step 3 of 3");
            QCOMPARE(training.exitCode, 0);
            QVERIFY(!QFile::exists(outputPath + ".checkpoint") && !QFile::exists(outputPath + ".features"));
            QCOMPARE(loadModel(outputPath)->stoppingRule.isEmpty(), architecture == "masked");
            QCOMPARE(runProgram("micmend-cli", {"recover", m_directory.filePath("own/1.wav"), "--fail", "2",
                                                "--model", outputPath, "--json"})
                         .parseJsonOutput()["method"],
                     architecture);
            VERIFY_CONTAINS(runProgram("micmend-train", arguments).standardError, "already exists");
        }
        VERIFY_CONTAINS(runProgram("micmend-train", {"convmixer", m_directory.filePath("own"), "--out",
                                                     m_directory.filePath("c.safetensors")})
                            .standardError,
                        "two different labels");
    }
};

REGISTER_TEST(TrainerTest)

} // namespace micmend::test

#include "TrainerTest.moc"
