#include "core/spatial/CrossChannelPredictor.h"

#include "core/base/Parallel.h"
#include "core/dsp/Quantile.h"
#include "core/spatial/RegressionKernel.h"

#include <map>
#include <numbers>
#include <ranges>

namespace micmend {
namespace {

constexpr Index bandSize = RegressionKernel::bandSize;
constexpr Index valueSize = RegressionKernel::valueSize;
constexpr Index foldCount = 3;
constexpr Index minTrainingFrameCount = 2 * foldCount;
constexpr Index maxMedianFrameCount = 100;
constexpr float sideTapRidgeFactor = 10;
constexpr float excludingRidge = 1e12F;
constexpr float minPower = 1e-18F;
constexpr std::uint64_t allReferences = ~std::uint64_t{0};

using Band = Eigen::Array<float, bandSize, 1>;
using BandFrames = Eigen::Array<float, bandSize, Eigen::Dynamic>;

/// Returns the frame offset of tap 0, 1 or 2: none, half a window earlier, or half a window later.
Index getTapOffset(Index tap, const StftGrid& grid)
{
    return std::array{0, -1, 1}[tap] * grid.overlap / 2;
}

bool isHealthyAtTaps(const ArraySpectra& spectra, Index channel, Index frame, Index tapCount)
{
    for (Index tap = 0; tap < tapCount; ++tap) {
        const Index source = frame + getTapOffset(tap, spectra.grid);
        if (source >= 0 && source < spectra.isHealthy.cols() && !spectra.isHealthy(channel, source))
            return false;
    }
    return true;
}

std::vector<Index> findTrainingFrames(const ArraySpectra& training, Index channel,
                                      const std::vector<Index>& references, Index tapCount)
{
    const IndexRange complete = training.grid.getFramesWithin({0, training.grid.signalLength})
                                    .getExpandedRange(-getTapOffset(tapCount - 1, training.grid));
    std::vector<Index> frames;
    for (Index frame = complete.begin; frame < complete.end; ++frame) {
        if (training.isHealthy(channel, frame) && std::ranges::all_of(references, [&](Index reference) {
                return isHealthyAtTaps(training, reference, frame, tapCount);
            }))
            frames.push_back(frame);
    }
    return frames;
}

/// Reorders `frames` so that each fold, which is one part of the result, has `blocksPerFold` separate blocks.
std::vector<Index> interleaveFolds(const std::vector<Index>& frames, Index blocksPerFold)
{
    std::vector<Index> reordered;
    for (Index fold = 0; fold < foldCount; ++fold) {
        for (Index index = 0; index < std::ssize(frames); ++index) {
            if (index * foldCount * blocksPerFold / std::ssize(frames) % foldCount == fold)
                reordered.push_back(frames[index]);
        }
    }
    return reordered;
}

Signal computeMeanPower(const Eigen::ArrayXXcf& spectra, const std::vector<Index>& frames)
{
    Signal sum = Signal::Zero(spectra.rows());
    for (const Index frame : frames)
        sum += spectra.col(frame).abs2();
    return sum / static_cast<float>(std::max<Index>(1, std::ssize(frames))) + minPower;
}

/// The last band overlaps the one before it, since the bin count is odd.
Index getFirstBin(Index band, Index binCount)
{
    return std::min(band * bandSize, binCount - bandSize);
}

/// Fits errors ≈ slope · powers + floor by maximum likelihood for exponentially distributed errors.
std::pair<Band, Band> fitErrorModel(const BandFrames& errors, const BandFrames& powers)
{
    const Band meanError = errors.rowwise().mean() + minPower;
    // The slope has a lower bound, so that a sound louder than any in training has a larger expected error.
    const Band minSlope = meanError / powers.rowwise().mean() / 4;
    Band slope = 2 * minSlope;
    Band floor = meanError / 2;
    for (int iteration = 0; iteration < 5; ++iteration) {
        std::array<Band, 4> sums;
        sums.fill(Band::Zero());
        for (Index frame = 0; frame < errors.cols(); ++frame) {
            const Band precision = meanError / (slope * powers.col(frame) + floor);
            const Band excess = errors.col(frame) / meanError * precision * precision;
            sums[0] += excess * powers.col(frame);
            sums[1] += precision * powers.col(frame);
            sums[2] += excess;
            sums[3] += precision;
        }
        slope = (slope * sums[0] / sums[1]).max(minSlope);
        floor = (floor * sums[2] / sums[3]).max(1e-6F * meanError);
    }
    return {slope, floor};
}

} // namespace

CrossChannelPredictor::CrossChannelPredictor(const ArraySpectra& training, Index channel,
                                             std::vector<Index> references, const PredictorOptions& options)
    : m_windowLength(training.grid.windowLength), m_tapCount(options.hasSideTaps ? 3 : 1),
      m_references(std::move(references))
{
    std::vector<Index> frames = findTrainingFrames(training, channel, m_references, m_tapCount);
    if (std::ssize(frames) < minTrainingFrameCount) {
        m_references.clear();
        frames = findTrainingFrames(training, channel, {}, 1);
    }
    const Index binCount = training.grid.getBinCount();
    m_trainingFrameCount = std::ssize(frames);
    m_meanPower = m_typicalErrorPower = computeMeanPower(training.channels[channel], frames);
    m_coherence = m_errorSlope = m_errorFloor = Signal::Zero(binCount);
    if (m_references.empty())
        return;

    m_referenceScales.resize(binCount, std::ssize(m_references));
    for (Index index = 0; index < std::ssize(m_references); ++index)
        m_referenceScales.col(index) = 1 / computeMeanPower(training.channels[m_references[index]], frames);
    const Index bandCount = binCount / bandSize + 1;
    m_covariances.setZero(RegressionKernel::countCovarianceFloats(getRegressorCount() + 1), bandCount);
    m_ridges.resize(bandCount);
    frames = interleaveFolds(frames, options.blocksPerFold);
    runParallelLoop(bandCount,
                    [&](Index band, int /*worker*/) { fitBand(training, channel, frames, options, band); });
    m_coefficients = solveSubset(allReferences);
    m_validationSnrDb =
        10 * std::log10(m_meanPower.sum() / (m_meanPower * (1 - m_coherence).max(1e-7F)).sum());
}

void CrossChannelPredictor::fitBand(const ArraySpectra& training, Index channel,
                                    const std::vector<Index>& frames, const PredictorOptions& options,
                                    Index band)
{
    const RegressionKernel kernel = selectRegressionKernel();
    const Index binCount = training.grid.getBinCount();
    const Index firstBin = getFirstBin(band, binCount);
    const Index size = getRegressorCount() + 1;
    const Index frameCount = std::ssize(frames);

    // Each row is scaled by p^−¼, so that its squared error is weighted by p^−½.
    Eigen::ArrayXXf rows(size * valueSize, frameCount);
    BandFrames powers(bandSize, frameCount);
    for (Index row = 0; row < frameCount; ++row) {
        Eigen::Map<BandFrames> parts(rows.col(row).data(), bandSize, 2 * size);
        Band power = Band::Zero();
        for (Index index = 0; index < size; ++index) {
            const bool isTarget = index + 1 == size;
            const std::complex<float>* cells =
                &training.channels[isTarget ? channel : m_references[index / m_tapCount]](
                    firstBin, frames[row] + getTapOffset(index % m_tapCount, training.grid));
            float* value = parts.col(2 * index).data();
            for (Index bin = 0; bin < bandSize; ++bin) {
                value[bin] = cells[bin].real();
                value[bandSize + bin] = cells[bin].imag();
            }
            if (!isTarget)
                power += (parts.col(2 * index).square() + parts.col(2 * index + 1).square()) *
                         m_referenceScales.col(index / m_tapCount).segment<bandSize>(firstBin);
        }
        powers.col(row) = power / static_cast<float>(size - 1) + 1e-6F;
        parts.colwise() *= Band(powers.col(row).sqrt().rsqrt());
    }

    const auto getFold = [&](Index fold) {
        return IndexRange{fold * frameCount / foldCount, (fold + 1) * frameCount / foldCount};
    };
    Eigen::ArrayXXf foldCovariances = Eigen::ArrayXXf::Zero(m_covariances.rows(), foldCount);
    for (Index fold = 0; fold < foldCount; ++fold) {
        kernel.accumulateCovariance(rows.col(getFold(fold).begin).data(), getFold(fold).getLength(), size,
                                    foldCovariances.col(fold).data());
        m_covariances.col(band) += foldCovariances.col(fold);
    }

    BandFrames errors(bandSize, frameCount);
    BandFrames bestErrors = BandFrames::Zero(bandSize, frameCount);
    float bestCost = std::numeric_limits<float>::infinity();
    Signal covariance;
    Signal weights(size * valueSize);
    m_ridges[band] = options.ridges.back();
    for (const float ridge : options.ridges) {
        const std::vector<float> expandedRidge = expandRidge(ridge, allReferences);
        for (Index fold = 0; fold < foldCount; ++fold) {
            const IndexRange heldOut = getFold(fold);
            covariance =
                foldCovariances.col((fold + 1) % foldCount) + foldCovariances.col((fold + 2) % foldCount);
            kernel.solveWeights(covariance.data(), size, expandedRidge.data(), weights.data());
            kernel.computeErrors(rows.col(heldOut.begin).data(), heldOut.getLength(), size, weights.data(),
                                 errors.col(heldOut.begin).data());
        }
        if (const float cost = errors.sum(); cost < bestCost) {
            bestCost = cost;
            m_ridges[band] = ridge * options.finalRidgeFactor;
            bestErrors.swap(errors);
        }
    }

    bestErrors *= powers.sqrt();
    const auto [slope, floor] = fitErrorModel(bestErrors, powers);
    const Index medianStep = frameCount / maxMedianFrameCount + 1;
    for (Index bin = band * bandSize; bin < std::min(binCount, (band + 1) * bandSize); ++bin) {
        const Signal binErrors = bestErrors.row(bin - firstBin);
        m_errorSlope[bin] = slope[bin - firstBin];
        m_errorFloor[bin] = floor[bin - firstBin];
        m_coherence[bin] = std::max(0.0F, 1 - binErrors.mean() / m_meanPower[bin]);
        m_typicalErrorPower[bin] =
            computeQuantile(binErrors | std::views::stride(medianStep), 0.5) / std::numbers::ln2_v<float>;
    }
}

std::vector<float> CrossChannelPredictor::expandRidge(float ridge, std::uint64_t referenceMask) const
{
    std::vector<float> ridges(getRegressorCount());
    for (Index index = 0; index < std::ssize(ridges); ++index) {
        const bool isIncluded = (referenceMask >> (index / m_tapCount) & 1U) != 0;
        ridges[index] = !isIncluded               ? excludingRidge
                        : index % m_tapCount == 0 ? ridge
                                                  : ridge * sideTapRidgeFactor;
    }
    return ridges;
}

CrossChannelPredictor::Coefficients CrossChannelPredictor::solveSubset(std::uint64_t referenceMask) const
{
    const RegressionKernel kernel = selectRegressionKernel();
    const Index binCount = m_meanPower.size();
    const Index regressorCount = getRegressorCount();
    Coefficients result{Eigen::ArrayXXcf(binCount, regressorCount), Signal(binCount)};
    BandFrames parts(bandSize, 2 * (regressorCount + 1));
    Signal covariance;
    for (Index band = 0; band < m_ridges.size(); ++band) {
        covariance = m_covariances.col(band);
        kernel.solveWeights(covariance.data(), regressorCount + 1,
                            expandRidge(m_ridges[band], referenceMask).data(), parts.data());
        const Index firstBin = getFirstBin(band, binCount);
        for (Index bin = band * bandSize; bin < std::min(binCount, firstBin + bandSize); ++bin) {
            for (Index index = 0; index < regressorCount; ++index)
                result.weights(bin, index) = {parts(bin - firstBin, 2 * index),
                                              parts(bin - firstBin, 2 * index + 1)};
            result.cost[bin] = parts(bin - firstBin, 2 * regressorCount);
        }
    }
    return result;
}

Prediction CrossChannelPredictor::predictSpectra(const ArraySpectra& spectra) const
{
    const StftGrid& grid = spectra.grid;
    const Index frameCount = grid.getFrameCount();
    Prediction prediction{grid, Eigen::ArrayXXcf::Zero(grid.getBinCount(), frameCount),
                          m_meanPower.replicate(1, frameCount)};
    const std::uint64_t fullMask = (std::uint64_t{1} << m_references.size()) - 1;
    std::map<std::uint64_t, std::vector<Index>> framesByMask;
    for (Index frame = 0; frame < frameCount; ++frame) {
        std::uint64_t mask = 0;
        for (std::size_t index = 0; index < m_references.size(); ++index)
            mask |= std::uint64_t{isHealthyAtTaps(spectra, m_references[index], frame, m_tapCount)} << index;
        if (mask != 0)
            framesByMask[mask].push_back(frame);
    }
    Signal power(grid.getBinCount());
    for (const auto& [mask, frames] : framesByMask) {
        const Coefficients subset = mask == fullMask ? Coefficients{} : solveSubset(mask);
        const Coefficients& coefficients = mask == fullMask ? m_coefficients : subset;
        const Signal errorRatio = (coefficients.cost / m_coefficients.cost).max(1);
        for (const Index frame : frames) {
            power.setZero();
            float count = 0;
            for (Index index = 0; index < getRegressorCount(); ++index) {
                const Index reference = index / m_tapCount;
                const Index source = frame + getTapOffset(index % m_tapCount, grid);
                if ((mask >> reference & 1U) == 0 || source < 0 || source >= frameCount)
                    continue;
                const auto cells = spectra.channels[m_references[reference]].col(source);
                prediction.spectra.col(frame) += coefficients.weights.col(index) * cells;
                power += cells.abs2() * m_referenceScales.col(reference);
                ++count;
            }
            prediction.variance.col(frame) = (m_errorSlope * power / count + m_errorFloor) * errorRatio;
        }
    }
    if (m_control)
        applyControl(spectra, prediction);
    return prediction;
}

} // namespace micmend
