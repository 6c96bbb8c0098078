#include "core/simulation/SoundBank.h"

#include "core/audio/AudioFileReader.h"
#include "core/base/Error.h"
#include "core/dsp/Biquad.h"
#include "core/dsp/Resample.h"
#include "core/simulation/Activities.h"
#include "core/simulation/Room.h"
#include "core/simulation/Synthesis.h"

#include <QDir>

namespace micmend {
namespace {

constexpr Index maxSoundSeconds = 120;
constexpr Index maxExcerptLength = Index{8} * simulationSampleRate;

/// Loads the first channel of `path` and trims leading and trailing samples more than 50 dB below the peak.
/// Returns an empty signal for a silent file.
Signal loadSound(const QString& path)
{
    const AudioFileReader file(path);
    const AudioFormat format = file.getFormat();
    AudioBuffer start(std::min(format.length, maxSoundSeconds * format.sampleRate), format.channelCount);
    file.readSamples(0, start);
    const Signal sound = Biquad::createHighPass(40.0 / simulationSampleRate)(
        resampleAudio(start.col(0), format.sampleRate, simulationSampleRate));
    const float threshold = sound.abs().maxCoeff() * convertDbToAmplitude(-50);
    IndexRange trimmed{0, sound.size()};
    while (!trimmed.isEmpty() && !(std::abs(sound[trimmed.begin]) > threshold))
        ++trimmed.begin;
    while (!trimmed.isEmpty() && !(std::abs(sound[trimmed.end - 1]) > threshold))
        --trimmed.end;
    return sound.segment(trimmed.begin, trimmed.getLength());
}

Signal augmentSound(const Signal& recording, bool hasWideVariation, RandomGenerator& random)
{
    const Index length = std::min(recording.size(), maxExcerptLength);
    const Index begin = random.drawIndex(recording.size() - length + 1);
    const double speed =
        static_cast<double>(hasWideVariation ? 12 + random.drawIndex(21) : 18 + random.drawIndex(5)) / 20;
    Signal sound =
        resampleAudio(recording.segment(begin, length), simulationSampleRate * speed, simulationSampleRate);
    const Signal lowPassed =
        Biquad::createLowPass(random.drawLogUniform(300, 3000) / simulationSampleRate)(sound);
    sound += lowPassed * static_cast<float>(random.drawUniform(-0.5, 0.8));
    for (int shelf = 0; hasWideVariation && shelf < 3; ++shelf)
        sound += Biquad::createLowPass(random.drawLogUniform(200, 6000) / simulationSampleRate)(sound) *
                 (convertDbToAmplitude(random.drawUniformAround(0, 9)) - 1);
    return sound;
}

} // namespace

SoundBank::SoundBank(const QString& directory, bool hasWideVariation) : m_hasWideVariation(hasWideVariation)
{
    for (const QString& kind : getSoundKinds()) {
        const QDir kindDirectory(QDir(directory).filePath(kind));
        for (const QString& name : kindDirectory.entryList(getAudioFilePatterns(), QDir::Files, QDir::Name)) {
            if (Signal sound = loadSound(kindDirectory.filePath(name));
                sound.size() > simulationSampleRate / 100)
                m_recordings[kind].push_back(std::move(sound));
        }
    }
    if (m_recordings.empty()) {
        throw Error(Tr::tr("The directory %1 has no sounds; expected audio files in subdirectories with any "
                           "of these names: %2.")
                        .arg(directory, getSoundKinds().join(", ")));
    }
}

Signal SoundBank::sampleSound(const QString& kind, RandomGenerator& random) const
{
    constexpr double substitutionProbability = 0.15;
    const auto found = m_recordings.find(m_hasWideVariation && random.drawBernoulli(substitutionProbability)
                                             ? random.drawElement(m_recordings).first
                                             : kind);
    const Signal sound = found == m_recordings.end()
                             ? synthesizeSound(kind, random)
                             : augmentSound(random.drawElement(found->second), m_hasWideVariation, random);
    return normalizeRms(sound);
}

} // namespace micmend
