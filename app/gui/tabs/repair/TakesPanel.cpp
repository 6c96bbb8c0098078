#include "app/gui/tabs/repair/TakesPanel.h"

#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/repair/ReviewText.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace micmend {
namespace {

struct TakeStatus {
    QString badge;
    QColor color;
    bool needsAttention = false;
};

TakeStatus getTakeStatus(const TakeEntry& entry)
{
    using enum ReviewStatus;
    if (entry.isPending())
        return {TakesPanel::tr("checking…"), theme::getMutedTextColor()};
    if (!entry.errorMessage.isEmpty())
        return {TakesPanel::tr("unreadable"), theme::getFailedColor(), true};
    const std::vector<ReviewItem> items = entry.listItems();
    const std::array badges{std::pair(Detected, TakesPanel::tr("%1 to review")),
                            std::pair(Unrepairable, TakesPanel::tr("%1 unrecoverable")),
                            std::pair(Accepted, TakesPanel::tr("%1 accepted")),
                            std::pair(Advisory, TakesPanel::tr("advisories: %1"))};
    for (const auto& [status, text] : badges) {
        if (const auto count = std::ranges::count(items, status, &ReviewItem::status); count > 0)
            return {text.arg(count), getStatusColor(status), status == Detected || status == Unrepairable};
    }
    return {TakesPanel::tr("no faults"), theme::getMutedTextColor()};
}

QString formatTakeDetails(const TakeEntry& entry)
{
    if (!entry.loadedRecording)
        return {};
    const Recording& recording = *entry.loadedRecording->recording;
    return TakesPanel::tr("%1 ch").arg(recording.channels()) + " · " +
           formatElapsedTime(recording.getDurationSeconds(), 0);
}

/// Draws the name and the timecode, and below them the details and the status badge.
class TakeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme::applyOpacity(theme::getAccentColor(), 0.14));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              theme::getAccentColor());
        }
        const QRect upper(option.rect.left() + 9, option.rect.top() + 5, option.rect.width() - 15,
                          option.fontMetrics.height());
        const QRect lower = upper.translated(0, upper.height() + 3);
        painter->setPen(theme::getTextColor());
        painter->drawText(
            upper, Qt::AlignVCenter | Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, upper.width()));

        painter->setFont(theme::getSmallFont());
        const QString badge = index.data(TakesPanel::BadgeRole).toString();
        const auto color = index.data(TakesPanel::BadgeColorRole).value<QColor>();
        const QRect badgeRect(lower.topLeft(),
                              QSize(painter->fontMetrics().horizontalAdvance(badge) + 12, lower.height()));
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme::applyOpacity(color, 0.17));
        painter->drawRoundedRect(badgeRect, lower.height() / 2.0, lower.height() / 2.0);
        painter->setPen(theme::blendColors(color, theme::getTextColor(), 0.25));
        painter->drawText(badgeRect, Qt::AlignCenter, badge);
        const QRect detailsRect = lower.adjusted(badgeRect.width() + 4, 0, 0, 0);
        painter->setPen(theme::getMutedTextColor());
        painter->drawText(detailsRect, Qt::AlignRight | Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data(TakesPanel::DetailsRole).toString(),
                                                            Qt::ElideRight, detailsRect.width()));
        painter->restore();
    }
};

} // namespace

TakesPanel::TakesPanel(const TakeList& takes, AppStateLoader& loader)
    : m_takes(takes), m_titleLabel(theme::createHeadingLabel({})),
      m_summaryLabel(theme::createCaptionLabel()),
      m_listWidget(setWidgetNames(new QListWidget, "takes", tr("Takes")))
{
    m_titleLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_listWidget->setItemDelegate(new TakeDelegate(m_listWidget));
    m_listWidget->setUniformItemSizes(true);
    m_listWidget->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 8, 6);
    layout->addWidget(m_titleLabel);
    layout->addWidget(m_summaryLabel);
    layout->addWidget(m_listWidget, 1);
    hide();

    connect(m_listWidget, &QListWidget::itemSelectionChanged, this, [this, &loader] {
        if (const int row = m_listWidget->currentRow(); row >= 0 && !m_listWidget->selectedItems().isEmpty())
            loader.openTake(row);
    });
    connect(&takes, &TakeList::takesChanged, this, &TakesPanel::updateList);
    connect(&loader.getJobRunner(), &JobRunner::errorOccurred, this, &TakesPanel::updateList);
}

void TakesPanel::updateList()
{
    const std::vector<TakeEntry>& entries = m_takes.getEntries();
    const QSignalBlocker blocker(m_listWidget);
    while (m_listWidget->count() > std::ssize(entries))
        delete m_listWidget->takeItem(m_listWidget->count() - 1);
    int attentionCount = 0;
    for (int row = 0; const TakeEntry& entry : entries) {
        QListWidgetItem* item =
            row < m_listWidget->count() ? m_listWidget->item(row) : new QListWidgetItem(m_listWidget);
        const TakeStatus status = getTakeStatus(entry);
        const QString timecode =
            entry.loadedRecording ? formatTimecode(*entry.loadedRecording, 0) : QString();
        item->setText(entry.take.getName());
        item->setData(DetailsRole, timecode.isEmpty() ? formatTakeDetails(entry) : timecode);
        item->setData(BadgeRole, status.badge);
        item->setData(BadgeColorRole, status.color);
        item->setData(Qt::AccessibleDescriptionRole, status.badge);
        item->setToolTip(theme::escapeToolTip(
            (entry.take.files + QStringList{formatTakeDetails(entry) + entry.errorMessage}).join('\n')));
        attentionCount += status.needsAttention ? 1 : 0;
        ++row;
    }
    m_listWidget->setCurrentRow(m_takes.getCurrentIndex());

    const auto pendingCount = std::ranges::count_if(entries, &TakeEntry::isPending);
    QStringList lines{tr("Takes: %1. Needing attention: %2.").arg(entries.size()).arg(attentionCount)};
    if (pendingCount > 0)
        lines.append(tr("Still to check: %1.").arg(pendingCount));
    m_titleLabel->setText(QDir(m_takes.getDirectory()).dirName());
    m_summaryLabel->setText(lines.join(' '));
    setVisible(!m_takes.getDirectory().isEmpty());
}

} // namespace micmend
