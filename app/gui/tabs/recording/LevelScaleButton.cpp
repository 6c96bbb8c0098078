#include "app/gui/tabs/recording/LevelScaleButton.h"

#include "app/gui/panels/SpinBoxFactory.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace micmend {

LevelScaleButton::LevelScaleButton(const Document& document, ViewStateStore& viewState)
    : m_document(document), m_viewState(viewState), m_popup(new QFrame(this, Qt::Popup)),
      m_automaticCheckBox(new QCheckBox(tr("Automatic range"))),
      m_minSpinBox(createSpinBox("minLevel", tr("Minimum"), "dB", 0)),
      m_maxSpinBox(createSpinBox("maxLevel", tr("Maximum"), "dB", 0)),
      m_contrastSpinBox(createSpinBox("contrast", tr("Contrast"), {}, 1))
{
    setWidgetNames(this, "levels", tr("dB range and contrast"));
    setText(tr("Levels"));
    setFont(theme::getSmallFont());
    setToolTip(accessibleName());
    m_automaticCheckBox->setObjectName("automaticLevels");
    m_contrastSpinBox->setRange(LevelSettings::contrastLimits.low, LevelSettings::contrastLimits.high);
    m_contrastSpinBox->setSingleStep(0.1);
    m_popup->setFrameShape(QFrame::StyledPanel);
    m_popup->setFixedWidth(theme::scalePixels(230));
    auto* layout = new QFormLayout(m_popup);
    layout->addRow(m_automaticCheckBox);
    for (QDoubleSpinBox* spinBox : {m_maxSpinBox, m_minSpinBox, m_contrastSpinBox})
        layout->addRow(spinBox->accessibleName(), spinBox);
    layout->addRow(theme::createCaptionLabel(tr("One scale serves all channels and iterations.")));

    const auto setManualRange = [this] {
        m_viewState.updateState([this](ViewState& view) {
            view.levels.rangeDb = ValueRange{m_minSpinBox->value(), m_maxSpinBox->value()};
        });
    };
    connect(m_minSpinBox, &QDoubleSpinBox::valueChanged, this, setManualRange);
    connect(m_maxSpinBox, &QDoubleSpinBox::valueChanged, this, setManualRange);
    connect(m_automaticCheckBox, &QCheckBox::clicked, this, [this, setManualRange](bool isAutomatic) {
        if (isAutomatic)
            m_viewState.updateState([](ViewState& view) { view.levels.rangeDb.reset(); });
        else
            setManualRange();
    });
    connect(m_contrastSpinBox, &QDoubleSpinBox::valueChanged, this, [this](double contrast) {
        m_viewState.updateState([&](ViewState& view) { view.levels.contrast = contrast; });
    });
    connect(this, &QToolButton::clicked, this, &LevelScaleButton::showPopup);
    connect(&viewState, &ViewStateStore::stateChanged, this, &LevelScaleButton::updateControls);
    connect(&document, &Document::stateChanged, this, &LevelScaleButton::updateControls);
}

/// Opens below the button, over the plots, so that the spectrograms stay visible.
void LevelScaleButton::showPopup()
{
    m_popup->adjustSize();
    m_popup->move(mapToGlobal(QPoint(width() - m_popup->width(), height())));
    m_popup->show();
    m_automaticCheckBox->setFocus();
}

void LevelScaleButton::updateControls()
{
    const LoadedRecordingPtr& source = m_document.getState().loadedRecording;
    setEnabled(source != nullptr);
    if (!source)
        return;
    const LevelSettings& levels = m_viewState.getState().levels;
    const ValueRange range = levels.rangeDb.value_or(source->levelRangeDb);
    const QSignalBlocker minBlocker(m_minSpinBox);
    const QSignalBlocker maxBlocker(m_maxSpinBox);
    const QSignalBlocker contrastBlocker(m_contrastSpinBox);
    m_automaticCheckBox->setChecked(!levels.rangeDb);
    m_minSpinBox->setRange(LevelSettings::limitsDb.low, range.high - 1);
    m_minSpinBox->setValue(range.low);
    m_maxSpinBox->setRange(range.low + 1, LevelSettings::limitsDb.high);
    m_maxSpinBox->setValue(range.high);
    m_contrastSpinBox->setValue(levels.contrast);
}

} // namespace micmend
