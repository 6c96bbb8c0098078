#include "core/dsp/Biquad.h"
#include "core/faults/FaultInjector.h"
#include "core/repair/RepairAlgorithm.h"
#include "core/repair/RepairedRecording.h"
#include "tests/support/TestUtils.h"

#include <ranges>

namespace micmend::test {

class RepairPlanTest : public QObject {
    Q_OBJECT

    static constexpr int sampleRate = 16000;

    /// A fault as --simulate takes it, the algorithm that suits it, and the least SNR after repair.
    struct KindCase {
        QString fault;
        QString algorithm;
        double minSnrDb;
    };

    static std::vector<KindCase> getKindCases()
    {
        return {{"dead:2@2-3", "reconstruct", 25},      {"stuck:2@2-3", "reconstruct", 25},
                {"duplicate:2@2-3", "reconstruct", 25}, {"noise:2@2-3", "reconstruct", 25},
                {"dropout:2@2-3", "interpolate", 28},   {"click:2@2-3", "interpolate", 35},
                {"clip:2@2-3", "declip", 30},           {"hum:2@2-3", "dehum", 35},
                {"gain:2@2-3", "correct-gain", 40},     {"polarity:2@2-3", "correct-gain", 40},
                {"dc-offset:2@2-3", "remove-dc", 40},   {"delay:2@2-3", "realign", 40},
                {"rumble:2@2-3", "suppress", 25},       {"lowpass:2@2-3", "equalize", 28},
                {"swap:2@2-3", "reorder", 50}};
    }

    static RecordingPtr createRecording(const AudioBuffer& samples, int rate = sampleRate)
    {
        return createMemoryRecording(samples, rate);
    }
    static AudioBuffer readAll(const Recording& recording)
    {
        return recording.readSamples(recording.getSampleRange());
    }

    static Faults parseFaults(const QStringList& texts)
    {
        return texts | std::views::transform(parseMarkedFault) | std::ranges::to<Faults>();
    }

    static RecordingPtr injectFaults(const AudioBuffer& samples, const QStringList& texts,
                                     int rate = sampleRate)
    {
        return withFaults(createRecording(samples, rate),
                          texts | std::views::transform(parseSimulatedFault) | std::ranges::to<Faults>())
            .observed;
    }

    /// Returns the energy of `range` of `channel` over the error in all of that channel, in dB.
    static double computeSnr(const AudioBuffer& expected, const Recording& actual, Index channel,
                             IndexRange range)
    {
        const Signal reference = expected.col(channel).segment(range.begin, range.getLength());
        return 10 * std::log10((reference - reference.mean()).square().sum() /
                               ((readAll(actual) - expected).col(channel).square().sum() + 1e-20));
    }

    /// Returns whether every sample that differs from `observed` lies in a range that a plan lists.
    static bool modifiesOnlyListedRanges(const RepairedRecording& repaired, const Recording& observed)
    {
        AudioBuffer difference = readAll(repaired) - readAll(observed);
        for (const auto [index, plan] : std::views::enumerate(repaired.getPlans())) {
            for (const IndexRange range : repaired.findModifiedRanges(index))
                difference.col(plan.fault.channel).segment(range.begin, range.getLength()).setZero();
        }
        return (difference == 0).all();
    }

