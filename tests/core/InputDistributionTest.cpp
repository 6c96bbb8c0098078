#include "core/classification/DistributionCheck.h"
#include "core/classification/DistributionFit.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"
#include "core/simulation/Scene.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

/// The out-of-distribution test.
class InputDistributionTest : public QObject {
    Q_OBJECT

    static std::vector<ModelPtr> loadBundledClassifiers()
    {
        std::vector<ModelPtr> models = loadBundledModels();
        std::erase_if(models, [](const ModelPtr& model) {
            return model->architecture.task != ModelTask::Classification;
        });
        return models;
    }

    static std::optional<bool> checkRecording(const Model& model, const Recording& recording,
                                              const Faults& faults = {})
    {
        return isInDistribution(model, recording, faults, getFullFrameRange(recording));
    }

    /// Returns four channels of Gaussian features, with the level rising by `tiltDb` per band.
    static DescribedClip generateClip(RandomGenerator& random, float tiltDb, int session = 0)
    {
        FeatureTensor features = generateRandomFeatures({4, 40, 32}, random);
        for (Index channel = 0; channel < 4; ++channel)
            features[channel].colwise() += tiltDb * Eigen::ArrayXf::LinSpaced(40, 0, 39);
        return {ClipDescriptor::fromFeatures(features), QString::number(tiltDb), QString::number(session)};
    }

    static InputDistribution fitTwoClasses(RandomGenerator& random)
    {
        std::vector<DescribedClip> clips;
        clips.reserve(300);
        for (int index = 0; index < 300; ++index)
            clips.push_back(generateClip(random, index % 2 == 0 ? -1 : 1, index / 4));
        return fitInputDistribution(clips).value_or(InputDistribution());
    }

private slots:
    void testDescriptorIsGainInvariantAndFiniteForAnyChannelCount()
    {
        RandomGenerator random(1);
        for (const Index channelCount : {1, 2, 3, 4, 7}) {
            FeatureTensor features =
                generateRandomFeatures({channelCount, 40, ClipDescriptor::minFrameCount}, random);
            const ClipDescriptor expected = ClipDescriptor::fromFeatures(features);
            QCOMPARE(expected.spectral.size(), ClipDescriptor::spectralSize);
            QCOMPARE(expected.spatial.size(), ClipDescriptor::getSpatialSize(channelCount));
            features.getValues() += static_cast<float>(random.drawUniformAround(0, 40));
            const ClipDescriptor actual = ClipDescriptor::fromFeatures(features);
            QVERIFY((actual.spectral - expected.spectral).norm() < 1e-3 &&
                    (actual.spatial - expected.spatial).norm() < 1e-3);
            features.getValues().setConstant(-140);
            const ClipDescriptor silence = ClipDescriptor::fromFeatures(features);
            QVERIFY(silence.spectral.allFinite() && silence.spatial.allFinite());
        }
    }

    void testFitAcceptsNewClipsOfItsClassesAndRejectsThoseBetween()
    {
        RandomGenerator random(2);
        const InputDistribution distribution = fitTwoClasses(random);
        int acceptedCount = 0;
        for (int trial = 0; trial < 100; ++trial) {
            const DescribedClip clip = generateClip(random, trial % 2 == 0 ? -1 : 1);
            acceptedCount += distribution.computeRelativeDistance(clip.descriptor) <= 1 ? 1 : 0;
            QVERIFY(distribution.computeRelativeDistance(generateClip(random, 0).descriptor) > 1);
        }
        QVERIFY(acceptedCount >= 90);
    }

    void testFitRequiresTwentyClipsAndTwoSessions()
    {
        RandomGenerator random(3);
        std::vector<DescribedClip> clips;
        clips.reserve(20);
        for (int index = 0; index < 20; ++index)
            clips.push_back(generateClip(random, 0));
        QVERIFY(!fitInputDistribution(clips));
        clips.front().session = "second";
        QVERIFY(fitInputDistribution(clips));
        clips.pop_back();
        QVERIFY(!fitInputDistribution(clips));
    }

