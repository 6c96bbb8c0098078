#include "core/spatial/CrossChannelPredictor.h"
#include "core/dsp/Autoregression.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class CrossChannelPredictorTest : public QObject {
    Q_OBJECT

    static MaskedAudio createAudio(const AudioBuffer& samples)
    {
        return {samples, 16000, std::vector<RangeList>(samples.cols())};
    }

    /// Returns channel 0's prediction error power over the expected one, and its SNR in dB.
    static std::pair<double, double> measurePrediction(const CrossChannelPredictor& predictor,
                                                       const MaskedAudio& audio)
    {
        const ArraySpectra spectra(audio, predictor.getWindowLength(), 4);
        const Prediction prediction = predictor.predictSpectra(spectra);
        const Signal expected = audio.samples.col(0) - audio.samples.col(0).mean();
        const double error = (spectra.grid.synthesizeSignal(prediction.spectra) - expected).square().sum();
        return {error / spectra.grid.convertToEnergy(prediction.variance.sum()),
                10 * std::log10(expected.square().sum() / error)};
    }

private slots:
    void testStftGridRoundTripsAndListsFrames()
    {
        RandomGenerator random(1);
        for (int trial = 0; trial < 20; ++trial) {
            const StftGrid grid{64, trial % 2 == 0 ? 2 : 4, 1 + random.drawIndex(400)};
            const Signal signal = generateTestNoise(grid.signalLength, 1, trial);
            QVERIFY((grid.synthesizeSignal(grid.computeSpectra(signal)) - signal).abs().maxCoeff() < 1e-6F);
            const Index begin = random.drawIndex(grid.signalLength);
            const IndexRange range{begin, begin + 1 + random.drawIndex(grid.signalLength - begin)};
            for (Index frame = 0; frame < grid.getFrameCount(); ++frame) {
                const Index overlap = grid.getSampleRange(frame).getIntersection(range).getLength();
                QCOMPARE(grid.getFramesOverlapping(range).containsIndex(frame), overlap > 0);
                QCOMPARE(grid.getFramesWithin(range).containsIndex(frame), overlap == grid.windowLength);
            }
        }
    }

    void testErrorOnUnseenAudioMatchesExpectedError()
    {
        const AudioBuffer samples = generateArraySignal(5, 4);
        const CrossChannelPredictor predictor = fitPredictor(createAudio(samples.topRows(48000)), 0);
        const auto [errorRatio, snrDb] = measurePrediction(predictor, createAudio(samples.bottomRows(32000)));
        QVERIFY2(snrDb > 28, qPrintable(QString::number(snrDb)));
        VERIFY_NEAR(std::log2(errorRatio), 0, 1.5);
        VERIFY_NEAR(predictor.getValidationSnrDb(), snrDb, 3);
        QVERIFY(predictor.getCoherence().mean() > 0.99F);
    }

    void testFaultyReferenceIsNotUsed()
    {
        MaskedAudio audio = createAudio(generateArraySignal(3, 4));
        const CrossChannelPredictor predictor = fitPredictor(audio, 0);
        audio.samples.col(1).segment(16000, 8000) = generateTestNoise(8000, 1) * 50;
        audio.faultyRanges[1] = {{16000, 24000}};
        QVERIFY(measurePrediction(predictor, audio).second > 25);
    }

    void testExpectedErrorRisesWhenSourceMoves()
    {
        const AudioBuffer samples = generateArraySignal(3, 4);
        const CrossChannelPredictor predictor = fitPredictor(createAudio(samples), 0);
        const auto [errorRatio, snrDb] =
            measurePrediction(predictor, createAudio(samples.rowwise().reverse()));
        QVERIFY(snrDb < 3);
        QVERIFY2(errorRatio < 10, qPrintable(QString::number(errorRatio)));
    }

    void testUnrelatedAndSilentChannelsAreNoReferences()
    {
        AudioBuffer samples = generateArraySignal(3, 4);
        samples.col(1) = generateTestNoise(samples.rows(), 1, 5);
        samples.col(2).setZero();
        QCOMPARE(fitPredictor(createAudio(samples), 0).getReferenceChannels(), std::vector<Index>{3});
    }

    void testInterpolationRestoresTonesAndRespectsBounds()
    {
        const Signal phases = Signal::LinSpaced(4000, 0, 700);
        const Signal signal = phases.sin() + 0.3F * (2.7F * phases).sin();
        const Signal clipped = signal.min(1).max(-1);
        const Eigen::ArrayX<bool> isClipped = signal.abs() > 1;
        const Signal restored =
            interpolateSamples(clipped, findTrueRuns(isClipped), {32, 800, 3, clipped.sign()});
        QVERIFY((restored.abs() >= clipped.abs()).all());
        QVERIFY((isClipped || restored == signal).all());
        QVERIFY(computeRms((restored - signal).segment(100, 3800)) < computeRms(clipped - signal) / 5);
    }
};

REGISTER_TEST(CrossChannelPredictorTest)

} // namespace micmend::test

#include "CrossChannelPredictorTest.moc"
