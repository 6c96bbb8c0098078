#pragma once

#include "app/gui/state/RepairPreview.h"

#include <QScrollArea>

class QLabel;
class QLineEdit;
class QPushButton;

namespace micmend {

class AlgorithmList;
class FaultSettingsPanel;

/// Shows the selected fault's measurements and repair algorithms, and takes the decision about it.
class FaultInspector : public QScrollArea {
    Q_OBJECT

public:
    FaultInspector(DocumentEditor& editor, const FaultDetectionController& detectionController,
                   FaultReview& review, const RepairPreview& preview);

private:
    void updateControls();
    void showItem(const ReviewItem& item);
    void showWithoutItem();
    [[nodiscard]] QString formatSpan(const ChannelSpan& span) const;

    const Document& m_document;
    const FaultDetectionController& m_detectionController;
    const FaultReview& m_review;
    const RepairPreview& m_preview;
    QLabel* m_titleLabel;
    QLabel* m_spanLabel;
    QLabel* m_reasonLabel;
    QWidget* m_repairSection;
    AlgorithmList* m_algorithmList;
    QLabel* m_planLabel;
    FaultSettingsPanel* m_settingsPanel;
    QLineEdit* m_noteEdit;
    QPushButton* m_acceptButton;
    QPushButton* m_rejectButton;
};

} // namespace micmend
