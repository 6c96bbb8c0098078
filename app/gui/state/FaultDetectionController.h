#pragma once

#include "app/gui/jobs/JobRunner.h"
#include "app/gui/state/Document.h"
#include "core/detection/Detect.h"

namespace micmend {

/// Returns the parts of `findings` that neither the marked ones of `faults` cover nor `rejected` lists.
Findings filterUnreviewedFindings(const Findings& findings, const Faults& faults, const Findings& rejected);

/// Returns true if `rejected` stands for `finding`.
bool isSameFinding(const Finding& finding, const Finding& rejected);

/// Computes the level envelope and detects the faults of the whole open recording, in the background.
class FaultDetectionController : public QObject {
    Q_OBJECT

public:
    explicit FaultDetectionController(Document& document);

    /// Returns channels × time steps, in dBFS. It has no columns until it is computed.
    [[nodiscard]] const FeatureMatrix& getLevels() const { return m_levels; }

    [[nodiscard]] bool isDetectionComplete() const { return m_report.has_value(); }

    /// Returns nullopt until detection is complete.
    [[nodiscard]] const std::optional<DetectionReport>& getReport() const { return m_report; }

    /// `findReport` returns the report of a recording that was checked before, or null. It saves the
    /// detection.
    void setReportSource(std::function<const DetectionReport*(const LoadedRecording&)> findReport)
    {
        m_findReport = std::move(findReport);
    }

    /// Returns the findings that the user has neither marked nor rejected.
    [[nodiscard]] Findings getUnreviewedFindings() const;

    [[nodiscard]] Findings getAdvisories() const { return m_report ? m_report->advisories : Findings(); }

    /// Returns one sentence for each check that could not be made.
    [[nodiscard]] QStringList getSkippedChecks() const
    {
        return m_report ? m_report->skippedChecks : QStringList();
    }

    JobRunner& getJobRunner() { return m_jobRunner; }

    /// Emits resultsChanged(), to initialize new views.
    void notifyViews() { emit resultsChanged(); }

signals:
    void resultsChanged();

private:
    void startDetection(const RecordingPtr& recording);

    Document& m_document;
    FeatureMatrix m_levels;
    std::optional<DetectionReport> m_report;
    std::function<const DetectionReport*(const LoadedRecording&)> m_findReport;
    JobRunner m_jobRunner{QThread::IdlePriority};
};

} // namespace micmend
