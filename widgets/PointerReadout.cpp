#include "widgets/PointerReadout.h"

#include "widgets/Theme.h"

#include <QMouseEvent>

#include <algorithm>

namespace micmend {
namespace {

QLabel* createReadoutLabel(QWidget* window)
{
    auto* label = new QLabel(window);
    label->setObjectName("pointerReadout");
    label->setTextFormat(Qt::PlainText);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setFont(theme::getSmallFont());
    label->setStyleSheet(QString("background: %1; color: %2; border: 1px solid %3; padding: 1px 3px")
                             .arg(theme::getBackgroundColor().name(), theme::getTextColor().name(),
                                  theme::getMutedTextColor().name()));
    return label;
}

} // namespace

PointerReadout::PointerReadout(QWidget& view, std::function<QString(QPoint)> formatText)
    : QObject(&view), m_view(view), m_formatText(std::move(formatText))
{
    view.setMouseTracking(true);
    view.installEventFilter(this);
}

PointerReadout::~PointerReadout()
{
    if (m_label)
        m_label->deleteLater(); // the window may be deleting its children
}

void PointerReadout::updateText()
{
    const QString text = m_position ? m_formatText(*m_position) : QString();
    if (text.isEmpty()) {
        if (m_label)
            m_label->hide();
        return;
    }
    QWidget* window = m_view.window();
    if (!m_label)
        m_label = createReadoutLabel(window);
    m_label->setText(text);
    m_label->adjustSize();
    constexpr int gap = 12;
    const QPoint pointer = m_view.mapTo(window, *m_position);
    m_label->move(std::max(0, std::min(pointer.x() + gap, window->width() - m_label->width())),
                  std::max(0, pointer.y() - gap - m_label->height()));
    m_label->raise();
    m_label->show();
}

bool PointerReadout::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseMove)
        m_position = static_cast<QMouseEvent*>(event)->pos();
    else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide)
        m_position.reset();
    else
        return false;
    updateText();
    return false;
}

} // namespace micmend
