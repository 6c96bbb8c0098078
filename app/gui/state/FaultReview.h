#pragma once

#include "app/gui/state/DocumentEditor.h"
#include "app/gui/state/FaultDetectionController.h"
#include "app/gui/state/ReviewItem.h"

namespace micmend {

/// A time range of one channel.
struct ChannelSpan {
    int channel = 0;
    ValueRange seconds;

    bool operator==(const ChannelSpan&) const = default;
};

/// The faults and findings of the open recording as the Repair tab lists them, its selection, and the
/// decisions about them. Each decision is one undo command of the Document.
class FaultReview : public QObject {
    Q_OBJECT

public:
    FaultReview(DocumentEditor& editor, const FaultDetectionController& detectionController);

    [[nodiscard]] const std::vector<ReviewItem>& getItems() const { return m_items; }

    /// Return −1 and null if no item is selected.
    [[nodiscard]] int getCurrentIndex() const { return m_currentIndex; }
    [[nodiscard]] const ReviewItem* getCurrentItem() const;

    /// Returns the span of the current item, or else the range that the user dragged over.
    [[nodiscard]] std::optional<ChannelSpan> getSelection() const;

    /// Returns the seconds to play: the selection, with some context around an item, or else the whole
    /// recording.
    [[nodiscard]] ValueRange getAudibleRange() const;

    /// Emits itemActivated().
    void selectItem(int index);

    /// Selects the next item if `direction` is 1 and the previous one if it is −1, wrapping around.
    void stepItem(int direction);

    /// Deselects the current item.
    void selectRange(const std::optional<ChannelSpan>& range);

    /// Accepts the current item, or marks the selected range as a fault of unknown kind.
    void acceptSelection();

    /// Accepts every detected fault that can be repaired, and no advisory.
    void acceptAll();

    /// Rejects the current item if it was detected, and otherwise removes it.
    void rejectCurrentItem();

    /// Each accepts the current item. An empty `algorithm` leaves the choice to hold-out validation.
    void setAlgorithm(const QString& algorithm);
    void setNote(const QString& note);

    [[nodiscard]] bool canAcceptSelection() const;
    [[nodiscard]] bool canRejectCurrentItem() const;

    /// Emits stateChanged(), to initialize new views.
    void notifyViews() { emit stateChanged(); }

signals:
    /// The items or the selection have changed.
    void stateChanged();

    /// The user has selected an item, so views scroll to it.
    void itemActivated(const micmend::ChannelSpan& span);

private:
    void updateItems(const DocumentState& previous);
    void editCurrentFault(const QString& name, const std::function<void(Fault&)>& change,
                          Document::MergeMode mergeMode = Document::MergeMode::Separate);

    DocumentEditor& m_editor;
    const FaultDetectionController& m_detectionController;
    std::vector<ReviewItem> m_items;
    int m_currentIndex = -1;
    std::optional<ChannelSpan> m_range;
    LoadedRecordingPtr m_recording; ///< that of `m_items`
};

} // namespace micmend
