#pragma once

#include "app/gui/panels/FaultSettingsPanel.h"
#include "app/gui/panels/RepairPanel.h"
#include "app/gui/state/FaultDetectionController.h"
#include "app/gui/state/FaultEditor.h"
#include "app/gui/state/ViewStateStore.h"
#include "widgets/Viewport.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace micmend {

/// Lists the document's faults, then the unconfirmed detected faults, edits the selected fault, and selects
/// the kind of new faults.
class FaultPanel : public QWidget {
    Q_OBJECT

public:
    FaultPanel(DocumentEditor& editor, FaultEditor& faultEditor,
               const FaultDetectionController& detectionController, ViewStateStore& viewState,
               Viewport& viewport, const RecoveryController& recoveryController, StatusReporter& reporter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    // Each returns null unless the selected row is of that type.
    [[nodiscard]] const Fault* getSelectedFault() const;
    [[nodiscard]] const Finding* getSelectedFinding() const;

    void handleDocumentChange(const DocumentState& previous);
    void updateList();
    void updateSelectionControls();
    void navigateToSelection();
    void setFaultKind(int index);
    void acceptFinding();
    void removeSelectedItem();
    void saveNote();

    DocumentEditor& m_editor;
    FaultEditor& m_faultEditor;
    const FaultDetectionController& m_detectionController;
    ViewStateStore& m_viewState;
    Viewport& m_viewport;
    QComboBox* m_kindComboBox;
    QListWidget* m_listWidget;
    QLabel* m_reasonLabel;
    FaultSettingsPanel* m_settingsPanel;
    RepairPanel* m_repairPanel;
    QLineEdit* m_noteEdit;
    QPushButton* m_acceptButton;
    QPushButton* m_removeButton;
    Faults m_faults;
    Findings m_findings;
    int m_selectedRow = -1;
};

} // namespace micmend
