#include "app/gui/tabs/repair/FaultInspector.h"

#include "app/gui/panels/FaultSettingsPanel.h"
#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/state/DocumentRepair.h"
#include "app/gui/tabs/repair/AlgorithmList.h"
#include "app/gui/tabs/repair/ReviewText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace micmend {
namespace {

QString formatChannel(const LoadedRecording& loadedRecording, int channel)
{
    const QString name = getTrackName(loadedRecording, channel);
    return QString::number(channel + 1) + (name.isEmpty() ? name : " (" + name + ')');
}

} // namespace

FaultInspector::FaultInspector(DocumentEditor& editor, const FaultDetectionController& detectionController,
                               FaultReview& review, const RepairPreview& preview)
    : m_document(editor.getDocument()), m_detectionController(detectionController), m_review(review),
      m_preview(preview), m_titleLabel(theme::createHeadingLabel({})),
      m_spanLabel(theme::createCaptionLabel()), m_reasonLabel(theme::createCaptionLabel()),
      m_repairSection(new QWidget), m_algorithmList(new AlgorithmList),
      m_planLabel(theme::createCaptionLabel()), m_settingsPanel(new FaultSettingsPanel(editor)),
      m_noteEdit(setWidgetNames(new QLineEdit, "faultNote", tr("Note"))),
      m_acceptButton(
          createButton("acceptFault", {}, tr("Exports repair only accepted and marked faults (Enter)."))),
      m_rejectButton(createButton("rejectFault", {}, tr("Exports leave it as it is (Delete).")))
{
    m_titleLabel->setWordWrap(true);
    m_reasonLabel->setObjectName("measurements");
    m_reasonLabel->setForegroundRole(QPalette::WindowText);
    m_noteEdit->setPlaceholderText(tr("Note"));

    QLabel* snrCaption = theme::createCaptionLabel(tr("Expected SNR"));
    snrCaption->setWordWrap(false);
    snrCaption->setToolTip(
        theme::escapeToolTip(tr("Before and after each repair. It comes from hold-out validation, which "
                                "injects the same fault into healthy audio nearby.")));
    auto* headingLayout = new QHBoxLayout;
    headingLayout->addWidget(theme::createHeadingLabel(tr("Repair")), 1);
    headingLayout->addWidget(snrCaption);
    auto* repairLayout = new QVBoxLayout(m_repairSection);
    repairLayout->setContentsMargins(0, 8, 0, 8);
    repairLayout->setSpacing(4);
    repairLayout->addLayout(headingLayout);
    repairLayout->addWidget(m_algorithmList);
    repairLayout->addWidget(m_planLabel);

    auto* buttonLayout = new QHBoxLayout;
    buttonLayout->addWidget(m_acceptButton);
    buttonLayout->addWidget(m_rejectButton);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 10, 4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_titleLabel, m_spanLabel, m_reasonLabel,
                                                           m_repairSection, m_settingsPanel, m_noteEdit})
        layout->addWidget(widget);
    layout->addLayout(buttonLayout);
    layout->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_acceptButton, &QPushButton::clicked, &review, &FaultReview::acceptSelection);
    connect(m_rejectButton, &QPushButton::clicked, &review, &FaultReview::rejectCurrentItem);
    connect(m_noteEdit, &QLineEdit::textEdited, &review, &FaultReview::setNote);
    connect(m_noteEdit, &QLineEdit::returnPressed, m_noteEdit,
            &QWidget::clearFocus); // returns the keys to the tab
    connect(m_algorithmList, &AlgorithmList::algorithmSelected, &review, &FaultReview::setAlgorithm);
    connect(&review, &FaultReview::stateChanged, this, &FaultInspector::updateControls);
    connect(&preview, &RepairPreview::resultsChanged, this, &FaultInspector::updateControls);
}

