#pragma once

#include "app/gui/state/Document.h"
#include "app/gui/state/ViewStateStore.h"

#include <QToolButton>

class QCheckBox;
class QDoubleSpinBox;
class QFrame;

namespace micmend {

/// Opens a popup that edits ViewState::levels: the dB range and contrast of all spectrograms.
class LevelScaleButton : public QToolButton {
    Q_OBJECT

public:
    LevelScaleButton(const Document& document, ViewStateStore& viewState);

private:
    void showPopup();
    void updateControls();

    const Document& m_document;
    ViewStateStore& m_viewState;
    QFrame* m_popup;
    QCheckBox* m_automaticCheckBox;
    QDoubleSpinBox* m_minSpinBox;
    QDoubleSpinBox* m_maxSpinBox;
    QDoubleSpinBox* m_contrastSpinBox;
};

} // namespace micmend
