#pragma once

#include "app/gui/state/AnalysisController.h"
#include "app/gui/state/Document.h"
#include "app/gui/state/PlaybackController.h"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QToolButton;

namespace micmend {

/// Playback controls: play, loop, channel, signal variant and gain in dB.
class PlaybackToolBar : public QWidget {
    Q_OBJECT

public:
    PlaybackToolBar(const Document& document, const AnalysisController& analysisController,
                    PlaybackController& player);

    /// For a tab that selects the signal itself.
    void hideVariantSelector();

private:
    void updateControls();

    const Document& m_document;
    const AnalysisController& m_analysisController;
    PlaybackController& m_player;
    QToolButton* m_playButton;
    QToolButton* m_loopButton;
    QComboBox* m_channelComboBox;
    QComboBox* m_variantComboBox;
    QSpinBox* m_gainSpinBox;
};

} // namespace micmend
