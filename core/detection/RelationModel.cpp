#include "core/detection/RelationModel.h"

#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

#include <bit>
#include <map>

namespace micmend {
namespace {

constexpr double maxPredictedHz = 4000;
constexpr float ridge = 3e-3F; ///< also limits the sensitivity to errors of about −25 dB
constexpr float dynamicRangeDb = 50;
constexpr float minEvidenceSum = 1.5F;
constexpr float maxStepEvidence = 1.5F;
constexpr int maxChangeCount = 12;

/// The deviations in dB that count as a change: on average over the bands, or in two adjacent bands.
struct Thresholds {
    float broadband;
    float narrowband;
};

constexpr Thresholds errorThresholds{3.5F, 8};
constexpr Thresholds levelThresholds{3, 9};
constexpr float gainLossThreshold = 0.3F;
constexpr float maxChangedGain = 0.5F;

bool hasBit(unsigned mask, Index index)
{
    return (mask >> index & 1U) != 0;
}

/// Returns how far `deviations` (one per band) exceed `thresholds`: 1 at the threshold.
float computeEvidence(const Signal& deviations, Thresholds thresholds)
{
    const Index pairCount = std::max<Index>(1, deviations.size() - 1);
    return std::max(deviations.mean() / thresholds.broadband,
                    (deviations.head(pairCount) + deviations.tail(pairCount)).maxCoeff() / 2 /
                        thresholds.narrowband);
}

/// Returns the median of `field` at `step` and its two neighbors, which removes single transients.
Eigen::ArrayXXf computeMedianOverSteps(const std::vector<StepDeviations>& steps, Index step,
                                       Eigen::ArrayXXf StepDeviations::* field)
{
    const Eigen::ArrayXXf& before = steps[std::max<Index>(0, step - 1)].*field;
    const Eigen::ArrayXXf& after = steps[std::min(std::ssize(steps) - 1, step + 1)].*field;
    return before.min(after).max(before.max(after).min(steps[step].*field));
}

/// Returns the evidence of a change in `step` for each channel: 1 at the threshold.
Signal computeStepEvidence(const std::vector<StepDeviations>& steps, Index step)
{
    const Eigen::ArrayXXf ratios = computeMedianOverSteps(steps, step, &StepDeviations::errorRatios);
    const Eigen::ArrayXXf levels = computeMedianOverSteps(steps, step, &StepDeviations::levels);
    const Eigen::ArrayXXf losses = computeMedianOverSteps(steps, step, &StepDeviations::gainLosses);
    return Signal::NullaryExpr(ratios.cols(), [&](Index index) {
        return std::max({computeEvidence(ratios.col(index), errorThresholds),
                         computeEvidence(levels.col(index), levelThresholds),
                         computeEvidence(-levels.col(index), levelThresholds),
                         std::min(maxStepEvidence, losses(0, index) / gainLossThreshold)});
    });
}

/// Returns a step's contribution to a fault's evidence sum. A step that was not compared costs little.
float computeStepScore(bool isCompared, float evidence)
{
    return isCompared ? std::min(evidence, maxStepEvidence) - 1 : -0.1F;
}

} // namespace

RelationModel::RelationModel(const ArraySpectra& spectra, const BandLevels& levels,
                             std::vector<Index> channels)
    : m_channels(std::move(channels))
{
    const Index count = std::ssize(m_channels);
    const unsigned fullMask = (1U << count) - 1;
    std::vector<Index> steps;
    for (Index step = 0; step < levels.getStepCount(); ++step) {
        if (getHealthyMask(levels, step) == fullMask)
            steps.push_back(step);
    }
    Eigen::ArrayXXf meanLevels = Eigen::ArrayXXf::Zero(levels.getBandCount(), levels.getStepCount());
    for (const Index channel : m_channels)
        meanLevels += levels.channels[channel] / static_cast<float>(count);
    const auto computeMedians = [&](const Eigen::ArrayXXf& values) -> Signal {
        return Signal::NullaryExpr(values.rows(), [&](Index band) {
            return steps.empty() ? 0
                                 : computeQuantile(steps | std::views::transform([&](Index step) {
                                                       return values(band, step);
                                                   }),
                                                   0.5);
        });
    };
    const Signal widthsDb = Signal::NullaryExpr(levels.getBandCount(), [&](Index band) {
        return 10 * std::log10(static_cast<float>(levels.bands[band].getLength()));
    });
    m_minLevels = (computeMedians(meanLevels) + widthsDb).maxCoeff() - dynamicRangeDb - widthsDb;

    const Index maxBin = levels.getBins(0, maxPredictedHz).end;
    const auto lastBand = std::ranges::find_if(levels.bands.begin(), levels.bands.end() - 1,
                                               [&](IndexRange bins) { return bins.end >= maxBin; });
    m_levelOffsets.resize(levels.getBandCount(), count);
    m_scales.setZero(lastBand->end, count);
    for (Index index = 0; index < count; ++index) {
        m_levelOffsets.col(index) = computeMedians(levels.channels[m_channels[index]] - meanLevels);
        for (Index band = 0; band <= lastBand - levels.bands.begin(); ++band)
            m_scales.col(index).segment(levels.bands[band].begin, levels.bands[band].getLength()) =
                convertDbToAmplitude(-m_levelOffsets(band, index));
    }

    m_covariance.setZero(m_scales.rows(), count * count);
    for (const Index step : steps) {
        for (Index frame = BandLevels::getFrames(step).begin; frame < BandLevels::getFrames(step).end;
             ++frame) {
            const Eigen::ArrayXXcf cells = normalizeFrame(spectra, frame, fullMask);
            for (Index row = 0; row < count; ++row) {
                for (Index column = 0; column <= row; ++column)
                    m_covariance.col(row * count + column) += cells.col(row) * cells.col(column).conjugate();
            }
        }
    }
    // The trace is the frame count. Few frames need a larger ridge.
    const auto frameCount = static_cast<float>(std::ssize(steps) * BandLevels::framesPerStep);
    for (Index row = 0; row < count; ++row) {
        m_covariance.col(row * count + row) += ridge * frameCount / static_cast<float>(count) + 0.02F;
        for (Index column = 0; column < row; ++column)
            m_covariance.col(column * count + row) = m_covariance.col(row * count + column).conjugate();
    }
}

unsigned RelationModel::getHealthyMask(const BandLevels& levels, Index step) const
{
    unsigned mask = 0;
    for (Index index = 0; index < std::ssize(m_channels); ++index)
        mask |= (levels.isHealthy(m_channels[index], step) ? 1U : 0U) << index;
    return mask;
}

Eigen::ArrayXXcf RelationModel::normalizeFrame(const ArraySpectra& spectra, Index frame, unsigned mask) const
{
    Eigen::ArrayXXcf cells = Eigen::ArrayXXcf::Zero(m_scales.rows(), m_scales.cols());
    Signal power = Signal::Constant(cells.rows(), 1e-30F);
    for (Index index = 0; index < cells.cols(); ++index) {
        if (hasBit(mask, index)) {
            cells.col(index) =
                spectra.channels[m_channels[index]].col(frame).head(cells.rows()) * m_scales.col(index);
            power += cells.col(index).abs2();
        }
    }
    cells.colwise() *= power.rsqrt().cast<std::complex<float>>().eval();
    return cells;
}

Eigen::ArrayXXcf RelationModel::invertCovariance(unsigned mask) const
{
    // Gauss-Jordan elimination of all bins at once. Only the rows and columns in `mask` become the inverse.
    const Index count = std::ssize(m_channels);
    Eigen::ArrayXXcf matrix = m_covariance;
    const auto getElement = [&](Index row, Index column) { return matrix.col(row * count + column); };
    for (Index pivot = 0; pivot < count; ++pivot) {
        if (!hasBit(mask, pivot))
            continue;
        const Eigen::ArrayXcf scale =
            getElement(pivot, pivot).real().max(1e-6F).inverse().cast<std::complex<float>>();
        getElement(pivot, pivot).setOnes();
        matrix.middleCols(pivot * count, count).colwise() *= scale;
        for (Index row = 0; row < count; ++row) {
            if (row == pivot)
                continue;
            const Eigen::ArrayXcf factor = getElement(row, pivot);
            getElement(row, pivot).setZero();
            for (Index column = 0; column < count; ++column)
                getElement(row, column) -= factor * getElement(pivot, column);
        }
    }
    return matrix;
}

void RelationModel::comparePredictions(const ArraySpectra& spectra, const BandLevels& levels, Index step,
                                       const Eigen::ArrayXXcf& precision, StepDeviations& deviations) const
{
    // With Q the precision matrix, channel c's normalized prediction error is |(Qx)[c]|² / Q[c,c]. That of
    // the other channels without c is xᴴQx minus it. A new source raises both; a fault only the first.
    const Index count = std::ssize(m_channels);
    const unsigned mask = deviations.mask;
    Eigen::ArrayXXf errors = Eigen::ArrayXXf::Zero(precision.rows(), count);
    Eigen::ArrayXXf crossPowers = errors;
    Eigen::ArrayXXf powers = errors;
    Eigen::ArrayXcf product(precision.rows());
    for (Index frame = BandLevels::getFrames(step).begin; frame < BandLevels::getFrames(step).end; ++frame) {
        const Eigen::ArrayXXcf cells = normalizeFrame(spectra, frame, mask);
        for (Index row = 0; row < count; ++row) {
            if (!hasBit(mask, row))
                continue;
            product.setZero();
            for (Index column = 0; column < count; ++column)
                product += precision.col(row * count + column) * cells.col(column);
            errors.col(row) += product.abs2();
            crossPowers.col(row) +=
                product.real() * cells.col(row).real() + product.imag() * cells.col(row).imag();
            powers.col(row) += cells.col(row).abs2();
        }
    }
    const auto otherCount = static_cast<float>(std::popcount(mask) - 1);
    const Signal distances = crossPowers.rowwise().sum();
    Eigen::ArrayXXf& ratios = deviations.errorRatios;
    Signal gains = Signal::Constant(count, NAN);
    for (Index index = 0; index < count; ++index) {
        if (!hasBit(mask, index))
            continue;
        const Signal variances = precision.col(index * count + index).real().inverse();
        errors.col(index) *= variances;
        // The prediction is x[c] − (Qx)[c] / Q[c,c]. Its gain reveals a change even where coherence is low.
        const float errorCorrelation = (crossPowers.col(index) * variances).sum();
        const float correlation = powers.col(index).sum() - errorCorrelation;
        gains[index] = correlation / std::max(1e-3F, correlation - errorCorrelation +
                                                         (errors.col(index) * variances).sum());
        for (Index band = 0; band < ratios.rows(); ++band) {
            const float error =
                errors.col(index).segment(levels.bands[band].begin, levels.bands[band].getLength()).sum();
            const float rest = sliceRange(distances, levels.bands[band]).sum() - error;
            if (levels.channels[m_channels[index]](band, step) >
                m_minLevels[band] + m_levelOffsets(band, index))
                ratios(band, index) = std::max(
                    0.0F,
                    10 * std::log10(otherCount * error / std::max(rest, 1e-4F * error + 1e-20F) + 1e-9F));
        }
    }
    for (Index index = 0; index < count; ++index) {
        Signal others = gains;
        others[index] = NAN;
        if (gains[index] < maxChangedGain)
            deviations.gainLosses(0, index) =
                std::max(0.0F, std::min(1.0F, computeQuantile(others, 0.5)) - gains[index]);
    }
}

void RelationModel::compareLevels(const BandLevels& levels, Index step, StepDeviations& stepDeviations) const
{
    const Index count = std::ssize(m_channels);
    const unsigned mask = stepDeviations.mask;
    Eigen::ArrayXXf& deviations = stepDeviations.levels;
    std::vector<std::pair<float, Index>> sorted;
    for (Index band = 0; band < deviations.rows(); ++band) {
        sorted.clear();
        for (Index index = 0; index < count; ++index) {
            if (hasBit(mask, index))
                sorted.emplace_back(
                    std::max(m_minLevels[band],
                             levels.channels[m_channels[index]](band, step) - m_levelOffsets(band, index)),
                    index);
        }
        std::ranges::sort(sorted);
        // A level counts by its distance from the range of the rest, less half the width of that range.
        const Index outlierCount = sorted.size() >= 6 ? 2 : 1;
        const Index last = std::ssize(sorted) - 1;
        for (Index rank = 0; rank < outlierCount; ++rank) {
            const float lowest = sorted[outlierCount].first;
            const float highest = sorted[last - outlierCount].first;
            deviations(band, sorted[rank].second) -= std::max(
                0.0F, lowest - sorted[rank].first - (sorted[last + 1 - outlierCount].first - lowest) / 2);
            deviations(band, sorted[last - rank].second) += std::max(
                0.0F, sorted[last - rank].first - highest - (highest - sorted[outlierCount - 1].first) / 2);
        }
    }
}

Symptoms RelationModel::detectChanges(const ArraySpectra& spectra, BandLevels& levels,
                                      float sensitivity) const
{
    const Index count = std::ssize(m_channels);
    const Index stepCount = levels.getStepCount();
    const Index predictedBandCount =
        std::ranges::count_if(levels.bands, [&](IndexRange bins) { return bins.end <= m_scales.rows(); });
    std::map<unsigned, Eigen::ArrayXXcf> precisions;
    const StepDeviations noDeviations{0, Eigen::ArrayXXf::Zero(predictedBandCount, count),
                                      Eigen::ArrayXXf::Zero(levels.getBandCount(), count),
                                      Eigen::ArrayXXf::Zero(1, count)};
    std::vector<StepDeviations> deviations(stepCount, noDeviations);
    Symptoms symptoms;
    while (std::ssize(symptoms) < maxChangeCount) {
        for (Index step = 0; step < stepCount; ++step) {
            const unsigned mask = getHealthyMask(levels, step);
            if (deviations[step].mask == mask)
                continue;
            deviations[step] = noDeviations;
            deviations[step].mask = mask;
            if (std::popcount(mask) < std::min<Index>(3, count))
                continue;
            if (!precisions.contains(mask))
                precisions[mask] = invertCovariance(mask);
            comparePredictions(spectra, levels, step, precisions[mask], deviations[step]);
            compareLevels(levels, step, deviations[step]);
        }
        Eigen::ArrayXXf evidence(stepCount, count);
        for (Index step = 0; step < stepCount; ++step)
            evidence.row(step) = sensitivity * computeStepEvidence(deviations, step);

        // A fault also raises the errors of the channels that are predicted from it, but by less.
        Symptom strongest;
        float maxStrength = 0;
        for (Index index = 0; index < count; ++index) {
            const Signal scores = Signal::NullaryExpr(stepCount, [&](Index step) {
                return computeStepScore(hasBit(deviations[step].mask, index), evidence(step, index));
            });
            const auto [steps, sum] = findMaxSumRange(scores);
            const float strength = evidence.col(index).segment(steps.begin, steps.getLength()).sum();
            if (sum >= minEvidenceSum && strength > maxStrength) {
                maxStrength = strength;
                strongest = {SymptomType::Relation, m_channels[index], levels.getSampleRange(steps),
                             strength / static_cast<float>(steps.getLength())};
            }
        }
        if (maxStrength == 0)
            break;
        levels.maskSamples(strongest.channel, strongest.range);
        symptoms.push_back(strongest);
    }
    return symptoms;
}

} // namespace micmend
