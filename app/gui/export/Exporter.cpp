#include "app/gui/export/Exporter.h"

#include "app/gui/export/CommandLineBuilder.h"
#include "app/gui/export/Reports.h"
#include "app/gui/export/TakesExport.h"
#include "core/base/Files.h"
#include "core/export/CsvWriter.h"
#include "core/export/NpyWriter.h"
#include "core/export/RepairedAudio.h"
#include "core/faults/AudacityLabels.h"

#include "app/gui/export/PaperFigures.h"
#include "app/gui/export/RepairExport.h"
#include "app/gui/state/DocumentRepair.h"
#include "core/export/StudyTableWriter.h"

#include <QDir>
#include <QRegularExpression>

namespace micmend {
namespace {

void requireEmptyDirectory(const ExportRequest& request)
{
    if (!request.canOverwrite && QFileInfo::exists(request.path) && !QDir(request.path).isEmpty())
        throw Error(
            Exporter::tr("The directory %1 is not empty. Specify a new directory.").arg(request.path));
}

QStringList listInputPaths(const ExportContext& context)
{
    const DocumentState& state = context.document.getState();
    return state.loadedRecording->files +
           QStringList{state.geometryPath, context.datasetStore.getRequest().labelsFile};
}

/// Returns the files that an export never replaces as a side effect. The user may name an imported label file
/// as the output, to save edited faults.
QStringList listProtectedPaths(const ExportContext& context)
{
    return listInputPaths(context) + context.faultEditor.getImportedPaths();
}

} // namespace

Exporter::Exporter(const ExportContext& context, StatusReporter& reporter, QWidget& window)
    : m_context(context), m_reporter(reporter), m_window(window)
{
    reporter.watchJob(m_jobRunner);
}

QStringList Exporter::getFileKinds()
{
    return {"repaired", "repaired-as-shown", "mask",  "trajectory", "labels", "frames",
            "report",   "command",           "table", "paper",      "takes"};
}

QList<QWidget*> Exporter::findExportableViews(const QWidget& parent)
{
    QList<QWidget*> views = parent.findChildren<QWidget*>();
    views.removeIf([](const QWidget* view) {
        return view->objectName().isEmpty() || (dynamic_cast<const ExportableFigure*>(view) == nullptr &&
                                                dynamic_cast<const ExportableTable*>(view) == nullptr);
    });
    return views;
}

QString Exporter::getExportName(const QWidget& view)
{
    static const QRegularExpression capitalLetter("([A-Z])");
    return view.objectName().replace(capitalLetter, "-\\1").toLower();
}

QWidget* Exporter::findView(const QString& name) const
{
    QStringList names = getFileKinds();
    if (names.contains(name))
        return nullptr;
    for (QWidget* view : findExportableViews(m_window)) {
        if (names.emplace_back(getExportName(*view)) == name)
            return view;
    }
    throw Error(Tr::tr("“%1” is not one of: %2.").arg(name, names.join(", ")));
}

bool Exporter::canExportFrames() const
{
    return m_context.viewState.getState().tab == Tab::Recording &&
           m_context.analysisController.getCurrentIteration().hasRecovery();
}

QImage Exporter::renderPreview(const ExportRequest& request) const
{
    QWidget* view = findView(request.kind);
    if (auto* figure = dynamic_cast<ExportableFigure*>(view))
        return request.createPage({{figure}}, formatViewCaption(m_context, *view)).toImage();
    if (const IterationRef current = m_context.analysisController.getCurrentIteration();
        request.kind == "frames" && current.hasRecovery())
        return IterationImageRenderer(m_context).renderImage(current, request);
    return {};
}

void Exporter::exportFile(const ExportRequest& request)
{
    try {
        if (m_jobRunner.isBusy())
            throw Error(tr("Another export is still running."));
        const DocumentState& state = m_context.document.getState();
        if (!state.loadedRecording)
            throw Error(tr("No recording is open."));
        const std::shared_ptr<QLockFile> lock = acquireWriteLock(QDir::cleanPath(request.path));
        requireWritablePath(request.path, listInputPaths(m_context),
                            request.canOverwrite || request.writesDirectory());
        startExport(request);
        // The connection owns the lock until the job has ended.
        connect(
            &m_jobRunner, &JobRunner::busyChanged, this, [lock] { lock->unlock(); },
            Qt::SingleShotConnection);
    } catch (const Error& error) {
        m_reporter.reportError(getExceptionMessage(error));
    }
}

QString Exporter::buildCommandLine() const
{
    const ViewState& view = m_context.viewState.getState();
    if (view.tab == Tab::Recording) {
        const IndexRange frames = getDisplayedHistory()->observation.frames;
        DocumentState state = m_context.recoveryController.getInputState();
        if (getDisplayedHistory() != m_context.recoveryController.getHistory())
            state.recovery = view.reference->recovery;
        return buildTraceCommand(state.loadedRecording->locator, state, frames);
    }
    const StudyRunPtr run = m_context.runs.getCurrentRun();
    if (view.tab != Tab::Study || !run)
        throw Error(
            tr("A command or report requires the Recording tab, or the Study tab with a study result."));
    const StudyRequest& request = run->result.header.request;
    if (view.studyPage == StudyPage::Channels)
        return buildSweepCommand(request);
    return buildStudyCommand(request) +
           (view.studyPage == StudyPage::Rules && run->ruleSelection ? " --choose-rule" : "");
}

void Exporter::startExport(const ExportRequest& request)
{
    const QString& kind = request.kind;
    const QString& path = request.path;
    const DocumentState& state = m_context.document.getState();
    if (QWidget* view = findView(kind)) {
        saveView(*view, request);
    } else if (kind.startsWith("repaired")) {
        if (!isNpyPath(path))
            requireWritablePath(getLabelsPath(path), listProtectedPaths(m_context), request.canOverwrite);
        saveRepairedSignal(request);
    } else if (kind == "takes") {
        m_jobRunner.startJob([this, request,
                              takes = TakesExport(m_context.takes, state, request.repairsUnreviewed)](
                                 const JobContext& job) {
            job.postResult(
                [this, summary = takes.saveTakes(request.path, request.canOverwrite, job.reportProgress)] {
                    m_reporter.reportNotice(summary);
                });
        });
    } else if (kind == "mask") {
        requireSuffix(path, ".npy");
        startWriteJob(path, [path, state](const ProgressCallback&) {
            saveMaskNpy(addSwapPartners(state.faults), *state.loadedRecording->recording, path);
        });
    } else if (kind == "trajectory") {
        requireSuffix(path, ".npy");
        startWriteJob(path, [path, history = getDisplayedHistory()](const ProgressCallback&) {
            saveIterationHistoryNpy(*history, path);
        });
    } else if (kind == "labels") {
        requireSuffix(path, ".txt");
        startWriteJob(path, [path, state](const ProgressCallback&) {
            saveAudacityLabels(state.faults, state.loadedRecording->recording->getDurationSeconds(), path);
        });
    } else if (kind == "command") {
        requireSuffix(path, ".txt / .sh");
        startWriteJob(path, [path, commandLine = buildCommandLine() + '\n'](const ProgressCallback&) {
            saveFileAtomically(path, commandLine.toUtf8());
        });
    } else if (kind == "table") {
        requireSuffix(path, ".csv");
        startWriteJob(path, [path, run = getFinishedRun()](const ProgressCallback&) {
            saveStudyTable(run->result, path);
        });
    } else if (kind == "paper") {
        savePaperFigures(request);
    } else if (kind == "report") {
        requireSuffix(path, ".html");
        const QString commandLine = buildCommandLine();
        const bool isStudyReport = m_context.viewState.getState().tab == Tab::Study;
        startWriteJob(path,
                      [path, buildReport = isStudyReport ? createStudyReportTask(m_context, commandLine)
                                                         : createRecordingReportTask(m_context, commandLine)](
                          const ProgressCallback& progress) {
                          buildReport(progress).saveToFile(path, getUiLanguageCode());
                      });
    } else {
        requireEmptyDirectory(request);
        if (getDisplayedHistory()->estimates.empty())
            throw Error(tr("No fault in view"));
        createDirectory(path);
        for (const QFileInfo& oldFile : QDir(path).entryInfoList({"iteration-[0-9]*.png"}, QDir::Files))
            QFile::remove(oldFile.filePath());
        m_imageRenderer = std::make_unique<IterationImageRenderer>(m_context);
        saveFrames(request, {m_context.recoveryController.getHistory(), 0});
    }
}

void Exporter::saveView(QWidget& view, const ExportRequest& request)
{
    auto* figure = dynamic_cast<ExportableFigure*>(&view);
    const auto* exportableTable = dynamic_cast<const ExportableTable*>(&view);
    requireSuffix(request.path,
                  figure == nullptr
                      ? ".csv"
                      : (exportableTable == nullptr ? ".png / .svg / .pdf" : ".png / .svg / .pdf / .csv"));
    if (request.path.endsWith(".csv", Qt::CaseInsensitive)) {
        std::vector<QStringList> rows = exportableTable->getTableRows();
        const StudyRunPtr run = m_context.runs.getCurrentRun();
        if (m_context.viewState.getState().tab == Tab::Study && run)
            rows = addLeakageColumn(std::move(rows), run->result.header);
        startWriteJob(request.path,
                      [path = request.path, rows](const ProgressCallback&) { saveCsv(rows, path); });
        return;
    }
    const ExportPage page = request.createPage({{figure}}, formatViewCaption(m_context, view));
    if (request.path.endsWith(".png", Qt::CaseInsensitive))
        startWriteJob(request.path, [path = request.path, image = page.toImage()](const ProgressCallback&) {
            saveFileAtomically(path, encodePng(image));
        });
    else
        startWriteJob(request.path,
                      [path = request.path,
                       bytes = page.toVectorGraphics(request.path.endsWith(".svg", Qt::CaseInsensitive))](
                          const ProgressCallback&) { saveFileAtomically(path, bytes); });
}

void Exporter::saveRepairedSignal(const ExportRequest& request)
{
    DocumentState state = m_context.document.getState();
    if (state.faults.empty())
        throw Error(tr("There is no fault to repair."));
    // The labels hold the notes, whose edits do not renew the shared repair.
    std::shared_ptr<SharedRepair> repair = m_context.recoveryController.getRepair();
    if (repair->getFaults() != state.faults)
        repair = createSharedRepair(state);
    std::optional<int> iteration;
    if (const ViewState& view = m_context.viewState.getState(); request.kind == "repaired-as-shown") {
        const bool showsReference = view.showsReference && view.reference;
        iteration = showsReference ? view.reference->iteration : m_context.cursor.getIteration();
        state.recovery = showsReference ? view.reference->recovery : state.recovery;
    }
    const RepairOutput output{request.path, state.loadedRecording->files, request.canOverwrite,
                              listProtectedPaths(m_context)};
    m_jobRunner.startJob([this, output, state, repair, iteration](const JobContext& job) {
        job.postResult(
            [this, summary = saveRepairExport(state, *repair, iteration, output, job.reportProgress)] {
                m_reporter.reportNotice(summary);
            });
    });
}

void Exporter::savePaperFigures(const ExportRequest& request)
{
    const StudyRunPtr run = getFinishedRun();
    requirePaperStudy(*run);
    requireEmptyDirectory(request);
    m_jobRunner.startJob([this, request, run](const JobContext& job) {
        job.postResult([this, request, run, clips = tracePaperClips(*run, job.reportProgress)] {
            startWriteJob(request.path,
                          [path = request.path,
                           files = renderPaperFiles(run, clips, request.preset)](const ProgressCallback&) {
                              createDirectory(path);
                              for (const auto& [name, contents] : files)
                                  saveFileAtomically(QDir(path).filePath(name), contents);
                          });
        });
    });
}

/// Widgets paint only on the GUI thread, so each frame is rendered here and encoded in the job.
void Exporter::saveFrames(const ExportRequest& request, const IterationRef& iterationRef)
{
    const int lastIteration = iterationRef.history->getLastIteration();
    const QString path =
        QDir(request.path)
            .filePath(QString("iteration-%1.png")
                          .arg(iterationRef.iteration,
                               static_cast<int>(QString::number(lastIteration).size()), 10, QChar('0')));
    m_reporter.reportProgress((iterationRef.iteration + 1.0) / (lastIteration + 1));
    m_jobRunner.startJob(
        [this, request, iterationRef, lastIteration, path,
         image = m_imageRenderer->renderImage(iterationRef, request)](const JobContext& job) {
            saveFileAtomically(path, encodePng(image));
            job.postResult([this, request, iterationRef, lastIteration] {
                if (iterationRef.iteration < lastIteration)
                    saveFrames(request, {iterationRef.history, iterationRef.iteration + 1});
                else
                    m_reporter.reportNotice(tr("Saved %1.").arg(QDir(request.path).dirName()));
            });
        });
}

void Exporter::startWriteJob(const QString& path, std::function<void(const ProgressCallback&)> writeOutput)
{
    m_jobRunner.startJob([this, path, writeOutput = std::move(writeOutput)](const JobContext& job) {
        writeOutput(job.reportProgress);
        job.postResult(
            [this, path] { m_reporter.reportNotice(tr("Saved %1.").arg(QFileInfo(path).fileName())); });
    });
}

StudyRunPtr Exporter::getFinishedRun() const
{
    StudyRunPtr run = m_context.runs.getCurrentRun();
    if (!run || !run->result.isComplete())
        throw Error(tr("This export requires a finished study."));
    return run;
}

IterationHistoryPtr Exporter::getDisplayedHistory() const
{
    if (!m_context.recoveryController.getHistory())
        throw Error(m_context.viewState.getState().tab == Tab::Repair
                        ? tr("This export requires the Recording tab.")
                        : tr("The recovery is not ready yet."));
    return m_context.analysisController.getDisplayedIteration().history;
}

} // namespace micmend
