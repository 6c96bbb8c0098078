#include "app/gui/StartupSequence.h"

#include "app/common/RecoveryOptions.h"
#include "app/gui/tabs/repair/RepairTab.h"
#include "core/base/Files.h"

#include <QApplication>
#include <QDir>
#include <QTabWidget>

#include <algorithm>

namespace micmend {
namespace {

class StartupSequence {
public:
    StartupSequence(const GuiOptions& options, AppState& appState, MainWindow& window)
        : m_options(options), m_appState(appState), m_window(window)
    {
        QObject::connect(&appState.reporter, &StatusReporter::errorOccurred, &m_context,
                         [this](const QString& message) {
                             m_errorMessage = m_errorMessage.isEmpty() ? message : m_errorMessage;
                         });
    }

    void runSteps()
    {
        for (const QString& path : {m_options.recovery.modelPath, m_options.classifier})
            m_appState.userModelController.setPermission(path, true);
        openInputs();
        if (!m_appState.document.getState().loadedRecording)
            return;
        applyDocumentOptions();
        applyViewOptions();
        for (const ExportRequest& request : m_options.exports)
            exportFile(request.kind, request.path);
        if (!m_options.screenshot.isEmpty()) {
            waitForJobs();
            saveFileAtomically(m_options.screenshot, encodePng(m_window.grab().toImage()));
        }
    }

private:
    /// Processes events until all jobs have finished, or `isReady` returns true.
    void waitForJobs(const std::function<bool()>& isReady = {})
    {
        for (int idleCount = 0;
             idleCount < 8 && m_errorMessage.isEmpty() && m_window.isVisible() &&
             !(isReady && isReady());) { // layouts and plots take several event loop passes
            idleCount = m_appState.reporter.isBusy() ? 0 : idleCount + 1;
            QApplication::processEvents(idleCount == 0 ? QEventLoop::WaitForMoreEvents
                                                       : QEventLoop::AllEvents);
        }
        if (const QString errorMessage = std::exchange(m_errorMessage, {});
            !errorMessage.isEmpty() && m_options.isHeadless())
            throw Error(errorMessage);
    }

    /// A lesson starts last, over the demo, to which it returns.
    [[nodiscard]] bool hasLessonFile() const
    {
        return m_options.paths.value(0).endsWith(lessonSuffix, Qt::CaseInsensitive);
    }

    /// Returns true if an option concerns log-mel recovery or its views, which the Repair tab does not have.
    [[nodiscard]] bool requiresRecovery() const
    {
        const auto isRepairExport = [this](const ExportRequest& request) {
            return QStringList{"repaired", "takes", "labels", "mask"}.contains(request.kind) ||
                   m_window.getRepairTab().isAncestorOf(m_window.getExporter().findView(request.kind));
        };
        const GuiOptions& options = m_options;
        return !filterSimulatedFaults(options.faults).empty() || options.method ||
               options.recovery != RecoveryRequest() || !options.classifier.isEmpty() ||
               !options.geometryPath.isEmpty() || options.iteration || options.comparisonMode ||
               options.diagnosticsTab || options.isEnlarged || options.hidesGroundTruth ||
               options.isPresentationMode || !std::ranges::all_of(options.exports, isRepairExport);
    }

    /// Returns true if an option asks for more than the Repair tab, so that a directory does not open as
    /// takes.
    [[nodiscard]] bool requiresDataset() const
    {
        return requiresRecovery() || m_options.requiresReopening() || m_options.data != DatasetRequest() ||
               m_options.split || m_options.tab.value_or(Tab::Repair) != Tab::Repair;
    }

    void openInputs()
    {
        const auto openAndWait = [this](const std::function<void()>& action) {
            const LoadedRecordingPtr previous = m_appState.document.getState().loadedRecording;
            action();
            waitForJobs([&] { return m_appState.document.getState().loadedRecording != previous; });
        };
        openAndWait([&] {
            const Faults faults = m_options.requiresReopening() ? Faults() : m_options.faults;
            if (m_options.paths.size() != 1 || !QFileInfo(m_options.paths.first()).isDir() ||
                !requiresDataset()) {
                m_window.openPaths(hasLessonFile() ? QStringList() : m_options.paths, faults);
                return;
            }
            DatasetRequest request = m_options.data; // an ambiguous data set opens only with its options
            request.directory = toAbsolutePath(m_options.paths.first());
            request.nodes.clear();
            if (!request.labelsFile.isEmpty())
                request.labelsFile = toAbsolutePath(request.labelsFile);
            m_appState.loader.openDirectory(request, faults);
        });
        const LoadedRecordingPtr loadedRecording = m_appState.document.getState().loadedRecording;
        if (!loadedRecording || !loadedRecording->locator.isClip())
            return;
        DatasetRequest request = m_appState.datasetStore.getRequest();
        request.layout = m_options.layout.value_or(request.layout);
        request.nodes = m_options.data.nodes.isEmpty() ? request.nodes : m_options.data.nodes;
        request.labelsFile = m_options.data.labelsFile.isEmpty() ? request.labelsFile
                                                                 : toAbsolutePath(m_options.data.labelsFile);
        request.classMap.insert(m_options.data.classMap);
        if (request != m_appState.datasetStore.getRequest() && !request.directory.isEmpty())
            openAndWait([&] { m_appState.loader.openDataset(request); });
        if (!m_options.clip.clipName.isEmpty() || m_options.clip.startTime.isValid())
            openAndWait(
                [&] { m_appState.loader.openClip(m_options.clip.clipName, m_options.clip.startTime); });
    }

