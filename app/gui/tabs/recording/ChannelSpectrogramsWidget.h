#pragma once

#include "app/gui/state/AnalysisController.h"
#include "app/gui/state/Document.h"
#include "app/gui/state/FaultEditor.h"
#include "app/gui/state/PlaybackController.h"
#include "app/gui/state/RecoveryController.h"
#include "app/gui/state/ViewStateStore.h"
#include "widgets/SpectrogramView.h"
#include "widgets/Viewport.h"

class QPushButton;
class QScrollBar;
class QToolButton;

namespace micmend {

/// Shows one spectrogram row per channel, each with a header button that toggles the channel's fault. Scrolls
/// if the rows do not fit. The selected failed channel is always in view, in a taller row.
class ChannelSpectrogramsWidget : public QWidget {
    Q_OBJECT

public:
    /// The members of AppState that this widget uses.
    struct Context {
        const Document& document;
        FaultEditor& faultEditor;
        ViewStateStore& viewState;
        Viewport& viewport;
        const RecoveryController& recoveryController;
        AnalysisController& analysisController;
        PlaybackController& player;
    };

    static int getHeaderWidth();

    explicit ChannelSpectrogramsWidget(const Context& context);

    SpectrogramView& getSpectrogramView() { return *m_spectrogramView; }

    /// Returns the width in pixels that the scroll bar takes from the time axis, or 0 while it is not
    /// visible.
    [[nodiscard]] int getScrollBarWidth() const;

    /// Adds a fault over the selected time range if that is in `channel`. Otherwise calls
    /// FaultEditor::toggleChannel().
    void toggleChannel(int channel);
    void addFaultFromSelection();
    void selectTimeRange(int channel, ValueRange seconds);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updatePanes();

    /// Returns the selected channel if it has a fault, and otherwise the lowest one that has.
    [[nodiscard]] std::optional<int> findPinnedChannel() const;

    /// Returns the channel of each row at the scroll position `firstChannel`.
    [[nodiscard]] QList<int> computeRowChannels(int firstChannel, int rowCount) const;
    void updateHeaders(const IterationRef& iterationRef);
    void updateButtonGeometry();
    void handleSelectionChange(bool isFinished);

    Context m_context;
    SpectrogramView* m_spectrogramView;
    QScrollBar* m_scrollBar;
    QPushButton* m_addFaultButton;
    std::vector<QToolButton*> m_headerButtons;
    QList<int> m_rowChannels;
};

} // namespace micmend
