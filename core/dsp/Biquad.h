#pragma once

#include "core/dsp/Signal.h"

#include <array>
#include <numbers>

namespace micmend {

/// A second-order IIR filter, designed by the bilinear transform. `frequency` is in cycles per sample.
class Biquad {
public:
    static constexpr double butterworthQ = std::numbers::sqrt2 / 2;

    static Biquad createLowPass(double frequency)
    {
        const double gain = (1 - computeCosine(frequency)) / 2;
        return {{gain, 2 * gain, gain}, frequency, butterworthQ};
    }
    static Biquad createHighPass(double frequency)
    {
        const double gain = (1 + computeCosine(frequency)) / 2;
        return {{gain, -2 * gain, gain}, frequency, butterworthQ};
    }
    /// The gain is 1 at `frequency`; `q` is the quality factor.
    static Biquad createBandPass(double frequency, double q)
    {
        return {{computeDamping(frequency, q), 0, -computeDamping(frequency, q)}, frequency, q};
    }

    [[nodiscard]] Signal operator()(Signal signal) const
    {
        constexpr double denormalOffset = 1e-25;
        double state1 = 0;
        double state2 = 0;
        for (float& sample : signal) {
            const double input = sample + denormalOffset;
            const double output = m_numerator[0] * input + state1;
            state1 = m_numerator[1] * input - m_denominator[0] * output + state2;
            state2 = m_numerator[2] * input - m_denominator[1] * output;
            sample = std::abs(output) < 1e-12 ? 0.0F : static_cast<float>(output);
        }
        return signal;
    }

private:
    static double computeCosine(double frequency) { return std::cos(2 * std::numbers::pi * frequency); }
    static double computeDamping(double frequency, double q)
    {
        return std::sin(2 * std::numbers::pi * frequency) / (2 * q);
    }

    Biquad(std::array<double, 3> numerator, double frequency, double q)
    {
        const double scale = 1 / (1 + computeDamping(frequency, q));
        m_numerator = {numerator[0] * scale, numerator[1] * scale, numerator[2] * scale};
        m_denominator = {-2 * computeCosine(frequency) * scale, (1 - computeDamping(frequency, q)) * scale};
    }

    std::array<double, 3> m_numerator{};
    std::array<double, 2> m_denominator{};
};

} // namespace micmend
