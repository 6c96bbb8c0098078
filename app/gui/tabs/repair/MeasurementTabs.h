#pragma once

#include "app/gui/jobs/AsyncCachedValue.h"
#include "app/gui/jobs/StatusReporter.h"
#include "app/gui/tabs/repair/MeasurementViewData.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace micmend {

/// The pages Channels, Spectrum, and Coherence and delay, with their controls. It measures in the background,
/// and only while one of them is visible. The owner may insert pages of its own.
class MeasurementTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit MeasurementTabs(StatusReporter& statusReporter, QWidget* parent = nullptr);

    /// Cheap enough to call on each mouse move: a newer source cancels the measurement of an older one.
    void setSource(const MeasurementSource& source);

    /// Does not emit settingsChanged().
    void setSettings(const MeasurementSettings& settings);
    [[nodiscard]] const MeasurementSettings& getSettings() const { return m_settings; }

    /// Shows `channel` (from 0), against a neighbor if it was the reference. Emits settingsChanged().
    void selectChannel(int channel);

signals:
    void settingsChanged(const micmend::MeasurementSettings& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createControls();
    void addMeasurementPage(const QString& title, const QList<QWidget*>& views);
    void readControls();
    void updateControls();
    void updatePages();

    MeasurementSource m_source;
    MeasurementSettings m_settings;
    QList<QWidget*> m_pages;
    QWidget* m_controls = nullptr; ///< moved to the current page
    QComboBox* m_channelBox;
    QComboBox* m_referenceBox;
    QComboBox* m_resolutionBox;
    QCheckBox* m_calibrationCheck;
    QDoubleSpinBox* m_calibrationBox;
    QLabel* m_caption;
    DataTable* m_table;
    LinePlot* m_narrowBandPlot;
    LinePlot* m_thirdOctavePlot;
    LinePlot* m_coherencePlot;
    DataTable* m_delayTable;
    AsyncCachedValue<std::pair<RecordingPtr, MeasurementRequest>, Measurement> m_measurement;
};

} // namespace micmend
