#include "core/dsp/Smoothing.h"
#include "core/spatial/CrossChannelPredictor.h"

#include <ranges>

namespace micmend {
namespace {

constexpr Index maxControlReferenceCount = 3;
constexpr float controlTolerance = 1.5F; ///< the local error of a valid predictor exceeds V by up to this
constexpr Index minInitialWindowLength = 64;
constexpr double minWindowGainDb = 0.1;

} // namespace

PredictorOptions getLocalFitOptions()
{
    return {.ridges = {1e-4F, 1e-3F, 1e-2F, 1e-1F, 1, 1e3F}, .finalRidgeFactor = 0.2F, .blocksPerFold = 4};
}

void CrossChannelPredictor::fitControlPredictor(const ArraySpectra& training)
{
    if (m_references.size() > 1)
        m_control = std::make_shared<CrossChannelPredictor>(training, m_references.front(),
                                                            m_references | std::views::drop(1) |
                                                                std::views::take(maxControlReferenceCount) |
                                                                std::ranges::to<std::vector>(),
                                                            PredictorOptions{.ridges = {1e-4F, 1e-2F, 1}});
}

void CrossChannelPredictor::applyControl(const ArraySpectra& spectra, Prediction& prediction) const
{
    const Index channel = m_references.front();
    Eigen::ArrayXXf excess =
        m_control->predictSpectra(spectra).computeNormalizedResidual(spectra.channels[channel]);
    for (Index frame = 0; frame < excess.cols(); ++frame) {
        if (!spectra.isHealthy(channel, frame))
            excess.col(frame).setOnes();
    }
    prediction.variance *= (smoothCells(excess, 6, 2) / controlTolerance).max(1);
}

CrossChannelPredictor fitPredictor(const MaskedAudio& training, Index channel, bool selectsWindow)
{
    constexpr Index overlap = 2;
    const Index initialLength =
        std::max(minInitialWindowLength, selectWindowLength(0.064, training.sampleRate));
    ArraySpectra bestSpectra(training, initialLength, overlap);
    CrossChannelPredictor best(bestSpectra, channel, selectReferenceChannels(bestSpectra, channel),
                               getLocalFitOptions());
    const std::vector<Index> references = best.getReferenceChannels();
    std::vector<Index> channels = references;
    channels.push_back(channel);
    const auto tryWindow = [&](Index windowLength) {
        ArraySpectra spectra(training, windowLength, overlap, channels);
        CrossChannelPredictor other(spectra, channel, references, getLocalFitOptions());
        const bool isBetter =
            other.getValidationSnrDb() > std::max(0.0, best.getValidationSnrDb()) + minWindowGainDb;
        if (isBetter) {
            best = std::move(other);
            bestSpectra = std::move(spectra);
        }
        return isBetter;
    };
    if (selectsWindow && !references.empty())
        tryWindow(tryWindow(2 * initialLength) ? 4 * initialLength : initialLength / 2);
    best.fitControlPredictor(bestSpectra);
    return best;
}

} // namespace micmend