    /// Returns a mix of resonances, which a single channel's own past predicts.
    static Signal generateResonantSignal(Index length)
    {
        const Signal noise = generateTestNoise(length, 1, 3);
        const Biquad first = Biquad::createBandPass(0.03, 60);
        const Biquad second = Biquad::createBandPass(0.08, 60);
        return 100 * (first(first(noise)) + second(second(noise))) / 4 +
               (generateTestNoise(length, 1, 4) / 100).col(0);
    }

private slots:
    void testEveryKindIsRepairedByItsAlgorithm()
    {
        const AudioBuffer samples = generateArraySignal(5, 4);
        QCOMPARE(getKindCases().size(), getEnumValues<FaultKind>().size());
        for (const auto& [fault, algorithm, minSnrDb] : getKindCases()) {
            const RecordingPtr observed = injectFaults(samples, {fault});
            const RepairedRecordingPtr repaired = repairRecording(observed, parseFaults({fault}));
            const RepairPlan& plan = repaired->getPlans().front();
            const double snrDb = computeSnr(samples, *repaired, 1, {32000, 48000});
            const QString message = QString("%1: %2 at %3 dB, expected %4 dB. %5")
                                        .arg(fault, plan.algorithm)
                                        .arg(snrDb)
                                        .arg(plan.getExpectedSnrAfterDb())
                                        .arg(plan.reason);
            QVERIFY2(plan.algorithm == algorithm && snrDb > minSnrDb, qPrintable(message));
            QVERIFY2(algorithm == "reorder" ||
                         std::abs(std::min(plan.getExpectedSnrAfterDb(), 35.0) - std::min(snrDb, 35.0)) < 4,
                     qPrintable(message));
            QVERIFY2(modifiesOnlyListedRanges(*repaired, *observed), qPrintable(message));
        }
    }

    void testWideSpanWithoutKindIsDiagnosed()
    {
        const AudioBuffer samples = generateArraySignal(5, 4);
        for (const auto& [fault, algorithm, minSnrDb] : getKindCases()) {
            if (algorithm == "reorder") // it involves a channel that is not marked
                continue;
            const RepairedRecordingPtr repaired =
                repairRecording(injectFaults(samples, {fault}), parseFaults({"2@1.7-3.2"}));
            const std::optional<FaultKind> kind = repaired->getPlans().front().fault.kind;
            const double snrDb = computeSnr(samples, *repaired, 1, {32000, 48000});
            QVERIFY2(
                kind == parseMarkedFault(fault).kind && snrDb > std::min(minSnrDb, 25.0) - 3,
                qPrintable(
                    QString("%1: %2 at %3 dB").arg(fault, kind ? getEnumName(*kind) : "none").arg(snrDb)));
        }
    }

    void testEdgesAreFoundToTheSample()
    {
        for (const QString kind : {"gain", "polarity", "dc-offset", "dead"}) {
            const RecordingPtr observed =
                injectFaults(generateArraySignal(5, 4), {kind + ":2@2.0001-2.9003"});
            const IndexRange range = getBoundingRange(
                repairRecording(observed, parseFaults({kind + ":2@1.8-3.1"}))->findModifiedRanges(0));
            QCOMPARE(QString("%1 %2-%3").arg(kind).arg(range.begin).arg(range.end), kind + " 32002-46405");
        }
    }

    void testHealthyAudioIsNotModified()
    {
        const RecordingPtr healthy = createRecording(generateArraySignal(4, 4));
        for (const QString kind : {"", "clip:", "click:", "dropout:", "hum:", "gain:", "polarity:", "delay:",
                                   "dc-offset:", "lowpass:", "noise:", "swap:"}) {
            const RepairedRecordingPtr repaired = repairRecording(healthy, parseFaults({kind + "2@1.5-2.5"}));
            QVERIFY2(repaired->getPlans().front().algorithm.isEmpty() &&
                         !repaired->getPlans().front().reason.isEmpty(),
                     qPrintable(kind));
            QVERIFY((readAll(*repaired) == readAll(*healthy)).all());
        }
    }

