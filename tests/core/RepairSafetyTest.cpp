#include "core/analysis/IterationHistory.h"
#include "core/analysis/SharedRepair.h"
#include "core/dsp/Resample.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"
#include "core/repair/RepairPipeline.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

/// Repairs where the prediction is poor, the span is inexact or the fault fits no model exactly.
class RepairSafetyTest : public QObject {
    Q_OBJECT

    static constexpr int sampleRate = 16000;

    static AudioBuffer quantizeTo16Bits(const AudioBuffer& samples)
    {
        return (samples * 32768).round() / 32768;
    }

    /// Marks `faults`, or detects the faults if there are none.
    static AudioBuffer repairSamples(const AudioBuffer& samples, const Faults& faults = {},
                                     int rate = sampleRate)
    {
        return runRepair(createMemoryRecording(samples, rate),
                         {.faults = faults, .detectsFaults = faults.empty()})
            .repaired->readSamples({0, samples.rows()});
    }

    static double computeErrorReductionDb(const AudioBuffer& expected, const AudioBuffer& faulty,
                                          const AudioBuffer& repaired)
    {
        return 10 * std::log10((faulty - expected).square().sum() / (repaired - expected).square().sum());
    }

    static std::pair<AudioBuffer, int> loadShared(const QString& name)
    {
        const RecordingPtr recording = openRecording({getSharedPath(name)});
        return {recording->readSamples(recording->getSampleRange()), recording->getSampleRate()};
    }

private slots:
    /// Inverting a loss of 30 dB a few milliseconds too far adds more error than the fault did.
    void testGainIsNotInvertedBeyondItsEdgesBetweenDistantMicrophones()
    {
        const AudioBuffer samples = quantizeTo16Bits(generateHomeScene("vacuum_cleaner"));
        RandomGenerator random(3);
        for (int channel = 0; channel < 4; ++channel) {
            const double start = random.drawUniform(2, 5);
            AudioBuffer faulty = samples;
            faulty.col(channel).segment(std::llround(start * sampleRate), 32000) *= convertDbToAmplitude(-30);
            faulty = quantizeTo16Bits(faulty);
            const Fault mark{
                .channel = channel, .start = start - 0.2, .end = start + 2.2, .kind = FaultKind::Gain};
            QCOMPARE_GT(computeErrorReductionDb(samples, faulty, repairSamples(faulty, {mark})), 6);
        }
    }

    void testChangesOfGainAreNotMadeWorseOnPoorlyPredictedArrays()
    {
        REQUIRE_SHARED()
        for (const QString name : {"field/arrays/ball-4.flac", "recordings/respeaker/two-talkers.wav"}) {
            const auto [samples, rate] = loadShared(name);
            const Index length = samples.rows() / 4;
            const Signal ramp = Signal::LinSpaced(length, 0, 1);
            for (const Signal& gains : {Signal(Signal::Constant(length, 0.03F)), Signal((-3 * ramp).exp()),
                                        Signal((-1 - (25 * ramp).sin()).exp())}) {
                AudioBuffer faulty = samples;
                faulty.col(2).segment(samples.rows() * 2 / 5, length) *= gains;
                faulty = quantizeTo16Bits(faulty);
                QCOMPARE_GE(computeErrorReductionDb(samples, faulty, repairSamples(faulty, {}, rate)), 0);
            }
        }
    }

    void testNoiseAndClicksAreConfinedToTheirSpanBesideMovingSource()
    {
        REQUIRE_SHARED()
        const auto [samples, rate] = loadShared("field/arrays/ball-4.flac");
        const Index begin = Index{rate} * 7 / 2;
        const Index length = Index{rate} * 2;
        AudioBuffer noisy = samples;
        const Signal noise = generateTestNoise(length, 1);
        noisy.col(2).segment(begin, length) +=
            normalizeRms(noise - noise.mean()) * computeRms(samples.col(2));
        AudioBuffer clicking = samples;
        for (Index index = begin; index < begin + length; index += rate / 15)
            clicking(index, 3) += 0.3F;
        for (const AudioBuffer& faulty : {noisy, clicking}) {
            AudioBuffer repaired = repairSamples(faulty, {}, rate);
            QCOMPARE_GE(computeErrorReductionDb(samples, faulty, repaired), 0);
            repaired -= faulty;
            repaired.middleRows(begin - rate / 2, length + rate).setZero();
            QVERIFY((repaired == 0).all());
        }
    }

