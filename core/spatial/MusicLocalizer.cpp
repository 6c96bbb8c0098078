#include "core/spatial/MusicLocalizer.h"

#include "core/features/LogMelConfig.h"

#include <Eigen/Eigenvalues>

namespace micmend {
namespace {

constexpr IndexRange musicBins{16, 89};
constexpr Index musicBlockFrames = 50;
constexpr Index musicSourceCount = 2;

} // namespace

MusicLocalizer::MusicLocalizer(const ArrayGeometry& geometry)
    : m_block(musicBins.getLength(), Eigen::MatrixXcf(geometry.getMicrophoneCount(), musicBlockFrames)),
      m_spectrum(Eigen::ArrayXf::Zero(geometry.getDirectionCount()))
{
    for (Index bin = musicBins.begin; bin < musicBins.end; ++bin) {
        Eigen::MatrixXcf& transfers =
            m_transfers.emplace_back(geometry.getMicrophoneCount(), geometry.getDirectionCount());
        for (Index direction = 0; direction < transfers.cols(); ++direction)
            transfers.col(direction) =
                geometry.computeTransferFunction(harkLogMelConfig.getBinFrequency(bin),
                                                 ArrayGeometry::stepDegrees * static_cast<double>(direction));
    }
}

void MusicLocalizer::addFrame(const Eigen::ArrayXXcf& frame)
{
    for (Index binIndex = 0; binIndex < musicBins.getLength(); ++binIndex)
        m_block[binIndex].col(m_frameCount) = frame.row(musicBins.begin + binIndex);
    if (++m_frameCount == musicBlockFrames)
        flushBlock();
}

Eigen::ArrayXf MusicLocalizer::computeSpatialSpectrum()
{
    if (m_frameCount > 0)
        flushBlock();
    return m_spectrum;
}

void MusicLocalizer::flushBlock()
{
    const Index microphoneCount = m_block.front().rows();
    const Index noiseVectorCount = microphoneCount - std::min(musicSourceCount, microphoneCount - 1);
    // Weight a partial last block by its frame count.
    const float weight = static_cast<float>(microphoneCount * m_frameCount) / musicBlockFrames;
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXcf> solver(microphoneCount);
    for (Index binIndex = 0; binIndex < musicBins.getLength(); ++binIndex) {
        const auto frames = m_block[binIndex].leftCols(m_frameCount);
        const Eigen::MatrixXcf correlation =
            frames.lazyProduct(frames.adjoint()) / static_cast<float>(m_frameCount);
        solver.compute(correlation / (correlation.diagonal().real().maxCoeff() + 1)); // eigenvalues ascend
        const Eigen::ArrayXf leakage = solver.eigenvectors()
                                           .leftCols(noiseVectorCount)
                                           .adjoint()
                                           .lazyProduct(m_transfers[binIndex])
                                           .colwise()
                                           .squaredNorm();
        m_spectrum +=
            weight * std::sqrt(std::max(0.0F, solver.eigenvalues()[microphoneCount - 1])) / (leakage + 1e-6F);
    }
    m_frameCount = 0;
}

std::vector<double> findPeakDirections(const Eigen::ArrayXf& spatialSpectrum, bool isLinear)
{
    constexpr double minSeparationDegrees = 20;
    const Index count = spatialSpectrum.size();
    const auto getPower = [&](Index index) {
        return spatialSpectrum[isLinear ? std::clamp<Index>(index, 0, count - 1) : (index + count) % count];
    };
    const auto toDegrees = [](Index index) {
        return ArrayGeometry::stepDegrees * static_cast<double>(index);
    };

    Index peakIndex = 0;
    spatialSpectrum.maxCoeff(&peakIndex);
    std::vector<double> directions{toDegrees(peakIndex)};
    float secondPeakPower = 0;
    for (Index index = 0; index < count; ++index) {
        const bool isPeak = getPower(index) >= std::max(getPower(index - 1), getPower(index + 1));
        if (isPeak && getPower(index) > secondPeakPower &&
            std::abs(std::remainder(toDegrees(index - peakIndex), 360)) >= minSeparationDegrees) {
            secondPeakPower = getPower(index);
            directions = {directions.front(), toDegrees(index)};
        }
    }
    return directions;
}

} // namespace micmend
