#pragma once

#include "app/gui/state/AnnotationStore.h"
#include "app/gui/state/DatasetStore.h"
#include "app/gui/state/FaultEditor.h"
#include "app/gui/state/IterationCursor.h"
#include "app/gui/state/StudyRunList.h"
#include "app/gui/state/TakeList.h"
#include "core/dataset/AmbiguityError.h"

namespace micmend {

/// Returns the initial kind of new faults for `source`: Dead for a clip of a data set, and nullopt (marked
/// as real) for a user's file, into which faults are injected only on request.
std::optional<FaultKind> getDefaultFaultKind(const LoadedRecording& loadedRecording);

/// Returns the default RecoveryRequest::modelPath of the autoencoder: on the demo set a model that shows
/// over-recovery, and otherwise an empty string. `loadedRecording` may be null.
QString getDefaultAutoencoder(const LoadedRecordingPtr& loadedRecording);

/// Loads files, data sets and clips in a background job. A new request cancels the running one.
class AppStateLoader : public QObject {
    Q_OBJECT

public:
    AppStateLoader(DocumentEditor& editor, FaultEditor& faultEditor, AnnotationStore& annotations,
                   DatasetStore& datasetStore, StudyRunList& runs, IterationCursor& cursor, TakeList& takes);

    /// Opens `paths` (audio files, one directory of a data set or of takes, or study files; the demo if
    /// empty), and applies `faults` to the recording that is displayed.
    void openPaths(const QStringList& paths, const Faults& faults = {});

    /// Like openDataset(), but detects the layout, and applies `faults` to the first clip.
    void openDirectory(const DatasetRequest& request, const Faults& faults = {});

    /// Lists the takes of `directory`, opens the first that is readable, and applies `faults` to it.
    void openTakes(const QString& directory, const Faults& faults = {});

    /// Opens the take at `index` of the TakeList.
    void openTake(int index);

    /// Loads the data set of `request` and opens its first clip.
    void openDataset(const DatasetRequest& request);

    /// Opens the clip `name` of the open data set, or the clip at `time` if that is valid.
    void openClip(const QString& name, const QDateTime& time = {});

    /// Opens the data set of `request`, and the recording of `locator`, which is a clip of it or has files.
    void openRecording(const RecordingLocator& locator, const DatasetRequest& request);

    /// Opens `clipName` at `iteration`, with the faults, method and classifier of `request`.
    void openStudyClip(const StudyRequest& request, const QString& clipName, int iteration);

    /// Selects the stop iteration of the current run. Unless the user's own audio is open, also opens the
    /// run's most over-recovered clip, or the demo if that fails. Returns true if it tries to open the clip.
    bool adoptStudySettings();

    [[nodiscard]] bool isLoading() const { return m_jobRunner.isBusy(); }
    JobRunner& getJobRunner() { return m_jobRunner; }

signals:
    /// `paths` are the absolute paths of the audio files or the data set directory.
    void pathsOpened(const QStringList& paths);

    /// Emitted before the first take of a directory opens.
    void takesListed();

    /// Emitted before `error` is reported, so that the user can complete `request`.
    void ambiguityFound(const micmend::DatasetRequest& request, const micmend::AmbiguityError& error);

private:
    void loadDataset(const std::function<Dataset()>& loadFunction, const DatasetRequest& request,
                     const Faults& faults);

    /// The job of openStudyClip(). `loaded` is the data set of `request`, or null.
    void loadStudyClip(const StudyRequest& request, const QString& clipName, int iteration,
                       const std::shared_ptr<const Dataset>& loaded, const JobContext& job);

    /// Shows a recording that is no clip of a data set.
    void showFiles(const LoadedRecordingPtr& loadedRecording, const Faults& faults);

    /// An empty `classifier` keeps the current one.
    void showRecording(const LoadedRecordingPtr& loadedRecording, const Faults& faults,
                       const QString& classifier = {});

    DocumentEditor& m_editor;
    FaultEditor& m_faultEditor;
    AnnotationStore& m_annotations;
    DatasetStore& m_datasetStore;
    StudyRunList& m_runs;
    IterationCursor& m_cursor;
    TakeList& m_takes;
    JobRunner m_jobRunner;
};

} // namespace micmend
