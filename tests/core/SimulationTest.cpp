#include "core/base/Files.h"
#include "core/simulation/ArrayScene.h"
#include "core/simulation/SimulatedDataset.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void testImpulseResponseHasExpectedDelayAndRt60()
    {
        const Signal response =
            computeImpulseResponses({{6.9, 4.4, 2.5}, 0.4}, {2, 2, 1.2}, {{2.686, 2, 1.2}});
        Index peak = 0;
        const float direct = response.maxCoeff(&peak);
        QCOMPARE(peak, 32); // 0.686 m at 343 m/s
        VERIFY_NEAR(direct, 1 / 0.686, 0.2);
        const double decayDb =
            20 * std::log10(computeRms(response.segment(800, 800)) / computeRms(response.segment(3200, 800)));
        VERIFY_NEAR(0.15 * 60 / decayDb, 0.4, 0.12);
    }

    void testPropagationEqualsConvolution()
    {
        const PointSource pointSource{generateTestNoise(3000, 1), generateTestNoise(100, 2, 2)};
        const AudioBuffer observed = convolveSources({pointSource, pointSource});
        for (const Index sampleIndex : {99, 156, 1500, 2999})
            VERIFY_NEAR(observed(sampleIndex, 1),
                        2 * (pointSource.sound.segment(sampleIndex - 99, 100).reverse() *
                             pointSource.responses.col(1))
                                .sum(),
                        1e-5);
    }

    void testSimulationIsDeterministicPerSeed()
    {
        const QTemporaryDir directory;
        const auto generateFile = [&](const QString& name, std::uint64_t seed) {
            writeSimulatedDataset(directory.filePath(name), {1, seed, {}});
            return readFile(directory.filePath(name + "/audio/DevNode3_ex2_1.wav"));
        };
        QCOMPARE(generateFile("first", 77), readFile(getSmallDatasetPath() + "/audio/DevNode3_ex2_1.wav"));
        QVERIFY(generateFile("other", 78) != readFile(getSmallDatasetPath() + "/audio/DevNode3_ex2_1.wav"));
        VERIFY_THROWS_ERROR("not empty", generateFile("first", 77));
        QVERIFY(
            (simulateArrayScene(RandomGenerator(1), {}) == simulateArrayScene(RandomGenerator(1), {})).all());
    }

    void testSceneLevelsAndQuantizationMatchSins()
    {
        const auto computeLevelDb = [](const AudioBuffer& samples) {
            return 20 * std::log10(computeRms((samples.rowwise() - samples.colwise().mean()).reshaped()));
        };
        const AudioBuffer silentScene = generateHomeScene("absence");
        VERIFY_NEAR(computeLevelDb(silentScene), -52, 2.5);
        VERIFY_NEAR(computeLevelDb(generateHomeScene("vacuum_cleaner")), -24, 7);
        QVERIFY((silentScene * 2048 == (silentScene * 2048).rint()).all());
        QVERIFY(silentScene.colwise().mean().abs().maxCoeff() > 0.005F);
    }

    void testRecordedSoundsReplaceOnlyTheirCategory()
    {
        const QTemporaryDir directory;
        VERIFY_THROWS_ERROR("has no sounds", SoundBank(directory.path()));
        writeAudio(directory.filePath("vacuum/hiss.wav"), generateTestNoise(22050, 2), 22050);
        const SoundBank sounds(directory.path());
        RandomGenerator random(1);
        QVERIFY(sounds.sampleSound("vacuum", random).size() < 18000);
        for (const QString& kind : getSoundKinds())
            VERIFY_NEAR(computeRms(sounds.sampleSound(kind, random)), 1, 1e-3);
    }
};

REGISTER_TEST(SimulationTest)

} // namespace micmend::test

#include "SimulationTest.moc"
