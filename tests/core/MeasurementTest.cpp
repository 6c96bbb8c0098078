#include "core/measurement/Measurement.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "tests/support/TestUtils.h"

#include <numbers>
#include <random>

namespace micmend::test {

class MeasurementTest : public QObject {
    Q_OBJECT

    /// Returns the signal of tests/peers/spectra.py.
    static RecordingPtr generatePeerSignal()
    {
        constexpr Index length = 600'000;
        const auto generateNoise = [](unsigned seed) {
            std::minstd_rand engine(seed);
            std::vector<double> noise(length);
            for (double& sample : noise)
                sample = static_cast<double>(engine()) / std::minstd_rand::modulus - 0.5;
            return noise;
        };
        const std::vector<double> source = generateNoise(1);
        const std::vector<double> firstNoise = generateNoise(2'000'003);
        const std::vector<double> secondNoise = generateNoise(3'000'017);
        std::vector<float> samples(4 * length);
        for (Index index = 0; index < length; ++index) {
            const auto getDelayed = [&](Index delay) { return source[(index + length - delay) % length]; };
            const double tone = std::sin(2 * std::numbers::pi * static_cast<double>(index) / 48);
            samples[index] = static_cast<float>(source[index]);
            samples[length + index] =
                static_cast<float>(0.25 * (getDelayed(7) + getDelayed(8)) + 0.1 * firstNoise[index]);
            samples[2 * length + index] =
                static_cast<float>(-0.01 * getDelayed(-20) + 0.005 * firstNoise[index] + 0.1);
            samples[3 * length + index] = static_cast<float>(0.5 * tone + 0.001 * secondNoise[index]);
        }
        return createMemoryRecording(Eigen::Map<AudioBuffer>(samples.data(), length, 4), 48'000);
    }

    /// Returns NaN if the sizes differ or a value is NaN.
    static double computeMaxDifference(const Eigen::ArrayXd& actual, const QJsonValue& expected)
    {
        const QJsonArray values = expected.toArray();
        if (values.size() != actual.size() || actual.hasNaN())
            return qQNaN();
        double difference = 0;
        for (Index index = 0; index < actual.size(); ++index)
            difference = std::max(difference, std::abs(actual[index] - values[index].toDouble()));
        return difference;
    }

    static Measurement measureSamples(const AudioBuffer& samples, Index windowLength = 8192)
    {
        return measureChannels(*createMemoryRecording(samples, 16'000),
                               {{0, samples.rows()}, 0, windowLength});
    }

private slots:
    void testMeasurementsAgreeWithScipy()
    {
        const QJsonArray channels =
            parseJson(readFile(SOURCE_DIRECTORY "/tests/data/measurement/scipy.json"))["channels"].toArray();
        const RecordingPtr recording = generatePeerSignal();
        const Measurement measurement = measureChannels(*recording, {recording->getSampleRange(), 0, 1024});
        QCOMPARE(channels.size(), 4);
        Eigen::Array3d worst = Eigen::Array3d::Zero();
        for (int channel = 0; const QJsonValue expected : channels) {
            const ChannelMeasurement& actual = measurement.channels[channel++];
            const Eigen::Array3d differences(
                computeMaxDifference(actual.densityDb, expected["density_db"]),
                computeMaxDifference(actual.thirdOctaveDb, expected["third_octave_db"]),
                computeMaxDifference(actual.coherence, expected["coherence"]));
            VERIFY_NEAR(differences[0], 0, 0.1);
            VERIFY_NEAR(differences[1], 0, 0.1);
            VERIFY_NEAR(differences[2], 0, 0.01);
            worst = worst.max(differences);
            VERIFY_NEAR(actual.levels.levelDb, expected["level_db"].toDouble(), 0.001);
            VERIFY_NEAR(actual.levels.peakDb, expected["peak_db"].toDouble(), 0.001);
            VERIFY_NEAR(actual.levels.dcOffset, expected["dc_offset"].toDouble(), 1e-6);
            VERIFY_NEAR(actual.levels.noiseFloorDb, expected["noise_floor_db"].toDouble(), 0.001);
        }
        qInfo("Largest differences: spectrum %.4f dB, third octaves %.4f dB, coherence %.5f", worst[0],
              worst[1], worst[2]);

        VERIFY_NEAR(measurement.channels[1].delay.value().seconds * 48'000, 7.5, 0.02);
        QCOMPARE(measurement.channels[1].delay.value().polarity, Polarity::Normal);
        VERIFY_NEAR(measurement.channels[2].delay.value().seconds * 48'000, -20, 0.02);
        QCOMPARE(measurement.channels[2].delay.value().polarity, Polarity::Inverted);
        QVERIFY(!measurement.channels[3].delay);

        // A sine of amplitude 0.5 at 1 kHz.
        VERIFY_NEAR(measurement.bandFrequencies[3], 1000, 1e-6);
        VERIFY_NEAR(measurement.channels[3].thirdOctaveDb[3], -9.03, 0.02);
        VERIFY_NEAR(measurement.channels[3].levels.getCrestFactorDb(), 3.01, 0.02);
    }

    void testDelayAndPolarityAreRecoveredForRandomSelections()
    {
        const AudioBuffer noise = generateTestNoise(20'000, 2);
        RandomGenerator random(7);
        for (int trial = 0; trial < 30; ++trial) {
            const Index length = 2048 + random.drawIndex(15'000);
            const Index delay = random.drawIndex(101) - 50;
            const bool isInverted = trial % 2 == 1;
            AudioBuffer samples(length, 3);
            samples << noise.col(0).segment(100, length),
                noise.col(0).segment(100 - delay, length) * (isInverted ? -0.1F : 2.0F),
                noise.col(1).head(length);
            const Measurement measurement = measureSamples(samples);
            QVERIFY(measurement.windowCount >= 7);
            VERIFY_NEAR(measurement.channels[1].delay.value().seconds * 16'000, static_cast<double>(delay),
                        0.05);
            QCOMPARE(measurement.channels[1].delay.value().polarity,
                     isInverted ? Polarity::Inverted : Polarity::Normal);
            QVERIFY(!measurement.channels[2].delay);
        }
    }

    void testDegenerateSelections()
    {
        AudioBuffer samples = generateTestNoise(16'000, 4);
        samples.col(1).setZero();
        samples.col(2).setConstant(-0.48F);
        samples.col(3).head(8000).setZero();
        samples(9000, 3) = std::numeric_limits<float>::quiet_NaN();
        const Measurement measurement = measureSamples(samples);
        for (const int channel : {1, 2}) {
            const ChannelMeasurement& constant = measurement.channels[channel];
            QCOMPARE(constant.levels.levelDb, -qInf());
            QVERIFY(std::isnan(constant.levels.noiseFloorDb) && constant.coherence.isNaN().all() &&
                    !constant.delay);
        }
        VERIFY_NEAR(measurement.channels[2].levels.dcOffset, -0.48, 1e-6);
        VERIFY_NEAR(measurement.channels[3].levels.noiseFloorDb, -34,
                    0.5); // digital silence is no noise floor
        QVERIFY(measurement.channels[3].densityDb.allFinite());

        for (const Index length : {1, 2, 63, 64, 65, 127}) {
            const Measurement brief = measureSamples(samples.topRows(length));
            QCOMPARE(brief.windowCount > 0, length >= 64);
            VERIFY_NEAR(brief.channels[0].levels.peakDb,
                        20 * std::log10(samples.col(0).head(length).abs().maxCoeff()), 1e-4);
        }
    }

    void testInvalidRequestsAreRejected()
    {
        const RecordingPtr recording = createMemoryRecording(generateTestNoise(1000, 2), 16'000);
        VERIFY_THROWS_ERROR("samples 1000 to 2000", measureChannels(*recording, {{1000, 2000}}));
        VERIFY_THROWS_ERROR("reference channel is 3", measureChannels(*recording, {{0, 1000}, 2}));
        VERIFY_THROWS_ERROR("window length is 1000", measureChannels(*recording, {{0, 1000}, 0, 1000}));
    }
};

REGISTER_TEST(MeasurementTest)

} // namespace micmend::test

#include "MeasurementTest.moc"
