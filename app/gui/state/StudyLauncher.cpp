#include "app/gui/state/StudyLauncher.h"

#include "core/models/UserModel.h"
#include "core/simulation/DomesticRoom.h"
#include "core/study/ShiromaResults.h"

#include <algorithm>

namespace micmend {
namespace {

/// Returns a dead fault for each marked channel of `state`, but leaves one channel healthy. The recording may
/// have more channels than the demo set.
Faults simulateMarkedChannels(const DocumentState& state, bool isDemoSet)
{
    Faults faults;
    for (const Index channel : getFaultChannels(state.faults)) {
        const int channelCount = isDemoSet ? roomNodeCount : state.loadedRecording->recording->channels();
        if (channel < channelCount && std::ssize(faults) < channelCount - 1)
            faults.push_back(
                {.channel = static_cast<int>(channel), .kind = FaultKind::Dead, .isSimulated = true});
    }
    return faults;
}

/// Returns true if `history` has a version of a user's model that the study of `header` did not use.
bool hasOtherModelVersion(const IterationHistory& history, const StudyHeader& header)
{
    return std::ranges::any_of(std::array{history.settings.model, history.classifier},
                               [&](const ModelPtr& model) {
                                   return model && model->userModel &&
                                          header.models.filter(model->userModel->getVersion()).isEmpty();
                               });
}

} // namespace

StudyRequest StudyLauncher::createRequest() const
{
    const DocumentState& state = m_document.getState();
    StudyRequest request{m_datasetStore.getRequest(),
                         m_viewState.getState().split,
                         filterSimulatedFaults(state.faults),
                         state.seed,
                         state.recovery,
                         state.classifier};
    if (request.faults.empty())
        request.faults = simulateMarkedChannels(state, request.data.directory.isEmpty());
    if (request.faults.empty())
        request.faults = makeShiromaRequest(request).faults;
    return request;
}

bool StudyLauncher::isCurrentRunStale() const
{
    const StudyRunPtr run = m_runs.getCurrentRun();
    if (!run)
        return false;
    const StudyRequest& studied = run->result.header.request;
    StudyRequest request = createRequest();
    if (makeShiromaRequest(request) == studied)
        return false;
    // A sweep has its own faults, and a clip opened from the run has the method that Method::Auto selected.
    if (m_viewState.getState().studyPage == StudyPage::Channels ||
        std::ranges::equal(request.faults, studied.faults, {}, formatFault, formatFault))
        request.faults = studied.faults;
    if (studied.recovery.method == Method::Auto && request.recovery.method == run->result.header.method)
        request.recovery = studied.recovery;
    const IterationHistoryPtr& history = m_recoveryController.getHistory();
    return request != studied || (history && hasOtherModelVersion(*history, run->result.header));
}

void StudyLauncher::startStudy()
{
    if (m_datasetStore.getDataset())
        m_runs.startStudy(createRequest(), m_datasetStore.getDataset());
}

} // namespace micmend
