#pragma once

#include "app/gui/state/AppState.h"
#include "app/gui/tabs/recording/ChannelSpectrogramsWidget.h"
#include "widgets/Banner.h"
#include "widgets/IterationSlider.h"
#include "widgets/LinePlot.h"
#include "widgets/OverviewStrip.h"

#include <QSplitter>

#include <array>

namespace micmend {

class ActivityTrack;
class ComparisonPanel;

/// Shows the clip list, the channel spectrograms of the open recording, and the recovery of the visible
/// segment.
class RecordingTab : public QSplitter {
    Q_OBJECT

public:
    /// `isTeachingMode` replaces the clip list with a clip picker, the floor plan and the flow diagram.
    RecordingTab(AppState& appState, bool isTeachingMode);

    ChannelSpectrogramsWidget& getChannelSpectrograms() { return *m_channelSpectrograms; }

signals:
    /// `text` gives the time, frequency and value under the pointer, or is empty outside the spectrograms.
    void readoutChanged(const QString& text);

private:
    QWidget* createSidePanel(bool isTeachingMode);
    QWidget* createViews(bool isTeachingMode);
    QWidget* createPlots(bool isTeachingMode);
    [[nodiscard]] std::array<SpectrogramView*, 3> getSpectrogramViews() const;
    void connectViews();
    void updateRecordingInfo();
    void updateProperties();
    void updateOverview();
    void updateRecoveryViews();

    AppState& m_appState;
    QLabel* m_titleLabel;
    QLabel* m_propertiesLabel;
    Banner* m_noticeBanner;
    OverviewStrip* m_overviewStrip;
    ActivityTrack* m_activityTrack;
    ChannelSpectrogramsWidget* m_channelSpectrograms;
    ComparisonPanel* m_comparisonPanel;
    LinePlot* m_msePlot;
};

} // namespace micmend
