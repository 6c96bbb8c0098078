#pragma once

#include <QEvent>
#include <QWidget>

namespace micmend {

/// A `Widget` that keeps the size of its parent, above the parent's other children.
template <typename Widget>
class OverlayWidget : public Widget {
public:
    explicit OverlayWidget(QWidget* parent) : Widget(parent)
    {
        this->setGeometry(parent->rect());
        parent->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            this->setGeometry(this->parentWidget()->rect());
        return false;
    }
};

} // namespace micmend