    void testGivenAlgorithmOverridesValidation()
    {
        const RecordingPtr observed = injectFaults(generateArraySignal(4, 3), {"clip:2@1-2"});
        Faults faults = parseFaults({"clip:2@1-2"});
        QCOMPARE(repairRecording(observed, faults, {.algorithm = "reconstruct"})->findModifiedRanges(0),
                 RangeList({{16000, 32000}}));
        faults.front().algorithm = noRepairName;
        const RepairedRecordingPtr unrepaired =
            repairRecording(observed, faults, {.algorithm = "reconstruct"});
        QVERIFY((readAll(*unrepaired) == readAll(*observed)).all());
        QVERIFY(unrepaired->getPlans().front().getExpectedSnrDb("declip") >
                unrepaired->getPlans().front().getExpectedSnrAfterDb());
        VERIFY_THROWS_ERROR("declip", repairRecording(observed, faults, {.algorithm = "magic"}));
        VERIFY_THROWS_ERROR("--max-gap is 0",
                            repairRecording(observed, faults, {.values = {{"max-gap", 0}}}));
    }

    void testSimulatedParametersReachNoAlgorithm()
    {
        const AnnotatedRecording source = withFaults(createRecording(generateArraySignal(2, 2)),
                                                     {parseSimulatedFault("delay:1,duration=0.01")});
        QCOMPARE(repairRecording(source.observed, source.faults)->getPlans().front().algorithm, QString());
        QCOMPARE(repairRecording(source.observed, parseFaults({"delay:1,duration=0.01"}))
                     ->getPlans()
                     .front()
                     .algorithm,
                 "realign");
    }

    /// The faults span several chunks, and two of them overlap on one channel.
    void testSamplesDoNotDependOnBlockSizeOrOrder()
    {
        const QStringList faults{"hum:1@2-24", "click:1@11-14", "dead:2@3-25"};
        const AudioBuffer samples = generateArraySignal(27, 3, 8000);
        const RecordingPtr observed = injectFaults(samples, faults, 8000);
        const AudioBuffer expected = readAll(*repairRecording(observed, parseFaults(faults)));
        QVERIFY(computeSnr(samples, *createRecording(expected), 0, {16000, 192000}) > 20);
        RandomGenerator random(7);
        std::vector<IndexRange> blocks;
        for (Index begin = 0; begin < expected.rows(); begin = blocks.back().end)
            blocks.push_back({begin, std::min<Index>(expected.rows(),
                                                     begin + std::llround(random.drawLogUniform(1, 5000)))});
        random.shuffleList(blocks);
        const RepairedRecordingPtr repaired = repairRecording(observed, parseFaults(faults));
        for (const IndexRange block : blocks)
            QVERIFY(
                (repaired->readSamples(block) == expected.middleRows(block.begin, block.getLength())).all());
    }

    void testRandomFaultsGiveFiniteSamplesWithinTheirSpans()
    {
        RandomGenerator random(11);
        for (int trial = 0; trial < 60; ++trial) {
            const int rate = random.drawElement(std::array{8000, 11025, 44100});
            const double seconds = random.drawLogUniform(0.002, 1.5);
            AudioBuffer samples = generateArraySignal(seconds, 1 + random.drawIndex(4), rate) *
                                  random.drawElement(std::array{0.0F, 1e-5F, 1.0F, 1.0F, 3e4F});
            const double start = random.drawBernoulli(0.3) ? 0 : random.drawUniform(0, seconds / 2);
            Fault fault{.start = start,
                        .end = start + random.drawLogUniform(0.0005, 2),
                        .kind = random.drawElement(getEnumValues<FaultKind>())};
            if (fault.kind == FaultKind::Swap || random.drawBernoulli(0.2))
                fault.kind.reset();
            const IndexRange span = fault.getSampleRange(rate, samples.rows());
            samples.col(0).segment(span.begin, span.getLength()) *=
                random.drawElement(std::array{0.0F, -1.0F, 0.1F, 1.0F});
            const QString algorithm =
                random.drawBernoulli(0.3) ? random.drawElement(getRepairAlgorithms()).name : QString();
            AudioBuffer difference =
                readAll(*repairRecording(createRecording(samples, rate), {fault}, {.algorithm = algorithm})) -
                samples;
            QVERIFY(difference.allFinite());
            difference.col(0).segment(span.begin, span.getLength()).setZero();
            QVERIFY((difference == 0).all());
        }
    }

