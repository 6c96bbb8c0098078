#include "core/detection/BandLevels.h"
#include "core/detection/Detectors.h"
#include "core/diagnosis/EstimatorSupport.h"

namespace micmend {
namespace {

constexpr Index minChannelCount = 3; ///< between two, a swap looks like a source that moved
constexpr Index maxChannelCount = 16;
constexpr Index framesPerPart = 8;
constexpr Index comparedPartCount = 7; ///< on each side of a boundary
constexpr Index minComparedPartCount = 3;
constexpr float maxDistanceRatio = 0.5F;
constexpr double minAgreeingFraction = 0.85; ///< of the frames

/// Element j is the channel whose earlier signal channel j now carries.
using Order = std::vector<Index>;

/// Returns every rotation and every exchange of two channels.
std::vector<Order> listOrders(Index channelCount)
{
    const Order identity = std::views::iota(Index{0}, channelCount) | std::ranges::to<Order>();
    std::vector<Order> orders;
    for (Index first = 1; first < channelCount; ++first) {
        Order& rotation = orders.emplace_back(identity);
        std::ranges::rotate(rotation, rotation.begin() + first);
        for (Index second = 0; second < first; ++second) {
            Order& exchange = orders.emplace_back(identity);
            std::swap(exchange[first], exchange[second]);
        }
    }
    return orders;
}

Index getPairIndex(Index first, Index second)
{
    return std::max(first, second) * (std::max(first, second) - 1) / 2 + std::min(first, second);
}

/// Returns bins × pairs: the unit cross-spectra of `frame`, or zeros if a channel is faulty there but not
/// throughout.
Eigen::ArrayXXcf computePairPhases(const ArraySpectra& spectra, IndexRange bins, Index frame)
{
    const Index count = std::ssize(spectra.channels);
    Eigen::ArrayXXcf phases(bins.getLength(), count);
    Eigen::ArrayXXcf pairs = Eigen::ArrayXXcf::Zero(bins.getLength(), count * (count - 1) / 2);
    for (Index channel = 0; channel < count; ++channel) {
        if (!spectra.isHealthy(channel, frame) && spectra.isHealthy.row(channel).any())
            return pairs;
    }
    for (Index first = 0; first < count; ++first) {
        const auto cells = spectra.channels[first].col(frame).segment(bins.begin, bins.getLength());
        phases.col(first) =
            cells * Signal((cells.abs2() + 1e-36F).rsqrt() * (spectra.isHealthy(first, frame) ? 1 : 0));
        for (Index second = 0; second < first; ++second)
            pairs.col(getPairIndex(first, second)) = phases.col(first) * phases.col(second).conjugate();
    }
    return pairs;
}

/// Calls `visit(pair, source, isReversed)` for each pair that `order` changes. `source` is the pair that it
/// was before, and `isReversed` whether its channels changed places.
void visitChangedPairs(const Order& order, const std::function<void(Index, Index, bool)>& visit)
{
    for (Index first = 0; first < std::ssize(order); ++first) {
        for (Index second = 0; second < first; ++second) {
            if (order[first] != first || order[second] != second)
                visit(getPairIndex(first, second), getPairIndex(order[first], order[second]),
                      order[first] < order[second]);
        }
    }
}

struct Boundary {
    Order order;
    float gain = 0; ///< by how much `order` reduces the distance between the two sides
    Eigen::ArrayXXcf before;
    Eigen::ArrayXXcf after;
};

/// Replaces `best` if an order explains the difference between the mean pair phases `before` and `after`
/// better.
void evaluateBoundary(const Eigen::ArrayXXcf& before, const Eigen::ArrayXXcf& after,
                      const std::vector<Order>& orders, Boundary& best)
{
    const Eigen::MatrixXf real = Eigen::MatrixXf(after.real()).transpose() * Eigen::MatrixXf(before.real());
    const Eigen::MatrixXf imaginary =
        Eigen::MatrixXf(after.imag()).transpose() * Eigen::MatrixXf(before.imag());
    const Signal distances = (after - before).abs2().colwise().sum();
    for (const Order& order : orders) {
        float distance = 0;
        float gain = 0;
        visitChangedPairs(order, [&](Index pair, Index source, bool isReversed) {
            distance += distances[pair];
            gain += 2 * (real(pair, source) + (isReversed ? -1.0F : 1.0F) * imaginary(pair, source) -
                         real(pair, pair) - imaginary(pair, pair));
        });
        if (gain > (1 - maxDistanceRatio) * distance && gain > best.gain)
            best = {order, gain, before, after};
    }
}

/// Returns, for each frame, how much better it matches the order after `boundary` than the one before it.
Signal scoreFrames(const ArraySpectra& spectra, IndexRange bins, const Boundary& boundary)
{
    // Each side's phases are compared with their own permutation, so that sounds on one side only cancel.
    Eigen::ArrayXXcf filter = Eigen::ArrayXXcf::Zero(boundary.after.rows(), boundary.after.cols());
    visitChangedPairs(boundary.order, [&](Index pair, Index source, bool isReversed) {
        const auto orient = [&](const Eigen::ArrayXcf& values) -> Eigen::ArrayXcf {
            return isReversed ? values.conjugate() : values;
        };
        filter.col(pair) += boundary.after.col(pair) + orient(boundary.before.col(source));
        filter.col(source) -= boundary.before.col(source) + orient(boundary.after.col(pair));
    });
    return Signal::NullaryExpr(spectra.grid.getFrameCount(), [&](Index frame) {
        return (computePairPhases(spectra, bins, frame) * filter.conjugate()).real().sum();
    });
}

/// Returns the sample near `index` at which undoing `order` removes a discontinuity, or else `index`.
Index findSpliceIndex(const AudioBuffer& samples, const Order& order, Index index, Index radius)
{
    constexpr float minGainRatio = 12;
    const IndexRange window = IndexRange{index - radius, index + radius}.getIntersection({2, samples.rows()});
    Signal gains = Signal::Zero(window.getLength());
    float meanError = 0;
    for (Index channel = 0; channel < samples.cols() && !window.isEmpty(); ++channel) {
        const auto getSamples = [&](Index column, Index delay) {
            return samples.col(column).segment(window.begin - delay, window.getLength());
        };
        const auto computeErrors = [&](Index past) -> Signal {
            return (getSamples(channel, 0) - 2 * getSamples(past, 1) + getSamples(past, 2)).square();
        };
        gains += computeErrors(channel) - computeErrors(order[channel]);
        meanError += order[channel] == channel ? 0 : computeErrors(channel).mean();
    }
    Index best = 0;
    return gains.size() > 0 && gains.maxCoeff(&best) > minGainRatio * meanError ? window.begin + best : index;
}

} // namespace

Symptoms detectPermutations(const MaskedAudio& audio, const ArraySpectra& spectra, const BandLevels& levels)
{
    const Index channelCount = levels.getChannelCount();
    const IndexRange bins = levels.getBins(200, 3000);
    const Index partCount = spectra.grid.getFrameCount() / framesPerPart;
    if (channelCount < minChannelCount || channelCount > maxChannelCount || bins.isEmpty())
        return {};
    std::vector<Eigen::ArrayXXcf> sums{
        Eigen::ArrayXXcf::Zero(bins.getLength(), channelCount * (channelCount - 1) / 2)};
    for (Index frame = 0; frame < partCount * framesPerPart; ++frame) {
        if (frame % framesPerPart == 0)
            sums.push_back(sums.back());
        sums.back() += computePairPhases(spectra, bins, frame);
    }
    const std::vector<Order> orders = listOrders(channelCount);
    Boundary best;
    for (Index part = minComparedPartCount; part <= partCount - minComparedPartCount; part += 2) {
        const Index count = std::min({comparedPartCount, part, partCount - part});
        evaluateBoundary(sums[part] - sums[part - count], sums[part + count] - sums[part], orders, best);
    }
    if (best.order.empty())
        return {};

    // The state in which the block starts is the reference, and the longest run of the other one the change.
    Signal scores = scoreFrames(spectra, bins, best);
    Order order = best.order;
    Order inverse(channelCount);
    for (Index channel = 0; channel < channelCount; ++channel)
        inverse[order[channel]] = channel;
    if (findMaxSumRange(scores).first.begin < framesPerPart) {
        scores = -scores;
        std::swap(order, inverse);
    }
    const IndexRange frames = findMaxSumRange(scores).first;
    // A source that moves to a mirrored position leaves the pauses as they were. That is reported as
    // a permutation that changes nothing, since it makes the others in the recording doubtful.
    const Index agreeingCount = (sliceRange(scores, frames) > 0).count() + (scores < 0).count() -
                                (sliceRange(scores, frames) < 0).count();
    if (static_cast<double>(agreeingCount) < minAgreeingFraction * static_cast<double>((scores != 0).count()))
        return {
            {SymptomType::Permutation, 0, {audio.samples.rows() / 2, audio.samples.rows() / 2 + 1}, 0, 0}};
    Symptoms symptoms;
    for (const auto& [frame, change] : {std::pair(frames.begin, order), std::pair(frames.end, inverse)}) {
        if (frame < framesPerPart || frame > scores.size() - framesPerPart)
            continue;
        const Index hop = spectra.grid.getHop();
        const Index index = findSpliceIndex(audio.samples, change, frame * hop - hop / 2, 2 * hop);
        for (Index channel = 0; channel < channelCount; ++channel) {
            if (change[channel] != channel)
                symptoms.push_back(
                    {SymptomType::Permutation, channel, {index, index + 1}, 0, change[channel]});
        }
    }
    return symptoms;
}

} // namespace micmend