    void testModelFileStoresAndValidatesDistribution()
    {
        RandomGenerator random(4);
        Model model = *findModel("convmixer", Layout::Array, ModelTask::Classification);
        const InputDistribution expected = fitTwoClasses(random);
        model.inputDistribution = expected;
        Safetensors file = model.toSafetensors();
        const ClipDescriptor descriptor = generateClip(random, 1).descriptor;
        QCOMPARE(Model::fromSafetensors(file)
                     .inputDistribution.value_or(InputDistribution())
                     .computeRelativeDistance(descriptor),
                 expected.computeRelativeDistance(descriptor));

        const QString json = file.metadata["input_distribution"];
        for (const auto& [key, replacement] :
             {std::pair("\"means\":[", "\"means\":[[1],"), std::pair("\"threshold\":", "\"threshold\":-"),
              std::pair("\"spatial\"", "\"other\""), std::pair("{", "")}) {
            file.metadata["input_distribution"] = QString(json).replace(key, replacement);
            VERIFY_THROWS_ERROR("input_distribution", Model::fromSafetensors(file));
        }
        file.metadata.remove("input_distribution");
        QVERIFY(!checkRecording(Model::fromSafetensors(file),
                                *createMemoryRecording(generateArraySignal(1, 4), 16000))
                     .has_value());
    }

    void testBundledClassifiersAcceptSimulatedScenesAtAnyGain()
    {
        for (const char* activity : {"absence", "vacuum_cleaner", "dishwashing"}) {
            const AudioBuffer scene =
                simulateScene({77, static_cast<int>(getActivityLabels().indexOf(activity)), 0}, SoundBank());
            for (const ModelPtr& model : loadBundledClassifiers()) {
                const AudioBuffer samples =
                    scene(Eigen::all, Eigen::seqN(0, 4, model->layout == Layout::Array ? 1 : 4));
                for (const double gainDb : {-15, 15}) {
                    const RecordingPtr recording =
                        createMemoryRecording(samples * convertDbToAmplitude(gainDb), 16000);
                    QVERIFY2(checkRecording(*model, *recording) == true, qPrintable(model->name + activity));
                }
            }
        }
    }

    void testFailedChannelIsLeftOutAndLongAudioUsesMajority()
    {
        const Model& model = *findModel("convmixer", Layout::Distributed, ModelTask::Classification);
        AudioBuffer samples = generateHomeScene("cooking").replicate(3, 1);
        samples.bottomRows(160000) = generateArraySignal(10, 4);
        QVERIFY(checkRecording(model, *createMemoryRecording(samples, 16000)) == true);
        QVERIFY(checkRecording(model, *createMemoryRecording(samples.bottomRows(160000), 16000)) == false);
        QVERIFY(checkRecording(model, *createMemoryRecording(samples.topRows(2000), 16000)) == false);
        samples.col(1).setZero();
        QVERIFY(checkRecording(model, *createMemoryRecording(samples, 16000)) == false);
        QVERIFY(checkRecording(model, *createMemoryRecording(samples, 16000), {parseFault("2")}) == true);
    }

    void testBundledClassifiersRejectRealRecordings()
    {
        REQUIRE_SHARED();
        for (const char* name :
             {"field/machines/pump/01.flac", "field/arrays/xmos-4.flac", "esc10/audio/1-100032-A-0.ogg"}) {
            const RecordingPtr recording = loadIntoMemory(*openRecording({getSharedPath(name)}));
            for (const ModelPtr& model : loadBundledClassifiers())
                QVERIFY2(checkRecording(*model, *recording) == false, qPrintable(model->name + ' ' + name));
        }
    }
};

REGISTER_TEST(InputDistributionTest)

} // namespace micmend::test

#include "InputDistributionTest.moc"
