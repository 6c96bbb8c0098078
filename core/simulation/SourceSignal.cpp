#include "core/simulation/SourceSignal.h"

#include "core/dsp/Fft.h"

namespace micmend {
namespace {

/// Adds `sound` to `output` at `offset`, with equal-power fades of `fadeLength` samples at both ends. Samples
/// outside `output` are discarded.
void addFadedSound(Signal& output, Signal sound, Index offset, Index fadeLength)
{
    const Signal ramps = createHannWindow(2 * fadeLength).sqrt();
    sound.head(fadeLength) *= ramps.head(fadeLength);
    sound.tail(fadeLength) *= ramps.tail(fadeLength);
    const IndexRange overlap = IndexRange{offset, offset + sound.size()}.getIntersection({0, output.size()});
    if (!overlap.isEmpty())
        output.segment(overlap.begin, overlap.getLength()) +=
            sound.segment(overlap.begin - offset, overlap.getLength());
}

void addLoopedSound(Signal& output, const Signal& sound, RandomGenerator& random)
{
    const Index fadeLength = std::min<Index>(sound.size() / 4, simulationSampleRate / 5);
    for (Index offset = -fadeLength - random.drawIndex(sound.size()); offset < output.size();
         offset += sound.size() - fadeLength)
        addFadedSound(output, sound, offset, fadeLength);
}

void addEvents(Signal& output, const SoundSource& source, Index preRollLength, const SoundBank& sounds,
               RandomGenerator& random)
{
    const auto samplePause = [&] {
        return static_cast<Index>(random.drawUniform(0, 2 * source.pauseSeconds) * simulationSampleRate);
    };
    // The first event starts in the first half of the signal after the pre-roll.
    for (Index offset = preRollLength + samplePause() % ((output.size() - preRollLength) / 2);
         offset < output.size(); offset += samplePause()) {
        const Signal sound = sounds.sampleSound(random.drawElement(source.kinds), random);
        addFadedSound(output, sound * convertDbToAmplitude(random.drawUniformAround(0, 3)), offset,
                      std::min<Index>(sound.size() / 4, 32));
        offset += sound.size();
    }
}

} // namespace

Signal generateSourceSignal(const SoundSource& source, Index preRollLength, Index length,
                            const SoundBank& sounds, RandomGenerator& random)
{
    Signal output = Signal::Zero(length);
    if (source.pauseSeconds > 0)
        addEvents(output, source, preRollLength, sounds, random);
    else
        addLoopedSound(output, sounds.sampleSound(random.drawElement(source.kinds), random), random);
    return normalizeRms(output);
}

} // namespace micmend
