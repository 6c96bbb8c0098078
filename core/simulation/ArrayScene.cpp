#include "core/simulation/ArrayScene.h"

#include "core/dsp/Biquad.h"
#include "core/simulation/SourceSignal.h"

#include <array>
#include <cmath>
#include <numbers>

namespace micmend {
namespace {

constexpr int microphoneCount = 16;
constexpr Index preRollLength = simulationSampleRate / 4;
constexpr Index arrayLength = Index{5} * simulationSampleRate;

Position samplePosition(const Room& room, RandomGenerator& random)
{
    Position point;
    for (int axis = 0; axis < 3; ++axis)
        point[axis] = random.drawUniform(0.6, room.size[axis] - 0.6);
    return point;
}

/// Samples a linear, circular or clustered array with an aperture of 6 cm to 1 m, or microphones distributed
/// over `room`.
std::vector<Position> sampleGeometry(const Room& room, RandomGenerator& random)
{
    enum class ArrayShape { Linear, Circular, Cluster, Distributed };
    constexpr std::array shapes{ArrayShape::Linear,   ArrayShape::Linear,     ArrayShape::Linear,
                                ArrayShape::Circular, ArrayShape::Circular,   ArrayShape::Circular,
                                ArrayShape::Cluster,  ArrayShape::Distributed};
    const ArrayShape shape = random.drawElement(shapes);
    const Position center = samplePosition(room, random);
    const double radius = random.drawLogUniform(0.03, 0.5);
    const double heading = random.drawUniform(0, 2 * std::numbers::pi);
    const auto makeUnitVector = [](double angle) { return Position(std::cos(angle), std::sin(angle), 0); };

    std::vector<Position> microphones;
    for (int index = 0; index < microphoneCount; ++index) {
        const double fraction = static_cast<double>(index) / microphoneCount;
        if (shape == ArrayShape::Linear)
            microphones.emplace_back(center + makeUnitVector(heading) * radius * (2 * fraction - 1));
        else if (shape == ArrayShape::Circular)
            microphones.emplace_back(center +
                                     makeUnitVector(heading + 2 * std::numbers::pi * fraction) * radius);
        else if (shape == ArrayShape::Cluster)
            microphones.emplace_back(center + (samplePosition(room, random) / room.size - 0.5) * 2 * radius);
        else
            microphones.push_back(samplePosition(room, random));
    }
    return microphones;
}

PointSource samplePointSource(const Room& room, const std::vector<Position>& microphones,
                              const SoundBank& sounds, RandomGenerator& random)
{
    const bool isTalker = random.drawBernoulli(0.55);
    const SoundSource source{{},
                             {isTalker ? "speech" : random.drawElement(getSoundKinds())},
                             0,
                             1,
                             isTalker || random.drawBernoulli(0.3) ? 0.5 : 0};
    Position position = samplePosition(room, random);
    for (const Position& microphone : microphones)
        position.z() += (position - microphone).matrix().norm() < 0.15 ? 0.1 : 0;
    AudioBuffer responses = computeImpulseResponses(room, position, microphones);
    responses /= std::sqrt(responses.square().sum() / microphoneCount);
    return {generateSourceSignal(source, preRollLength, preRollLength + arrayLength, sounds, random) *
                convertDbToAmplitude(random.drawUniform(-20, 0)),
            responses};
}

} // namespace

AudioBuffer simulateArrayScene(RandomGenerator random, const SoundBank& sounds)
{
    Room room{Position{random.drawUniform(3, 10), random.drawUniform(3, 8), random.drawUniform(2.4, 3.5)}};
    room.reverbSeconds = random.drawUniform(0.035, 0.11) * std::cbrt(room.size.prod());
    const std::vector<Position> microphones = sampleGeometry(room, random);
    std::vector<PointSource> pointSources(1 + random.drawIndex(3));
    for (PointSource& pointSource : pointSources)
        pointSource = samplePointSource(room, microphones, sounds, random);
    AudioBuffer samples = convolveSources(pointSources).bottomRows(arrayLength);
    samples *=
        convertDbToAmplitude(random.drawUniform(-42, -26)) / std::max(computeRms(samples.reshaped()), 1e-12F);

    const float noiseLevel =
        computeRms(samples.reshaped()) * convertDbToAmplitude(random.drawUniform(-45, -5));
    const auto lowFrequencyGain = static_cast<float>(random.drawUniform(0, 6));
    const double gainErrorDb = random.drawLogUniform(0.1, 2);
    for (auto signal : samples.colwise()) {
        Signal noise(arrayLength);
        for (float& sample : noise)
            sample = static_cast<float>(random.drawUniformAround(0, 1));
        noise += lowFrequencyGain * Biquad::createLowPass(0.02)(noise);
        signal = (signal + noise * noiseLevel / computeRms(noise)) *
                 convertDbToAmplitude(gainErrorDb * random.drawNormal());
    }
    return samples;
}

} // namespace micmend
