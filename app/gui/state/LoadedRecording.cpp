#include "app/gui/state/LoadedRecording.h"

#include "app/gui/state/RecordingFingerprint.h"
#include "core/dsp/Quantile.h"
#include "core/features/LogMel.h"
#include "core/spatial/LayoutEstimation.h"

#include <QFileInfo>

namespace micmend {
namespace {

/// Estimates the color scale in dB from the first 10 s, or from 2 s each at the start, middle and end of a
/// long recording. Ignores digital silence.
ValueRange computeLevelRange(const Recording& recording)
{
    constexpr double minRangeDb = 40;
    const IndexRange frames = getFullFrameRange(recording);
    const Index segmentCount = frames.getLength() > 3 * framesPerClip ? 3 : 1;
    const Index segmentLength = segmentCount > 1 ? framesPerClip / 5 : framesPerClip;
    std::vector<float> cells;
    for (Index segment = 0; segment < segmentCount; ++segment) {
        const Index firstFrame = segment * (frames.getLength() - segmentLength) / 2;
        const FeatureTensor features = computeLogMel(
            recording, IndexRange{firstFrame, firstFrame + segmentLength}.getIntersection(frames));
        std::ranges::copy_if(features.getValues(), std::back_inserter(cells),
                             [](float cell) { return cell > recoveryLogMelConfig.floorDb + 1; });
    }
    if (cells.empty())
        cells.push_back(recoveryLogMelConfig.floorDb);
    const double low = std::floor(computeQuantile(cells, 0.02)) - 3;
    return {low, std::max<double>(low + minRangeDb, std::ceil(computeQuantile(cells, 0.999)))};
}

std::shared_ptr<LoadedRecording> measureRecording(const RecordingPtr& recording)
{
    auto loadedRecording = std::make_shared<LoadedRecording>();
    loadedRecording->recording = recording;
    loadedRecording->notices = recording->getNotices();
    loadedRecording->fingerprint = computeFingerprint(*recording);
    loadedRecording->levelRangeDb = computeLevelRange(*recording);
    loadedRecording->headroomDb = computeHeadroomDb(readFiniteSamples(
        *recording, getSampleRangeOfFrames(getFullFrameRange(*recording).getIntersection({0, framesPerClip}),
                                           *recording)));
    return loadedRecording;
}

LoadedRecordingPtr describeFiles(const RecordingPtr& recording, const Take& take, const Faults& faults)
{
    const QStringList paths = take.getPaths();
    const std::shared_ptr<LoadedRecording> loadedRecording = measureRecording(recording);
    loadedRecording->metadata = readTakeMetadata(take);
    loadedRecording->locator.files = loadedRecording->files = paths;
    loadedRecording->title = QFileInfo(paths.first()).fileName();
    if (paths.size() > 1)
        loadedRecording->title += " … " + QFileInfo(paths.last()).fileName();
    loadedRecording->layout = estimateLayout(*loadedRecording->recording, faults);
    return loadedRecording;
}

} // namespace

LoadedRecordingPtr loadRecordingFromFiles(const QStringList& paths, const Faults& faults)
{
    return describeFiles(openRecording(paths), createTake(paths), faults);
}

LoadedRecordingPtr loadRecordingFromTake(const Take& take, const Faults& faults)
{
    return describeFiles(openTake(take), take, faults);
}

LoadedRecordingPtr loadRecordingFromClip(const RecordingLocator& locator, const Dataset& dataset)
{
    const Clip clip = locator.findClip(dataset);
    const auto [recording, delays] = openClip(clip, dataset.layout);
    const std::shared_ptr<LoadedRecording> loadedRecording = measureRecording(recording);
    loadedRecording->locator = locator;
    loadedRecording->locator.dataset.layout = loadedRecording->layout = dataset.layout;
    loadedRecording->title = clip.name;
    loadedRecording->files = clip.files;
    loadedRecording->provenance = dataset.provenance;
    loadedRecording->nodes = dataset.layout == Layout::Distributed ? dataset.nodes : QList<int>();
    loadedRecording->label = clip.label;
    loadedRecording->arrayNode = clip.node;
    loadedRecording->startTime = clip.startTime;
    loadedRecording->studyFits = locator.computeStudyFits(dataset);
    const QDateTime endTime = clip.startTime.addMSecs(std::llround(1000 * recording->getDurationSeconds()));
    std::ranges::copy_if(dataset.activities, std::back_inserter(loadedRecording->activities),
                         [&](const ActivityInterval& activity) {
                             return activity.start < endTime && activity.end > clip.startTime;
                         });
    if (delays.getMaxDelay() > 0) {
        loadedRecording->notices.append(
            Tr::tr("The nodes were offset by up to %1 s, and have been time-aligned.")
                .arg(static_cast<double>(delays.getMaxDelay()) / recording->getSampleRate(), 0, 'f', 2));
    }
    if (delays.isMismatched)
        loadedRecording->notices.append(Tr::tr("The nodes do not seem to record the same time."));
    return loadedRecording;
}

} // namespace micmend
