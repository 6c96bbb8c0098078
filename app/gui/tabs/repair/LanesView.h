#pragma once

#include "app/gui/state/PlaybackController.h"
#include "app/gui/state/RepairPreview.h"
#include "app/gui/tabs/repair/LanePainter.h"
#include "widgets/ExportableFigure.h"

class QScrollBar;

namespace micmend {

/// One lane per channel: its name, and its waveform over its spectrogram, with the faults and the selection.
/// Lanes that do not fit are scrolled to.
class LanesView : public PaintedFigure {
    Q_OBJECT

public:
    struct Context {
        const Document& document;
        ViewStateStore& viewState;
        Viewport& viewport;
        FaultReview& review;
        const RepairPreview& preview;
        PlaybackController& player;
        StatusReporter& reporter;
    };

    explicit LanesView(const Context& context);

    /// Return the widths in pixels to the left and to the right of the time axis.
    static int getLeftMargin();
    static int getRightMargin();

    /// Returns the area of `channel` without its header; empty if it is not displayed.
    [[nodiscard]] QRect getLaneRect(int channel) const;
    [[nodiscard]] int getPixelX(double seconds) const;

    /// Returns true if every displayed lane has been drawn, if only at a coarser resolution.
    [[nodiscard]] bool hasCompletePicture() const;

signals:
    /// `text` describes the point under the pointer; it is empty outside the lanes.
    void readoutChanged(const QString& text);

protected:
    void paintContent(QPainter& painter, QSize size) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Lane {
        int channel = 0;
        QRect rect; ///< `waveformRect` above `spectrogramRect`, either of which may be empty
        QRect waveformRect;
        QRect spectrogramRect;
        RecordingPtr
            recording; ///< null while it is computed, and for the difference of an unmodified channel
    };

    /// A press of a mouse button, in a lane.
    struct Drag {
        Lane lane;
        QPoint origin;
        QPoint lastPosition;
        std::optional<ChannelSpan> span = std::nullopt; ///< set once the pointer has moved
    };

    [[nodiscard]] int getChannelCount() const;
    [[nodiscard]] int getSelectedChannel() const;
    [[nodiscard]] int countLanes(int height) const;
    [[nodiscard]] std::vector<Lane> layOutLanes(QSize size) const;
    [[nodiscard]] std::optional<Lane> findLaneAt(QPoint position) const;
    [[nodiscard]] LaneScales createScales(int pixelCount) const;
    [[nodiscard]] double getSecondsAt(double x) const;
    [[nodiscard]] QRect getSpanRect(const Lane& lane, ValueRange seconds) const;
    [[nodiscard]] QString formatReadout(QPoint position) const;

    /// Requests the tiles in view, and discards the cached picture.
    void updateContent();
    void scrollToChannel(int channel);
    void selectChannel(int channel);

    void paintLane(QPainter& painter, const Lane& lane, const LaneScales& scales) const;
    void paintHeader(QPainter& painter, const Lane& lane) const;
    void paintFaults(QPainter& painter, const Lane& lane) const;
    void paintSelection(QPainter& painter, const Lane& lane) const;

    Context m_context;
    TileCache m_tiles;
    QList<QRgb> m_palette;
    QScrollBar* m_scrollBar;
    QPixmap m_picture; ///< paintContent() at the widget's size, so that the play cursor costs only a copy
    bool m_isPictureValid = false;
    std::optional<Drag> m_drag;
};

} // namespace micmend
