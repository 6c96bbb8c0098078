#include "core/spatial/NodeAlignment.h"

#include "core/spatial/ChannelDelays.h"
#include "core/spatial/LayoutEstimation.h"

#include <algorithm>

namespace micmend {

RecordingPtr alignNodes(RecordingPtr recording, std::optional<Layout> layout, Faults& faults,
                        QStringList& warnings)
{
    if (layout == Layout::Array)
        return recording;
    const ChannelDelays delays = estimateChannelDelays(*recording);
    if (delays.getMaxDelay() == 0)
        return recording;
    if (!faults.empty())
        checkFaults(faults, *recording);
    if (!layout && estimateLayout(*recording, filterMarkedFaults(faults)) != Layout::Distributed)
        return recording;

    const double sampleRate = recording->getSampleRate();
    warnings.append(Tr::tr("The nodes were offset by up to %1 s, and have been time-aligned.")
                        .arg(static_cast<double>(delays.getMaxDelay()) / sampleRate, 0, 'f', 2));
    recording = alignChannels(std::move(recording), delays);
    for (Fault& fault : faults) {
        if (fault.isSimulated) // as in a study, its times are those of the aligned recording
            continue;
        const double delaySeconds = static_cast<double>(delays.samples[fault.channel]) / sampleRate;
        fault.start = std::max(0.0, fault.start - delaySeconds);
        fault.end -= delaySeconds;
        fault.ranges.clear();
    }
    std::erase_if(faults, [&](const Fault& fault) {
        return !fault.isSimulated && (fault.end <= 0 || fault.start >= recording->getDurationSeconds());
    });
    return recording;
}

} // namespace micmend
