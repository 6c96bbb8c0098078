#include "core/detection/Detect.h"
#include "core/dsp/Biquad.h"
#include "core/repair/RepairedRecording.h"
#include "tests/support/TestUtils.h"

#include <QDir>

#include <numbers>

namespace micmend::test {

/// Detection and repair of real recordings, and of unusual or faulty ones that are made from them.
class FieldDetectionTest : public QObject {
    Q_OBJECT

    static constexpr int sampleRate = 16000;
    static constexpr Index length = 75000;

    struct Result {
        DetectionReport report;
        AudioBuffer repaired;
    };

    AudioBuffer m_linearArray;
    Signal m_times = Signal::LinSpaced(length, 0, static_cast<float>(length - 1) / sampleRate);

    static AudioBuffer loadNormalized(const QStringList& paths)
    {
        const AudioBuffer samples = openRecording(paths)->readSamples({0, length});
        return (samples.rowwise() - samples.colwise().mean()) * 0.4F / samples.abs().maxCoeff();
    }

    static Signal loadSpeech(const QString& name)
    {
        return loadNormalized({getSharedPath("field/arrays/" + name + ".flac")}).col(0);
    }

    static Signal generateNoise(double levelDb, std::uint64_t seed = 1)
    {
        const Signal noise = generateTestNoise(length, 1, seed);
        return normalizeRms(noise - noise.mean()) * convertDbToAmplitude(levelDb);
    }

    static AudioBuffer stackChannels(std::initializer_list<AudioBuffer> parts)
    {
        AudioBuffer samples(length, 0);
        for (const AudioBuffer& part : parts) {
            samples.conservativeResize(length, samples.cols() + part.cols());
            samples.rightCols(part.cols()) = part;
        }
        return samples;
    }

    [[nodiscard]] Signal createMask(float start, float end = INFINITY) const
    {
        return (m_times >= start && m_times < end).cast<float>();
    }

    static Result detectAndRepair(const RecordingPtr& recording)
    {
        DetectionReport report = inspectRecording(*recording);
        const RecordingPtr repaired = repairRecording(recording, addRepairableFindings({}, report.faults));
        return {std::move(report), repaired->readSamples(recording->getSampleRange())};
    }

    static Result detectAndRepair(const AudioBuffer& samples)
    {
        return detectAndRepair(createMemoryRecording(samples, sampleRate));
    }

    /// Returns the channel numbers and kinds, as in "2 dead, 3 hum".
    static QString formatFindings(const Findings& findings)
    {
        QStringList items;
        for (const Finding& finding : findings)
            items += QString("%1 %2").arg(finding.channel + 1).arg(getEnumName(finding.kind));
        return items.join(", ");
    }

    static double computeSnrDb(const AudioBuffer& actual, const AudioBuffer& expected)
    {
        return 10 * std::log10(expected.square().sum() / (actual - expected).square().sum());
    }

private slots:
    void initTestCase()
    {
        REQUIRE_SHARED()
        m_linearArray = loadNormalized(getKinectFiles());
    }

    void testHealthyRecordingsHaveNoFaults()
    {
        for (const auto& [directory, pattern] :
             {std::pair("field/arrays", "*"), {"field/unusual", "healthy-*"}}) {
            const QFileInfoList files = QDir(getSharedPath(directory)).entryInfoList({pattern}, QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const QFileInfo& file : files) {
                const DetectionReport report = inspectRecording(*openRecording({file.filePath()}));
                QCOMPARE(file.fileName() + formatFindings(report.faults), file.fileName());
                QVERIFY(!file.fileName().startsWith("healthy") || !report.advisories.empty());
            }
        }
    }

