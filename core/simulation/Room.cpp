#include "core/simulation/Room.h"

#include "core/dsp/Biquad.h"
#include "core/dsp/Fft.h"
#include "core/dsp/Resample.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace micmend {
namespace {

/// Image sources are accumulated on an oversampled grid; decimation yields their fractional delays.
constexpr int oversampling = 8;

/// An image source along one axis, relative to a microphone.
struct AxisImage {
    float squaredDistance; ///< m²
    float gain;
};

/// Returns the image sources sorted by ascending distance.
std::vector<AxisImage> computeAxisImages(double size, double source, double microphone, double reflection,
                                         double maxDistance)
{
    std::vector<AxisImage> images;
    const int maxOrder = static_cast<int>(maxDistance / size) + 1;
    for (int order = -maxOrder; order <= maxOrder; ++order) {
        const double distance = order * size + (order % 2 == 0 ? source : size - source) - microphone;
        images.push_back({static_cast<float>(distance * distance),
                          static_cast<float>(std::pow(reflection, std::abs(order)))});
    }
    std::ranges::stable_sort(images, {}, &AxisImage::squaredDistance);
    return images;
}

double computeReflectionCoefficient(const Room& room)
{
    const Position& size = room.size;
    const double surface = 2 * (size.x() * size.y() + size.y() * size.z() + size.z() * size.x());
    const double absorption = 0.161 * size.prod() / (surface * room.reverbSeconds);
    return std::sqrt(std::max(0.0, 1 - absorption));
}

void addImages(const std::array<std::vector<AxisImage>, 3>& axes, float maxSquaredDistance,
               Eigen::Ref<Signal> grid)
{
    constexpr auto stepsPerMeter = static_cast<float>(simulationSampleRate * oversampling / speedOfSound);
    for (const AxisImage& x : axes[0]) {
        for (const AxisImage& y : axes[1]) {
            for (const AxisImage& z : axes[2]) {
                const float squared = x.squaredDistance + y.squaredDistance + z.squaredDistance;
                if (squared >= maxSquaredDistance)
                    break;
                const float meters = std::sqrt(squared);
                const float gain = oversampling * x.gain * y.gain * z.gain / meters;
                const auto step = static_cast<Index>(meters * stepsPerMeter);
                const float fraction = meters * stepsPerMeter - static_cast<float>(step);
                grid[step] += gain * (1 - fraction);
                grid[step + 1] += gain * fraction;
            }
        }
    }
}

/// Returns the spectrum of each column of `samples`, zero-padded to the size of `fft`.
Eigen::ArrayXXcf computeSpectra(const Eigen::Ref<const AudioBuffer>& samples, Fft& fft)
{
    Eigen::ArrayXXcf spectra(fft.getBinCount(), samples.cols());
    for (Index column = 0; column < samples.cols(); ++column) {
        fft.getSignal().setZero().head(samples.rows()) = samples.col(column);
        fft.transformForward();
        spectra.col(column) = fft.getSpectrum();
    }
    return spectra;
}

} // namespace

AudioBuffer computeImpulseResponses(const Room& room, const Position& source,
                                    const std::vector<Position>& microphones)
{
    const double seconds = 0.75 * room.reverbSeconds;
    const double maxDistance = seconds * speedOfSound;
    const double reflection = computeReflectionCoefficient(room);
    const auto length = static_cast<Index>(seconds * simulationSampleRate) + 2;

    AudioBuffer grid = AudioBuffer::Zero(length * oversampling, std::ssize(microphones));
    for (Index microphone = 0; microphone < grid.cols(); ++microphone) {
        std::array<std::vector<AxisImage>, 3> axes;
        for (int axis = 0; axis < 3; ++axis)
            axes.at(axis) = computeAxisImages(room.size[axis], source[axis], microphones[microphone][axis],
                                              reflection, maxDistance);
        addImages(axes, static_cast<float>(maxDistance * maxDistance), grid.col(microphone));
    }

    // All image gains are positive, which produces a nonphysical low-frequency buildup.
    const Biquad highPass = Biquad::createHighPass(70.0 / simulationSampleRate);
    AudioBuffer responses = resampleAudio(grid, simulationSampleRate * oversampling, simulationSampleRate);
    for (auto response : responses.colwise())
        response = highPass(highPass(response));
    return responses;
}

AudioBuffer convolveSources(const std::vector<PointSource>& pointSources)
{
    const Index length = pointSources.front().sound.size();
    Index responseLength = 0;
    for (const PointSource& pointSource : pointSources)
        responseLength = std::max(responseLength, pointSource.responses.rows());
    Fft fft(static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(2 * responseLength))));

    std::vector<Eigen::ArrayXXcf> transfers;
    transfers.reserve(pointSources.size());
    for (const PointSource& pointSource : pointSources)
        transfers.push_back(computeSpectra(pointSource.responses / static_cast<float>(fft.getSize()), fft));

    // Overlap-add, with the sources summed before the inverse transform.
    AudioBuffer result = AudioBuffer::Zero(length, pointSources.front().responses.cols());
    Eigen::ArrayXXcf sounds(fft.getBinCount(), std::ssize(pointSources));
    for (Index begin = 0; begin < length; begin += fft.getSize() - responseLength) {
        const Index inputLength = std::min(fft.getSize() - responseLength, length - begin);
        const Index outputLength = std::min(fft.getSize(), length - begin);
        for (Index index = 0; index < sounds.cols(); ++index)
            sounds.col(index) = computeSpectra(pointSources[index].sound.segment(begin, inputLength), fft);
        for (Index microphone = 0; microphone < result.cols(); ++microphone) {
            fft.getSpectrum().setZero();
            for (Index index = 0; index < sounds.cols(); ++index)
                fft.getSpectrum() += sounds.col(index) * transfers[index].col(microphone);
            fft.transformInverse();
            result.col(microphone).segment(begin, outputLength) += fft.getSignal().head(outputLength);
        }
    }
    return result;
}

} // namespace micmend
