#include "app/gui/state/FaultReview.h"

namespace micmend {

FaultReview::FaultReview(DocumentEditor& editor, const FaultDetectionController& detectionController)
    : m_editor(editor), m_detectionController(detectionController)
{
    connect(&editor.getDocument(), &Document::stateChanged, this, &FaultReview::updateItems);
    connect(&detectionController, &FaultDetectionController::resultsChanged, this,
            [this] { updateItems(m_editor.getDocument().getState()); });
}

const ReviewItem* FaultReview::getCurrentItem() const
{
    return m_currentIndex >= 0 ? &m_items[m_currentIndex] : nullptr;
}

std::optional<ChannelSpan> FaultReview::getSelection() const
{
    const ReviewItem* item = getCurrentItem();
    if (item == nullptr)
        return m_range;
    const double end = std::min(item->fault.end, m_recording->recording->getDurationSeconds());
    return ChannelSpan{item->fault.channel, {item->fault.start, end}};
}

ValueRange FaultReview::getAudibleRange() const
{
    const double contextSeconds = m_currentIndex >= 0 ? 0.5 : 0;
    const double duration = m_recording ? m_recording->recording->getDurationSeconds() : 0;
    const ValueRange seconds = getSelection().value_or(ChannelSpan{0, {0, duration}}).seconds;
    return {std::max(0.0, seconds.low - contextSeconds), std::min(duration, seconds.high + contextSeconds)};
}

void FaultReview::selectItem(int index)
{
    m_currentIndex = index;
    m_range.reset();
    emit stateChanged();
    emit itemActivated(*getSelection());
}

void FaultReview::stepItem(int direction)
{
    const auto count = static_cast<int>(m_items.size());
    const int origin = m_currentIndex < 0 && direction < 0 ? 0 : m_currentIndex;
    if (count > 0)
        selectItem((origin + direction + count) % count);
}

void FaultReview::selectRange(const std::optional<ChannelSpan>& range)
{
    m_currentIndex = -1;
    m_range = range;
    emit stateChanged();
}

bool FaultReview::canAcceptSelection() const
{
    const ReviewItem* item = getCurrentItem();
    if (item == nullptr)
        return m_range.has_value();
    return item->faultIndex < 0 && item->finding->status != FindingStatus::Unrepairable;
}

bool FaultReview::canRejectCurrentItem() const
{
    const ReviewItem* item = getCurrentItem();
    return item != nullptr && item->status != ReviewStatus::Rejected &&
           item->status != ReviewStatus::Advisory;
}

void FaultReview::acceptSelection()
{
    if (!canAcceptSelection())
        return;
    if (!m_range) {
        editCurrentFault(tr("Accept a detected fault"), [](Fault&) {});
        return;
    }
    const Fault fault{m_range->channel, m_range->seconds.low, m_range->seconds.high};
    m_editor.editDocument(tr("Mark a fault"), [&](DocumentState& state) {
        state.faults.push_back(fault);
        selectAutomaticMethod(state);
    });
}

void FaultReview::acceptAll()
{
    m_editor.editDocument(tr("Accept all detected faults"), [&](DocumentState& state) {
        state.faults.append_range(filterFaultsByStatus(m_items, ReviewStatus::Detected));
        if (!state.faults.empty())
            selectAutomaticMethod(state);
    });
}

void FaultReview::rejectCurrentItem()
{
    if (!canRejectCurrentItem())
        return;
    const ReviewItem item = *getCurrentItem();
    const bool isDetected = item.finding && item.finding->status != FindingStatus::Advisory;
    m_editor.editDocument(isDetected ? tr("Reject a detected fault") : tr("Remove a fault"),
                          [&](DocumentState& state) {
                              if (item.faultIndex >= 0)
                                  state.faults.erase(state.faults.begin() + item.faultIndex);
                              if (isDetected)
                                  state.rejectedFindings.push_back(*item.finding);
                          });
}

void FaultReview::setAlgorithm(const QString& algorithm)
{
    editCurrentFault(tr("Change the repair algorithm"), [&](Fault& fault) { fault.algorithm = algorithm; });
}

void FaultReview::setNote(const QString& note)
{
    editCurrentFault(
        tr("Write a note on fault %1").arg(m_currentIndex + 1), [&](Fault& fault) { fault.note = note; },
        Document::MergeMode::Merged);
}

void FaultReview::editCurrentFault(const QString& name, const std::function<void(Fault&)>& change,
                                   Document::MergeMode mergeMode)
{
    if (getCurrentItem() == nullptr)
        return;
    const ReviewItem item = *getCurrentItem();
    m_editor.editDocument(
        name,
        [&](DocumentState& state) {
            if (item.faultIndex >= 0) {
                change(state.faults.at(item.faultIndex));
                return;
            }
            change(state.faults.emplace_back(item.fault));
            selectAutomaticMethod(state);
            std::erase_if(state.rejectedFindings,
                          [&](const Finding& rejected) { return isSameFinding(*item.finding, rejected); });
        },
        mergeMode);
}

/// The selection follows its item through edits and undo, and moves to a fault that was just added.
void FaultReview::updateItems(const DocumentState& previous)
{
    const DocumentState& state = m_editor.getDocument().getState();
    const bool isSameRecording = std::exchange(m_recording, state.loadedRecording) == state.loadedRecording;
    const std::optional<ReviewItem> current =
        isSameRecording && m_currentIndex >= 0 ? std::optional(m_items[m_currentIndex]) : std::nullopt;
    m_items = listReviewItems(m_detectionController.getReport().value_or(DetectionReport()), state.faults,
                              state.rejectedFindings);

    int faultIndex = current && state.faults.size() == previous.faults.size() ? current->faultIndex : -1;
    if (previous.loadedRecording == state.loadedRecording &&
        state.faults.size() == previous.faults.size() + 1)
        faultIndex =
            static_cast<int>(std::ranges::mismatch(state.faults, previous.faults).in1 - state.faults.begin());
    const auto selected = std::ranges::find_if(m_items, [&](const ReviewItem& item) {
        if (faultIndex >= 0 || !current)
            return faultIndex >= 0 && item.faultIndex == faultIndex;
        return item.fault == current->fault || (item.finding && item.finding == current->finding);
    });
    m_currentIndex = selected == m_items.end() ? -1 : static_cast<int>(selected - m_items.begin());
    if (!isSameRecording || m_currentIndex >= 0)
        m_range.reset();
    emit stateChanged();
}

} // namespace micmend
