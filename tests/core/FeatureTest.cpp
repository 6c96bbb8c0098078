#include "core/features/LevelEnvelope.h"
#include "core/features/LogMel.h"
#include "core/features/MelFilterbank.h"
#include "core/recovery/Observation.h"
#include "core/spatial/ChannelDelays.h"
#include "core/spatial/LayoutEstimation.h"
#include "tests/support/TestUtils.h"

#include <numbers>

namespace micmend::test {

class FeatureTest : public QObject {
    Q_OBJECT

    static AudioBuffer generateSweepAndTone(int rate)
    {
        const Eigen::ArrayXd time = Eigen::ArrayXd::LinSpaced(rate, 0, rate - 1) / rate;
        const Eigen::ArrayXd phasePerHertz = 2 * std::numbers::pi * time;
        return (0.03 + 0.2 * (phasePerHertz * (200 + 3000 * time)).sin() +
                0.05 * (phasePerHertz * 1234.5).sin())
            .cast<float>();
    }

private slots:
    void testLevelEnvelopeExcludesDcOffset()
    {
        AudioBuffer samples = generateTestNoise(200'003, 2);
        samples.colwise() *= Signal::LinSpaced(samples.rows(), 0.1F, 1);
        for (const Index stepCount : {1, 2, 7, 600}) {
            const FeatureMatrix levels =
                computeLevelEnvelope(*createMemoryRecording(samples, 16000), stepCount);
            const Index length = roundUpToMultiple(samples.rows(), stepCount) / stepCount;
            QCOMPARE(levels.cols(), roundUpToMultiple(samples.rows(), length) / length);
            for (Index step = 0; step < levels.cols(); ++step) {
                const Signal segment =
                    samples.col(1).segment(step * length, std::min(length, samples.rows() - step * length));
                VERIFY_NEAR(levels(1, step), 20 * std::log10(computeRms(segment - segment.mean())), 0.01F);
            }
        }
    }

    void testMelFilterbankMatchesLibrosa()
    {
        VERIFY_NEAR(recoveryLogMelConfig.getBandFrequency(0), 73.57015, 1e-4);
        VERIFY_NEAR(recoveryLogMelConfig.getBandFrequency(19), 1626.0388, 1e-3);
        VERIFY_NEAR(recoveryLogMelConfig.getBandPosition(7415.4849), 39.0, 1e-6);
        const std::vector<MelFilter> filterbank = createMelFilterbank(recoveryLogMelConfig);
        VERIFY_NEAR(filterbank[0].weights[5 - filterbank[0].firstBin], 0.01275094, 1e-8);
        VERIFY_NEAR(filterbank[39].weights[475 - filterbank[39].firstBin], 0.00175628, 1e-8);
        double total = 0;
        for (const MelFilter& band : filterbank)
            total += band.weights.sum();
        VERIFY_NEAR(total, 2.559697, 1e-5);
    }

    /// Expected values are from librosa 0.11, for a sweep and a tone with a DC offset.
    void testLogMelMatchesLibrosa()
    {
        const std::vector<std::tuple<int, int, double>> cells{
            {4, 0, 1.5382},    {16, 0, -20.5475},  {19, 10, 0.3797}, {16, 10, -20.2675},
            {29, 25, -3.9428}, {16, 25, -20.5477}, {36, 46, -5.983}, {16, 46, -20.5476}};
        for (const int rate : {16000, 44100}) {
            const FeatureTensor features =
                computeLogMel(*createMemoryRecording(generateSweepAndTone(rate), rate));
            QCOMPARE(features.getShape(), TensorShape({1, 40, 47}));
            for (const auto& [band, frame, expected] : cells)
                VERIFY_NEAR(features[0](band, frame), expected, 0.01);
        }
    }

    /// The same signal, with the librosa parameters of the DCASE baseline.
    void testDcaseBaselineFeaturesMatchLibrosa()
    {
        const FeatureTensor features = computeLogMel(generateSweepAndTone(16000), 16000, dcaseLogMelConfig);
        QCOMPARE(features.getFrameCount(), 51);
        for (const auto& [band, frame, expected] :
             std::vector<std::tuple<int, int, double>>{{2, 0, -1.3190},
                                                       {15, 0, -13.2150},
                                                       {17, 10, -1.2477},
                                                       {15, 25, -12.6407},
                                                       {37, 49, -18.1999},
                                                       {15, 50, -12.8139}})
            VERIFY_NEAR(features[0](band, frame), expected, 0.01);
    }

    void testSegmentFeaturesMatchFullRecordingAtAnyRate()
    {
        for (const int rate : {8000, 16000, 22050, 48000}) {
            const RecordingPtr recording =
                createMemoryRecording(generateTestNoise(Index{25} * rate, 2), rate);
            const FeatureTensor fullFeatures = computeLogMel(*recording);
            const FeatureTensor segment = computeLogMel(*recording, {1000, 1100});
            // The lowest band depends on the segment's DC offset, and at 8 kHz the highest bands are empty.
            QVERIFY(
                (fullFeatures[1].block(1, 1000, 28, 100) - segment[1].middleRows(1, 28)).abs().maxCoeff() <
                0.01F);
        }
    }

    void testSilenceAndNanYieldFiniteFeatures()
    {
        AudioBuffer samples = generateTestNoise(16000, 3);
        samples.col(0).setConstant(0.25F);
        samples(500, 1) = std::numeric_limits<float>::quiet_NaN();
        const FeatureTensor features = computeLogMel(*createMemoryRecording(samples, 16000));
        VERIFY_NEAR(features[0].maxCoeff(), -140, 1e-3);
        QVERIFY(features.getValues().allFinite());
        VERIFY_THROWS_ERROR("too short",
                            computeLogMel(*createMemoryRecording(generateTestNoise(1023, 2), 16000)));
    }

    void testFrameMaskMatchesFaultOverlap()
    {
        RandomGenerator random(3);
        for (int trial = 0; trial < 200; ++trial) {
            const Index begin = random.drawIndex(30000);
            const IndexRange samples{begin, begin + 1 + random.drawIndex(3000)};
            const Fault fault{0, static_cast<double>(samples.begin) / 16000,
                              static_cast<double>(samples.end) / 16000};
            const FrameMask mask = computeFailureMask({fault}, 1, {0, 100});
            for (Index frame = 0; frame < 100; ++frame)
                QCOMPARE(mask(0, frame),
                         !IndexRange({frame * 320, frame * 320 + 1024}).getIntersection(samples).isEmpty());
        }
    }

    void testLayoutIsEstimatedFromAudio()
    {
        QCOMPARE(estimateLayout(*createMemoryRecording(generateArraySignal(3, 4), 16000)), Layout::Array);
        const AudioBuffer wide =
            generateArraySignal(3, 25)(Eigen::all, {0, 8, 16, 24}); // 17 cm spacing, endfire source
        QCOMPARE(estimateLayout(*createMemoryRecording(wide, 16000)), Layout::Array);
        for (const QString activity : {"cooking", "dishwashing", "other"})
            QCOMPARE(estimateLayout(*createMemoryRecording(generateHomeScene(activity), 16000)),
                     Layout::Distributed);
        QCOMPARE(
            estimateLayout(*createMemoryRecording(generateHomeScene("watching_tv"), 16000), {{.channel = 0}}),
            Layout::Distributed);
    }

    void testChannelDelaysAreMeasuredAndCompensated()
    {
        const AudioBuffer scene = generateHomeScene("social_activity");
        const std::array<Index, 4> delaySamples{0, 9600, 0, 3200};
        AudioBuffer shifted(140000, 4);
        for (Index node = 0; node < 4; ++node)
            shifted.col(node) = scene.col(node).segment(16000 - delaySamples.at(node), shifted.rows());
        const RecordingPtr recording = createMemoryRecording(shifted, 16000);
        const ChannelDelays delays = estimateChannelDelays(*recording);
        for (Index node = 0; node < 4; ++node)
            VERIFY_NEAR(delays.samples[node], delaySamples.at(node), 480);
        QVERIFY(!delays.isMismatched);
        QCOMPARE(estimateChannelDelays(*alignChannels(recording, delays)).getMaxDelay(), 0);
    }

    void testSilentSceneHasNoDelayAndUnrelatedChannelsMismatch()
    {
        const ChannelDelays silentSceneDelays =
            estimateChannelDelays(*createMemoryRecording(generateHomeScene("absence"), 16000));
        QVERIFY(silentSceneDelays.getMaxDelay() == 0 && !silentSceneDelays.isMismatched);
        AudioBuffer mixed = generateHomeScene("social_activity");
        mixed.col(2) = generateHomeScene("eating").col(1);
        QVERIFY(estimateChannelDelays(*createMemoryRecording(mixed, 16000)).isMismatched);
    }
};

REGISTER_TEST(FeatureTest)

} // namespace micmend::test

#include "FeatureTest.moc"
