#include "core/analysis/SignalVariants.h"

#include "core/analysis/SharedRepair.h"
#include "core/base/Parallel.h"
#include "core/features/LogMel.h"
#include "core/spatial/SourceSeparator.h"

namespace micmend {

bool hasSignalVariant(SignalVariant variant, const IterationHistory& history)
{
    return variant == SignalVariant::Failed ||
           (variant == SignalVariant::Clean ? history.hasFullGroundTruth() : !history.estimates.empty());
}

AudioBuffer renderSignalVariant(SignalVariant variant, const IterationHistory& history, int iteration)
{
    RecordingPtr recording =
        variant == SignalVariant::Clean ? history.source.reference : history.source.observed;
    if (variant == SignalVariant::Recovered && !history.estimates.empty())
        recording = (history.repair ? history.repair->getRecording()
                                    : reconstructRecording(recording, history.source.faults))
                        ->copyWithLevelSource(createEstimateLevelSource(
                            history.observation.frames, [&](Index channel) -> FeatureMatrix {
                                return history.getChannelEstimate(channel, iteration);
                            }));
    return readFiniteSamples(*recording, getSampleRangeOfFrames(history.observation.frames, *recording));
}

std::vector<SeparationResult> separateSignalVariants(const IterationHistory& history, int iteration,
                                                     const ArrayGeometry& geometry,
                                                     const ProgressCallback& progress)
{
    std::vector<SignalVariant> variants = getEnumValues<SignalVariant>();
    std::erase_if(variants, [&](SignalVariant variant) { return !hasSignalVariant(variant, history); });
    if (history.repair) // plans the repair where it can be canceled
        history.repair->getRecording(progress);
    std::vector<SeparationResult> results(variants.size());
    const auto separateVariant = [&](Index index, int /*worker*/) {
        const SourceSeparator separator(
            createMemoryRecording(renderSignalVariant(variants[index], history, iteration),
                                  history.source.observed->getSampleRate()),
            geometry);
        const AudioFormat format = separator.getOutputFormat();
        AudioBuffer strongestSource(format.length, 1);
        Index writtenCount = 0;
        separator.separateSources([&](const AudioBuffer& block) {
            strongestSource.middleRows(writtenCount, block.rows()) = block.col(0);
            writtenCount += block.rows();
        });
        results[index] = {variants[index], separator.getSpatialSpectrum(), separator.getDirections(),
                          computeLogMel(strongestSource, format.sampleRate, recoveryLogMelConfig)[0]};
    };
    runParallelLoop(std::ssize(results), separateVariant, progress);
    return results;
}

} // namespace micmend
