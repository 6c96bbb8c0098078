#include "app/gui/panels/FaultPanel.h"

#include "app/gui/panels/WidgetFactory.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

#include <ranges>
#include <utility>

namespace micmend {
namespace {

/// Leaves undo and redo to the document, whose undo stack holds the edits of a note.
class NoteEdit : public QLineEdit {
protected:
    bool event(QEvent* event) override
    {
        const auto* keyEvent =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool isUndoKey = keyEvent != nullptr && (keyEvent->matches(QKeySequence::Undo) ||
                                                       keyEvent->matches(QKeySequence::Redo));
        return !isUndoKey && QLineEdit::event(event);
    }
};

} // namespace

FaultPanel::FaultPanel(DocumentEditor& editor, FaultEditor& faultEditor,
                       const FaultDetectionController& detectionController, ViewStateStore& viewState,
                       Viewport& viewport, const RecoveryController& recoveryController,
                       StatusReporter& reporter)
    : m_editor(editor), m_faultEditor(faultEditor), m_detectionController(detectionController),
      m_viewState(viewState), m_viewport(viewport),
      m_kindComboBox(createComboBox("faultKind", tr("Kind of fault"))), m_listWidget(new QListWidget),
      m_reasonLabel(theme::createCaptionLabel()), m_settingsPanel(new FaultSettingsPanel(editor)),
      m_repairPanel(new RepairPanel(editor, recoveryController, reporter)), m_noteEdit(new NoteEdit),
      m_acceptButton(new QPushButton(tr("Accept"))), m_removeButton(new QPushButton)
{
    m_kindComboBox->addItem(tr("Mark a real fault"));
    for (const FaultKind kind : getEnumValues<FaultKind>())
        m_kindComboBox->addItem(tr("Simulate: %1").arg(getDisplayName(kind)));
    m_kindComboBox->setToolTip(
        tr("A marked fault is real, so it has no ground truth. A simulated fault is injected into healthy "
           "audio, which is its ground truth.\nThis applies to the selected fault and to new ones."));
    m_listWidget->setObjectName("faults");
    m_listWidget->setAccessibleName(tr("Faults"));
    m_listWidget->setFont(theme::getSmallFont());
    m_listWidget->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_listWidget->setFixedHeight(4 * fontMetrics().height());
    m_reasonLabel->setObjectName("reason");
    m_noteEdit->setObjectName("note");
    m_noteEdit->setPlaceholderText(tr("Note"));
    m_noteEdit->setAccessibleName(tr("Note"));
    m_acceptButton->setObjectName("accept");
    m_removeButton->setObjectName("remove");

    auto* topLayout = new QHBoxLayout;
    topLayout->addWidget(theme::createHeadingLabel(tr("Faults")));
    topLayout->addWidget(m_kindComboBox, 1);
    auto* bottomLayout = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_noteEdit, m_acceptButton, m_removeButton})
        bottomLayout->addWidget(widget);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(topLayout);
    layout->addWidget(m_listWidget);
    layout->addWidget(m_reasonLabel);
    layout->addWidget(m_settingsPanel);
    layout->addWidget(m_repairPanel);
    layout->addLayout(bottomLayout);

    new QShortcut(QKeySequence::Delete, m_listWidget, this, &FaultPanel::removeSelectedItem,
                  Qt::WidgetShortcut);
    connect(m_removeButton, &QPushButton::clicked, this, &FaultPanel::removeSelectedItem);
    connect(m_acceptButton, &QPushButton::clicked, this, &FaultPanel::acceptFinding);
    connect(m_noteEdit, &QLineEdit::textEdited, this, &FaultPanel::saveNote);
    connect(m_noteEdit, &QLineEdit::returnPressed, m_listWidget, qOverload<>(&QWidget::setFocus));
    connect(m_kindComboBox, &QComboBox::activated, this, &FaultPanel::setFaultKind);
    connect(m_listWidget, &QListWidget::itemSelectionChanged, this, &FaultPanel::navigateToSelection);
    connect(m_listWidget, &QListWidget::itemClicked, this, &FaultPanel::navigateToSelection);
    connect(&editor.getDocument(), &Document::stateChanged, this, &FaultPanel::handleDocumentChange);
    connect(m_repairPanel, &RepairPanel::plansChanged, this, &FaultPanel::updateList);
    connect(&detectionController, &FaultDetectionController::resultsChanged, this, &FaultPanel::updateList);
    connect(&faultEditor, &FaultEditor::newFaultKindChanged, this, &FaultPanel::updateSelectionControls);
    updateList();
}

