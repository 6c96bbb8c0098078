// The connections of AppState that serve the Repair tab.

#include "app/gui/state/AppState.h"

namespace micmend {

void AppState::connectRepairState()
{
    for (JobRunner* runner : repairPreview.getJobRunners())
        reporter.watchJob(*runner);
    reporter.watchJob(player.getStreamJobRunner());
    reporter.watchJob(takes.getJobRunner(), StatusReporter::ProgressDisplay::Hidden);

    connect(&loader, &AppStateLoader::takesListed, this,
            [this] { viewState.setField(&ViewState::tab, Tab::Repair); });
    connect(&document, &Document::stateChanged, this, [this](const DocumentState& previous) {
        constexpr double minVisibleSamples = 16;
        const LoadedRecordingPtr& loadedRecording = document.getState().loadedRecording;
        if (!loadedRecording || loadedRecording == previous.loadedRecording)
            return;
        const double duration = loadedRecording->recording->getDurationSeconds();
        const double minSeconds =
            std::min(duration, minVisibleSamples / loadedRecording->recording->getSampleRate());
        repairViewport.setLimits(
            {.visibleSeconds = {minSeconds, duration}, .allBands = {0, 1}, .minVisibleBands = 0.01});
        repairViewport.resetRange(duration);
    });
    // Each tab's slow work waits while the other is in use.
    connect(&viewState, &ViewStateStore::stateChanged, this, [this] {
        const bool isRepairTab = viewState.getState().tab == Tab::Repair;
        recoveryController.setPaused(isRepairTab);
        repairPreview.setPaused(!isRepairTab);
        updatePlaybackStream();
    });
    connect(&review, &FaultReview::stateChanged, this, &AppState::updatePlaybackStream);
    connect(&repairPreview, &RepairPreview::resultsChanged, this, &AppState::updatePlaybackStream);
    connect(&review, &FaultReview::itemActivated, this, &AppState::showReviewItem);
}

/// Scrolls to `span`, zooms in if it would be too narrow to see, and cues it solo.
void AppState::showReviewItem(const ChannelSpan& span)
{
    constexpr double minVisibleFraction = 0.02;
    if (const double length = span.seconds.getLength();
        length < minVisibleFraction * repairViewport.getTimeRange().getLength())
        repairViewport.setVisibleRange({span.seconds.low - 2 * length, span.seconds.high + 2 * length},
                                       repairViewport.getBandRange());
    repairViewport.ensureRangeVisible(span.seconds);
    viewState.setField(&ViewState::channel, span.channel);
    player.updateSettings([&](PlaybackSettings& settings) { settings.soloChannel = span.channel; });
    player.setPosition(review.getAudibleRange().low);
}

void AppState::updatePlaybackStream()
{
    const ViewState& view = viewState.getState();
    if (view.tab == Tab::Repair && document.getState().loadedRecording)
        player.setStream(
            PlaybackStream{repairPreview.getSignal(view.repair.signal), review.getAudibleRange()});
    else
        player.setStream(std::nullopt);
}

} // namespace micmend
