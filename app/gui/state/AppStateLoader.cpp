#include "app/gui/state/AppStateLoader.h"

#include "app/gui/state/DirectoryKind.h"
#include "core/dataset/DatasetLoader.h"
#include "core/recovery/MethodInfo.h"
#include "core/simulation/DemoDataset.h"
#include "core/study/OverRecovery.h"
#include "core/study/StudyFile.h"

#include <QDir>

namespace micmend {
namespace {

bool areFaultsValid(const Faults& faults, const Recording& recording)
{
    try {
        checkFaults(faults, recording);
        checkRecoverableFaults(filterSimulatedFaults(faults), recording);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Returns the simulated `faults` if they are valid for `recording`. Marked faults never transfer.
Faults getTransferableFaults(const Faults& faults, const Recording& recording)
{
    return areFaultsValid(filterSimulatedFaults(faults), recording) ? filterSimulatedFaults(faults)
                                                                    : Faults();
}

/// Returns the data set's directory for a clip, and otherwise that of the first file.
QString getDirectory(const LoadedRecording& loadedRecording)
{
    return loadedRecording.locator.isClip() ? loadedRecording.locator.dataset.directory
                                            : QFileInfo(loadedRecording.files.first()).path();
}

/// Returns the classifier for the newly loaded `dataset`. Keeps the `current` one if it is a model file, a
/// bundled one on data that suits it, or the user's choice for the same clips and the same default.
QString selectClassifier(const QString& current, const Dataset& dataset, const Dataset* previous)
{
    const QString preferred = selectDefaultClassifier(dataset);
    const bool isUserChoice = previous != nullptr && previous->provenance.id == dataset.provenance.id &&
                              selectDefaultClassifier(*previous) == preferred;
    const bool isBundledSuitable = preferred != kernelRidgeName && current != kernelRidgeName;
    return isModelFile(current) || isUserChoice || isBundledSuitable ? current : preferred;
}

/// Returns false if a model of `request` is a missing file or a user's code, which must not run unasked.
bool hasLoadableModels(const StudyRequest& request)
{
    const auto isLoadable = [](const QString& selector) {
        return !isModelFile(selector) || (selector.endsWith(".safetensors") && QFileInfo::exists(selector));
    };
    return request.recovery.method != Method::User && isLoadable(request.recovery.modelPath) &&
           isLoadable(request.classifier);
}

/// Throws the first take's error if none is readable.
LoadedRecordingPtr loadFirstReadableTake(const QString& directory, const std::vector<Take>& takes,
                                         const Faults& faults)
{
    QStringList errorMessages;
    for (const Take& take : takes) {
        try {
            return loadRecordingFromTake(take, faults);
        } catch (const Error& error) {
            errorMessages.append(getExceptionMessage(error));
        }
    }
    throw Error(errorMessages.value(0, Tr::tr("%1 holds no audio files.").arg(directory)));
}

} // namespace

std::optional<FaultKind> getDefaultFaultKind(const LoadedRecording& loadedRecording)
{
    return loadedRecording.provenance ? std::optional(FaultKind::Dead) : std::nullopt;
}

QString getDefaultAutoencoder(const LoadedRecordingPtr& loadedRecording)
{
    return loadedRecording && getDirectory(*loadedRecording).isEmpty() ? getDemoClip().modelName : QString();
}

AppStateLoader::AppStateLoader(DocumentEditor& editor, FaultEditor& faultEditor, AnnotationStore& annotations,
                               DatasetStore& datasetStore, StudyRunList& runs, IterationCursor& cursor,
                               TakeList& takes)
    : m_editor(editor), m_faultEditor(faultEditor), m_annotations(annotations), m_datasetStore(datasetStore),
      m_runs(runs), m_cursor(cursor), m_takes(takes)
{
}

void AppStateLoader::openPaths(const QStringList& paths, const Faults& faults)
{
    QStringList absolutePaths;
    for (const QString& path : paths)
        absolutePaths.append(QDir(path).absolutePath());
    if (paths.isEmpty()) {
        loadDataset(createDemoDataset, {}, faults.empty() ? Faults{getDemoClip().fault} : faults);
    } else if (paths.size() == 1 && QFileInfo(paths.first()).isDir()) {
        m_jobRunner.startJob([this, directory = absolutePaths.first(), faults](const JobContext& job) {
            job.postResult([this, directory, faults, isDataset = isDatasetDirectory(directory)] {
                isDataset ? openDirectory({directory}, faults) : openTakes(directory, faults);
            });
        });
    } else if (paths.first().endsWith(studySuffix)) {
        m_runs.openShards(paths);
    } else {
        m_jobRunner.startJob([this, absolutePaths, faults](const JobContext& job) {
            job.postResult([this, faults, loadedRecording = loadRecordingFromFiles(absolutePaths, faults)] {
                showFiles(loadedRecording, faults);
                emit pathsOpened(loadedRecording->files);
            });
        });
    }
}

void AppStateLoader::openDirectory(const DatasetRequest& request, const Faults& faults)
{
    loadDataset([request] { return openDatasetWithDetectedLayout(request.directory, request); }, request,
                faults);
}

void AppStateLoader::openTakes(const QString& directory, const Faults& faults)
{
    m_jobRunner.startJob([this, directory, faults](const JobContext& job) {
        const TakeListing listing = findTakes(directory, job.reportProgress);
        job.postResult([this, directory, faults, listing,
                        loadedRecording = loadFirstReadableTake(directory, listing.takes, faults)] {
            m_takes.setTakes(directory, listing);
            emit takesListed();
            showFiles(loadedRecording, faults);
            emit pathsOpened({directory});
        });
    });
}

void AppStateLoader::openTake(int index)
{
    m_jobRunner.startJob([this, entry = m_takes.getEntries().at(index)](const JobContext& job) {
        job.postResult([this, loadedRecording = entry.loadedRecording ? entry.loadedRecording
                                                                      : loadRecordingFromTake(entry.take)] {
            showFiles(loadedRecording, {});
        });
    });
}

void AppStateLoader::openDataset(const DatasetRequest& request)
{
    loadDataset([request] { return loadDatasetOrDemo(request); }, request, {});
}

void AppStateLoader::loadDataset(const std::function<Dataset()>& loadFunction, const DatasetRequest& request,
                                 const Faults& faults)
{
    m_jobRunner.startJob(
        [this, loadFunction, request, faults, previous = m_datasetStore.getDataset()](const JobContext& job) {
            std::shared_ptr<const Dataset> dataset;
            try {
                dataset = std::make_shared<const Dataset>(loadFunction());
            } catch (const AmbiguityError& error) {
                job.postResult([this, request, error] { emit ambiguityFound(request, error); });
                throw;
            }
            job.postResult([this, dataset, request] { m_datasetStore.setDataset(dataset, request); });
            if (dataset->clips.empty())
                throw Error(Tr::tr("The data set has no clips."));
            const QString clipName =
                request.directory.isEmpty() ? getDemoClip().clipName : dataset->clips.front().name;
            const LoadedRecordingPtr loadedRecording =
                loadRecordingFromClip({.files = {}, .dataset = request, .clipName = clipName}, *dataset);
            job.postResult([this, faults, loadedRecording, dataset, previous] {
                m_faultEditor.setNewFaultKind(getDefaultFaultKind(*loadedRecording));
                const DocumentState& state = m_editor.getDocument().getState();
                const bool isSameDataset =
                    state.loadedRecording && state.loadedRecording->provenance &&
                    state.loadedRecording->provenance->id == loadedRecording->provenance->id;
                showRecording(loadedRecording,
                              faults.empty() && isSameDataset
                                  ? getTransferableFaults(state.faults, *loadedRecording->recording)
                                  : faults,
                              selectClassifier(state.classifier, *dataset, previous.get()));
                if (!loadedRecording->locator.dataset.directory.isEmpty())
                    emit pathsOpened({loadedRecording->locator.dataset.directory});
            });
        });
}

void AppStateLoader::openClip(const QString& name, const QDateTime& time)
{
    m_jobRunner.startJob([this, locator = RecordingLocator{{}, m_datasetStore.getRequest(), name, time},
                          dataset = m_datasetStore.getDataset()](const JobContext& job) {
        job.postResult([this, loadedRecording = loadRecordingFromClip(locator, *dataset)] {
            showRecording(loadedRecording, getTransferableFaults(m_editor.getDocument().getState().faults,
                                                                 *loadedRecording->recording));
        });
    });
}

void AppStateLoader::openRecording(const RecordingLocator& locator, const DatasetRequest& request)
{
    const auto loaded = request == m_datasetStore.getRequest() ? m_datasetStore.getDataset() : nullptr;
    m_jobRunner.startJob([this, locator, request, loaded](const JobContext& job) {
        const auto dataset = loaded ? loaded : std::make_shared<const Dataset>(loadDatasetOrDemo(request));
        const LoadedRecordingPtr loadedRecording = locator.isClip()
                                                       ? loadRecordingFromClip(locator, *dataset)
                                                       : loadRecordingFromFiles(locator.files, {});
        job.postResult([this, request, dataset, loadedRecording] {
            if (dataset != m_datasetStore.getDataset())
                m_datasetStore.setDataset(dataset, request);
            m_faultEditor.setNewFaultKind(getDefaultFaultKind(*loadedRecording));
            showRecording(loadedRecording, {});
        });
    });
}

void AppStateLoader::openStudyClip(const StudyRequest& request, const QString& clipName, int iteration)
{
    const auto loaded = request.data == m_datasetStore.getRequest() ? m_datasetStore.getDataset() : nullptr;
    m_jobRunner.startJob([this, request, clipName, iteration, loaded](const JobContext& job) {
        loadStudyClip(request, clipName, iteration, loaded, job);
    });
}

bool AppStateLoader::adoptStudySettings()
{
    const StudyRunPtr run = m_runs.getCurrentRun();
    const auto showDemoIfEmpty = [this] {
        if (!m_editor.getDocument().getState().loadedRecording)
            openPaths({});
    };
    m_cursor.selectIteration(run->getStopIteration());
    const LoadedRecordingPtr current = m_editor.getDocument().getState().loadedRecording;
    if ((current && !getDirectory(*current).isEmpty()) || !hasLoadableModels(run->result.header.request)) {
        showDemoIfEmpty();
        return false;
    }
    m_jobRunner.startJob([this, run, showDemoIfEmpty](const JobContext& job) {
        try {
            loadStudyClip(run->result.header.request, sortByErrorGrowth(run->scoredClips).front()->name,
                          run->getStopIteration(), nullptr, job);
        } catch (const Error&) { // the results are complete without the audio
            job.postResult(showDemoIfEmpty);
        }
    });
    return true;
}

void AppStateLoader::loadStudyClip(const StudyRequest& request, const QString& clipName, int iteration,
                                   const std::shared_ptr<const Dataset>& loaded, const JobContext& job)
{
    const auto dataset = loaded ? loaded : std::make_shared<const Dataset>(loadDatasetOrDemo(request.data));
    const bool usesStudyFit = getMethodInfo(request.recovery.method).isFitTransferable;
    const LoadedRecordingPtr loadedRecording = loadRecordingFromClip(
        {{}, request.data, clipName, {}, usesStudyFit ? std::optional(request.split) : std::nullopt},
        *dataset);
    const RecoveryRequest recovery =
        request.recovery.method == Method::Auto
            ? planStudy(request, splitForTest(*dataset, request.split).heldOut).request
            : request.recovery;
    job.postResult([this, request, recovery, dataset, loadedRecording, iteration] {
        if (dataset != m_datasetStore.getDataset())
            m_datasetStore.setDataset(dataset, request.data);
        m_faultEditor.setNewFaultKind(request.faults.back().getSimulatedKind());
        m_editor.editDocument(tr("Open %1").arg(loadedRecording->title), [&](DocumentState& state) {
            Annotations stored = m_annotations.findAnnotations(*loadedRecording);
            stored.faults.append_range(request.faults);
            state = {{stored.faults,
                      request.seed,
                      dataset->layout,
                      recovery,
                      request.classifier,
                      stored.rejectedFindings,
                      false,
                      {}},
                     loadedRecording};
        });
        m_cursor.selectIteration(iteration);
    });
}

void AppStateLoader::showFiles(const LoadedRecordingPtr& loadedRecording, const Faults& faults)
{
    if (!m_datasetStore.getDataset())
        m_datasetStore.setDataset(std::make_shared<Dataset>(createDemoDataset()), {});
    m_faultEditor.setNewFaultKind(faults.empty() ? std::nullopt : faults.back().getSimulatedKind());
    showRecording(loadedRecording, faults);
}

void AppStateLoader::showRecording(const LoadedRecordingPtr& loadedRecording, const Faults& faults,
                                   const QString& classifier)
{
    m_editor.editDocument(tr("Open %1").arg(loadedRecording->title), [&](DocumentState& state) {
        const Annotations stored = m_annotations.findAnnotations(*loadedRecording);
        if (state.loadedRecording &&
            getDirectory(*state.loadedRecording) != getDirectory(*loadedRecording)) // may be another array
            state.geometryPath.clear();
        if (state.recovery.method == Method::Autoencoder &&
            state.recovery.modelPath == getDefaultAutoencoder(state.loadedRecording))
            state.recovery.modelPath = getDefaultAutoencoder(loadedRecording);
        state.loadedRecording = loadedRecording;
        state.layout = loadedRecording->layout;
        state.classifier = classifier.isEmpty() ? state.classifier : classifier;
        state.rejectedFindings = stored.rejectedFindings;
        // Stored annotations take precedence over `faults`.
        state.faults = stored.faults.empty() || !areFaultsValid(stored.faults, *loadedRecording->recording)
                           ? faults
                           : stored.faults;
    });
}

} // namespace micmend
