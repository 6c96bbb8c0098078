#pragma once

#include "app/gui/jobs/AsyncCachedValue.h"
#include "app/gui/state/DocumentEditor.h"
#include "app/gui/state/RecoveryController.h"
#include "core/repair/RepairPlan.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace micmend {

struct AlgorithmOption;

/// Plans the document's repair in a job, and edits the algorithm of one fault and that algorithm's options.
class RepairPanel : public QWidget {
    Q_OBJECT

public:
    RepairPanel(DocumentEditor& editor, const RecoveryController& recoveryController,
                StatusReporter& reporter);

    /// Shows the document's fault at `index`, or hides the panel if there is none.
    void showFault(int index);

    /// Returns one line on the repair of the fault at `index`, and starts planning if that is outdated.
    QString requestSummary(int index);

signals:
    void plansChanged();

private:
    /// Returns null while the plan is being computed, and after an error.
    const RepairPlan* requestPlan(int index);
    void addOptionRow(const AlgorithmOption& option);
    void updateAlgorithmList(const Fault& fault, const RepairPlan* plan);

    DocumentEditor& m_editor;
    const RecoveryController& m_recoveryController;
    QFormLayout* m_formLayout;
    QComboBox* m_algorithmComboBox;
    QLabel* m_reasonLabel;
    std::map<QString, QDoubleSpinBox*> m_optionSpinBoxes; ///< by AlgorithmOption::name
    int m_faultIndex = -1;
    AsyncCachedValue<std::shared_ptr<SharedRepair>, std::vector<RepairPlan>> m_plans{
        [this] { emit plansChanged(); }};
};

} // namespace micmend
