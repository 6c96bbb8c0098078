#include "app/gui/tabs/repair/MeasurementTabs.h"

#include "app/gui/panels/SpinBoxFactory.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QTabBar>

namespace micmend {
namespace {

/// Returns `settings` with both channels within `recording`, which may be null.
MeasurementSettings clampChannels(MeasurementSettings settings, const RecordingPtr& recording)
{
    const int lastChannel = recording ? recording->channels() - 1 : 0;
    settings.channel = std::clamp(settings.channel, 0, lastChannel);
    settings.referenceChannel = std::clamp(settings.referenceChannel, 0, lastChannel);
    return settings;
}

} // namespace

MeasurementTabs::MeasurementTabs(StatusReporter& statusReporter, QWidget* parent)
    : QTabWidget(parent), m_channelBox(createComboBox("measuredChannel", tr("Channel to compare"))),
      m_referenceBox(createComboBox("referenceChannel", tr("Reference channel"))),
      m_resolutionBox(createComboBox("measurementWindow", tr("Window length of the spectra"))),
      m_calibrationCheck(
          setWidgetNames(new QCheckBox(tr("0 dBFS is")), "calibrated", tr("Use a calibration"))),
      m_calibrationBox(createSpinBox("calibration", tr("Sound pressure level of 0 dBFS"), "dB SPL", 1)),
      m_caption(theme::createCaptionLabel()),
      m_table(setWidgetNames(new DataTable, "levelTable", tr("Levels of each channel"))),
      m_narrowBandPlot(setWidgetNames(new LinePlot, "spectrum", tr("Narrow-band spectrum"))),
      m_thirdOctavePlot(setWidgetNames(new LinePlot, "thirdOctaves", tr("Third-octave spectrum"))),
      m_coherencePlot(setWidgetNames(new LinePlot, "coherence", tr("Coherence with the reference channel"))),
      m_delayTable(setWidgetNames(new DataTable, "delayTable", tr("Delay of each channel"))),
      m_measurement([this] { updatePages(); })
{
    statusReporter.watchJob(m_measurement.getJobRunner());
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Tables"));
    m_caption->setObjectName("measurementCaption");
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_delayTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_controls = createControls();
    addMeasurementPage(tr("Channels"), {m_table});
    addMeasurementPage(tr("Spectrum"), {m_narrowBandPlot, m_thirdOctavePlot});
    addMeasurementPage(tr("Coherence and delay"), {m_coherencePlot, m_delayTable});
    m_pages.first()->layout()->addWidget(m_controls);
    connect(this, &QTabWidget::currentChanged, this, &MeasurementTabs::updatePages);
    updateControls();
}

QWidget* MeasurementTabs::createControls()
{
    for (int length = 256; length <= 65536; length *= 2)
        m_resolutionBox->addItem(QString::number(length), length);
    m_calibrationBox->setRange(0, 250);
    m_calibrationBox->setValue(120);
    m_calibrationBox->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_calibrationCheck->setToolTip(theme::escapeToolTip(
        tr("Your calibration, for all channels: a calibrator's level in dB SPL minus its level in dBFS.")));

    auto* row = new QHBoxLayout;
    for (const auto& [text, box] :
         {std::pair(tr("Channel"), m_channelBox), std::pair(tr("Reference"), m_referenceBox),
          std::pair(tr("Window"), m_resolutionBox)}) {
        row->addWidget(new QLabel(text));
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &MeasurementTabs::readControls);
    }
    row->addWidget(m_calibrationCheck);
    row->addWidget(m_calibrationBox);
    row->addStretch();
    connect(m_calibrationCheck, &QCheckBox::clicked, this, &MeasurementTabs::readControls);
    connect(m_calibrationBox, &QDoubleSpinBox::valueChanged, this, &MeasurementTabs::readControls);

    auto* controls = new QWidget;
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins(6, 0, 6, 2);
    layout->setSpacing(2);
    layout->addWidget(m_caption);
    layout->addLayout(row);
    row->setSpacing(6);
    return controls;
}

void MeasurementTabs::addMeasurementPage(const QString& title, const QList<QWidget*>& views)
{
    auto* row = new QHBoxLayout;
    for (QWidget* view : views)
        row->addWidget(view, 1);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(row, 1);
    m_pages.append(page);
    addTab(page, title);
}

