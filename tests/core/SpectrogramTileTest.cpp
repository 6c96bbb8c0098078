#include "core/features/SpectrogramTile.h"
#include "core/features/FrequencyAxis.h"
#include "tests/support/TestUtils.h"

#include <numbers>

namespace micmend::test {

/// The data behind the Repair tab's waveforms and spectrograms.
class SpectrogramTileTest : public QObject {
    Q_OBJECT

private slots:
    void testSummaryMatchesSamplesAtEveryScale()
    {
        const AudioBuffer samples = generateTestNoise(300'001, 2);
        const WaveformSummary summary(*createMemoryRecording(samples, 48000));
        QCOMPARE(summary.getPeak(), samples.abs().maxCoeff());
        for (int level = WaveformSummary::baseLevel; level <= 18; ++level) {
            for (Index begin = 0; begin < samples.rows(); begin += Index{1} << level) {
                const Index length = std::min(Index{1} << level, samples.rows() - begin);
                const WaveformBlock block = summary.summarizeRange(1, {begin, begin + (Index{1} << level)});
                const auto part = samples.col(1).segment(begin, length);
                QCOMPARE(block.minimum, part.minCoeff());
                QCOMPARE(block.maximum, part.maxCoeff());
                if (length == Index{1} << level)
                    VERIFY_NEAR(block.meanSquare / part.square().mean(), 1, 1e-3);
            }
        }
    }

    void testSineReadsItsLevelAtEveryZoomAndWindow()
    {
        constexpr int sampleRate = 48000;
        const Eigen::ArrayXd phase =
            Eigen::ArrayXd::LinSpaced(1 << 21, 0, (1 << 21) - 1) * 2 * std::numbers::pi * 18000 / sampleRate;
        const RecordingPtr recording = createMemoryRecording((0.1 * phase.sin()).cast<float>(), sampleRate);
        for (const int level : {5, 9, 12, 13}) {
            for (const Index windowLength : {128, 1024, 8192}) {
                const SpectrogramTile tile =
                    computeSpectrogramTiles(*recording, {level, 1}, windowLength, {0}).front();
                const auto getLevelDb = [&](ValueRange band) {
                    return 1.0 * tile.computeRow(band)[100] / SpectrogramTile::stepsPerDb;
                };
                VERIFY_NEAR(getLevelDb({0.7, 0.8}), -20, 0.02);
                VERIFY_NEAR(getLevelDb({0.75 - 1e-9, 0.75 + 1e-9}), -20, 0.05);
                QVERIFY(getLevelDb({0.1, 0.5}) < -100);
            }
        }
    }

    void testClickIsInItsColumnUpToTheExactLevel()
    {
        constexpr Index clickIndex = 123'457;
        AudioBuffer samples = AudioBuffer::Zero(200'000, 2);
        samples(clickIndex, 1) = 0.5F;
        samples(clickIndex + 9, 0) = qQNaN();
        const RecordingPtr recording = createMemoryRecording(samples, 48000);
        for (int level = TilePosition::minLevel; level <= TilePosition::maxExactLevel; ++level) {
            const auto position = TilePosition::fromSample(level, clickIndex);
            const std::vector<SpectrogramTile> tiles =
                computeSpectrogramTiles(*recording, position, 256, {1, 0});
            const SpectrogramTile::Row row = tiles[0].computeRow({0.4, 0.6});
            QCOMPARE(std::ranges::max_element(row) - row.begin(),
                     (clickIndex - position.getSampleRange().begin) >> level);
            QCOMPARE(tiles[0].waveform.summarizeRange({clickIndex, clickIndex + 1}).maximum, 0.5F);
            QCOMPARE(tiles[0]
                         .waveform
                         .summarizeRange({position.getSampleRange().begin, clickIndex - (Index{1} << level)})
                         .maximum,
                     0);
            QVERIFY(std::ranges::max(tiles[1].computeRow({0, 1})) < -190 * SpectrogramTile::stepsPerDb);
        }
    }

    void testFrequencyAxesAreInvertible()
    {
        for (const FrequencyScale scale : getEnumValues<FrequencyScale>()) {
            const FrequencyAxis axis{scale, 24000};
            VERIFY_NEAR(axis.getFrequency(1), 24000, 1e-6);
            for (const double position : {0.0, 0.1, 0.5, 0.99})
                VERIFY_NEAR(axis.getPosition(axis.getFrequency(position)), position, 1e-9);
        }
    }
};

REGISTER_TEST(SpectrogramTileTest)

} // namespace micmend::test

#include "SpectrogramTileTest.moc"
