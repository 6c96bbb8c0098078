#pragma once

#include "app/gui/panels/ModelComboBox.h"
#include "app/gui/state/DocumentEditor.h"
#include "app/gui/state/ModelRegistry.h"
#include "app/gui/state/RecoveryController.h"

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace micmend {

/// Edits the recovery method, layout, model, initialization, iteration count and stopping rule.
class MethodPanel : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of `modelComboBox`. `isTeachingMode` hides all but the method and the initialization.
    MethodPanel(DocumentEditor& editor, const RecoveryController& recoveryController,
                ModelComboBox* modelComboBox, bool isTeachingMode);

private:
    void connectControls();
    void selectStoppingRule(int index);
    void updateControls();

    /// Returns the method that Method::Auto selected, a stop at the mean imputation, or the model's rule.
    [[nodiscard]] QString formatResolvedSettings(const IterationHistory& history) const;
    void updateResolvedSettings();

    DocumentEditor& m_editor;
    const RecoveryController& m_recoveryController;
    bool m_isTeachingMode;
    QFormLayout* m_formLayout;
    QComboBox* m_methodComboBox;
    QComboBox* m_layoutComboBox;
    ModelComboBox* m_modelComboBox;
    QComboBox* m_initializationComboBox;
    QSpinBox* m_iterationCountSpinBox;
    QComboBox* m_stoppingRuleComboBox;
    QDoubleSpinBox* m_stoppingValueSpinBox;
    QLabel* m_resolvedMethodLabel;
};

} // namespace micmend