void FaultInspector::updateControls()
{
    const ReviewItem* item = m_review.getCurrentItem();
    const bool isRepairable = item != nullptr && (item->faultIndex >= 0 || m_review.canAcceptSelection());
    item != nullptr ? showItem(*item) : showWithoutItem();
    m_spanLabel->setVisible(!m_spanLabel->text().isEmpty());
    m_reasonLabel->setVisible(!m_reasonLabel->text().isEmpty());
    m_repairSection->setVisible(isRepairable && item->status != ReviewStatus::Rejected);
    m_settingsPanel->showFault(item != nullptr ? item->faultIndex : -1);
    m_noteEdit->setVisible(isRepairable);
    m_acceptButton->setText(item != nullptr ? tr("Accept") : tr("Mark as a fault"));
    m_acceptButton->setVisible(m_review.canAcceptSelection());
    m_rejectButton->setVisible(m_review.canRejectCurrentItem());
}

void FaultInspector::showItem(const ReviewItem& item)
{
    const Fault& fault = item.fault;
    const LoadedRecording& loadedRecording = *m_document.getState().loadedRecording;
    m_titleLabel->setText(
        tr("Channel %1: %2").arg(formatChannel(loadedRecording, fault.channel), formatFaultKind(fault)));
    QStringList lines{getStatusName(item) + "  ·  " + formatSpan(*m_review.getSelection())};
    if (fault.ranges.size() > 1)
        lines.append(tr("%L1 ranges, %2 in all")
                         .arg(fault.ranges.size())
                         .arg(formatSpanLength(static_cast<double>(sumLengths(fault.ranges)) /
                                               loadedRecording.recording->getSampleRate())));
    m_spanLabel->setText(lines.join('\n'));
    m_reasonLabel->setText(item.finding ? item.finding->reason : QString());
    m_rejectButton->setText(item.finding && item.finding->status != FindingStatus::Advisory ? tr("Reject")
                                                                                            : tr("Remove"));
    if (m_noteEdit->text() != item.getUserNote())
        m_noteEdit->setText(item.getUserNote());

    const RepairPlan* automaticPlan = m_preview.findAutomaticPlan(fault);
    const RepairPlan* plan = m_preview.findPlan(fault);
    m_algorithmList->showFault(fault, automaticPlan, plan);
    QStringList sentences{m_preview.getErrorMessage()};
    if (automaticPlan != nullptr && !fault.kind && automaticPlan->fault.kind)
        sentences.append(tr("Diagnosis: %1.").arg(getDisplayName(*automaticPlan->fault.kind)));
    if (automaticPlan != nullptr && !fault.algorithm.isEmpty())
        sentences.append(
            tr("The automatic choice is “%1”.").arg(getAlgorithmDisplayName(automaticPlan->algorithm)));
    if (plan != nullptr)
        sentences.append(plan->reason);
    sentences.removeAll(QString());
    m_planLabel->setText(sentences.join(' '));
    m_planLabel->setVisible(!sentences.isEmpty());
}

void FaultInspector::showWithoutItem()
{
    if (const std::optional<ChannelSpan> span = m_review.getSelection()) {
        m_titleLabel->setText(tr("Selection in channel %1")
                                  .arg(formatChannel(*m_document.getState().loadedRecording, span->channel)));
        m_spanLabel->setText(formatSpan(*span));
        m_reasonLabel->setText(tr("Space plays it, Z zooms to it, and the pages below measure it."));
        return;
    }
    const auto openCount =
        std::ranges::count(m_review.getItems(), ReviewStatus::Detected, &ReviewItem::status);
    const QString summary =
        openCount > 0 ? tr("Faults to review: %1").arg(openCount) : tr("Nothing to review");
    m_titleLabel->setText(m_detectionController.isDetectionComplete() ? summary
                                                                      : tr("Checking the channels…"));
    const QStringList hints{
        tr("Select a fault in the table, or step through them with the comma and full stop keys."),
        tr("To mark one that was missed, drag over its channel and press Enter.")};
    m_spanLabel->setText(hints.sliced(m_review.getItems().empty() ? 1 : 0).join("\n\n"));
    m_reasonLabel->setText(m_detectionController.getSkippedChecks().join('\n'));
}

QString FaultInspector::formatSpan(const ChannelSpan& span) const
{
    const QString timecode = formatTimecode(*m_document.getState().loadedRecording, span.seconds.low);
    return tr("%1 from %2")
        .arg(formatSpanLength(span.seconds.getLength()),
             timecode.isEmpty() ? formatElapsedTime(span.seconds.low, 3) : timecode);
}

} // namespace micmend
