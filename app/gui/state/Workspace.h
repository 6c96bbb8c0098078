#pragma once

#include "app/gui/state/ViewState.h"
#include "core/detection/Finding.h"
#include "core/study/RecordingLocator.h"
#include "core/study/StudyResult.h"

#include <QJsonObject>

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

namespace micmend {

inline constexpr auto workspaceSuffix = ".mmwork";

/// The user's settings for the open recording.
struct RecordingSettings {
    Faults faults;
    std::uint64_t seed = defaultFaultSeed;
    Layout layout = Layout::Distributed;
    RecoveryRequest recovery;
    QString classifier = defaultClassifier;
    Findings rejectedFindings = {};    ///< detected faults that the user has rejected
    bool isMethodUserSelected = false; ///< if true, exports skip automatic method selection
    QString geometryPath = {};         ///< empty selects the SINS node geometry
    std::map<QString, double> repairValues =
        {}; ///< the repair algorithms' options that the user set, by name

    bool operator==(const RecordingSettings&) const = default;
};

/// The marked faults and rejected findings of one recording, which need not be open.
struct Annotations {
    QString title;
    QStringList files;
    Faults faults;
    Findings rejectedFindings;
    QString fingerprint = {}; ///< identifies the audio after its files have moved

    bool operator==(const Annotations&) const = default;
};

struct SavedRun {
    StudyResult result;
    bool isPinned = false;
    bool isShown = false;
};

/// The persistent GUI state. Paths are absolute in memory, and relative to the workspace file on disk.
struct Workspace {
    static constexpr int formatVersion = 2;

    DatasetRequest dataset;
    RecordingLocator source;
    RecordingSettings settings;
    std::vector<Annotations> annotations;
    std::vector<SavedRun> runs;
    ViewState view;
    TimeFrequencyRegion viewport;
    int iteration = 0;
    QString originalPath;        ///< in an autosave: the workspace's own path, or empty if it has none
    QString takesDirectory = {}; ///< empty unless a directory is open as takes
    TimeFrequencyRegion repairViewport = {};

    /// Calls `transformPath` on every non-empty path.
    void transformPaths(const std::function<void(QString&)>& transformPath);

    /// Returns the first required file or directory that does not exist, or an empty string.
    [[nodiscard]] QString findMissingPath() const;

    /// Replaces `oldPath` by `newPath`. Other missing paths are moved by the same offset if the resulting
    /// path exists.
    void relocatePath(const QString& oldPath, const QString& newPath);
};

// Convert to and from the JSON of a file at `path`, to which the stored paths are relative.
QJsonObject serializeWorkspace(Workspace workspace, const QString& path);
Workspace parseWorkspace(const QJsonValue& json, const QString& path);

// Convert between an absolute path and its form in the file `filePath`.
QString toStoredPath(const QString& absolutePath, const QString& filePath);
QString resolveStoredPath(const QString& storedPath, const QString& filePath);

/// Throws Error with the byte offset if `text` is not valid JSON.
QJsonObject parseJsonObject(const QByteArray& text);

void saveWorkspace(Workspace workspace, const QString& path);
Workspace loadWorkspace(const QString& path);

} // namespace micmend