    void testUnusualChannelsAreOnlyAdvisories()
    {
        const AudioBuffer& array = m_linearArray;
        const Signal playback = loadSpeech("reverberant-4") * createMask(1, 2.5);
        const Signal first = array.col(0) * createMask(0, 2.4F);
        const Signal second = loadSpeech("ps3eye-4") * createMask(2.4F);
        RandomGenerator random(1);
        Signal timecode(length);
        for (Index index = 0, sign = 1; index < length; index += 4) {
            sign *= index % 8 == 0 || random.drawBernoulli(0.5) ? -1 : 1;
            timecode.segment(index, 4) = 0.25F * static_cast<float>(sign);
        }
        const Signal phases = 2 * std::numbers::pi_v<float> * m_times;
        const Signal bass = 0.3F * (phases * 49).sin() * (-2 * (m_times - m_times.floor())).exp();
        const Signal lineUpTone = 0.1F * (phases * 1000).sin() * createMask(0, 1);
        const std::map<QString, AudioBuffer> cases{
            {"unused inputs", stackChannels({array, Signal::Zero(length), generateNoise(-90)})},
            {"loopback", stackChannels({array.colwise() + 0.1F * playback, playback})},
            {"timecode", stackChannels({array.col(0), timecode + generateNoise(-80)})},
            {"lavaliers", stackChannels({(first + second) / 2 + generateNoise(-55),
                                         first + 0.03F * second + generateNoise(-75, 2),
                                         second + 0.03F * first + generateNoise(-75, 3)})},
            {"unrelated tracks",
             stackChannels({array.col(0), loadSpeech("ps3eye-4"), loadSpeech("reverberant-4")})},
            {"bass", stackChannels({array, bass + generateNoise(-70)})},
            {"safety track", stackChannels({array, 0.25F * array.col(0)})},
            {"line-up tone", (array.colwise() * createMask(1)).colwise() + lineUpTone}};
        for (const auto& [name, samples] : cases) {
            const DetectionReport report = inspectRecording(*createMemoryRecording(samples, sampleRate));
            QCOMPARE(name + formatFindings(report.faults), name);
            QVERIFY2(!report.advisories.empty(), qPrintable(name));
        }
    }

    void testOnlyClippedSamplesAreReported()
    {
        for (const char* name : {"field/unusual/clipped-two.flac", "field/unusual/clipped-all.flac"}) {
            const RecordingPtr recording = openRecording({getSharedPath(name)});
            const AudioBuffer samples = recording->readSamples(recording->getSampleRange());
            Index clippedCount = 0;
            for (const Finding& finding : detectFaults(*recording)) {
                QCOMPARE(finding.kind, FaultKind::Clip);
                for (const IndexRange range : finding.ranges)
                    QVERIFY(
                        (samples.col(finding.channel).segment(range.begin, range.getLength()).abs() > 0.99F)
                            .all());
                clippedCount += sumLengths(finding.ranges);
            }
            QVERIFY(100 * clippedCount > 98 * (samples.abs() >= 32767.0F / 32768).count());
        }
    }

    void testShortTrackIsDeadFromItsEnd()
    {
        std::vector<RecordingPtr> tracks;
        tracks.reserve(4);
        for (Index channel = 0; channel < 4; ++channel)
            tracks.push_back(createMemoryRecording(
                m_linearArray.col(channel).head(channel == 1 ? 32000 : length), sampleRate));
        const auto [report, repaired] = detectAndRepair(mergeFirstChannels(tracks));
        QCOMPARE(formatFindings(report.faults), "2 dead");
        QCOMPARE(report.faults[0].ranges, RangeList({{32000, length}}));
        QVERIFY(computeSnrDb(repaired.col(1).tail(43000), m_linearArray.col(1).tail(43000)) > 3);
    }

    void testRumbleOnOneOfTwoChannelsLeavesTheOther()
    {
        const Signal rumble = Biquad::createLowPass(200.0 / sampleRate)(generateNoise(0)) *
                              (createMask(0.8F, 1.7F) + createMask(3.5, 4.4F));
        AudioBuffer samples = m_linearArray.leftCols(2);
        samples.col(1) += 3 * computeRms(samples.col(1)) * normalizeRms(rumble);
        const auto [report, repaired] = detectAndRepair(samples);
        QVERIFY(formatFindings(report.faults).startsWith("2 rumble") &&
                !std::ranges::contains(report.faults, 0, &Finding::channel));
        QVERIFY((repaired.col(0) == samples.col(0)).all());
    }

    void testRotatedChannelsAreUndone()
    {
        const AudioBuffer expected = loadNormalized({getSharedPath("recordings/respeaker/two-talkers.wav")});
        AudioBuffer samples = expected;
        samples.bottomRows(35000) = expected.bottomRows(35000)(Eigen::all, {2, 3, 0, 1});
        const auto [report, repaired] = detectAndRepair(samples);
        QCOMPARE(formatFindings(report.faults), "1 swap, 2 swap, 3 swap, 4 swap");
        VERIFY_NEAR(report.faults[0].start, 2.5, 0.05);
        QVERIFY(computeSnrDb(repaired.bottomRows(34000), expected.bottomRows(34000)) > 60);
    }

