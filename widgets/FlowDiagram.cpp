#include "widgets/FlowDiagram.h"

#include "widgets/PainterUtils.h"
#include "widgets/Theme.h"

#include <algorithm>

namespace micmend {

void FlowDiagram::setContent(const QStringList& steps, int activeStep, const QString& loopLabel)
{
    m_steps = steps;
    m_activeStep = activeStep;
    m_loopLabel = loopLabel;
    setAccessibleDescription(steps.value(activeStep));
    update();
}

QSize FlowDiagram::minimumSizeHint() const
{
    return {theme::scalePixels(180), 10 * QFontMetrics(theme::getSmallFont()).height()};
}

void FlowDiagram::paintContent(QPainter& painter, QSize size) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::getSmallFont());
    const double lineHeight = painter.fontMetrics().height();
    constexpr double margin = 5;
    const double gap = 0.7 * lineHeight;
    const double pitch = std::min((size.height() + gap - 2 * margin) /
                                      static_cast<double>(std::max<qsizetype>(1, m_steps.size())),
                                  3.6 * lineHeight);
    const auto getStepRect = [&](qsizetype step) {
        return QRectF(margin, margin + pitch * static_cast<double>(step),
                      size.width() - 2 * lineHeight - 2 * margin, pitch - gap);
    };

    for (qsizetype step = 0; step < m_steps.size(); ++step) {
        const bool isActive = step == m_activeStep;
        const QColor color = step == 0 ? theme::getFailedColor() : theme::getRecoveredColor();
        const QRectF box = getStepRect(step);
        painter.setPen(QPen(isActive ? color : theme::getLineColor(), 1.2));
        painter.setBrush(isActive ? color : theme::getBackgroundColor());
        painter.drawRoundedRect(box, 6, 6);
        painter.setPen(isActive ? theme::getBackgroundColor() : theme::getTextColor());
        painter.drawText(box.adjusted(4, 0, -4, 0), Qt::AlignCenter | Qt::TextWordWrap, m_steps[step]);
        if (step > 0)
            drawArrow(painter, {{box.center().x(), box.top() - gap}, {box.center().x(), box.top()}},
                      theme::getMutedTextColor());
    }
    if (m_loopLabel.isEmpty() || m_steps.size() < 2)
        return;
    const QRectF from = getStepRect(m_steps.size() - 1);
    const QRectF to = getStepRect(m_steps.size() - 2);
    const double right = from.right() + 0.75 * lineHeight;
    drawArrow(painter,
              {{from.right(), from.center().y()},
               {right, from.center().y()},
               {right, to.center().y()},
               {to.right(), to.center().y()}},
              theme::getMutedTextColor());
    painter.setPen(theme::getMutedTextColor());
    painter.translate(right + 2, (from.center().y() + to.center().y()) / 2);
    painter.rotate(-90);
    painter.drawText(QRectF(-pitch, 0, 2 * pitch, lineHeight), Qt::AlignCenter, m_loopLabel);
}

} // namespace micmend
