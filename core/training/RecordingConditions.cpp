#include "core/training/RecordingConditions.h"

namespace micmend {

Eigen::ArrayXf drawFrequencyResponse(Index bandCount, double rangeDb, RandomGenerator& random)
{
    const auto count = static_cast<float>(bandCount);
    const Eigen::ArrayXf phases =
        Eigen::ArrayXf::LinSpaced(bandCount, 0.5F, count - 0.5F) * (std::numbers::pi_v<float> / count);
    Eigen::ArrayXf response = Eigen::ArrayXf::Zero(bandCount);
    for (float order = 1; const double weight : {0.5, 0.3, 0.2})
        response +=
            (order++ * phases).cos() * static_cast<float>(random.drawUniformAround(0, weight * rangeDb));
    return response;
}

void varyMicrophoneResponse(FeatureTensor& features, double rangeDb, RandomGenerator& random)
{
    // Small, because the level differences between channels encode the source position.
    constexpr double toleranceFraction = 0.125;
    const Eigen::ArrayXf commonResponse = drawFrequencyResponse(features.getBandCount(), rangeDb, random);
    for (Index channel = 0; channel < features.getChannelCount(); ++channel) {
        const Eigen::ArrayXf response =
            commonResponse +
            drawFrequencyResponse(features.getBandCount(), toleranceFraction * rangeDb, random);
        for (Index band = 0; band < features.getBandCount(); ++band)
            features[channel].row(band) += response[band];
    }
}

void raiseNoiseFloor(FeatureTensor& features, double rangeDb, RandomGenerator& random)
{
    constexpr double fluctuationDb = 2; // standard deviation of a mel band of Gaussian noise
    constexpr float nepersPerDb = std::numbers::ln10_v<float> / 10;
    constexpr Index sequenceLength = 4096;

    Eigen::ArrayXf noiseDb = features[0].rowwise().minCoeff();
    for (Index channel = 1; channel < features.getChannelCount(); ++channel)
        noiseDb = noiseDb.min(features[channel].rowwise().minCoeff());
    noiseDb += drawFrequencyResponse(features.getBandCount(), rangeDb, random);
    noiseDb += static_cast<float>(random.drawUniformAround(0, rangeDb));

    // Each row reads a random window of one sequence, which is faster than a draw per cell.
    FrameWeights fluctuations(sequenceLength + features.getFrameCount());
    for (float& value : fluctuations)
        value = static_cast<float>(fluctuationDb * random.drawNormal());
    for (Index channel = 0; channel < features.getChannelCount(); ++channel) {
        for (Index band = 0; band < features.getBandCount(); ++band) {
            auto levelDb = features[channel].row(band);
            const auto rowNoiseDb =
                fluctuations.segment(random.drawIndex(sequenceLength), features.getFrameCount()) +
                noiseDb[band];
            levelDb = levelDb.max(rowNoiseDb) +
                      (1 + (-nepersPerDb * (levelDb - rowNoiseDb).abs()).exp()).log() / nepersPerDb;
        }
    }
}

} // namespace micmend
