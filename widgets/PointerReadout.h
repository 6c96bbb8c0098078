#pragma once

#include <QLabel>
#include <QPointer>

#include <functional>
#include <optional>

namespace micmend {

/// Shows plain text beside the pointer while it is over a view, which owns this object.
class PointerReadout : public QObject {
public:
    /// `formatText` takes a position in the coordinates of `view`. An empty result hides the readout.
    PointerReadout(QWidget& view, std::function<QString(QPoint)> formatText);
    ~PointerReadout() override;

    /// Formats the text again, after the view's data has changed under the pointer.
    void updateText();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_view;
    std::function<QString(QPoint)> m_formatText;
    std::optional<QPoint> m_position;
    QPointer<QLabel> m_label; ///< a child of the window, so that a small view does not clip it
};

} // namespace micmend
