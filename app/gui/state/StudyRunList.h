#pragma once

#include "app/gui/jobs/JobRunner.h"
#include "app/gui/state/Workspace.h"
#include "core/study/StoppingRuleSelection.h"
#include "core/study/Study.h"

namespace micmend {

/// A study result with the summaries that its views need. Construction is slow, so do it on a worker thread.
struct StudyRun {
    StudyResult result;
    ClipResults scoredClips;
    StudySummary summary;
    QStringList notices;

    // Set only if the study is complete and has enough sessions.
    std::optional<StoppingRuleSelection> ruleSelection;
    std::vector<Metrics> ruleMetrics; ///< over all clips, one for each candidate in ruleSelection

    explicit StudyRun(StudyResult study);

    /// Returns a short label: the method, the faults and any non-default settings.
    [[nodiscard]] QString getName() const;

    /// Returns lines that describe the clips and the models.
    [[nodiscard]] QStringList describeProvenance() const;

    /// Returns the name, the provenance and the leakage warnings, for the figures of this run.
    [[nodiscard]] QString formatCaption() const;

    /// Returns sentences on the cost of over-recovery, or an empty string with fewer than two iterations.
    [[nodiscard]] QString describeOverRecovery() const;

    /// Returns the mean over the clips of the stopping rule's iteration.
    [[nodiscard]] int getStopIteration() const;
};

using StudyRunPtr = std::shared_ptr<const StudyRun>;

/// The runs of a workspace. Construction is slow, so do it on a worker thread.
struct RestoredStudyRuns {
    StudyRunPtr current;
    std::vector<StudyRunPtr> pinned;

    explicit RestoredStudyRuns(const std::vector<SavedRun>& saved);
};

/// Holds the current study run and the pinned runs to compare it with, and runs studies.
class StudyRunList : public QObject {
    Q_OBJECT

public:
    StudyRunList();

    [[nodiscard]] StudyRunPtr getCurrentRun() const { return m_current; }
    [[nodiscard]] const std::vector<StudyRunPtr>& getPinnedRuns() const { return m_pinned; }

    /// Returns the pinned runs, followed by the current run unless it is pinned.
    [[nodiscard]] std::vector<StudyRunPtr> getAllRuns() const;

    // `dataset` is the data set of `request` if it is loaded, and otherwise null.
    void startStudy(const StudyRequest& request, std::shared_ptr<const Dataset> dataset);

    /// Runs one study per channel, with that channel dead, and pins each.
    void startSweep(const StudyRequest& request, std::shared_ptr<const Dataset> dataset);

    void openShards(const QStringList& shardPaths);
    void saveCurrentRun(const QString& path);

    /// Returns the pinned runs and `displayed`, which may be null, for saving in a workspace.
    [[nodiscard]] std::vector<SavedRun> createSavedRuns(const StudyRunPtr& displayed) const;
    void restoreRuns(const RestoredStudyRuns& runs);

    /// Returns true if `run` was loaded from study files, and so needs no saving.
    [[nodiscard]] bool isFromFile(const StudyRunPtr& run) const { return run == m_openedRun; }
    [[nodiscard]] bool hasStarted() const { return m_hasStarted; }

    void setCurrentRun(StudyRunPtr run);
    void setPinned(const StudyRunPtr& run, bool isPinned);
    [[nodiscard]] bool isPinned(const StudyRunPtr& run) const;

    JobRunner& getJobRunner() { return m_jobRunner; }
    JobRunner& getSaveJobRunner() { return m_saveJobRunner; }

    /// Emits runsChanged(), to initialize new views.
    void notifyViews() { emit runsChanged(); }

signals:
    void runsChanged();

    /// Emitted when the run of openShards() has become current.
    void shardsOpened();

private:
    StudyRunPtr runStudyInJob(const Study& study, const JobContext& job, double progressOffset,
                              double progressScale);

    StudyRunPtr m_current;
    StudyRunPtr m_openedRun;
    bool m_hasStarted = false;
    std::vector<StudyRunPtr> m_pinned;
    JobRunner m_jobRunner{QThread::IdlePriority};
    JobRunner m_saveJobRunner;
};

} // namespace micmend
