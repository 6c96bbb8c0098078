#include "core/dsp/Fft.h"
#include "core/dsp/Resample.h"
#include "core/features/LogMel.h"
#include "core/features/MelFilterbank.h"
#include "core/simulation/Room.h"
#include "core/simulation/SoundBank.h"
#include "core/spatial/MusicLocalizer.h"
#include "core/spatial/SourceSeparator.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class SeparationTest : public QObject {
    Q_OBJECT

    using Complex = std::complex<float>;

    /// Returns the signals at `microphones` of a talker 1 m away at azimuth `degrees`, with an RT60 of 0.13
    /// s.
    static AudioBuffer simulateTalker(double degrees, const Eigen::Matrix3Xd& microphones, std::uint64_t seed)
    {
        const Position center(3, 2, 1.2);
        std::vector<Position> positions;
        for (const auto& microphone : microphones.colwise())
            positions.emplace_back(center + (microphone - microphones.rowwise().mean()).array());
        RandomGenerator random(seed);
        Signal speech(96000);
        for (Index writeOffset = 0; writeOffset < speech.size();) {
            const Signal phrase = SoundBank().sampleSound("speech", random);
            const Index copyLength = std::min(phrase.size(), speech.size() - writeOffset);
            speech.segment(writeOffset, copyLength) = 0.02F * phrase.head(copyLength);
            writeOffset += copyLength;
        }
        const double angle = degrees * std::numbers::pi / 180;
        return convolveSources(
            {{speech,
              computeImpulseResponses({Position(6, 5, 3), 0.13},
                                      center + Position(std::cos(angle), std::sin(angle), 0), positions)}});
    }

    static Eigen::Matrix3Xd getSinsArrayPositions()
    {
        return Eigen::Vector3d::UnitX() * Eigen::RowVector4d(0, 0.05, 0.1, 0.15);
    }

    static AudioBuffer collectSeparatedAudio(const SourceSeparator& separator)
    {
        AudioBuffer output(separator.getOutputFormat().length, separator.getOutputFormat().channelCount);
        Index writeOffset = 0;
        separator.separateSources([&](const AudioBuffer& block) {
            output.middleRows(writeOffset, block.rows()) = block;
            writeOffset += block.rows();
        });
        return writeOffset == output.rows() ? output : AudioBuffer();
    }

    /// Returns the mean signal-to-interference ratio in dB. The filter adapts to the mixture and is applied
    /// to each of `talkers` separately, which isolates their contributions to each output.
    static double computeInterferenceRatioDb(const std::array<AudioBuffer, 2>& talkers,
                                             const std::array<double, 2>& degrees,
                                             const SeparationSettings& settings)
    {
        Ghdss::PerSourceMatrices transfers(2, Eigen::ArrayXXcf(257, 4));
        for (Index cell = 0; cell < Index{2} * 257; ++cell)
            transfers[cell / 257].row(cell % 257) = ArrayGeometry::createSinsNode().computeTransferFunction(
                harkLogMelConfig.getBinFrequency(cell % 257), degrees.at(cell / 257));
        Ghdss filter(transfers, settings);
        Fft fft(512);
        const Signal window = 32768 * harkLogMelConfig.createPaddedWindow();
        Eigen::Array22d energy = Eigen::Array22d::Zero(); // talker × output
        for (Index start = 0; start + 512 <= talkers[0].rows(); start += 160) {
            std::array frames{Eigen::ArrayXXcf(257, 4), Eigen::ArrayXXcf(257, 4)};
            for (Index index = 0; index < 8; ++index) {
                fft.getSignal() = talkers.at(index / 4).col(index % 4).segment(start, 512) * window;
                fft.transformForward();
                frames.at(index / 4).col(index % 4) = fft.getSpectrum();
            }
            for (const int talker : {0, 1})
                energy.row(talker) +=
                    filter.separateFrame(frames.at(talker)).abs2().colwise().sum().cast<double>();
            filter.separateFrameAndAdapt(frames[0] + frames[1]);
        }
        return 5 * std::log10(energy(0, 0) / energy(1, 0) * energy(1, 1) / energy(0, 1));
    }

