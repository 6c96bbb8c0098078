#pragma once

#include "core/base/ProvenanceText.h"
#include "core/spatial/ChannelDelays.h"
#include "core/spatial/Layout.h"

#include <QDateTime>
#include <QJsonObject>
#include <QMap>

#include <functional>
#include <optional>
#include <vector>

namespace micmend {

inline constexpr int dcaseFoldCount = 4;
inline constexpr int clipSeconds = 10;

/// A part of a data set's published train/validation/test split.
enum class Subset { None, Training, Validation, Test };

template <>
inline constexpr std::array enumNames<Subset>{"none", "training", "validation", "test"};

struct Clip {
    QString name;
    QString label;       ///< empty if unlabeled
    QString session;     ///< `provenance-id/session`; the unit of session-wise splits
    int fold = 0;        ///< 1-based index of its published test fold; 0 if none
    QStringList files;   ///< source file paths
    QDateTime startTime; ///< wall-clock time, stored as UTC; invalid if unknown
    std::function<RecordingPtr()> openAudio;
    Subset subset = Subset::None;
    int node = -1; ///< the node that recorded a clip of the array layout; −1 if unknown
};

struct OpenedClip {
    RecordingPtr recording;
    ChannelDelays delays; ///< the inter-channel delays that were compensated
};

/// Opens the audio of `clip`. If `layout` is Layout::Distributed, time-aligns its channels.
OpenedClip openClip(const Clip& clip, Layout layout);

/// Identifies the source of a data set's audio.
struct DatasetProvenance {
    QString id; ///< independent of the data set's path
    QString description;
    bool isSimulated = false;

    [[nodiscard]] bool isSimulatedHome() const { return isSimulated && !id.contains("arrays"); }

    /// Returns true for raw SINS recordings and for their DCASE 2018 derivative.
    [[nodiscard]] bool isRealSins() const
    {
        return !isSimulated && (id == "sins" || id.startsWith("dcase2018"));
    }

    [[nodiscard]] QJsonObject toJson() const;
    static DatasetProvenance fromJson(const QJsonValue& json);
};

/// The value of DatasetRequest::labelColumn or DatasetRequest::sessionColumn that selects no column.
inline constexpr auto noColumn = "none";

/// Maps class names of a data set to new names, such as those of a model.
using ClassMap = QMap<QString, QString>;

/// Parameters of openDataset().
struct DatasetRequest {
    QString directory;
    Layout layout = Layout::Array;
    QList<int> nodes = {};   ///< empty for the default nodes
    QString labelsFile = {}; ///< empty to search `directory`

    // A heading or 1-based column number of the manifest; without a manifest, a 1-based directory level.
    // Empty to detect it.
    QString labelColumn = {};
    QString sessionColumn = {};

    ClassMap classMap = {};

    /// Returns the equivalent command-line arguments. An empty `directory` gives `--demo`.
    [[nodiscard]] QStringList toArguments() const;

    bool operator==(const DatasetRequest&) const = default;
};

/// Parses a list of node numbers such as `2,4,6,8`. Throws Error if an item is not an integer.
QList<int> parseNodes(const QString& text);
QString formatNodes(const QList<int>& nodes);

/// Describes the sources of a data set's metadata, as translated text. A field is empty if it has no source.
struct DatasetDerivation {
    QString labels;
    QString sessions; ///< if empty, each file or scene is a session
    QString folds;    ///< of the folds or subsets

    /// Returns one sentence per field, for display.
    [[nodiscard]] QStringList formatLines() const;
};

/// A labeled wall-clock interval of a continuous recording.
struct ActivityInterval {
    QString label;
    QDateTime start;
    QDateTime end;
};

/// A list of clips in one layout. No audio is read until a clip is opened.
struct Dataset {
    DatasetProvenance provenance;
    Layout layout = Layout::Array;
    QStringList classes; ///< sorted
    std::vector<Clip> clips;
    QStringList missingData;   ///< files that are listed but absent, and gaps in a stream
    QStringList notices;       ///< warnings from loading, for display
    QList<int> availableNodes; ///< empty if the file names contain no node numbers
    QList<int> nodes;          ///< the selected nodes

    QStringList unmappedClasses; ///< `classes` before DatasetRequest::classMap was applied
    DatasetDerivation derivation;
    std::vector<Clip> remainders;             ///< the ends of long files that are shorter than a clip
    std::vector<ActivityInterval> activities; ///< of a continuous recording, sorted by start time

    /// Set only for continuous recordings. Returns up to 10 minutes of audio from the given wall-clock time.
    /// Throws Error if there is no recording at that time.
    std::function<Clip(const QDateTime&)> getSegmentAt;

    [[nodiscard]] Dataset filterClips(const std::function<bool(const Clip&)>& predicate) const;

    /// Returns the distinct session names, sorted.
    [[nodiscard]] QStringList getSessions() const;

    /// Returns the distinct published folds, sorted.
    [[nodiscard]] QList<int> getFolds() const;

    /// Returns true if there are at least two published folds, and every clip is in one.
    [[nodiscard]] bool hasCompleteFolds() const;

    /// Sets `nodes` to `requestedNodes`, or to `defaultNodes` if that is empty. Throws Error if a node is
    /// unavailable or duplicated, or if the distributed layout gets fewer than two nodes.
    void selectNodes(const QList<int>& requestedNodes, const QList<int>& defaultNodes);
};

/// Writes `directory`/origin.json, which distinguishes simulator output from real recordings.
void saveProvenance(const DatasetProvenance& provenance, const QString& directory);
std::optional<DatasetProvenance> loadProvenance(const QString& directory);

} // namespace micmend
