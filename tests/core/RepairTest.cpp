#include "core/audio/AudioWriter.h"
#include "core/base/Files.h"
#include "core/export/RepairedAudio.h"
#include "core/features/LogMel.h"
#include "core/recovery/RecoveryPlan.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class RepairTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    RecordingPtr repairAndReopen(const AnnotatedRecording& source, Method method,
                                 Layout layout = Layout::Array, const QString& name = "repaired.wav")
    {
        const RecoverySettings settings =
            planRecovery({.method = method}, layout, *source.observed, source.faults).settings;
        saveRepairedAudio(source, settings, settings.iterations, m_directory.filePath(name));
        return openRecording({m_directory.filePath(name)});
    }

private slots:
    void testHealthySamplesAndFormatArePreserved()
    {
        const std::vector<std::tuple<int, SampleFormat, QString>> cases{{8000, {false, 16}, "a.wav"},
                                                                        {11025, {false, 32}, "b.wav"},
                                                                        {44100, {false, 24}, "c.flac"},
                                                                        {48000, {true, 64}, "d.wav"}};
        for (const auto& [rate, format, name] : cases) {
            const AudioBufferF64 samples = generateArraySignal(3, 3, rate).cast<double>() * 1.000000123;
            saveAudio(m_directory.filePath("in.wav"), {3, rate, samples.rows(), format},
                      [&](AudioWriter& writer) { writer.writeSamples(samples); });
            const AnnotatedRecording source =
                withFaults(openRecording({m_directory.filePath("in.wav")}),
                           {parseMarkedFault("2@1-2"), parseSimulatedFault("noise:3@2.5-3")});
            const RecordingPtr output = repairAndReopen(source, Method::Mean, Layout::Array, name);
            QCOMPARE(output->getSampleRate(), rate);
            QCOMPARE(output->getLength(), samples.rows());
            QCOMPARE(output->getFormat().sampleFormat, format);
            const AudioBufferF64 difference = output->readSamplesF64(output->getSampleRange()) -
                                              source.reference->readSamplesF64(output->getSampleRange());
            for (Index channel = 0; channel < 3; ++channel) {
                const Signal healthy =
                    computeHealthyMask(source.faults, *output, channel, output->getSampleRange());
                QVERIFY((difference.col(channel) * healthy.cast<double>() == 0).all());
                QCOMPARE((difference.col(channel) != 0).any(), channel > 0);
            }
        }
    }

    void testRepairedAudioMatchesEstimate()
    {
        for (const char* fault : {"dead:1", "dead:3@2-6"}) {
            const AnnotatedRecording source = withFaults(
                createMemoryRecording(generateHomeScene("watching_tv"), 16000), {parseSimulatedFault(fault)});
            BlockRecoverer recoverer(source, resolve({.method = Method::Masked}, Layout::Distributed, 4), 1);
            const auto& [observation, estimate] =
                recoverer.recoverBlock(splitIntoBlocks(getFullFrameRange(*source.observed)).front());
            const auto computeMse = [&](const FeatureTensor& actual, const FeatureTensor& expected) {
                return computeSquaredError(actual, expected, observation.failed).getMean();
            };
            const LevelSourcePtr levelSource = createEstimateLevelSource(
                observation.frames, [&](Index channel) -> FeatureMatrix { return estimate[channel]; });
            const float mse = computeMse(
                computeLogMel(
                    *reconstructRecording(source.observed, source.faults)->copyWithLevelSource(levelSource)),
                estimate);
            QVERIFY2(std::sqrt(mse) < 1.5F, qPrintable(QString::number(mse)));

            // A saved repair follows the estimate only where the waveform cannot be predicted.
            const FeatureTensor saved =
                computeLogMel(*repairAndReopen(source, Method::Masked, Layout::Distributed));
            const FeatureTensor groundTruth = computeLogMel(*source.reference);
            QVERIFY(computeMse(saved, groundTruth) < 1.1F * computeMse(estimate, groundTruth));
        }
    }

    /// The fault crosses a block boundary, and the Nyquist frequency (16 kHz) exceeds that of the features.
    void testCoherentArrayPreservesPhaseBandwidthAndDcOffset()
    {
        constexpr int rate = 32000;
        AudioBuffer samples = generateArraySignal(24, 4, rate);
        samples.col(1) += 0.05F;
        const RecordingPtr output = repairAndReopen(
            withFaults(createMemoryRecording(samples, rate), {parseSimulatedFault("dead:2@13-18")}),
            Method::Ridge);
        for (const double startSeconds : {13.0, 15.31, 17.9}) {
            const auto first = static_cast<Index>(startSeconds * rate);
            // The source RMS is about 0.05, and the unpredictable sensor noise is 0.001.
            const Signal groundTruth = samples.col(1).segment(first, rate / 10);
            QVERIFY(computeRms(output->readSamples({first, first + rate / 10}).col(1) - groundTruth) <
                    0.004F);
        }
    }

    void testSegmentBoundariesHaveNoDiscontinuity()
    {
        AudioBuffer samples = generateTestNoise(48000, 3) / 100;
        samples.colwise() += 0.3F * Signal::LinSpaced(48000, 0, 1900).sin();
        samples.col(0) = 0.2F - samples.col(0);
        const RecordingPtr output = repairAndReopen(
            withFaults(createMemoryRecording(samples, 16000), {parseSimulatedFault("dead:1@0.3-2.8")}),
            Method::Mean);
        const Signal signal = output->readSamples(output->getSampleRange()).col(0);
        QVERIFY((signal.tail(47999) - signal.head(47999)).abs().maxCoeff() < 0.04F);
    }

    void testAudacityLabelsListReconstructedSegments()
    {
        repairAndReopen(withFaults(createMemoryRecording(generateArraySignal(2, 2), 16000),
                                   {{.channel = 1, .start = 0.25, .note = "loose\tcable\n"}}),
                        Method::Mean);
        QCOMPARE(readFile(getLabelsPath(m_directory.filePath("repaired.wav"))),
                 "0.250000\t2.000000\tchannel 2 invented (mean, resynthesised): loose cable\n");
    }

    void testLabelsListEveryModifiedRangeOfEveryRepair()
    {
        AudioBuffer samples = generateArraySignal(4, 3);
        samples.col(0).segment(16000, 80).setZero();
        samples.col(0).segment(24000, 160).setZero();
        samples.col(1).segment(8000, 8000).setZero();
        const QString firstPath = m_directory.filePath("first.wav");
        const QString secondPath = m_directory.filePath("second.wav");
        saveRepairedRecording(
            *repairRecording(createMemoryRecording(samples, 16000), {parseMarkedFault("1@0.9-2")}),
            {firstPath});
        saveRepairedRecording(*repairRecording(openRecording({firstPath}), {parseMarkedFault("2@0.4-1.1")}),
                              {secondPath, {firstPath}});
        QCOMPARE(readFile(getLabelsPath(secondPath)),
                 "0.500000\t1.000000\tchannel 2 invented (reconstruct, waveform predicted)\n"
                 "1.000000\t1.005000\tchannel 1 repaired (interpolate)\n"
                 "1.500000\t1.510000\tchannel 1 repaired (interpolate)\n");
    }

    void testPeaksBeyondFullScaleAreSavedAsFloat()
    {
        AudioBuffer samples = generateArraySignal(3, 3);
        samples.col(0) *= 8;
        const QString inputPath = m_directory.filePath("loud.wav");
        writeAudio(inputPath, samples);
        const RepairedRecordingPtr repaired =
            repairRecording(openRecording({inputPath}), {parseMarkedFault("clip:1")});
        const SavedAudio saved = saveRepairedRecording(*repaired, {m_directory.filePath("declipped.flac")});
        QCOMPARE(saved.path, m_directory.filePath("declipped.wav"));
        VERIFY_CONTAINS(saved.notices.join(' '), "32-bit floating-point");
        QVERIFY(!QFile::exists(m_directory.filePath("declipped.flac")));
        const AudioBuffer output = openRecording({saved.path})->readSamples({0, samples.rows()});
        QVERIFY(output.maxCoeff() > 1.5F);
        QVERIFY(computeRms((output - samples).col(0)) <
                computeRms((samples.min(1).max(-1) - samples).col(0)) / 2);
        VERIFY_THROWS_ERROR(
            "never writes",
            saveRepairedRecording(*repaired, {m_directory.filePath("loud.flac"), {inputPath}, true}));
    }

    void testFlacIsRejectedWhenPrecisionWouldBeLost()
    {
        VERIFY_THROWS_ERROR(
            "Save it as .wav",
            repairAndReopen(
                withFaults(createMemoryRecording(generateArraySignal(1, 2), 16000), {{.channel = 1}}),
                Method::Mean, Layout::Array, "float.flac"));
        QVERIFY(!QFile::exists(m_directory.filePath("float.flac")));
    }
};

REGISTER_TEST(RepairTest)

} // namespace micmend::test

#include "RepairTest.moc"
