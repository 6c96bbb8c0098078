#pragma once

#include "widgets/ExportableFigure.h"

#include <Eigen/Core>

#include <vector>

namespace micmend {

/// A bar chart of class probabilities, with one row per class and one column per condition.
class ProbabilityBarChart : public PaintedFigure, public ExportableTable {
    Q_OBJECT

public:
    struct Column {
        QString title;
        QColor color;
        Eigen::ArrayXf probabilities; ///< empty if unknown
    };

    explicit ProbabilityBarChart(QWidget* parent = nullptr);

    /// Underlines `trueClass` if it is in `classes`. If `isUnreliable`, the bars are gray and have no
    /// percentages, and no class is named as the prediction.
    void setContent(const QStringList& classes, const QString& trueClass, std::vector<Column> columns,
                    bool isUnreliable = false);

    /// Clears the values but keeps the rows and columns, so that the layout is stable while results are
    /// pending.
    void clearProbabilities();

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] std::vector<QStringList> getTableRows() const override;

protected:
    void paintContent(QPainter& painter, QSize size) const override;

private:
    [[nodiscard]] int getColumnWidth(int totalWidth) const;
    [[nodiscard]] QString formatReadout(QPoint position) const;
    void paintColumn(QPainter& painter, const Column& column, QRect cell) const;

    QStringList m_classes;
    QString m_trueClass;
    std::vector<Column> m_columns;
    bool m_isUnreliable = false;
};

} // namespace micmend
