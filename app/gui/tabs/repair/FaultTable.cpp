#include "app/gui/tabs/repair/FaultTable.h"

#include "app/gui/state/DisplayNames.h"
#include "app/gui/state/DocumentRepair.h"
#include "app/gui/tabs/repair/ReviewText.h"
#include "widgets/Theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace micmend {
namespace {

/// Separates the texts of adjacent columns, which the table style sets close.
class PaddingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QString displayText(const QVariant& value, const QLocale& /*locale*/) const override
    {
        return value.toString() + "    ";
    }
};

} // namespace

FaultTable::FaultTable(const Document& document, const FaultDetectionController& detectionController,
                       FaultReview& review, const RepairPreview& preview)
    : m_document(document), m_detectionController(detectionController), m_review(review), m_preview(preview)
{
    setObjectName("faultTable");
    setAccessibleName(tr("Faults and advisories"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new PaddingDelegate(this));
    connect(this, &DataTable::rowSelected, &review, &FaultReview::selectItem);
    connect(&review, &FaultReview::stateChanged, this, &FaultTable::updateRows);
    connect(&preview, &RepairPreview::resultsChanged, this, &FaultTable::updateRows);
}

QString FaultTable::formatRepair(const ReviewItem& item) const
{
    if (const RepairPlan* plan = m_preview.findPlan(item.fault))
        return formatRepairPlan(*plan);
    if (item.faultIndex < 0 && item.status != ReviewStatus::Detected)
        return {};
    return m_preview.getErrorMessage().isEmpty() ? tr("Planning the repair…") : QString();
}

void FaultTable::updateRows()
{
    TableContent content{
        {},
        {tr("Status"), tr("Channel"), tr("Fault"), tr("From"), tr("Length"), tr("Repair"), tr("Note")},
        {}};
    const LoadedRecordingPtr& loadedRecording = m_document.getState().loadedRecording;
    for (const ReviewItem& item : m_review.getItems()) {
        const Fault& fault = item.fault;
        const double length =
            std::min(fault.end, loadedRecording->recording->getDurationSeconds()) - fault.start;
        content.rows.push_back(
            {{getStatusName(item), {}, theme::applyOpacity(getStatusColor(item.status), 0.2)},
             {formatTrackLabel(*loadedRecording, fault.channel)},
             {formatFaultKind(fault)},
             {formatElapsedTime(fault.start, 3), fault.start},
             {formatSpanLength(length), length},
             {formatRepair(item)},
             {item.getUserNote()}});
    }
    setContent(std::move(content));
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(horizontalHeader()->count() - 1, QHeaderView::Stretch);
    setSelectedRow(m_review.getCurrentIndex());
    viewport()->update();
}

void FaultTable::paintEvent(QPaintEvent* event)
{
    DataTable::paintEvent(event);
    if (!m_review.getItems().empty() || !m_document.getState().loadedRecording)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::getMutedTextColor());
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     m_detectionController.isDetectionComplete() ? tr("No fault detected.")
                                                                 : tr("Checking the channels…"));
}

} // namespace micmend