    void testFilterIsNotInvertedAgainstPoorPrediction()
    {
        REQUIRE_SHARED()
        const auto [samples, rate] = loadShared("field/arrays/ball-4.flac");
        AudioBuffer faulty = samples;
        for (Index index = Index{rate} * 4; index < Index{rate} * 6; ++index)
            faulty(index, 1) = std::lerp(faulty(index - 1, 1), samples(index, 1), 0.05F);
        const AudioBuffer repaired = repairSamples(faulty, {parseMarkedFault("lowpass:2@4-6")}, rate);
        QCOMPARE_GE(computeErrorReductionDb(samples, faulty, repaired), 0);
    }

    void testClockDriftIsRealigned()
    {
        // Resampling limits the bandwidth, which the interpolation of fractional delays requires.
        const AudioBuffer samples = resampleAudio(generateArraySignal(5, 4, 12000), 12000, sampleRate) +
                                    generateTestNoise(80000, 4, 8) / 20;
        AudioBuffer faulty = samples;
        faulty.col(1).segment(32000, 32000) =
            resampleAudio(samples.col(1).tail(samples.rows() - 32000), sampleRate, sampleRate + 4)
                .topRows(32000);
        QCOMPARE_GT(computeErrorReductionDb(samples, faulty, repairSamples(faulty)), 15);
        const Fault mark{.channel = 1, .start = 2, .end = 4, .algorithm = "realign"};
        QCOMPARE_GT(computeErrorReductionDb(samples, faulty, repairSamples(faulty, {mark})), 10);
    }

    void testClassifierWithOwnFeaturesReadsTheSharedRepair()
    {
        const auto model = std::make_shared<Model>(
            *findModel("dcase-baseline", Layout::Distributed, ModelTask::Classification));
        model->featureConfig.hopLength /= 2;
        const RecordingPtr scene = createMemoryRecording(generateHomeScene("dishwashing"), sampleRate);
        const Faults faults{parseSimulatedFault("gain:2@2-8")};
        const AnnotatedRecording source = withFaults(scene, faults);
        const IterationHistory history =
            traceRecovery(source, createObservation(*source.observed, faults, getFullFrameRange(*scene)),
                          resolve({.method = Method::Mean}, Layout::Distributed, 4), model, ignoreProgress,
                          std::make_shared<SharedRepair>(scene, faults, defaultFaultSeed,
                                                         RepairOptions{.algorithm = noRepairName}));
        QVERIFY(history.recoveredProbabilities.back().isApprox(history.failedProbabilities));
    }

    void testLaggedNodesAreAlignedToTheReconstructedOne()
    {
        const AudioBuffer scene = generateHomeScene("social_activity");
        const auto computeRepairMse = [&](Index lag) {
            AudioBuffer samples = scene.topRows(144000);
            samples.col(1) = scene.col(1).segment(lag, samples.rows());
            AudioBuffer faulty = samples;
            faulty.col(1).segment(64000 - lag, 24000).setZero();
            const double start = static_cast<double>(64000 - lag) / sampleRate;
            const AudioBuffer repaired =
                repairSamples(faulty, {{.channel = 1, .start = start, .end = start + 1.5}});
            return (computeLogMel(repaired.col(1), sampleRate, recoveryLogMelConfig)[0] -
                    computeLogMel(samples.col(1), sampleRate, recoveryLogMelConfig)[0])
                .square()
                .mean();
        };
        QCOMPARE_LT(computeRepairMse(6400), 1.5F * computeRepairMse(0));
    }
};

REGISTER_TEST(RepairSafetyTest)

} // namespace micmend::test

#include "RepairSafetyTest.moc"
