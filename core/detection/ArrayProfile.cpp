#include "core/detection/ArrayProfile.h"

#include "core/detection/Detectors.h"
#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr Index minTrainingStepCount = 8;
constexpr float minCoherence = 0.035F;
constexpr float minRelativeCoherence = 0.25F; ///< of the channel's highest
constexpr float minCompactAgreement = 0.25F;
constexpr float trainingSensitivity = 1.6F;

IndexRange getLowBins(const BandLevels& levels)
{
    return levels.getBins(80, 500);
}

/// Returns `values` (one per step) with NaN where `channel` is faulty.
Signal maskFaultySteps(const BandLevels& levels, Index channel, const Signal& values)
{
    return levels.isHealthy.row(channel).transpose().select(values, NAN);
}

float computeMeanOfNumbers(const Signal& values)
{
    return values.isNaN().select(0, values).sum() / static_cast<float>((!values.isNaN()).count());
}

/// Returns the squared mean of the unit cross-spectrum in the low or the middle bins, whichever is higher. It
/// is averaged over parts of about a second, so that neither a moving source nor a fault cancels it.
float computeCoherence(const std::vector<Eigen::ArrayXXcf>& phases, const BandLevels& levels, Index first,
                       Index second)
{
    constexpr float frameCount = minTrainingStepCount * BandLevels::framesPerStep;
    constexpr float chanceLevel = 1.05F / frameCount; // adjacent frames overlap
    Eigen::ArrayXcf sum = Eigen::ArrayXcf::Zero(phases[first].rows());
    Signal squares = Signal::Zero(sum.size());
    Index stepCount = 0;
    for (Index step = 0; step < levels.getStepCount(); ++step) {
        if (!levels.isHealthy(first, step) || !levels.isHealthy(second, step))
            continue;
        for (Index frame = BandLevels::getFrames(step).begin; frame < BandLevels::getFrames(step).end;
             ++frame)
            sum += phases[first].col(frame) * phases[second].col(frame).conjugate();
        if (++stepCount % minTrainingStepCount == 0) {
            squares += sum.abs2() / (frameCount * frameCount) - chanceLevel;
            sum.setZero();
        }
    }
    const IndexRange low = getLowBins(levels);
    const Index partCount = stepCount / minTrainingStepCount;
    if (partCount == 0 || low.isEmpty())
        return 0;
    return std::max(
               {0.0F, sliceRange(squares, low).mean(), squares.tail(squares.size() - low.end + 1).mean()}) /
           static_cast<float>(partCount);
}

float computeCorrelation(const Signal& first, const Signal& second)
{
    const auto center = [isMissing =
                             Eigen::ArrayX<bool>((first + second).isNaN())](const Signal& values) -> Signal {
        return isMissing.select(0, values - computeMeanOfNumbers(isMissing.select(NAN, values)));
    };
    return (center(first) * center(second)).sum() /
           (center(first).matrix().norm() * center(second).matrix().norm() + 1e-9F);
}

/// Returns the connected components of `coherences`, each split into sets that a RelationModel can hold.
std::vector<std::vector<Index>> groupChannels(const Eigen::ArrayXXf& coherences)
{
    std::vector<std::vector<Index>> groups;
    std::vector<bool> isGrouped(coherences.rows());
    for (Index first = 0; first < coherences.rows(); ++first) {
        if (isGrouped[first])
            continue;
        std::vector<Index> component{first};
        isGrouped[first] = true;
        for (std::size_t index = 0; index < component.size(); ++index) {
            for (Index other = 0; other < coherences.rows(); ++other) {
                const float highest =
                    std::max(coherences.col(component[index]).maxCoeff(), coherences.col(other).maxCoeff());
                if (!isGrouped[other] && coherences(component[index], other) >
                                             std::max(minCoherence, minRelativeCoherence * highest)) {
                    component.push_back(other);
                    isGrouped[other] = true;
                }
            }
        }
        std::ranges::sort(component);
        const Index size = std::ssize(component);
        const Index partCount = (size + RelationModel::maxChannelCount - 1) / RelationModel::maxChannelCount;
        for (Index part = 0; part < partCount; ++part)
            groups.emplace_back(component.begin() + part * size / partCount,
                                component.begin() + (part + 1) * size / partCount);
    }
    return groups;
}

Index countCompleteSteps(const BandLevels& levels, const std::vector<Index>& channels)
{
    Eigen::ArrayX<bool> isComplete = Eigen::ArrayX<bool>::Constant(levels.getStepCount(), true);
    for (const Index channel : channels)
        isComplete = isComplete && levels.isHealthy.row(channel).transpose();
    return isComplete.count();
}

/// Returns whether `channel` resembles the rest of `group` much more in the steps of `isInside` than in the
/// others. The fault is then the more common state.
bool isHealthierInside(const ArraySpectra& spectra, const BandLevels& levels, const std::vector<Index>& group,
                       Index channel, const Eigen::ArrayX<bool>& isInside)
{
    Eigen::ArrayXXf differences = Eigen::ArrayXXf::Zero(levels.getBandCount(), levels.getStepCount());
    Signal agreements = Signal::Zero(levels.getStepCount());
    const auto otherCount = static_cast<float>(group.size() - 1);
    for (const Index other : group) {
        if (other != channel) {
            differences += (levels.channels[channel] - levels.channels[other]) / otherCount;
            agreements +=
                computePhaseAgreement(spectra, levels, channel, other, getLowBins(levels)) / otherCount;
        }
    }
    const Signal distances = agreements.isNaN().select(NAN, differences.abs().colwise().mean().transpose());
    const auto computeMedians = [&](const Signal& values) {
        return std::pair(computeQuantile(isInside.select(values, NAN).eval(), 0.5),
                         computeQuantile(isInside.select(NAN, values).eval(), 0.5));
    };
    const auto [insideDistance, outsideDistance] = computeMedians(distances);
    const auto [insideAgreement, outsideAgreement] = computeMedians(agreements);
    return (outsideDistance > 4.5F && insideDistance < outsideDistance / 2) ||
           (insideAgreement > 0.3F && outsideAgreement < insideAgreement / 3 &&
            insideDistance < outsideDistance + 1);
}

