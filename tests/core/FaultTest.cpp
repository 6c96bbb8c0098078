#include "core/faults/FaultInjector.h"
#include "core/faults/FaultParameterInfo.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class FaultTest : public QObject {
    Q_OBJECT

private slots:
    void testFaultStringRoundTrips()
    {
        QCOMPARE(parseSimulatedFault("clip:1@3.5-7"), Fault({0, 3.5, 7, FaultKind::Clip, true}));
        QCOMPARE(parseMarkedFault("clip:1@3.5-7"), Fault({0, 3.5, 7, FaultKind::Clip, false}));
        QCOMPARE(parseSimulatedFault("swap:1@2-,source=3").parameters, FaultParameters{.sourceChannel = 2});
        RandomGenerator random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const double start = random.drawBernoulli(0.3) ? 0 : random.drawLogUniform(1e-6, 1e5);
            Fault fault{static_cast<int>(random.drawIndex(64)), start,
                        random.drawBernoulli(0.3) ? Fault::unboundedEnd : start + random.drawUniform(0.01, 9),
                        random.drawElement(getEnumValues<FaultKind>()), true};
            for (const FaultParameterInfo& info : getFaultParameterInfos(*fault.kind, {64, 48000, 0, {}})) {
                if (random.drawBernoulli(0.5))
                    info.setValue(fault.parameters, random.drawUniform(info.limits.low, info.limits.high));
            }
            QCOMPARE(parseSimulatedFault(formatFault(fault)), fault);
            fault.isSimulated = false;
            QCOMPARE(parseMarkedFault(formatFault(fault)), fault);
        }
    }

    void testInvalidFaultsReportCause()
    {
        const RecordingPtr stereo = createMemoryRecording(generateTestNoise(16000, 2), 16000);
        VERIFY_THROWS_ERROR("not a span", parseMarkedFault("2@3,5-7"));
        VERIFY_THROWS_ERROR("must end after", parseMarkedFault("2@7-3"));
        VERIFY_THROWS_ERROR("dead, dropout", parseSimulatedFault("broken:2"));
        VERIFY_THROWS_ERROR("out of range", checkFaults({parseMarkedFault("3")}, *stereo));
        VERIFY_THROWS_ERROR("out of range", checkFaults({parseMarkedFault("0")}, *stereo));
        VERIFY_THROWS_ERROR("covers no sample", checkFaults({parseMarkedFault("1@2-3")}, *stereo));
        VERIFY_THROWS_ERROR(
            "Every channel",
            checkRecoverableFaults({parseMarkedFault("1"), parseMarkedFault("2@0.5-0.6")}, *stereo));
        VERIFY_THROWS_ERROR(
            "mono", checkRecoverableFaults({parseMarkedFault("1")},
                                           *createMemoryRecording(generateTestNoise(16000, 1), 16000)));
    }

    void testInvalidParametersReportNameAndValue()
    {
        const RecordingPtr stereo = createMemoryRecording(generateTestNoise(16000, 2), 16000);
        const auto injectFault = [&](const char* text) { withFaults(stereo, {parseSimulatedFault(text)}); };
        VERIFY_THROWS_ERROR("“pitch” is not one of: level", injectFault("hum:1,pitch=60"));
        VERIFY_THROWS_ERROR("level is “nan”; expected a number", injectFault("hum:1,level=nan"));
        VERIFY_THROWS_ERROR("harmonics is “1.5”; expected an integer", injectFault("hum:1,harmonics=1.5"));
        VERIFY_THROWS_ERROR("is 8000; expected 10 to 7999", injectFault("hum:1,frequency=8000"));
        VERIFY_THROWS_ERROR("is 0; expected 0.0001 to 1", injectFault("dropout:1,duration=0"));
        VERIFY_THROWS_ERROR("level=3 does not apply to the kind clip", injectFault("clip:1,level=3"));
        VERIFY_THROWS_ERROR("is 3; expected another channel", injectFault("swap:1,source=3"));
        VERIFY_THROWS_ERROR("is 1; expected another channel", injectFault("duplicate:1,source=1"));
        VERIFY_THROWS_ERROR("Every channel",
                            checkRecoverableFaults({parseSimulatedFault("swap:1")}, *stereo));
        VERIFY_THROWS_ERROR("sample ranges", checkFaults({{.ranges = {{5, 9}, {8, 12}}}}, *stereo));
        VERIFY_THROWS_ERROR("sample ranges", checkFaults({{.ranges = {{5, 16001}}}}, *stereo));
    }

    void testInjectedKindsHaveTheirDefinedEffect()
    {
        const AudioBuffer clean = generateTestNoise(16000, 3);
        const auto injectFaults = [&](const QStringList& texts) {
            Faults faults;
            for (const QString& text : texts)
                faults.push_back(parseSimulatedFault(text));
            return withFaults(createMemoryRecording(clean, 16000), faults).observed->readSamples({0, 16000});
        };
        const Signal healthy = clean.col(0);
        const float rms = computeRms(healthy - healthy.mean());
        const auto computeAdded = [&](const QString& text) -> Signal {
            return injectFaults({text}).col(0) - healthy;
        };
        const auto computeSlopeRatio = [](const Signal& signal) {
            return computeRms(signal.tail(15999) - signal.head(15999)) / computeRms(signal);
        };
        QVERIFY(injectFaults({"polarity:1"}).col(0).isApprox(2 * healthy.mean() - healthy));
        QVERIFY((injectFaults({"delay:1,duration=0.001"}).col(0).tail(15984) == healthy.head(15984)).all());
        QVERIFY((injectFaults({"duplicate:1,source=3"}).col(0) == clean.col(2)).all());
        QVERIFY((injectFaults({"swap:1,source=3"}) == clean.rowwise().reverse()).all());
        VERIFY_NEAR(computeAdded("dc-offset:1,level=0").mean(), rms, 1e-4);
        VERIFY_NEAR(computeRms(computeAdded("noise:1,level=0,gain=0")), rms, 0.03 * rms);
        VERIFY_NEAR(computeRms(computeAdded("rumble:1,level=0")), rms, 0.2 * rms);
        QVERIFY(computeSlopeRatio(computeAdded("rumble:1")) < 0.1F);
        QVERIFY(computeSlopeRatio(injectFaults({"lowpass:1"}).col(0)) < 0.5F * computeSlopeRatio(healthy));
        VERIFY_NEAR((computeAdded("click:1,fraction=0.05") != 0).cast<float>().mean(), 0.05, 0.015);
        const Signal faded = injectFaults({"gain:1,gain=0,end-gain=-20"}).col(0) - healthy.mean();
        VERIFY_NEAR(computeRms(faded.tail(400)), 0.1 * rms, 0.02 * rms);
        // Overlapping faults of one channel combine.
        QVERIFY((injectFaults({"hum:1", "duplicate:1"}).col(0) - clean.col(1))
                    .isApprox(computeAdded("hum:1"), 1e-3F));
    }

    /// Stored studies name their faults, so the kinds of version 0.1.0 must keep their samples.
    void testReleasedKindsKeepTheirSamples()
    {
        const auto generateSample = [](Index row, Index column) {
            return static_cast<float>((row * row + 977 * column) % 2003) / 8192;
        };
        const RecordingPtr clean =
            createMemoryRecording(AudioBuffer::NullaryExpr(32000, 2, generateSample), 16000);
        const Eigen::ArrayXd weights = Eigen::ArrayXd::LinSpaced(32000, 0, 31999).sin();
        const std::map<QString, double> checksums{
            {"dead", -13.62691}, {"dropout", -13.00640}, {"noise", -26.48906}, {"hum", -9.17783},
            {"clip", -9.62532},  {"gain", -13.48171},    {"stuck", -13.76739}};
        for (const auto& [kind, expected] : checksums) {
            const AudioBufferF64 samples = withFaults(clean, {parseSimulatedFault(kind + ":2@0.25-1.9")})
                                               .observed->readSamplesF64({0, 32000});
            VERIFY_NEAR((samples.col(1) * weights).sum(), expected, 1e-4);
        }
    }

    void testInjectionIsConfinedToRangeForAnyRead()
    {
        const AudioBuffer clean = generateTestNoise(48000, 3);
        RandomGenerator random(2);
        for (const FaultKind kind : getEnumValues<FaultKind>()) {
            const Faults faults{{1, 0.5, 2.25, kind, true}};
            const RecordingPtr observed = withFaults(createMemoryRecording(clean, 16000), faults, 5).observed;
            const AudioBuffer allSamples = observed->readSamples(observed->getSampleRange());
            AudioBuffer difference = allSamples - clean;
            QVERIFY2(computeRms(difference.col(1).segment(8000, 28000)) > 0.003F,
                     qPrintable(getEnumName(kind)));
            difference.col(1).segment(8000, 28000).setZero();
            if (kind == FaultKind::Swap)
                difference.col(0).segment(8000, 28000).setZero();
            QVERIFY((difference == 0).all());
            for (int trial = 0; trial < 10; ++trial) {
                const Index begin = random.drawIndex(40000);
                const Index length = 1 + random.drawIndex(8000);
                QVERIFY(
                    (observed->readSamples({begin, begin + length}) == allSamples.middleRows(begin, length))
                        .all());
            }
        }
    }

    void testInjectionIsDeterministicPerSeed()
    {
        const RecordingPtr clean = createMemoryRecording(generateTestNoise(16000, 2), 16000);
        const auto injectNoise = [&](std::uint64_t seed) {
            return withFaults(clean, {parseSimulatedFault("noise:1")}, seed)
                .observed->readSamples(clean->getSampleRange());
        };
        QVERIFY((injectNoise(1) == injectNoise(1)).all());
        QVERIFY((injectNoise(1) != injectNoise(2)).any());
    }
};

REGISTER_TEST(FaultTest)

} // namespace micmend::test

#include "FaultTest.moc"