void MeasurementTabs::setSource(const MeasurementSource& source)
{
    if (m_source == source)
        return;
    const bool hasSameChannels =
        m_source.recording == source.recording && m_source.trackNames == source.trackNames;
    m_source = source;
    if (!hasSameChannels)
        updateControls();
    updatePages();
}

void MeasurementTabs::setSettings(const MeasurementSettings& settings)
{
    if (std::exchange(m_settings, settings) == settings)
        return;
    updateControls();
    updatePages();
}

void MeasurementTabs::selectChannel(int channel)
{
    MeasurementSettings settings = clampChannels(m_settings, m_source.recording);
    settings.channel = channel;
    if (settings.referenceChannel == channel)
        settings.referenceChannel = channel == 0 ? 1 : channel - 1;
    setSettings(settings);
    emit settingsChanged(m_settings);
}

void MeasurementTabs::showEvent(QShowEvent* event)
{
    QTabWidget::showEvent(event);
    updatePages();
}

void MeasurementTabs::readControls()
{
    setSettings({.channel = std::max(0, m_channelBox->currentIndex()),
                 .referenceChannel = std::max(0, m_referenceBox->currentIndex()),
                 .windowLength = m_resolutionBox->currentData().toInt(),
                 .fullScaleSplDb = m_calibrationCheck->isChecked() ? std::optional(m_calibrationBox->value())
                                                                   : std::nullopt});
    emit settingsChanged(m_settings);
}

void MeasurementTabs::updateControls()
{
    QStringList names;
    for (int channel = 0; m_source.recording && channel < m_source.recording->channels(); ++channel)
        names.append(formatChannelName(m_source, channel));
    const MeasurementSettings settings = clampChannels(m_settings, m_source.recording);
    for (const auto& [box, channel] :
         {std::pair(m_channelBox, settings.channel), std::pair(m_referenceBox, settings.referenceChannel)}) {
        box->clear();
        box->addItems(names);
        box->setCurrentIndex(channel);
    }
    m_resolutionBox->setCurrentIndex(m_resolutionBox->findData(static_cast<int>(settings.windowLength)));
    m_calibrationCheck->setChecked(settings.fullScaleSplDb.has_value());
    m_calibrationBox->setEnabled(settings.fullScaleSplDb.has_value());
    const QSignalBlocker blocker(m_calibrationBox);
    m_calibrationBox->setValue(settings.fullScaleSplDb.value_or(m_calibrationBox->value()));
}

void MeasurementTabs::updatePages()
{
    if (!isVisible() || !m_pages.contains(currentWidget()))
        return;
    if (m_controls->parentWidget() != currentWidget()) {
        currentWidget()->layout()->addWidget(m_controls);
        m_controls->show();
    }

    const MeasurementSettings settings = clampChannels(m_settings, m_source.recording);
    std::shared_ptr<const Measurement> measurement;
    QString placeholder = tr("No take is open.");
    if (const RecordingPtr& recording = m_source.recording) {
        const MeasurementRequest request{m_source.selection.isEmpty() ? recording->getSampleRange()
                                                                      : m_source.selection,
                                         settings.referenceChannel, settings.windowLength};
        measurement = m_measurement.requestValue({recording, request},
                                                 [recording, request](const ProgressCallback& progress) {
                                                     return measureChannels(*recording, request, progress);
                                                 });
        placeholder =
            m_measurement.getErrorMessage().isEmpty() ? tr("Measuring…") : m_measurement.getErrorMessage();
    }
    const MeasurementViewData viewData =
        createMeasurementViewData(measurement.get(), m_source, settings, placeholder);
    m_caption->setText(viewData.caption);
    m_table->setContent(viewData.levels);
    m_delayTable->setContent(viewData.delays);
    m_narrowBandPlot->setContent(viewData.narrowBand);
    m_thirdOctavePlot->setContent(viewData.thirdOctaves);
    m_coherencePlot->setContent(viewData.coherence);
    for (QWidget* view : std::initializer_list<QWidget*>{m_table, m_delayTable, m_narrowBandPlot,
                                                         m_thirdOctavePlot, m_coherencePlot})
        view->setProperty(captionProperty, viewData.caption);
}

} // namespace micmend
