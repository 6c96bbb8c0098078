#include "core/study/StudyPlan.h"

#include "core/base/Parallel.h"
#include "core/base/RandomGenerator.h"
#include "core/features/LogMel.h"
#include "core/recovery/MethodInfo.h"
#include "core/recovery/RecoveryPlan.h"

#include <QByteArrayView>

#include <algorithm>

namespace micmend {
namespace {

/// Returns observations of up to `maxCount` random clips. Skips unreadable clips, which are reported during
/// evaluation.
std::vector<Observation> sampleObservations(Dataset dataset, std::size_t maxCount, Index channelCount,
                                            const Faults& faults, std::uint64_t seed)
{
    RandomGenerator(1).shuffleList(dataset.clips);
    std::vector<Observation> observations(std::min(dataset.clips.size(), maxCount));
    runParallelLoop(std::ssize(observations), [&](Index index, int /*worker*/) {
        try {
            const RecordingPtr observed =
                withFaults(openClip(dataset.clips[index], dataset.layout).recording, faults, seed).observed;
            observations[index] = createObservation(*observed, faults, getFullFrameRange(*observed));
            observations[index].failed = observations[index].computeUnusableMask();
            if (faults.empty()) // transferable fits read only features, so release the clip's audio
                observations[index].audio = nullptr;
        } catch (const Error&) {
            observations[index] = {};
        }
    });
    std::erase_if(observations, [&](const Observation& observation) {
        return observation.features.getChannelCount() != channelCount;
    });
    return observations;
}

} // namespace

int StudyPlan::getFoldIndex(const Clip& clip)
{
    return static_cast<int>(RandomGenerator(qChecksum(clip.session.toUtf8())).drawIndex(2));
}

StudyPlan planStudy(const StudyRequest& request, const Dataset& dataset)
{
    const int channelCount = estimateChannelCount(dataset);
    const auto sampleFaultyClips = [&] {
        std::vector<Observation> observations =
            sampleObservations(dataset, 8, channelCount, request.faults, request.seed);
        if (observations.empty()) { // checkRecoverableFaults() or read() throws the specific error
            checkRecoverableFaults(request.faults, *dataset.clips.front().openAudio());
            throw Error(Tr::tr("The data set has no clips."));
        }
        return observations;
    };
    const auto [settings, validation] =
        planRecovery(request.recovery, dataset.layout, channelCount, request.faults, sampleFaultyClips);
    StudyPlan plan{{settings, settings}, validation ? validation->getBestRequest() : request.recovery};
    plan.request.iterations = request.recovery.iterations;
    // A method that hold-out validation selected fits on each clip, since no fit may see the clip's session.
    const Method method = request.recovery.method;
    for (int fold = 0; fold < 2; ++fold)
        plan.foldSettings.at(fold).fit =
            getMethodInfo(method).isFitTransferable ? computeFoldFits(dataset, fold)[method] : nullptr;
    return plan;
}

MethodFits computeFoldFits(const Dataset& dataset, int fold)
{
    const Dataset otherFold =
        dataset.filterClips([&](const Clip& clip) { return StudyPlan::getFoldIndex(clip) != fold; });
    const std::vector<Observation> cleanObservations =
        sampleObservations(otherFold, 100, estimateChannelCount(dataset), {}, defaultFaultSeed);
    MethodFits fits;
    for (const Method method : getEnumValues<Method>()) {
        if (const MethodInfo info = getMethodInfo(method);
            info.isFitTransferable && !cleanObservations.empty())
            fits[method] = info.fitMethod(cleanObservations);
    }
    return fits;
}

int estimateChannelCount(const Dataset& dataset)
{
    constexpr std::size_t maxProbeCount = 16;
    std::vector<int> channelCounts;
    QString errorMessage = Tr::tr("The data set has no clips.");
    const std::size_t step = std::max<std::size_t>(1, dataset.clips.size() / maxProbeCount);
    for (std::size_t index = 0; index < dataset.clips.size(); index += channelCounts.empty() ? 1 : step) {
        try {
            channelCounts.push_back(dataset.clips[index].openAudio()->channels());
        } catch (const Error& error) {
            errorMessage = getExceptionMessage(error);
        }
        if (dataset.provenance.isSimulated &&
            !channelCounts.empty()) // simulated clips have equal channel counts
            break;
    }
    if (channelCounts.empty())
        throw Error(errorMessage);
    return std::ranges::max(channelCounts, {}, [&](int count) {
        return std::pair(std::ranges::count(channelCounts, count), count);
    });
}

} // namespace micmend