/// The repair is planned only while the panel is visible.
void FaultPanel::showEvent(QShowEvent* /*event*/)
{
    updateList();
}

const Fault* FaultPanel::getSelectedFault() const
{
    return IndexRange{0, std::ssize(m_faults)}.containsIndex(m_selectedRow) ? &m_faults[m_selectedRow]
                                                                            : nullptr;
}

const Finding* FaultPanel::getSelectedFinding() const
{
    const Index index = m_selectedRow - std::ssize(m_faults);
    return IndexRange{0, std::ssize(m_findings)}.containsIndex(index) ? &m_findings[index] : nullptr;
}

/// Selects a newly added fault, so that the controls apply to it.
void FaultPanel::handleDocumentChange(const DocumentState& previous)
{
    const DocumentState& state = m_editor.getDocument().getState();
    if (previous.loadedRecording != state.loadedRecording)
        m_selectedRow = -1;
    else if (state.faults.size() == previous.faults.size() + 1)
        m_selectedRow =
            static_cast<int>(std::ranges::mismatch(state.faults, previous.faults).in1 - state.faults.begin());
    updateList();
}

void FaultPanel::updateList()
{
    m_faults = m_editor.getDocument().getState().faults;
    m_findings = m_detectionController.getUnreviewedFindings();
    m_findings.append_range(subtractKnownFaults(m_detectionController.getAdvisories(), m_faults));
    m_listWidget->setToolTip(theme::escapeToolTip(m_detectionController.getSkippedChecks().join('\n')));
    const QSignalBlocker signalBlocker(m_listWidget);
    m_listWidget->clear();
    const LoadedRecordingPtr& source = m_editor.getDocument().getState().loadedRecording;
    const QList<int> nodes = source ? source->nodes : QList<int>();
    for (const auto& [index, fault] : std::views::enumerate(m_faults)) {
        const QString text =
            formatLabel(fault, nodes) + '\n' + m_repairPanel->requestSummary(static_cast<int>(index));
        (new QListWidgetItem(text, m_listWidget))->setToolTip(theme::escapeToolTip(text + '\n' + fault.note));
    }
    for (const Finding& finding : m_findings) {
        auto* item = new QListWidgetItem(formatLabel(finding, nodes), m_listWidget);
        item->setToolTip(theme::escapeToolTip(finding.reason));
        if (finding.status == FindingStatus::Advisory)
            item->setForeground(theme::getMutedTextColor());
        else
            item->setBackground(theme::applyOpacity(theme::getWarningColor(), 0.2));
    }
    m_selectedRow = m_selectedRow < m_listWidget->count() ? m_selectedRow : -1;
    m_listWidget->setCurrentRow(m_selectedRow);
    if (m_listWidget->count() == 0) {
        for (const QString& hint :
             {m_detectionController.isDetectionComplete() ? tr("No fault detected.")
                                                          : tr("Checking the channels…"),
              tr("Click a channel’s number to fail it."), tr("Or drag over a segment.")}) {
            auto* item = new QListWidgetItem(hint, m_listWidget);
            item->setFlags(Qt::NoItemFlags);
            item->setForeground(theme::getMutedTextColor());
        }
    }
    updateSelectionControls();
}

