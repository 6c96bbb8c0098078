#pragma once

#include "app/gui/state/AppState.h"

#include <QSplitter>

class QLabel;
class QPushButton;

namespace micmend {

class Banner;
class MeasurementTabs;
class OverviewStrip;

/// The tab for a day's takes: their list, the channels at full bandwidth, the faults, and the decisions.
class RepairTab : public QSplitter {
    Q_OBJECT

public:
    explicit RepairTab(AppState& appState);

signals:
    void readoutChanged(const QString& text);
    void exportRequested();

protected:
    bool event(QEvent* event) override;

private:
    QWidget* createViews();
    QWidget* createDecisionPanel();
    void updateRecordingInfo();
    void updateReviewViews();
    void updateMeasurements();

    AppState& m_appState;
    QLabel* m_titleLabel;
    QLabel* m_propertiesLabel;
    Banner* m_noticeBanner;
    OverviewStrip* m_overviewStrip;
    QWidget* m_lanes = nullptr;
    MeasurementTabs* m_pages;
    QPushButton* m_acceptAllButton;
    QPushButton* m_exportButton;
};

} // namespace micmend
