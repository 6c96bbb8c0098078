#include "core/detection/Detectors.h"

namespace micmend {
namespace {

constexpr double cellSeconds = 0.008;
constexpr Index minCellLength = 128;
constexpr Index minCellCount = 3;

// Random bytes are uniform in ±1: their power is 1/3, and that of their first difference 2/3.
constexpr float minPower = 0.2F;
constexpr float minDifferencePower = 0.35F;

bool isUniformNoise(const Eigen::Ref<const Signal>& signal)
{
    const Index count = signal.size() - 1;
    return signal.square().mean() > minPower && signal.abs().maxCoeff() <= 1 &&
           (signal.tail(count) - signal.head(count)).square().mean() > minDifferencePower;
}

} // namespace

Symptoms detectCorruption(const MaskedAudio& audio)
{
    const Index cellLength = std::max(minCellLength, convertToSamples(cellSeconds, audio.sampleRate));
    const AudioBuffer& samples = audio.samples;
    std::vector<bool> isCorrupt(samples.rows() / cellLength, true);
    for (Index cell = 0; cell < std::ssize(isCorrupt); ++cell) {
        for (Index channel = 0; channel < samples.cols() && isCorrupt[cell]; ++channel)
            isCorrupt[cell] = isUniformNoise(samples.col(channel).segment(cell * cellLength, cellLength));
    }
    Symptoms symptoms;
    for (const IndexRange cells : mergeRanges(findTrueRuns(isCorrupt), 2)) {
        const IndexRange core{cells.begin * cellLength, cells.end * cellLength};
        for (Index channel = 0; channel < samples.cols() && cells.getLength() >= minCellCount; ++channel) {
            const float rms = computeRms(samples.col(channel).segment(core.begin, core.getLength()));
            symptoms.push_back({SymptomType::Corruption, channel,
                                core.getExpandedRange(cellLength).getIntersection({0, samples.rows()}),
                                20 * std::log10(rms)});
        }
    }
    return symptoms;
}

} // namespace micmend
