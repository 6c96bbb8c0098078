#pragma once

#include "widgets/ExportableFigure.h"

#include <optional>
#include <vector>

class QToolButton;

namespace micmend {

/// Shows clickable microphones on the living room's floor plan, or in a grid if their positions are
/// unknown.
class FloorPlanView : public PaintedFigure {
    Q_OBJECT

public:
    struct Microphone {
        std::optional<int> node; ///< 0-based node index in the simulated room
        bool hasFailed = false;
        int number = 0; ///< displayed: the node's number in the data set, or the 1-based channel
    };

    explicit FloorPlanView(QWidget* parent = nullptr);

    /// `roomName` is the caption if the positions are known.
    void setMicrophones(std::vector<Microphone> microphones, const QString& roomName);

signals:
    void microphoneClicked(int channel);

protected:
    void paintContent(QPainter& painter, QSize size) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] bool hasKnownPositions() const
    {
        return !m_microphones.empty() && m_microphones.front().node;
    }
    [[nodiscard]] QRectF getMicrophoneRect(int channel, QSize size) const;
    void layOutButtons();

    std::vector<Microphone> m_microphones;
    QString m_roomName;
    std::vector<QToolButton*> m_buttons; ///< transparent; for keyboard and screen reader access
};

} // namespace micmend