/// Fits `group` twice: the second time without the steps that depart from the first fit.
RelationModel fitRobustModel(const ArraySpectra& spectra, const BandLevels& levels,
                             const std::vector<Index>& group)
{
    RelationModel model(spectra, levels, group);
    BandLevels cleaned = levels;
    const Symptoms changes = model.detectChanges(spectra, cleaned, trainingSensitivity);
    if (changes.empty())
        return model;
    const Index channel = changes.front().channel;
    const Eigen::ArrayX<bool> isChanged =
        (levels.isHealthy.row(channel) && !cleaned.isHealthy.row(channel)).transpose();
    if (group.size() > 2 && isChanged.count() >= minTrainingStepCount &&
        isHealthierInside(spectra, levels, group, channel, isChanged)) {
        cleaned.isHealthy = levels.isHealthy;
        cleaned.isHealthy.row(channel) = isChanged.transpose();
    } else if (countCompleteSteps(cleaned, group) <
               std::max(minTrainingStepCount, countCompleteSteps(levels, group) / 4)) {
        return model;
    }
    return {spectra, cleaned, group};
}

} // namespace

ArrayProfile::ArrayProfile(const MaskedAudio& excerpts, const ArraySpectra& excerptSpectra,
                           bool isDistributed)
    : offsets(estimateUsualOffsets(excerpts))
{
    BandLevels bandLevels(excerptSpectra);
    const Index count = getChannelCount();
    for (auto isHealthy : bandLevels.isHealthy.rowwise()) {
        if (10 * isHealthy.count() < isHealthy.size())
            isHealthy.setConstant(false);
    }
    const Index binCount = bandLevels.getBins(0, 2000).end;
    spectra = noiseFloors = Eigen::ArrayXXf(bandLevels.getBandCount(), count);
    coherences = agreements = correlations = Eigen::ArrayXXf::Zero(count, count);
    std::vector<Eigen::ArrayXXcf> phases;
    std::vector<Signal> envelopes;
    for (Index channel = 0; channel < count; ++channel) {
        for (Index band = 0; band < spectra.rows(); ++band) {
            const Signal values =
                maskFaultySteps(bandLevels, channel, bandLevels.channels[channel].row(band));
            spectra(band, channel) = computeQuantile(values, 0.5);
            noiseFloors(band, channel) = computeQuantile(values, 0.1);
        }
        envelopes.push_back(
            maskFaultySteps(bandLevels, channel, bandLevels.channels[channel].colwise().mean()));
        const auto cells = excerptSpectra.channels[channel].topRows(binCount);
        phases.emplace_back(cells * (cells.abs2() + 1e-36F).rsqrt().eval());
        for (Index other = 0; other < channel; ++other) {
            coherences(channel, other) = coherences(other, channel) =
                computeCoherence(phases, bandLevels, channel, other);
            agreements(channel, other) = agreements(other, channel) = computeQuantile(
                computePhaseAgreement(excerptSpectra, bandLevels, channel, other, getLowBins(bandLevels)),
                0.5);
            correlations(channel, other) = correlations(other, channel) =
                computeCorrelation(envelopes[channel], envelopes[other]);
        }
    }
    levels = spectra.colwise().mean();

    for (std::vector<Index> group :
         isDistributed ? std::vector<std::vector<Index>>() : groupChannels(coherences)) {
        // Channels that are seldom healthy would leave too few steps for the rest.
        while (!group.empty() && countCompleteSteps(bandLevels, group) <
                                     std::max(minTrainingStepCount, bandLevels.getStepCount() / 6))
            group.erase(std::ranges::min_element(
                group, {}, [&](Index channel) { return bandLevels.isHealthy.row(channel).count(); }));
        if (std::ssize(group) >= RelationModel::minChannelCount)
            models.push_back(fitRobustModel(excerptSpectra, bandLevels, group));
    }
}

std::vector<Index> ArrayProfile::getPeers(Index channel) const
{
    for (const RelationModel& model : models) {
        if (std::vector<Index> peers = model.getChannels(); std::erase(peers, channel) > 0) {
            std::ranges::stable_sort(peers, std::greater{},
                                     [&](Index peer) { return coherences(channel, peer); });
            return peers;
        }
    }
    return {};
}

bool ArrayProfile::isInCompactArray(Index channel) const
{
    // A fault can lower the channel's own agreement, so that of an equally coherent peer counts too.
    return std::ranges::any_of(getPeers(channel), [&](Index peer) {
        return std::abs(agreements(channel, peer)) > minCompactAgreement ||
               (agreements.col(peer) > minCompactAgreement &&
                coherences.col(peer) < 2 * coherences(channel, peer))
                   .any();
    });
}

} // namespace micmend
