#include "core/base/RangeList.h"
#include "core/detection/Detect.h"
#include "core/faults/FaultInjector.h"
#include "core/faults/FaultParameterInfo.h"
#include "core/simulation/Activities.h"
#include "tests/support/TestUtils.h"

#include <numbers>

namespace micmend::test {

class DetectionTest : public QObject {
    Q_OBJECT

    static constexpr int sampleRate = 16000;

private slots:
    void testEveryMildFaultIsDetected_data()
    {
        QTest::addColumn<QString>("activity");
        QTest::addColumn<QString>("fault");
        for (const char* activity : {"absence", "cooking", "social_activity"}) {
            for (const QString& kind :
                 QStringList{"dead", "dropout", "noise", "hum", "clip", "gain", "stuck"}) {
                for (const QString& fault : {kind + ":2@3-5.5", kind + ":4"})
                    QTest::addRow("%s %s", activity, qPrintable(fault)) << activity << fault;
            }
        }
    }

    void testEveryMildFaultIsDetected()
    {
        QFETCH(QString, activity);
        QFETCH(QString, fault);
        static std::map<QString, RecordingPtr> scenes;
        RecordingPtr& scene = scenes[activity];
        scene = scene ? scene : createMemoryRecording(generateHomeScene(activity), 16000);
        Fault injected = parseSimulatedFault(fault);
        injected.parameters = getMildParameters(*injected.kind);
        const DetectionReport report =
            inspectRecording(*withFaults(scene, {injected}).observed, {.layout = Layout::Distributed});
        // A level or a noise that never changes may be intended.
        const bool isAdvisory = fault == "gain:4" || fault == "noise:4";
        const Findings& findings = isAdvisory ? report.advisories : report.faults;
        QVERIFY(!isAdvisory || report.faults.empty());
        QVERIFY(!findings.empty());
        for (const Finding& finding : findings) {
            QCOMPARE(finding.channel, injected.channel);
            QCOMPARE(getEnumName(finding.kind), getEnumName(*injected.kind));
            QVERIFY(finding.reason.contains(QRegularExpression("\\d")));
        }
        const double toleranceSeconds =
            injected.kind == FaultKind::Clip ? 1.5 : 0.4; // only peaks are clipped
        VERIFY_NEAR(findings.front().start, injected.start, toleranceSeconds);
        VERIFY_NEAR(findings.back().end, std::min(injected.end, 10.0), toleranceSeconds);
    }

    void testSimulatedScenesHaveNoFalsePositives()
    {
        for (const QString& activity : getActivityLabels())
            QVERIFY2(detectFaults(*createMemoryRecording(generateHomeScene(activity, 2), 16000)).empty(),
                     qPrintable(activity));
        QVERIFY(detectFaults(*createMemoryRecording(AudioBuffer::Zero(32000, 4), 16000)).empty());
        QVERIFY(detectFaults(*createMemoryRecording(generateTestNoise(10, 4), 16000)).empty());
    }

    void testRealArraysHaveNoFalsePositives()
    {
        REQUIRE_SHARED()
        QVERIFY(detectFaults(*openRecording(getKinectFiles())).empty());
        for (const char* name : {"respeaker/one-talker", "respeaker/two-talkers", "setk/4ch", "setk/5ch",
                                 "setk/7ch", "setk/16ch"})
            QVERIFY2(
                detectFaults(*openRecording({getSharedPath(QString("recordings/%1.wav").arg(name))})).empty(),
                name);
    }

