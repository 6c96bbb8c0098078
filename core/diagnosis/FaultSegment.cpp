#include "core/diagnosis/FaultSegment.h"

namespace micmend {

FaultSegment::FaultSegment(std::shared_ptr<const MaskedAudio> maskedAudio,
                           std::shared_ptr<const CrossChannelPredictor> channelPredictor, Index faultyChannel,
                           IndexRange faultSpan, float healthyDcOffset)
    : audio(std::move(maskedAudio)), predictor(std::move(channelPredictor)), channel(faultyChannel),
      span(faultSpan), dcOffset(healthyDcOffset), observed(audio->samples.col(channel) - dcOffset)
{
    const std::vector<Index>& references = predictor->getReferenceChannels();
    prediction = predictor->predictSpectra(ArraySpectra(
        *audio, predictor->getWindowLength(), 4, references.empty() ? std::vector{channel} : references));
    predicted = prediction.grid.synthesizeSignal(prediction.spectra);
}

RangeList FaultSegment::getHealthyRanges() const
{
    RangeList faulty = audio->faultyRanges[channel];
    faulty.push_back(span);
    return complementRanges(mergeRanges(std::move(faulty)), getSampleRange());
}

} // namespace micmend