    void testSingleChannelIsRepairedFromItself()
    {
        const AudioBuffer samples = generateResonantSignal(48000);
        for (const QString fault :
             {"clip:1@1-2,fraction=0.05", "click:1@1-2", "hum:1@1-2", "dc-offset:1@1-2", "polarity:1@1-2"}) {
            const RecordingPtr observed = injectFaults(samples, {fault});
            const double gainDb =
                computeSnr(samples, *repairRecording(observed, parseFaults({fault.section(',', 0, 0)})), 0,
                           {16000, 32000}) -
                computeSnr(samples, *observed, 0, {16000, 32000});
            QVERIFY2(gainDb > 10, qPrintable(QString("%1: %2 dB").arg(fault).arg(gainDb)));
        }
    }

    void testOnlyClippedSamplesChangeWhereAllChannelsClip()
    {
        const AudioBuffer samples = generateResonantSignal(32000).replicate(1, 2);
        const float level = 2 * computeRms(samples.col(0));
        const RecordingPtr clipped = createRecording(samples.min(level).max(-level));
        const RepairedRecordingPtr repaired = repairRecording(clipped, parseFaults({"clip:1", "clip:2"}));
        QVERIFY((samples.abs() >= 0.998F * level || readAll(*repaired) == samples).all());
        QVERIFY(computeSnr(samples, *repaired, 1, {0, 32000}) >
                computeSnr(samples, *clipped, 1, {0, 32000}) + 10);
    }

    void testGapOnAllChannelsIsInterpolatedOnlyIfShort()
    {
        const AudioBuffer samples = generateResonantSignal(64000).replicate(1, 2);
        AudioBuffer faulty = samples;
        faulty.middleRows(24000, 80).setZero();
        faulty.middleRows(33600, 2048).setZero();
        const RepairedRecordingPtr repaired = repairRecording(
            createRecording(faulty), parseFaults({"dropout:1@1.5-1.505", "dropout:2@1.5-1.505",
                                                  "dropout:1@2.1-2.228", "dropout:2@2.1-2.228"}));
        QVERIFY(computeRms((readAll(*repaired) - samples).col(0).segment(24000, 80)) <
                computeRms(samples.col(0).segment(24000, 80)) / 3);
        QVERIFY((repaired->readSamples({33600, 35648}) == 0).all());
        VERIFY_CONTAINS(repaired->getPlans().back().reason, "unrecoverable");
    }

    void testExactMarkIsAsGoodAsWideMark()
    {
        const AudioBuffer samples = generateArraySignal(4, 4);
        const RecordingPtr observed = injectFaults(samples, {"dead:2@2-2.005"});
        const auto measureMark = [&](const QString& mark) {
            return computeSnr(samples, *repairRecording(observed, parseFaults({mark})), 1, {32000, 32080});
        };
        QVERIFY(measureMark("2@2-2.005") > std::max(25.0, measureMark("2@1.9-2.1") - 1));
    }

    void testNanIsInterpolated()
    {
        const AudioBuffer samples = generateArraySignal(3, 4);
        AudioBuffer faulty = samples;
        faulty(20000, 0) = std::numeric_limits<float>::quiet_NaN();
        const RepairedRecordingPtr repaired =
            repairRecording(createRecording(faulty), parseFaults({"1@1-1.5"}));
        QCOMPARE(repaired->findModifiedRanges(0), RangeList({{20000, 20001}}));
        VERIFY_NEAR(readAll(*repaired)(20000, 0), samples(20000, 0), 0.01F);
    }

    void testEachFaultIsFittedOnItsOwnNeighborhood()
    {
        const AudioBuffer samples = generateArraySignal(8, 4);
        const QStringList faults{"dead:1@0-4", "dead:2@4-8"};
        const RepairedRecordingPtr repaired =
            repairRecording(injectFaults(samples, faults), parseFaults(faults));
        QVERIFY(computeSnr(samples, *repaired, 0, {0, 64000}) > 25 &&
                computeSnr(samples, *repaired, 1, {64000, 128000}) > 25);
    }

