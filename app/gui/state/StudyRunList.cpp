#include "app/gui/state/StudyRunList.h"

#include "app/gui/state/ClassifierController.h"
#include "app/gui/state/DisplayNames.h"
#include "core/base/Files.h"
#include "core/recovery/MethodInfo.h"
#include "core/study/OverRecovery.h"
#include "core/study/StudyFile.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

#include <algorithm>

namespace micmend {
namespace {

/// Returns the journal from which an interrupted `study` resumes. Deletes journals older than one month.
QString prepareJournalPath(const Study& study)
{
    const QDir directory(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/studies");
    createDirectory(directory.path());
    for (const QFileInfo& journal : directory.entryInfoList({"*.partial"}, QDir::Files)) {
        if (journal.lastModified().addMonths(1) < QDateTime::currentDateTime())
            QFile::remove(journal.filePath());
    }
    return directory.filePath(study.getHeader().digest + ".partial");
}

std::shared_ptr<const Dataset> getOrLoadDataset(std::shared_ptr<const Dataset> dataset,
                                                const DatasetRequest& request)
{
    return dataset ? std::move(dataset) : std::make_shared<Dataset>(loadDatasetOrDemo(request));
}

/// Waits for the background fit of kernel-ridge, or reuses it. The fit displays its own progress.
DatasetClassifier loadClassifierInJob(const StudyRequest& request, const Dataset& dataset,
                                      const JobContext& job)
{
    return loadDatasetClassifier(request.classifier, dataset, ClassifierController::getFitOptions(),
                                 [&](double) { job.reportProgress(0); });
}

} // namespace

StudyRun::StudyRun(StudyResult study)
    : result(std::move(study)), scoredClips(result.getScoredResults()), summary(result),
      notices(result.header.warnings + result.collectNotices())
{
    if (!result.isComplete() || result.header.iterationCount < 2 || !canSelectStoppingRule(result))
        return;
    ruleSelection = selectStoppingRule(result);
    for (const StoppingRuleScore& candidate : ruleSelection->ruleScores)
        ruleMetrics.push_back(computeMetrics(scoredClips, result.header.classes.size(),
                                             EvaluationCondition::fromStoppingRule(candidate.rule)));
}

QString StudyRun::getName() const
{
    const StudyRequest& request = result.header.request;
    QStringList nameParts{getEnumName(result.header.method)};
    for (const Fault& fault : request.faults)
        nameParts.append(formatFault(fault));
    if (getMethodInfo(request.recovery.method).isIterative &&
        request.recovery.initialization == Initialization::Zero)
        nameParts.append(Tr::tr("from zero"));
    for (const QString& model : {request.recovery.modelPath, request.classifier}) {
        if (!model.isEmpty() && model != defaultClassifier)
            nameParts.append(QFileInfo(model).completeBaseName());
    }
    return nameParts.join(' ');
}

QStringList StudyRun::describeProvenance() const
{
    const StudyHeader& header = result.header;
    const QString sourceText = translateProvenance(header.provenance.description);
    const QString clips = result.isComplete()
                              ? Tr::tr("%L1 clips from %2.").arg(scoredClips.size()).arg(sourceText)
                              : Tr::tr("So far %L1 of %L2 clips from %3.")
                                    .arg(scoredClips.size())
                                    .arg(header.clipCount)
                                    .arg(sourceText);
    QStringList lines{clips + ' ' + getDisplayName(header.request.data.layout) + ", " +
                      getDisplayName(header.request.split) + '.'};
    for (const QString& model : header.models)
        lines.append(model + '.');
    return lines;
}

QString StudyRun::formatCaption() const
{
    return getName() + "  ·  " + (describeProvenance() + result.header.leakageWarnings).join(' ');
}

QString StudyRun::describeOverRecovery() const
{
    return result.header.iterationCount < 2 || scoredClips.empty()
               ? QString()
               : OverRecovery(summary, scoredClips).describeCost();
}

int StudyRun::getStopIteration() const
{
    return scoredClips.empty() ? 0 : qRound(summary.stopped.meanIterationCount);
}

RestoredStudyRuns::RestoredStudyRuns(const std::vector<SavedRun>& saved)
{
    for (const auto& [result, isPinned, isDisplayed] : saved) {
        const StudyRunPtr run = std::make_shared<StudyRun>(result);
        if (isPinned)
            pinned.push_back(run);
        if (isDisplayed || !current)
            current = run;
    }
}

StudyRunList::StudyRunList()
{
    connect(&m_jobRunner, &JobRunner::busyChanged, this, [this] { m_hasStarted = true; });
}

std::vector<SavedRun> StudyRunList::createSavedRuns(const StudyRunPtr& displayed) const
{
    std::vector<SavedRun> runs;
    runs.reserve(m_pinned.size() + 1);
    for (const StudyRunPtr& run : m_pinned)
        runs.push_back({run->result, true, run == displayed});
    if (displayed && !isPinned(displayed))
        runs.push_back({displayed->result, false, true});
    return runs;
}

void StudyRunList::restoreRuns(const RestoredStudyRuns& runs)
{
    m_jobRunner.cancelJob();
    m_pinned = runs.pinned;
    m_hasStarted = runs.current != nullptr;
    setCurrentRun(runs.current);
}

std::vector<StudyRunPtr> StudyRunList::getAllRuns() const
{
    std::vector<StudyRunPtr> runs = m_pinned;
    if (m_current && !isPinned(m_current))
        runs.push_back(m_current);
    return runs;
}

void StudyRunList::startStudy(const StudyRequest& request, std::shared_ptr<const Dataset> dataset)
{
    m_jobRunner.startJob([this, request, dataset = std::move(dataset)](const JobContext& job) {
        const std::shared_ptr<const Dataset> studyDataset = getOrLoadDataset(dataset, request.data);
        runStudyInJob(Study(request, *studyDataset, loadClassifierInJob(request, *studyDataset, job)), job, 0,
                      1);
    });
}

void StudyRunList::startSweep(const StudyRequest& request, std::shared_ptr<const Dataset> dataset)
{
    m_jobRunner.startJob([this, request, loaded = std::move(dataset)](const JobContext& job) {
        const std::shared_ptr<const Dataset> sweepDataset = getOrLoadDataset(loaded, request.data);
        const std::vector<Faults> sweep = makeDeadChannelSweep(*sweepDataset);
        const double fractionPerRun = 1.0 / static_cast<double>(sweep.size());
        const DatasetClassifier classifier = loadClassifierInJob(request, *sweepDataset, job);
        StudyRequest channelRequest = request;
        for (const Faults& faults : sweep) {
            channelRequest.faults = faults;
            job.postResult([this, run = runStudyInJob(Study(channelRequest, *sweepDataset, classifier), job,
                                                      fractionPerRun * faults.front().channel,
                                                      fractionPerRun)] { setPinned(run, true); });
        }
    });
}

StudyRunPtr StudyRunList::runStudyInJob(const Study& study, const JobContext& job, double progressOffset,
                                        double progressScale)
{
    const auto publishResult = [&](StudyResult result) {
        StudyRunPtr run = std::make_shared<StudyRun>(std::move(result));
        job.postResult([this, run] { setCurrentRun(run); });
        return run;
    };
    const QString journal = prepareJournalPath(study);
    QElapsedTimer updateTimer;
    updateTimer.start();
    StudyRunPtr completeRun = publishResult(
        runStudyWithJournal(study, journal, [&](const StudyResult& partialResult, double fraction) {
            job.reportProgress(progressOffset + fraction * progressScale);
            // The summary's cost grows with the clip count, so the update interval grows too.
            if (fraction < 1 && updateTimer.hasExpired(300 + std::ssize(partialResult.clipResults) / 10)) {
                publishResult(partialResult);
                updateTimer.restart();
            }
        }));
    QFile::remove(journal);
    return completeRun;
}

void StudyRunList::openShards(const QStringList& shardPaths)
{
    m_jobRunner.startJob([this, shardPaths](const JobContext& job) {
        job.postResult([this, run = std::make_shared<StudyRun>(mergeStudies(shardPaths))] {
            setCurrentRun(m_openedRun = run);
            emit shardsOpened();
        });
    });
}

void StudyRunList::saveCurrentRun(const QString& path)
{
    m_saveJobRunner.startJob([run = m_current, path](const JobContext&) { saveStudy(run->result, path); });
}

void StudyRunList::setCurrentRun(StudyRunPtr run)
{
    m_current = std::move(run);
    emit runsChanged();
}

void StudyRunList::setPinned(const StudyRunPtr& run, bool isPinned)
{
    std::erase_if(m_pinned, [&](const StudyRunPtr& pinnedRun) {
        return pinnedRun->result.header.digest == run->result.header.digest;
    });
    if (isPinned)
        m_pinned.push_back(run);
    emit runsChanged();
}

bool StudyRunList::isPinned(const StudyRunPtr& run) const
{
    return std::ranges::contains(m_pinned, run);
}

} // namespace micmend
