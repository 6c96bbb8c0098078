#include "app/gui/state/FaultDetectionController.h"

#include "core/features/LevelEnvelope.h"

namespace micmend {

bool isSameFinding(const Finding& finding, const Finding& rejected)
{
    constexpr double toleranceSeconds = 0.4; // version 0.1.0 stored other boundaries for the same fault
    return rejected.channel == finding.channel && rejected.kind == finding.kind &&
           std::abs(rejected.start - finding.start) < toleranceSeconds &&
           std::abs(rejected.end - finding.end) < toleranceSeconds;
}

Findings filterUnreviewedFindings(const Findings& findings, const Faults& faults, const Findings& rejected)
{
    const auto isAcceptedFinding = [&](const Fault& fault) {
        return std::ranges::any_of(findings, [&](const Finding& finding) {
            return finding.channel == fault.channel && finding.kind == fault.kind &&
                   finding.start == fault.start;
        });
    };
    Findings unreviewed;
    for (const Finding& finding : findings) {
        // Accepting one finding must not hide another kind of fault at the same time.
        Faults known = filterMarkedFaults(faults);
        std::erase_if(known, [&](const Fault& fault) {
            return fault.channel != finding.channel ||
                   (fault.kind != finding.kind && isAcceptedFinding(fault));
        });
        unreviewed.append_range(subtractKnownFaults({finding}, known));
    }
    std::erase_if(unreviewed, [&](const Finding& finding) {
        return std::ranges::any_of(rejected,
                                   [&](const Finding& other) { return isSameFinding(finding, other); });
    });
    return unreviewed;
}

FaultDetectionController::FaultDetectionController(Document& document) : m_document(document)
{
    connect(&document, &Document::stateChanged, this, [this](const DocumentState& previous) {
        if (const LoadedRecordingPtr& loadedRecording = m_document.getState().loadedRecording;
            loadedRecording && loadedRecording != previous.loadedRecording)
            startDetection(loadedRecording->recording);
    });
}

Findings FaultDetectionController::getUnreviewedFindings() const
{
    const DocumentState& state = m_document.getState();
    return m_report ? filterUnreviewedFindings(m_report->faults, state.faults, state.rejectedFindings)
                    : Findings();
}

void FaultDetectionController::startDetection(const RecordingPtr& recording)
{
    constexpr Index stepCount = 600;
    m_levels = FeatureMatrix(recording->channels(), 0);
    const LoadedRecording& loaded = *m_document.getState().loadedRecording;
    const DetectionReport* knownReport = m_findReport ? m_findReport(loaded) : nullptr;
    m_report = knownReport != nullptr ? std::optional(*knownReport) : std::nullopt;
    emit resultsChanged();
    // Only a dataset's channels are known to be microphones.
    const DetectionOptions options{.layout = loaded.provenance ? std::optional(loaded.layout) : std::nullopt};
    m_jobRunner.startJob([this, recording, options, isKnown = m_report.has_value()](const JobContext& job) {
        constexpr double levelsFraction = 0.2;
        job.postResult([this, levels = computeLevelEnvelope(*recording, stepCount, [&](double fraction) {
                                  job.reportProgress(fraction * levelsFraction);
                              })] {
            m_levels = levels;
            emit resultsChanged();
        });
        if (isKnown)
            return;
        job.postResult([this, report = inspectRecording(*recording, options, [&](double fraction) {
                                  job.reportProgress(std::lerp(levelsFraction, 1, fraction));
                              })] {
            m_report = report;
            emit resultsChanged();
        });
    });
}

} // namespace micmend