    void testOnlyShortGapOnAllChannelsIsRepaired()
    {
        const AudioBuffer samples =
            m_linearArray.colwise() * (1 - createMask(1.5, 1.505F) - createMask(2.1F, 2.228F));
        const auto [report, repaired] = detectAndRepair(samples);
        QCOMPARE(report.faults.size(), 8U);
        for (const Finding& finding : report.faults)
            QCOMPARE(finding.status,
                     finding.start < 2 ? FindingStatus::Repairable : FindingStatus::Unrepairable);
        QVERIFY((repaired.middleRows(24010, 60) != 0).all() &&
                (repaired.bottomRows(50000) == samples.bottomRows(50000)).all());
    }

    void testDroppedFramesAreRealigned()
    {
        AudioBuffer samples = m_linearArray;
        samples.block(32000, 2, 40600, 2) = m_linearArray.bottomRightCorner(40600, 2);
        samples.bottomRightCorner(2400, 2).setZero();
        const auto [report, repaired] = detectAndRepair(samples);
        QCOMPARE(formatFindings(report.faults), "3 delay, 4 delay");
        VERIFY_NEAR(report.faults[0].start, 2, 0.01);
        QCOMPARE(report.faults[0].parameters.durationSeconds, -0.15);
        QVERIFY(computeSnrDb(repaired.bottomRows(40000), m_linearArray.bottomRows(40000)) > 40);
    }

    void testUnconnectedInputsNeverCarriedSignal()
    {
        const Signal settling = -0.48F * (m_times / 0.3F).min(1);
        const DetectionReport report =
            detectAndRepair(stackChannels({m_linearArray.leftCols(2), settling, settling})).report;
        QCOMPARE(formatFindings(report.faults), "");
        QCOMPARE(formatFindings(report.advisories), "3 stuck, 4 stuck");
        VERIFY_CONTAINS(report.advisories[0].reason, "never carries a signal");
    }

    void testInversionThroughoutIsUndoneOnlyOnRequest()
    {
        AudioBuffer samples = m_linearArray;
        samples.col(2) *= -1;
        const auto [report, repaired] = detectAndRepair(samples);
        QVERIFY((repaired == samples).all());
        QCOMPARE(formatFindings(report.advisories), "3 polarity");
        const RecordingPtr requested =
            repairRecording(createMemoryRecording(samples, sampleRate), {report.advisories[0].fault()});
        QVERIFY(computeSnrDb(requested->readSamples({0, length}), m_linearArray) > 60);
    }

    void testNanIsInterpolated()
    {
        AudioBuffer samples = m_linearArray;
        samples(20000, 0) = NAN;
        const auto [report, repaired] = detectAndRepair(samples);
        QCOMPARE(formatFindings(report.faults), "1 dropout");
        QVERIFY((repaired != m_linearArray).count() <= 1 && computeSnrDb(repaired, m_linearArray) > 50);
    }

    void testMisalignedBytesAreUnrepairable()
    {
        RandomGenerator random(1);
        AudioBuffer samples = m_linearArray;
        for (float& sample : samples.middleRows(32000, 24000).reshaped())
            sample = static_cast<float>(random.drawUniform(-1, 1));
        const auto [report, repaired] = detectAndRepair(samples);
        QCOMPARE(formatFindings(report.faults), "1 noise, 2 noise, 3 noise, 4 noise");
        VERIFY_NEAR(report.faults[0].start, 2, 0.02);
        VERIFY_NEAR(report.faults[0].end, 3.5, 0.02);
        QVERIFY(report.faults[0].status == FindingStatus::Unrepairable && (repaired == samples).all());
    }

    void testHumThroughoutIsRemoved()
    {
        AudioBuffer samples = m_linearArray;
        // The second harmonic lies at the talker's pitch.
        Signal hum = Signal::Zero(length);
        for (const float frequency : {60.0F, 120.0F, 180.0F, 300.0F})
            hum += 0.6F / frequency * (2 * std::numbers::pi_v<float> * frequency * m_times).sin();
        samples.col(1) += hum;
        const auto [report, repaired] = detectAndRepair(samples);
        QCOMPARE(formatFindings(report.faults), "2 hum");
        QVERIFY(report.faults[0].start == 0 && report.faults[0].end > 4.68);
        const float remainingFraction =
            ((repaired.col(1) - m_linearArray.col(1)) * hum).sum() / hum.square().sum();
        VERIFY_NEAR(remainingFraction, 0, 0.1);
        QVERIFY(detectFaults(*createMemoryRecording(repaired, sampleRate)).empty());
    }
};

REGISTER_TEST(FieldDetectionTest)

} // namespace micmend::test

#include "FieldDetectionTest.moc"
