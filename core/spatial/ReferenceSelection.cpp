#include "core/spatial/ReferenceSelection.h"

namespace micmend {
namespace {

constexpr Index minFrameCount = 8;
constexpr Index maxFrameCount = 256;
constexpr float minCoherence = 0.03F; ///< above chance
constexpr float minEnvelopeCorrelation = 0.3F;
constexpr float maxEnvelopeDistance =
    0.6F; ///< nepers of power; steady noise, which has no envelope, stays within it
constexpr Index octaveCount = 6;

struct Similarity {
    Index channel = 0;
    float coherence = 0;
    float envelopeCorrelation = 0;
    float envelopeDistance = 0;
};

/// Returns the log power of the highest octaves × `frames`, with each octave's mean removed.
Eigen::ArrayXXf computeEnvelopes(const Eigen::ArrayXXcf& spectra, const std::vector<Index>& frames)
{
    Eigen::ArrayXXf levels = Eigen::ArrayXXf::Zero(octaveCount, std::ssize(frames));
    for (Index column = 0; column < levels.cols(); ++column) {
        for (Index octave = 0; octave < octaveCount; ++octave) {
            const Index firstBin = spectra.rows() >> (octave + 1);
            levels(octave, column) = spectra.col(frames[column]).segment(firstBin, firstBin).abs2().sum();
        }
    }
    levels = (levels + 1e-20F).log();
    return levels.colwise() - levels.rowwise().mean().eval();
}

Similarity measureSimilarity(const ArraySpectra& training, Index channel, Index other,
                             const std::vector<Index>& frames)
{
    const Eigen::ArrayXXcf& first = training.channels[channel];
    const Eigen::ArrayXXcf& second = training.channels[other];
    // Only the phase counts, so that the chance level is 1 / frames however uneven the frames' levels are.
    Eigen::ArrayXcf phaseSum = Eigen::ArrayXcf::Zero(first.rows());
    Signal power = Signal::Zero(first.rows());
    Eigen::ArrayXcf product;
    Signal scale;
    for (const Index frame : frames) {
        product = first.col(frame) * second.col(frame).conjugate();
        scale = product.abs2() + 1e-30F;
        scale = scale.rsqrt();
        phaseSum += product * scale;
        power += first.col(frame).abs2();
    }
    const auto count = static_cast<float>(frames.size());
    const Signal weights = power.sqrt() + 1e-20F;
    const Eigen::ArrayXXf firstEnvelopes = computeEnvelopes(first, frames);
    const Eigen::ArrayXXf secondEnvelopes = computeEnvelopes(second, frames);
    return {other, (phaseSum.abs2() * weights).sum() / (weights.sum() * count * count) - 2 / count,
            (firstEnvelopes * secondEnvelopes).sum() /
                (firstEnvelopes.matrix().norm() * secondEnvelopes.matrix().norm() + 1e-3F),
            secondEnvelopes.abs().maxCoeff() < 1e-3F
                ? maxEnvelopeDistance
                : std::sqrt((firstEnvelopes - secondEnvelopes).square().mean())};
}

} // namespace

std::vector<Index> selectReferenceChannels(const ArraySpectra& training, Index channel, Index maxCount)
{
    std::vector<Similarity> candidates;
    for (Index other = 0; other < std::ssize(training.channels); ++other) {
        if (other == channel || training.channels[other].size() == 0)
            continue;
        const auto isShared = training.isHealthy.row(channel) && training.isHealthy.row(other);
        const Index step = isShared.count() / maxFrameCount + 1;
        std::vector<Index> frames;
        for (Index frame = 0, sharedCount = 0; frame < isShared.size(); ++frame) {
            if (isShared[frame] && sharedCount++ % step == 0)
                frames.push_back(frame);
        }
        if (std::ssize(frames) < minFrameCount)
            continue;
        const Similarity similarity = measureSimilarity(training, channel, other, frames);
        if (similarity.coherence > minCoherence || similarity.envelopeCorrelation > minEnvelopeCorrelation ||
            similarity.envelopeDistance < maxEnvelopeDistance)
            candidates.push_back(similarity);
    }
    std::ranges::stable_sort(candidates, std::greater{}, [](const Similarity& similarity) {
        return std::max(similarity.coherence, 0.0F) + minCoherence * similarity.envelopeCorrelation;
    });

    // A reference is skipped if its own faults would leave too few frames for the others.
    std::vector<Index> references;
    Eigen::ArrayX<bool> isUsable = training.isHealthy.row(channel);
    const Index minUsableCount = std::max(minFrameCount, isUsable.count() / 3);
    for (const Similarity& candidate : candidates) {
        const Eigen::ArrayX<bool> remaining =
            isUsable && training.isHealthy.row(candidate.channel).transpose();
        if (std::ssize(references) < maxCount && remaining.count() >= minUsableCount) {
            references.push_back(candidate.channel);
            isUsable = remaining;
        }
    }
    if (references.empty() && !candidates.empty())
        references.push_back(candidates.front().channel);
    return references;
}

} // namespace micmend