private slots:
    void testLogMelConfigMatchesHark()
    {
        const Signal window = harkLogMelConfig.createPaddedWindow();
        for (const auto& [sample, weight] : {std::pair(0, 0.0),
                                             {64, 0.229407},
                                             {128, 0.707095},
                                             {192, 0.973331},
                                             {256, 1.0},
                                             {384, 0.707118}})
            VERIFY_NEAR(window[sample], weight, 2e-6);
        VERIFY_NEAR(window.sum(), 308.40096, 1e-3);
        const std::vector<MelFilter> filterbank = createMelFilterbank(harkLogMelConfig);
        VERIFY_NEAR(filterbank[0].weights[2 - filterbank[0].firstBin], 0.710587, 1e-6);
        VERIFY_NEAR(filterbank[0].weights[3 - filterbank[0].firstBin], 0.608567, 1e-6);
        VERIFY_NEAR(filterbank[39].weights[240 - filterbank[39].firstBin], 0.974883, 1e-6);
        double total = 0;
        for (const MelFilter& band : filterbank)
            total += band.weights.sum();
        VERIFY_NEAR(total, 246.82034, 1e-4);
        QCOMPARE(computeLogMel(generateTestNoise(160000, 2), 16000, harkLogMelConfig).getShape(),
                 TensorShape({2, 40, 997}));
    }

    void testTransferFunctionMatchesReferenceValues()
    {
        const Eigen::Vector4cf expected(Complex(0.749067F, -0.662495F), Complex(0.972928F, -0.231110F),
                                        Complex(0.974876F, 0.222748F), Complex(0.797994F, 0.602665F));
        QVERIFY((ArrayGeometry::createSinsNode().computeTransferFunction(1000, 60) - expected).norm() <
                1e-5F);
        QCOMPARE(ArrayGeometry::createSinsNode().getDirectionCount(), 36);
    }

    void testGhdssUpdateMatchesReferenceValues()
    {
        const auto makeRow = [](std::array<Complex, 4> values) -> Eigen::ArrayXXcf {
            return Eigen::Map<Eigen::ArrayXXcf>(values.data(), 1, 4);
        };
        Ghdss filter(
            {makeRow({1.0F, 1.0F, 1.0F, 1.0F}), makeRow({1.0F, Complex(0, 1), -1.0F, Complex(0, -1)})}, {});
        const Eigen::ArrayXXcf outputs =
            filter.separateFrameAndAdapt(makeRow({2.0F, Complex(1, 1), -1.0F, Complex(1, -2)}));
        QVERIFY(std::abs(outputs(0) - Complex(0.75F, -0.25F)) + std::abs(outputs(1) - 1.5F) < 1e-6F);
        const Eigen::ArrayXXcf first =
            makeRow({Complex(0.195249F, 0.023053F), Complex(0.241355F, 0.046106F),
                     Complex(0.298988F, -0.011527F), Complex(0.206775F, -0.057633F)});
        const Eigen::ArrayXXcf second =
            makeRow({0.218966F, Complex(-0.024827F, -0.243793F), -0.243793F, Complex(-0.024827F, 0.218966F)});
        QVERIFY((filter.getWeights()[0] - first).abs().maxCoeff() < 1e-5F);
        QVERIFY((filter.getWeights()[1] - second).abs().maxCoeff() < 1e-5F);
    }

    void testTwoTalkersAreLocalizedAndGhdssOutperformsDelayAndSum()
    {
        std::uint64_t seed = 0;
        for (const std::array<double, 2> degrees : {std::array{60.0, 120.0}, {42.0, 98.0}, {75.0, 140.0}}) {
            const std::array talkers{simulateTalker(degrees[0], getSinsArrayPositions(), ++seed),
                                     simulateTalker(degrees[1], getSinsArrayPositions(), ++seed)};
            std::vector<double> estimatedDegrees =
                SourceSeparator(
                    createMemoryRecording(talkers[0] + talkers[1] + generateTestNoise(96000, 4) / 200, 16000),
                    ArrayGeometry::createSinsNode())
                    .getDirections();
            std::ranges::sort(estimatedDegrees);
            QCOMPARE(estimatedDegrees.size(), 2U);
            VERIFY_NEAR(estimatedDegrees[0], degrees[0], 10);
            VERIFY_NEAR(estimatedDegrees[1], degrees[1], 10);
            const auto computeRatio = [&](const SeparationSettings& settings) {
                return computeInterferenceRatioDb(talkers, {estimatedDegrees[0], estimatedDegrees[1]},
                                                  settings);
            };
            const std::array ratios{computeRatio({.isAdaptive = false}), computeRatio({}),
                                    computeRatio({GeometricConstraint::Full})};
            qInfo("%g° and %g°, found at %g° and %g°: %.1f dB by delay-and-sum, %.1f diag, %.1f full",
                  degrees[0], degrees[1], estimatedDegrees[0], estimatedDegrees[1], ratios[0], ratios[1],
                  ratios[2]);
            QVERIFY(ratios[1] > ratios[0] + 1 && ratios[2] > ratios[0] + 1);
        }
    }

    void testBroadsideSourceIsPreservedAtAnyRate()
    {
        for (const int rate : {8000, 16000, 44100}) {
            const Signal time =
                Signal::LinSpaced(Index{12} * rate + 37, 0, 12 + 36.0F / static_cast<float>(rate));
            const Signal sourceSignal = 0.1F * (time * 4000).sin() + 0.05F * (time * 9000).sin();
            const RecordingPtr recording = createMemoryRecording(
                sourceSignal.replicate(1, 4) + generateTestNoise(sourceSignal.size(), 4) / 1000 + 0.02F,
                rate);
            const SourceSeparator separator(recording, ArrayGeometry::createSinsNode(),
                                            {.isAdaptive = false});
            QCOMPARE(separator.getDirections().front(), 90);
            const AudioBuffer output = collectSeparatedAudio(separator);
            QCOMPARE(output.rows(), getResampledLength(sourceSignal.size(), rate, 16000));
            QVERIFY(computeRms(output.col(0) - resampleAudio(sourceSignal, rate, 16000).col(0)) <
                    0.06F * computeRms(sourceSignal));
        }
    }

    void testSilenceAndDeadChannelYieldFiniteOutput()
    {
        AudioBuffer samples = simulateTalker(60, getSinsArrayPositions(), 1);
        samples.col(2).setZero();
        for (const AudioBuffer& input : {samples, AudioBuffer(AudioBuffer::Zero(2000, 4))}) {
            const SourceSeparator separator(createMemoryRecording(input, 16000),
                                            ArrayGeometry::createSinsNode());
            QVERIFY(!separator.getDirections().empty() && collectSeparatedAudio(separator).allFinite() &&
                    separator.computeStrongestSourceFeatures().allFinite());
        }
    }

    void testGeometryParsesSpreadsheetExports()
    {
        const QTemporaryDir directory;
        const auto loadFromText = [&](const QByteArray& text) {
            writeFile(directory.filePath("array.csv"), text);
            return ArrayGeometry::loadFromFile(directory.filePath("array.csv"));
        };
        const Eigen::VectorXcf square =
            loadFromText("0.04,0\n0,0.04\n-0.04,0\n0,-0.04\n").computeTransferFunction(2000, 250);
        for (const QByteArray text :
             {"\xef\xbb\xbfx;y;z\r\n0,04;0;1\r\n0;0,04;1\r\n\r\n-0,04;0;1\r\n0;-0,04;1\r\n",
              "Y (m),X (m),gain\n0,0.04,1\n0.04,0,1\n0,-0.04,1\n-0.04,0,1\n",
              "mic\tx\ty\n1\t0.04\t0\n2\t0\t0.04\n3\t-0.04\t0\n4\t0\t-0.04\n"})
            QVERIFY((loadFromText(text).computeTransferFunction(2000, 250) - square).norm() < 1e-5F);
        const Eigen::Matrix3Xd corners{{0.04, 0, -0.04, 0}, {0, 0.04, 0, -0.04}, {0, 0, 0, 0}};
        VERIFY_NEAR(
            SourceSeparator(createMemoryRecording(
                                simulateTalker(250, corners, 3) + generateTestNoise(96000, 4) / 200, 16000),
                            ArrayGeometry(corners))
                .getDirections()
                .front(),
            250, 10);

        // For a linear array in any orientation, 0° points toward the last channel.
        QVERIFY((loadFromText("0,0.15\n0,0.1\n0,0.05\n0,0\n").computeTransferFunction(1000, 60) -
                 ArrayGeometry::createSinsNode().computeTransferFunction(1000, 60))
                    .norm() < 1e-5F);
        VERIFY_THROWS_ERROR("in metres", loadFromText("0,0\n50,0\n100,0\n150,0\n"));
        VERIFY_THROWS_ERROR("line 2", loadFromText("0,0\n0.1\n0.2,0\n"));
        VERIFY_THROWS_ERROR("positions", ArrayGeometry::createForChannelCount(7));
        VERIFY_THROWS_ERROR("metres apart", requireArrayLayout(Layout::Distributed));
    }
};

REGISTER_TEST(SeparationTest)

} // namespace micmend::test

#include "SeparationTest.moc"
