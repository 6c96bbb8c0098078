#include "core/simulation/Synthesis.h"

#include "core/dsp/Biquad.h"
#include "core/simulation/Room.h"

#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <variant>

namespace micmend {
namespace {

constexpr Index soundLength = Index{5} * simulationSampleRate;
constexpr double nyquistHz = simulationSampleRate / 2.0;

struct ParameterRange {
    double low;
    double high;

    double sampleValue(RandomGenerator& random) const { return random.drawLogUniform(low, high); }
};

/// Stationary band-limited noise, optionally with motor harmonics.
struct StationaryNoise {
    ParameterRange bandHz;
    ParameterRange motorHz;
    float motorLevel;      ///< amplitude relative to the noise
    float modulationDepth; ///< of the amplitude modulation, 0 to 1
};

/// Short bursts of band-limited noise, such as drops, keystrokes or footsteps.
struct NoiseBursts {
    ParameterRange bandHz;
    ParameterRange eventRate;
    ParameterRange seconds;
};

/// Impacts that each excite a few decaying modes.
struct ModalImpacts {
    ParameterRange modeHz;
    ParameterRange eventRate;
    ParameterRange seconds;
};

struct Speech {};
struct Melody {};

using SynthesisComponent = std::variant<StationaryNoise, NoiseBursts, ModalImpacts, Speech, Melody>;

/// The components of a kind are summed at equal RMS.
const std::map<QString, std::vector<SynthesisComponent>>& getComponentsByKind()
{
    static const std::map<QString, std::vector<SynthesisComponent>> components{
        {"boiling",
         {StationaryNoise{{150, 1500}, {50, 50}, 0, 0.2F},
          ModalImpacts{{300, 1400}, {25, 60}, {0.02, 0.06}}}},
        {"chewing", {NoiseBursts{{500, 5000}, {1.2, 2.2}, {0.1, 0.3}}}},
        {"chopping", {NoiseBursts{{150, 2500}, {2, 5}, {0.03, 0.08}}}},
        {"clock", {NoiseBursts{{1500, 5000}, {1, 2}, {0.01, 0.02}}}},
        {"cough", {NoiseBursts{{250, 2500}, {0.4, 1}, {0.25, 0.45}}}},
        {"cupboard", {ModalImpacts{{90, 900}, {0.4, 0.9}, {0.15, 0.3}}}},
        {"cutlery", {ModalImpacts{{2500, 7500}, {1, 3}, {0.1, 0.4}}}},
        {"door", {ModalImpacts{{60, 500}, {0.3, 0.6}, {0.25, 0.5}}}},
        {"drawer", {NoiseBursts{{120, 1500}, {0.4, 0.8}, {0.5, 1}}}},
        {"extractor_fan", {StationaryNoise{{100, 1500}, {90, 160}, 0.3F, 0.02F}}},
        {"footsteps", {NoiseBursts{{70, 700}, {1.5, 2.2}, {0.08, 0.16}}}},
        {"fridge", {StationaryNoise{{60, 500}, {49, 51}, 1, 0.02F}}},
        {"frying",
         {StationaryNoise{{2000, 7000}, {50, 50}, 0, 0.15F},
          NoiseBursts{{1500, 7000}, {40, 120}, {0.003, 0.01}}}},
        {"microwave", {StationaryNoise{{150, 2000}, {99, 101}, 1.2F, 0.03F}}},
        {"mouse", {NoiseBursts{{2000, 7000}, {1, 3}, {0.008, 0.02}}}},
        {"music", {Melody{}}},
        {"paper", {NoiseBursts{{1200, 7000}, {1, 3}, {0.15, 0.5}}}},
        {"plates", {ModalImpacts{{900, 4500}, {0.8, 2.5}, {0.1, 0.35}}}},
        {"speech", {Speech{}}},
        {"sweeping", {NoiseBursts{{700, 6000}, {1, 1.8}, {0.5, 0.9}}}},
        {"tap", {StationaryNoise{{400, 6500}, {50, 50}, 0, 0.15F}}},
        {"typing", {NoiseBursts{{600, 6000}, {4, 9}, {0.015, 0.04}}}},
        {"vacuum", {StationaryNoise{{200, 5000}, {250, 550}, 0.35F, 0.08F}}},
        {"washing_up",
         {StationaryNoise{{400, 5000}, {50, 50}, 0, 0.8F},
          ModalImpacts{{700, 4500}, {1.5, 4}, {0.05, 0.25}}}}};
    return components;
}

Index toSimulationSamples(double seconds)
{
    return std::max<Index>(2, std::llround(seconds * simulationSampleRate));
}

Signal generateBandNoise(Index length, ParameterRange bandHz, RandomGenerator& random)
{
    Signal noise(length);
    for (float& sample : noise)
        sample = static_cast<float>(random.drawUniformAround(0, 1));
    const auto sampleCutoff = [&](double frequencyHz) {
        return std::min(frequencyHz * random.drawLogUniform(0.7, 1.4), 0.95 * nyquistHz) /
               simulationSampleRate;
    };
    const Biquad highPass = Biquad::createHighPass(sampleCutoff(bandHz.low));
    return Biquad::createLowPass(sampleCutoff(bandHz.high))(highPass(noise));
}

Signal generateSine(Index length, double frequencyHz)
{
    const double cycles = frequencyHz * static_cast<double>(length - 1) / simulationSampleRate;
    const Eigen::ArrayXd phase = Eigen::ArrayXd::LinSpaced(length, 0, cycles);
    return ((phase - phase.cast<int>().cast<double>()).cast<float>() * 2 * std::numbers::pi_v<float>).sin();
}

Signal generateHarmonics(Index length, double fundamentalHz, RandomGenerator& random)
{
    Signal sum = Signal::Zero(length);
    for (int harmonic = 1; harmonic <= 7 && harmonic * fundamentalHz < nyquistHz; ++harmonic)
        sum += generateSine(length, harmonic * fundamentalHz) *
               static_cast<float>(random.drawUniform(0.2, 1) / harmonic);
    return sum;
}

/// An envelope with an attack of about 5% of `length`, followed by an exponential decay.
Signal generateImpactEnvelope(Index length)
{
    const Signal time = Signal::LinSpaced(length, 0, 1);
    return (1 - (-40 * time).exp()) * (-4 * time).exp() * (1 - time);
}

/// Sums events from `makeEvent` at a mean `eventRate` per second, with random spacing and gain.
template <typename MakeEvent>
Signal generateEventSequence(double eventRate, RandomGenerator& random, MakeEvent makeEvent)
{
    Signal sound = Signal::Zero(soundLength);
    for (Index offset = toSimulationSamples(random.drawUniform(0, 0.3 / eventRate)); offset < soundLength;
         offset += toSimulationSamples(random.drawUniform(0.4, 1.6) / eventRate)) {
        const Signal event = makeEvent();
        const Index keptLength = std::min(event.size(), soundLength - offset);
        sound.segment(offset, keptLength) +=
            event.head(keptLength) * convertDbToAmplitude(random.drawUniformAround(0, 6));
    }
    return sound;
}

Signal renderComponent(const StationaryNoise& noise, RandomGenerator& random)
{
    Signal sound = normalizeRms(generateBandNoise(soundLength, noise.bandHz, random));
    if (noise.motorLevel > 0)
        sound += noise.motorLevel *
                 normalizeRms(generateHarmonics(soundLength, noise.motorHz.sampleValue(random), random));
    const Signal slowModulation = generateSine(soundLength, random.drawUniform(0.3, 1));
    return sound * (1 + noise.modulationDepth * slowModulation *
                            generateSine(soundLength, random.drawUniform(1.5, 4)));
}

Signal renderComponent(const NoiseBursts& bursts, RandomGenerator& random)
{
    return generateEventSequence(bursts.eventRate.sampleValue(random), random, [&]() -> Signal {
        const Index length = toSimulationSamples(bursts.seconds.sampleValue(random));
        return generateBandNoise(length, bursts.bandHz, random) * generateImpactEnvelope(length);
    });
}

Signal renderComponent(const ModalImpacts& impacts, RandomGenerator& random)
{
    return generateEventSequence(impacts.eventRate.sampleValue(random), random, [&]() -> Signal {
        const Index length = toSimulationSamples(impacts.seconds.sampleValue(random));
        Signal modes = generateBandNoise(length, impacts.modeHz, random) * generateImpactEnvelope(length) * 3;
        for (int mode = 0; mode < 4; ++mode)
            modes += generateSine(length, impacts.modeHz.sampleValue(random));
        return modes * generateImpactEnvelope(length);
    });
}

/// A pulse train with a pitch glide, filtered by three formant resonators.
Signal generateVowel(Index length, double pitchHz, RandomGenerator& random)
{
    const double glide = random.drawLogUniform(0.85, 1.15);
    Signal pulses(length);
    double phase = 0;
    for (Index index = 0; index < length; ++index) {
        phase += pitchHz * std::lerp(1.0, glide, static_cast<double>(index) / static_cast<double>(length)) /
                 simulationSampleRate;
        pulses[index] = static_cast<float>(phase - std::floor(phase) - 0.5);
    }
    Signal sound = Signal::Zero(length);
    for (const ParameterRange formantHz :
         {ParameterRange{300, 800}, ParameterRange{900, 2200}, ParameterRange{2300, 3200}})
        sound += Biquad::createBandPass(formantHz.sampleValue(random) / simulationSampleRate, 6)(pulses);
    return sound * Signal::LinSpaced(length, 0, std::numbers::pi_v<float>).sin();
}

Signal renderComponent(const Speech& /*voice*/, RandomGenerator& random)
{
    const double pitchHz = random.drawLogUniform(95, 230);
    return generateEventSequence(random.drawUniform(3.5, 5), random, [&]() -> Signal {
        const Index length = toSimulationSamples(random.drawUniform(0.12, 0.3));
        if (random.drawBernoulli(0.15))
            return Signal::Zero(length);
        Signal syllable =
            normalizeRms(generateVowel(length, pitchHz * random.drawLogUniform(0.85, 1.2), random));
        if (random.drawBernoulli(0.35))
            syllable.head(length / 3) += 0.6F * generateBandNoise(length / 3, {3000, 7000}, random);
        return syllable;
    });
}

Signal renderComponent(const Melody& /*tune*/, RandomGenerator& random)
{
    constexpr std::array pentatonic{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    const double tonicHz = random.drawLogUniform(130, 260);
    return generateEventSequence(random.drawUniform(3, 6), random, [&]() -> Signal {
        const Index length = toSimulationSamples(random.drawUniform(0.5, 1.2));
        return generateHarmonics(length, tonicHz * std::exp2(random.drawElement(pentatonic) / 12.0), random) *
               generateImpactEnvelope(length);
    });
}

} // namespace

Signal synthesizeSound(const QString& kind, RandomGenerator& random)
{
    Signal sound = Signal::Zero(soundLength);
    for (const SynthesisComponent& component : getComponentsByKind().at(kind))
        sound += normalizeRms(std::visit(
            [&](const auto& parameters) { return renderComponent(parameters, random); }, component));
    return sound;
}

} // namespace micmend