void FaultPanel::updateSelectionControls()
{
    const Fault* fault = getSelectedFault();
    const Finding* finding = getSelectedFinding();
    const std::optional<FaultKind> kind =
        fault != nullptr ? fault->getSimulatedKind() : m_faultEditor.getNewFaultKind();
    m_kindComboBox->setCurrentIndex(kind ? std::to_underlying(*kind) + 1 : 0);
    m_settingsPanel->showFault(fault != nullptr ? m_selectedRow : -1);
    m_repairPanel->showFault(fault != nullptr ? m_selectedRow : -1);
    m_reasonLabel->setText(finding != nullptr ? finding->reason : QString());
    m_reasonLabel->setVisible(finding != nullptr);
    m_acceptButton->setVisible(finding != nullptr && finding->status != FindingStatus::Unrepairable);
    m_noteEdit->setVisible(fault != nullptr);
    m_removeButton->setVisible(fault != nullptr ||
                               (finding != nullptr && finding->status != FindingStatus::Advisory));
    m_removeButton->setText(finding != nullptr ? tr("Reject") : tr("Remove"));
    if (fault != nullptr && m_noteEdit->text() != fault->note) {
        m_noteEdit->setText(fault->note);
        m_noteEdit->home(false);
    }
}

void FaultPanel::navigateToSelection()
{
    m_selectedRow = m_listWidget->selectedItems().isEmpty()
                        ? -1
                        : m_listWidget->row(m_listWidget->selectedItems().first());
    updateSelectionControls();
    if (const Finding* finding = getSelectedFinding()) {
        m_viewport.ensureRangeVisible({finding->start, finding->end});
        m_faultEditor.selectFault(finding->channel, {finding->start, finding->end});
    } else if (const Fault* fault = getSelectedFault()) {
        m_viewport.ensureRangeVisible({fault->start, fault->end});
        m_viewState.setField(&ViewState::channel, fault->channel);
    }
}

void FaultPanel::setFaultKind(int index)
{
    m_faultEditor.setNewFaultKind(index == 0 ? std::nullopt
                                             : std::optional(static_cast<FaultKind>(index - 1)));
    if (getSelectedFault() != nullptr)
        m_editor.editDocument(tr("Change the kind of fault"), [&](DocumentState& state) {
            Fault& fault = state.faults.at(m_selectedRow);
            const std::optional<FaultKind> kind = m_faultEditor.getNewFaultKind();
            // A simulated kind says nothing about the recording, so it does not carry over to a marked fault.
            if (kind || fault.isSimulated)
                fault = convertFault(fault, kind, kind.has_value());
        });
}

void FaultPanel::acceptFinding()
{
    const Fault fault = getSelectedFinding()->fault();
    m_selectedRow = static_cast<int>(m_faults.size());
    m_editor.editDocument(tr("Accept a detected fault"), [&](DocumentState& state) {
        state.faults.push_back(fault);
        selectAutomaticMethod(state);
    });
    updateList();
    m_noteEdit->setFocus(); // typed letters would otherwise trigger shortcuts
    m_noteEdit->selectAll();
}

void FaultPanel::removeSelectedItem()
{
    if (const Finding* finding = getSelectedFinding();
        finding != nullptr && finding->status != FindingStatus::Advisory)
        m_editor.editDocument(tr("Reject a detected fault"),
                              [&](DocumentState& state) { state.rejectedFindings.push_back(*finding); });
    else if (getSelectedFault() != nullptr)
        m_editor.editDocument(tr("Remove a fault"), [&](DocumentState& state) {
            state.faults.erase(state.faults.begin() + m_selectedRow);
        });
}

void FaultPanel::saveNote()
{
    m_editor.editDocument(
        tr("Write a note on fault %1").arg(m_selectedRow + 1),
        [&](DocumentState& state) { state.faults.at(m_selectedRow).note = m_noteEdit->text(); },
        Document::MergeMode::Merged);
}

} // namespace micmend