    void testFaultsThroughoutAreRepairedWithoutHealthyAudio()
    {
        const AudioBuffer samples = generateArraySignal(12, 3, 8000);
        for (const QString fault : {"hum:3", "polarity:3"})
            QVERIFY2(computeSnr(samples,
                                *repairRecording(injectFaults(samples, {fault}, 8000), parseFaults({fault})),
                                2, {0, 96000}) > 20,
                     qPrintable(fault));
    }

    void testHealthyAudioOptionFitsChannelThatIsNeverHealthy()
    {
        const AudioBuffer samples = generateArraySignal(5, 4);
        const AudioBuffer take = samples.bottomRows(32000);
        const RecordingPtr observed = injectFaults(take, {"dead:2"});
        const RepairedRecordingPtr repaired = repairRecording(
            observed, parseFaults({"2"}), {.healthyAudio = createRecording(samples.topRows(48000))});
        QVERIFY(computeSnr(take, *repaired, 1, {0, 32000}) > 25 &&
                repaired->getPlans().front().getExpectedSnrAfterDb() > 25);
        VERIFY_THROWS_ERROR("has 2 channels",
                            repairRecording(observed, parseFaults({"2"}),
                                            {.healthyAudio = createRecording(samples.leftCols(2))}));
    }

    void testUnconnectedInputIsReconstructedWithoutItsOffset()
    {
        AudioBuffer samples = generateArraySignal(3, 3);
        samples.col(2) = -0.48F * Signal::LinSpaced(samples.rows(), 0, 10).min(1);
        const Signal repaired = readAll(*repairRecording(createRecording(samples), parseFaults({"3"}),
                                                         {.algorithm = "reconstruct"}))
                                    .col(2);
        QVERIFY(std::abs(repaired.mean()) < 0.001F && computeRms(repaired) > 0.02F);
    }

    void testUnrelatedChannelIsNotUsedForReconstruction()
    {
        AudioBuffer samples = generateArraySignal(5, 2);
        samples.col(1) = generateTestNoise(samples.rows(), 1, 5);
        const RepairedRecordingPtr repaired =
            repairRecording(injectFaults(samples, {"dead:1@2-3"}), parseFaults({"dead:1@2-3"}));
        VERIFY_CONTAINS(repaired->getPlans().front().reason, "No other channel predicts");
        QVERIFY(repaired->findModifiedRanges(0).empty());
    }

    void testRotatedChannelsAreReordered()
    {
        const AudioBuffer samples = generateArraySignal(4, 4);
        AudioBuffer rotated = samples;
        rotated.bottomRows(24000) = samples.bottomRows(24000)(Eigen::all, std::array{1, 2, 3, 0});
        const RepairedRecordingPtr repaired =
            repairRecording(createRecording(rotated), parseFaults({"swap:1@2.5-"}));
        QCOMPARE(repaired->getPlans().size(), 4);
        QVERIFY((readAll(*repaired) - samples).abs().maxCoeff() < 1e-6F);
    }

    void testDroppedFramesAreRealigned()
    {
        const AudioBuffer samples = generateArraySignal(5, 4);
        AudioBuffer faulty = samples;
        faulty.bottomRightCorner(48000, 2).setZero();
        faulty.block(32000, 2, 45600, 2) = samples.bottomRightCorner(45600, 2);
        const RepairedRecordingPtr repaired =
            repairRecording(createRecording(faulty), parseFaults({"delay:3@2-", "delay:4@2-"}));
        QCOMPARE(repaired->getPlans().back().fault.parameters.durationSeconds, -0.15);
        QVERIFY(computeSnr(samples, *repaired, 3, {32000, 80000}) > 35);
    }
};

REGISTER_TEST(RepairPlanTest)

} // namespace micmend::test

#include "RepairPlanTest.moc"