    void testFaultAcrossBlocksYieldsOneFinding()
    {
        const Findings findings =
            detectFaults(*withFaults(createMemoryRecording(generateArraySignal(50, 3, 22050), 22050),
                                     {parseSimulatedFault("stuck:3@12.5-44")})
                              .observed);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].kind, FaultKind::Stuck);
        VERIFY_NEAR(findings[0].start, 12.5, 0.002);
        VERIFY_NEAR(findings[0].end, 44.0, 0.002);
    }

    void testEveryKindIsNamedOnAnArray()
    {
        const RecordingPtr array = createMemoryRecording(generateArraySignal(6, 4), sampleRate);
        for (const QString& kind : getEnumNames<FaultKind>()) {
            const Findings findings =
                detectFaults(*withFaults(array, {parseSimulatedFault(kind + ":2@2-4")}).observed);
            const auto finding = std::ranges::find(findings, 1, &Finding::channel);
            QVERIFY2(finding != findings.end() && findings.size() == (kind == "swap" ? 2U : 1U),
                     qPrintable(kind));
            QCOMPARE(getEnumName(finding->kind), kind);
            const double toleranceSeconds = kind == "click" ? 0.8 : 0.4; // loud passages hide clicks
            QVERIFY2(std::abs(finding->start - 2) < toleranceSeconds &&
                         std::abs(finding->end - 4) < toleranceSeconds,
                     qPrintable(QString("%1 at %2 to %3 s").arg(kind).arg(finding->start).arg(finding->end)));
        }
    }

    void testRandomGapsAreFoundToTheSample()
    {
        for (int seed = 0; seed < 8; ++seed) {
            RandomGenerator random(seed);
            AudioBuffer samples = generateArraySignal(2, 1 + seed % 4);
            RangeList gaps;
            for (Index begin = 1000; begin < 30000; begin += 1000 + random.drawIndex(4000)) {
                gaps.push_back({begin, begin + 16 + random.drawIndex(200)});
                samples.col(0).segment(begin, gaps.back().getLength()) = seed % 2 == 0 ? 0 : NAN;
            }
            const Findings findings = detectFaults(*createMemoryRecording(samples, sampleRate));
            QCOMPARE(findings.size(), 1U);
            QCOMPARE(findings[0].kind, FaultKind::Dropout);
            QCOMPARE(findings[0].ranges, gaps);
        }
    }

    void testFaultLongerThanHealthyAudioIsBlamed()
    {
        const RecordingPtr array = createMemoryRecording(generateArraySignal(30, 4), sampleRate);
        for (const char* fault : {"polarity:3@8-", "gain:3@8-"}) {
            const Findings findings = detectFaults(*withFaults(array, {parseSimulatedFault(fault)}).observed);
            QCOMPARE(findings.size(), 1U);
            QCOMPARE(findings[0].channel, 2);
            VERIFY_NEAR(findings[0].start, 8, 0.3);
            QCOMPARE(findings[0].end, 30.0);
        }
    }

    void testMovingSourceIsNoFault()
    {
        const AudioBuffer source = generateArraySignal(8, 12);
        AudioBuffer samples = source.leftCols(4);
        samples.middleRows(40000, 40000) = source.middleRows(40000, 40000)(Eigen::all, {9, 6, 3, 0});
        samples.middleRows(40000, 40000).rowwise() -=
            samples.middleRows(40000, 40000).colwise().mean() - source.leftCols(4).colwise().mean();
        QVERIFY(detectFaults(*createMemoryRecording(samples, sampleRate)).empty());
    }

    void testSilentChannelIsFaultOnlyWithLayout()
    {
        AudioBuffer samples = generateArraySignal(3, 4);
        samples.col(3).setZero();
        const RecordingPtr recording = createMemoryRecording(samples, sampleRate);
        const DetectionReport report = inspectRecording(*recording);
        QVERIFY(report.faults.empty() && report.advisories.size() == 1 && report.advisories[0].channel == 3);
        const Findings faults = inspectRecording(*recording, {.layout = Layout::Array}).faults;
        QVERIFY(faults.size() == 1 && faults[0].channel == 3 && faults[0].kind == FaultKind::Dead);
    }

    void testNoiseGateIsAdvisory()
    {
        AudioBuffer samples = generateArraySignal(5, 4);
        const Signal phases = Signal::LinSpaced(samples.rows(), 0, 35) + std::numbers::pi_v<float>;
        samples.col(1) *= (20 * (phases.sin().square() - 0.1F)).max(0).min(1);
        const DetectionReport report = inspectRecording(*createMemoryRecording(samples, sampleRate));
        QVERIFY(report.faults.empty() && std::ranges::contains(report.advisories, 1, &Finding::channel));
    }

    void testAmbiguousChangeBetweenTwoChannelsIsAdvisory()
    {
        const RecordingPtr pair = createMemoryRecording(generateArraySignal(6, 2), sampleRate);
        const DetectionReport report =
            inspectRecording(*withFaults(pair, {parseSimulatedFault("polarity:1@2-4")}).observed);
        QVERIFY(report.faults.empty() && !report.advisories.empty());
        QCOMPARE(report.advisories[0].kind, FaultKind::Polarity);
        VERIFY_CONTAINS(report.skippedChecks.join(' '), "ambiguous");
    }

    void testMonoRecordingGetsTheChecksThatApply()
    {
        const RecordingPtr mono = createMemoryRecording(generateArraySignal(4, 1), sampleRate);
        const DetectionReport report =
            inspectRecording(*withFaults(mono, {parseSimulatedFault("clip:1@1-2")}).observed);
        QVERIFY(report.faults.size() == 1 && report.faults[0].kind == FaultKind::Clip);
        VERIFY_CONTAINS(report.skippedChecks.join(' '), "one channel");
    }

    void testSelectedChannelsKeepTheirNumbers()
    {
        const RecordingPtr observed =
            withFaults(createMemoryRecording(generateArraySignal(4, 6), sampleRate),
                       {parseSimulatedFault("dead:1@1-2"), parseSimulatedFault("duplicate:5@1-2")})
                .observed;
        const Findings faults = inspectRecording(*observed, {.channels = {1, 3, 4, 5}}).faults;
        QVERIFY(faults.size() == 1 && faults[0].channel == 4 && faults[0].parameters.sourceChannel == 3);
        VERIFY_CONTAINS(faults[0].reason, "channel 4");
    }

    void testTinyRecordingsHaveNoFaults()
    {
        for (const Index length : {1, 2, 100, 3000}) {
            for (const int rate : {1000, 48000})
                QVERIFY(detectFaults(*createMemoryRecording(generateTestNoise(length, 4), rate)).empty());
        }
    }

    void testOnlyRepairableFindingsBecomeFaults()
    {
        const Faults faults =
            addRepairableFindings({}, {{0, FaultKind::Clip, 0, 1.2, {}},
                                       {1, FaultKind::Noise, 1, 3, {}, FindingStatus::Unrepairable},
                                       {1, FaultKind::Gain, 0, 3, {}, FindingStatus::Advisory}});
        QCOMPARE(faults, Faults({{0, 0, 1.2, FaultKind::Clip}}));
    }

    void testPartialAnnotationRetainsRemainingFinding()
    {
        QCOMPARE(subtractKnownFaults({{1, FaultKind::Dead, 0, 3, {}}}, {{1, 0.1, 2.2}, {0, 0, 9}}),
                 Findings({{1, FaultKind::Dead, 2.2, 3, {}}}));
    }
};

REGISTER_TEST(DetectionTest)

} // namespace micmend::test

#include "DetectionTest.moc"
