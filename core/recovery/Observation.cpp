#include "core/recovery/Observation.h"

#include "core/features/LogMel.h"

namespace micmend {

FrameMask computeFailureMask(const Faults& faults, Index channelCount, IndexRange frames)
{
    FrameMask mask = FrameMask::Constant(channelCount, frames.getLength(), false);
    for (const Fault& fault : faults) {
        const IndexRange overlap =
            recoveryLogMelConfig.getOverlappingFrames(fault.start, fault.end, frames.end)
                .getIntersection(frames);
        if (!overlap.isEmpty())
            mask.row(fault.channel)
                .segment(overlap.begin - frames.begin, overlap.getLength())
                .setConstant(true);
    }
    return mask;
}

std::vector<Index> Observation::getFailedChannels() const
{
    std::vector<Index> channels;
    for (Index channel = 0; channel < failed.rows(); ++channel) {
        if (failed.row(channel).any())
            channels.push_back(channel);
    }
    return channels;
}

FrameMask Observation::computeUnusableMask() const
{
    constexpr float silenceDb = -125;
    constexpr Index partlySilentFrames = 3;
    FrameMask silent = FrameMask::Constant(failed.rows(), failed.cols(), false);
    for (Index channel = 0; channel < failed.rows(); ++channel) {
        // Skip the two lowest bands: DC removal turns digital silence into a constant offset.
        const FrameMask isSilent =
            features[channel].bottomRows(features.getBandCount() - 2).colwise().maxCoeff() < silenceDb &&
            !failed.row(channel);
        for (const IndexRange run : findTrueRuns(isSilent.row(0))) {
            const IndexRange expandedRun =
                run.getExpandedRange(partlySilentFrames).getIntersection({0, failed.cols()});
            silent.row(channel).segment(expandedRun.begin, expandedRun.getLength()).setConstant(true);
        }
    }
    const FrameMask hasSignal = (!failed && !silent).colwise().any();
    return failed || (silent && hasSignal.replicate(failed.rows(), 1));
}

Observation Observation::selectChannels(const std::vector<Index>& channels) const
{
    return {frames, features.selectChannels(channels), failed(channels, Eigen::all)};
}

Observation createObservation(const Recording& observed, const Faults& faults, IndexRange frames)
{
    return {frames, computeLogMel(observed, frames, faults),
            computeFailureMask(faults, observed.channels(), frames), observed.weak_from_this().lock()};
}

void replaceFailedFrames(FeatureTensor& estimate, Index channel,
                         const Eigen::Ref<const FeatureMatrix>& source, const FrameMask& failed,
                         Index firstFrame)
{
    for (const IndexRange run : findTrueRuns(failed.row(channel)))
        estimate[channel].middleCols(run.begin, run.getLength()) =
            source.middleCols(run.begin - firstFrame, run.getLength());
}

} // namespace micmend
