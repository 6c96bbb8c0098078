#pragma once

#include "core/repair/RepairPlan.h"

#include <QWidget>

#include <map>

namespace micmend {

/// The repair algorithms of one fault side by side, each with its expected SNR as a number and a bar.
class AlgorithmList : public QWidget {
    Q_OBJECT

public:
    AlgorithmList();

    /// `automaticPlan` and `plan` are those of RepairPreview, and may be null.
    void showFault(const Fault& fault, const RepairPlan* automaticPlan, const RepairPlan* plan);

signals:
    /// `algorithm` is empty if the user selected the one that hold-out validation selects.
    void algorithmSelected(const QString& algorithm);

private:
    class Row;

    std::map<QString, Row*> m_rows; ///< by algorithm name
    QString m_automaticAlgorithm;   ///< empty if unknown
};

} // namespace micmend
