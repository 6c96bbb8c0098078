#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>

namespace micmend {

/// Application event filter that sends Space to a button or combo box focused with Tab, instead of to the
/// playback shortcut.
class SpaceKeyEventFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* keyEvent = dynamic_cast<QKeyEvent*>(event);
        const int key = keyEvent != nullptr ? keyEvent->key() : 0;
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
            m_hasTabFocus = true;
        } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Shortcut) {
            m_hasTabFocus = false;
        } else if (event->type() == QEvent::ShortcutOverride && m_hasTabFocus && key == Qt::Key_Space &&
                   (qobject_cast<QAbstractButton*>(watched) != nullptr ||
                    qobject_cast<QComboBox*>(watched) != nullptr)) {
            event->accept();
            return true;
        }
        return false;
    }

private:
    bool m_hasTabFocus = false;
};

} // namespace micmend
