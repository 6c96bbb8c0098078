#pragma once

#include "app/gui/state/RepairPreview.h"
#include "widgets/DataTable.h"

namespace micmend {

/// Lists the faults and advisories of the open recording, each with its status and its repair.
class FaultTable : public DataTable {
    Q_OBJECT

public:
    FaultTable(const Document& document, const FaultDetectionController& detectionController,
               FaultReview& review, const RepairPreview& preview);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void updateRows();
    [[nodiscard]] QString formatRepair(const ReviewItem& item) const;

    const Document& m_document;
    const FaultDetectionController& m_detectionController;
    const FaultReview& m_review;
    const RepairPreview& m_preview;
};

} // namespace micmend