    void applyDocumentOptions()
    {
        const GuiOptions& options = m_options;
        const auto resolveModelPath = [](const QString& selector) {
            return isModelFile(selector) ? toAbsolutePath(selector) : selector;
        };
        m_appState.editor.editDocument(Tr::tr("Apply the command line"), [&](DocumentState& state) {
            state.layout = options.layout.value_or(state.layout);
            if (!options.faults.empty())
                state.faults = filterMarkedFaults(state.faults);
            for (const Fault& fault : options.faults) {
                const auto isEqual = [&](const Fault& other) {
                    return other.isSimulated == fault.isSimulated && formatFault(other) == formatFault(fault);
                };
                if (std::ranges::none_of(state.faults, isEqual))
                    state.faults.push_back(fault);
            }
            if (options.method || options.recovery != RecoveryRequest()) {
                state.recovery =
                    resolveRecoveryOptions(options.recovery, options.method, Method::Autoencoder);
                state.recovery.modelPath = resolveModelPath(state.recovery.modelPath);
                if (state.recovery.method == Method::Autoencoder && state.recovery.modelPath.isEmpty())
                    state.recovery.modelPath = getDefaultAutoencoder(state.loadedRecording);
                state.isMethodUserSelected = true;
            }
            if (std::ranges::contains(options.exports, QString("repaired"), &ExportRequest::kind))
                selectAutomaticMethod(state);
            state.classifier =
                options.classifier.isEmpty() ? state.classifier : resolveModelPath(options.classifier);
        });
        if (!options.geometryPath.isEmpty())
            m_appState.faultEditor.setGeometry(toAbsolutePath(options.geometryPath));
        if (!options.faultsPath.isEmpty())
            m_appState.faultEditor.importFaults(options.faultsPath);
    }

    void applyViewOptions()
    {
        const GuiOptions& options = m_options;
        m_appState.viewState.updateState([&](ViewState& view) {
            view.tab = options.tab.value_or(view.tab == Tab::Repair && requiresRecovery() ? Tab::Recording
                                                                                          : view.tab);
            view.comparisonMode = options.comparisonMode.value_or(view.comparisonMode);
            view.diagnosticsTab = options.diagnosticsTab.value_or(view.diagnosticsTab);
            view.split = options.split.value_or(view.split);
            view.isEnlarged |= options.isEnlarged;
            view.hidesGroundTruth |= options.hidesGroundTruth;
        });
        for (Viewport* viewport : {&m_appState.viewport, &m_appState.repairViewport}) {
            if (options.seconds)
                viewport->setVisibleRange(*options.seconds, viewport->getBandRange());
        }
        if (options.iteration)
            m_appState.cursor.selectIteration(*options.iteration);
        if (options.isPresentationMode)
            m_window.togglePresentationMode();
        if (options.isPresentationMode &&
            options.isHeadless()) { // the offscreen platform has no full-screen size
            m_window.showNormal();
            m_window.resize(1366, 768);
        }
        if (options.lesson)
            m_window.openPaths({getBundledLessonPaths().value(*options.lesson - 1)});
        else if (hasLessonFile())
            m_window.openPaths(options.paths);
    }

    void exportFile(const QString& kind, const QString& path)
    {
        ExportRequest request = m_options.exportDefaults;
        request.kind = kind;
        request.path = path;
        request.scale =
            m_options.exportScale.value_or(request.preset.transform(ExportPage::getPresetScale).value_or(1));
        requireWritablePath(request.path, m_options.paths + QStringList{m_options.faultsPath},
                            request.canOverwrite || request.writesDirectory());
        waitForJobs();
        const Tab tab = m_appState.viewState.getState().tab;
        if (request.requiresStudy())
            m_appState.viewState.setField(&ViewState::tab, Tab::Study);
        // A tab page computes its content only while it is current.
        QWidget* view = m_window.getExporter().findView(request.kind);
        for (QWidget* page = view; page != nullptr && page->parentWidget() != nullptr;
             page = page->parentWidget()) {
            if (auto* tabs = qobject_cast<QTabWidget*>(page->parentWidget()->parentWidget());
                tabs != nullptr && tabs->indexOf(page) >= 0)
                tabs->setCurrentWidget(page);
        }
        if (m_appState.viewState.getState().tab == Tab::Study && !m_appState.runs.hasStarted())
            m_appState.studyLauncher.startStudy();
        waitForJobs();
        m_window.getExporter().exportFile(request);
        waitForJobs();
        m_appState.viewState.setField(&ViewState::tab, tab);
    }

    static QString toAbsolutePath(const QString& path) { return QDir(path).absolutePath(); }

    const GuiOptions& m_options;
    AppState& m_appState;
    MainWindow& m_window;
    QString m_errorMessage;
    QObject m_context;
};

} // namespace

void runStartupSequence(const GuiOptions& options, AppState& appState, MainWindow& window)
{
    StartupSequence(options, appState, window).runSteps();
}

} // namespace micmend
