#include "core/features/MelFilterbank.h"

namespace micmend {

namespace {

MelFilter createSlaneyFilter(const LogMelConfig& config, int band, double binHz)
{
    const double low = config.getBandFrequency(band - 1);
    const double peak = config.getBandFrequency(band);
    const double high = config.getBandFrequency(band + 1);
    const double first = std::ceil(low / binHz);
    const double last = std::floor(high / binHz);
    const Eigen::ArrayXd frequencyHz =
        Eigen::ArrayXd::LinSpaced(static_cast<Index>(last - first) + 1, first, last) * binHz;
    const Eigen::ArrayXd triangle =
        ((frequencyHz - low) / (peak - low)).min((high - frequencyHz) / (high - peak));
    return {static_cast<Index>(first), (triangle.max(0) * 2 / (high - low)).cast<float>()};
}

/// HARK omits bins 0 and 1, and assigns bin k the frequency of bin k − 1.
MelFilter createHarkFilter(const LogMelConfig& config, int band, double binHz)
{
    const auto getBinIndex = [&](int edge) {
        return static_cast<Index>(config.getBandFrequency(edge) / binHz) + 2;
    };
    const IndexRange bins = IndexRange{getBinIndex(band - 1), getBinIndex(band + 1)}.getIntersection(
        {2, config.fftLength / 2 + 1});
    MelFilter result{bins.begin, Eigen::ArrayXf(bins.getLength())};
    for (Index bin = bins.begin; bin < bins.end; ++bin)
        result.weights[bin - bins.begin] = static_cast<float>(
            1 - std::abs(config.getBandPosition(static_cast<double>(bin - 1) * binHz) - band));
    return result;
}

} // namespace

std::vector<MelFilter> createMelFilterbank(const LogMelConfig& config)
{
    const double binHz = config.getBinFrequency(1);
    std::vector<MelFilter> filterbank(config.bandCount);
    for (int band = 0; band < config.bandCount; ++band)
        filterbank[band] =
            (config.scale == MelScale::Hark ? createHarkFilter : createSlaneyFilter)(config, band, binHz);
    return filterbank;
}

} // namespace micmend
