#pragma once

#include "app/gui/state/AnnotationStore.h"
#include "app/gui/state/FaultDetectionController.h"
#include "app/gui/state/ReviewItem.h"
#include "core/takes/TakeDiscovery.h"

namespace micmend {

struct TakeEntry {
    Take take;
    LoadedRecordingPtr loadedRecording = nullptr;         ///< null until it is checked or opened
    std::optional<DetectionReport> report = std::nullopt; ///< absent until it is checked
    QString errorMessage = {};                            ///< the cause if it cannot be read

    // The user's decisions, once it is loaded.
    Faults faults = {};
    Findings rejectedFindings = {};

    [[nodiscard]] bool isPending() const { return !report && errorMessage.isEmpty(); }

    /// Returns its findings and decisions; none until it is checked.
    [[nodiscard]] std::vector<ReviewItem> listItems() const
    {
        return report ? listReviewItems(*report, faults, rejectedFindings) : std::vector<ReviewItem>();
    }
};

/// The takes of the open directory, or the one take of files that were opened by themselves. They are checked
/// in the background, one at a time and after the open recording.
class TakeList : public QObject {
    Q_OBJECT

public:
    TakeList(const Document& document, AnnotationStore& annotations,
             FaultDetectionController& detectionController);

    void setTakes(const QString& directory, const TakeListing& listing);

    /// Returns an empty string unless a directory is open as takes.
    [[nodiscard]] const QString& getDirectory() const { return m_directory; }
    [[nodiscard]] const std::vector<TakeEntry>& getEntries() const { return m_entries; }

    /// Returns warnings about files that are in no take.
    [[nodiscard]] const QStringList& getNotices() const { return m_notices; }

    /// Returns the index of the open recording, or −1 if it is not a take.
    [[nodiscard]] int getCurrentIndex() const;

    [[nodiscard]] bool isCheckComplete() const
    {
        return std::ranges::none_of(m_entries, &TakeEntry::isPending);
    }

    JobRunner& getJobRunner() { return m_jobRunner; }

    /// Emits takesChanged(), to initialize new views.
    void notifyViews() { emit takesChanged(); }

signals:
    /// The list, the open take, or the status of any take has changed.
    void takesChanged();

private:
    [[nodiscard]] int findIndex(const LoadedRecording& loadedRecording) const;
    void adoptOpenRecording();
    void checkNextTake();
    void storeCheck(TakeEntry& entry, const TakeEntry& checked);

    const Document& m_document;
    AnnotationStore& m_annotations;
    FaultDetectionController& m_detectionController;
    QString m_directory;
    QStringList m_notices;
    std::vector<TakeEntry> m_entries;
    LoadedRecordingPtr m_openRecording;
    JobRunner m_jobRunner{QThread::IdlePriority};
};

} // namespace micmend
