#pragma once

#include "widgets/ExportableFigure.h"

namespace micmend {

/// A vertical flow chart with one highlighted step, and an optional loop from the last step to the previous
/// one.
class FlowDiagram : public PaintedFigure {
    Q_OBJECT

public:
    using PaintedFigure::PaintedFigure;

    /// `activeStep` is an index into `steps`, or −1 for none. An empty `loopLabel` omits the loop.
    void setContent(const QStringList& steps, int activeStep, const QString& loopLabel);
    [[nodiscard]] int getActiveStep() const { return m_activeStep; }

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintContent(QPainter& painter, QSize size) const override;

private:
    QStringList m_steps;
    int m_activeStep = -1;
    QString m_loopLabel;
};

} // namespace micmend
