#include "core/dataset/SinsDataset.h"

#include "core/audio/AudioFileReader.h"
#include "core/dataset/SinsLabels.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <utility>

namespace micmend {
namespace {

using NodeStreams = std::vector<std::pair<int, std::shared_ptr<const SinsStream>>>;

constexpr Index clipLength = Index{clipSeconds} * sinsSampleRate;
constexpr Index segmentLength = Index{600} * sinsSampleRate;

QRegularExpressionMatch matchSinsName(const QString& path)
{
    static const QRegularExpression pattern(
        R"((?:^|/)Node(\d+)_(\d{4})(\d\d)(\d\d)_(\d\d)(\d\d)(\d\d)_(\d{3})_audio\.wav$)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(path);
}

std::map<int, std::vector<SinsFile>> groupFilesByNode(const DirectoryListing& listing)
{
    std::map<int, std::vector<SinsFile>> nodes;
    for (const QString& path : listing.audioFiles) {
        const QRegularExpressionMatch match = matchSinsName(path);
        const auto parseGroup = [&](int group) { return match.capturedView(group).toInt(); };
        const QDateTime start({parseGroup(2), parseGroup(3), parseGroup(4)},
                              {parseGroup(5), parseGroup(6), parseGroup(7), parseGroup(8)}, Qt::UTC);
        if (match.hasMatch() && start.isValid())
            nodes[parseGroup(1)].push_back({listing.root.filePath(path), toTimestamp(start)});
    }
    for (auto& [node, files] : nodes) {
        std::ranges::stable_sort(files, {}, &SinsFile::nominalStart);
        files.erase(std::ranges::unique(files, {}, &SinsFile::nominalStart).begin(),
                    files.end()); // duplicate copies
    }
    return nodes;
}

/// All files of a node are 16-bit with equal header sizes, so their lengths follow from the file sizes.
std::shared_ptr<const SinsStream> createStream(std::vector<SinsFile> files, Dataset& dataset)
{
    std::optional<AudioFormat> format;
    qint64 headerBytes = 0;
    for (auto file = files.begin(); !format; ++file) {
        try {
            format = AudioFileReader(file->path).getFormat();
            headerBytes = QFileInfo(file->path).size() - format->length * format->channelCount * 2;
        } catch (const Error&) {
            if (file + 1 == files.end())
                throw;
        }
    }
    for (SinsFile& file : files) {
        file.length = (QFileInfo(file.path).size() - headerBytes) / (Index{2} * format->channelCount);
        if (file.length <= 0)
            dataset.missingData.append(extractFileName(file.path).toString());
    }
    std::erase_if(files, [](const SinsFile& file) { return file.length <= 0; });
    return std::make_shared<SinsStream>(std::move(files), format->channelCount);
}

/// Searches for living_labels.csv in `listing`, then in up to three ancestor directories and their
/// annotation/ subdirectories. Returns an empty string if it is not found.
QString findLabelsFile(const DirectoryListing& listing)
{
    const QString name = "living_labels.csv";
    for (const QString& table : listing.tableFiles) {
        if (extractFileName(table).compare(name, Qt::CaseInsensitive) == 0)
            return listing.root.filePath(table);
    }
    QDir ancestor = listing.root;
    for (int level = 0; level < 3 && ancestor.cdUp(); ++level) {
        for (const QString& path : {ancestor.filePath(name), ancestor.filePath("annotation/" + name)}) {
            if (QFile::exists(path))
                return path;
        }
    }
    return {};
}

/// Without labels, each hour of the recorded time is a session.
std::vector<SinsInterval> createHourlyIntervals(const NodeStreams& streams)
{
    constexpr double secondsPerHour = 3600;
    std::map<Timestamp, SinsInterval> hours;
    for (const auto& [node, stream] : streams) {
        for (const SinsStream::ContiguousSegment& segment : stream->getSegments()) {
            for (auto index = static_cast<Index>(segment.start / secondsPerHour);
                 static_cast<double>(index) * secondsPerHour < segment.end; ++index) {
                const Timestamp start = static_cast<double>(index) * secondsPerHour;
                hours[start] = {{}, start, start + secondsPerHour};
            }
        }
    }
    return hours | std::views::values | std::ranges::to<std::vector>();
}

/// Creates a clip of up to `length` samples from one node, or from the first microphone of several nodes.
/// Returns nullopt if any stream has fewer than `clipLength` contiguous samples from `start`.
std::optional<Clip> createClipAt(const NodeStreams& streams, Timestamp start, Index length)
{
    Clip clip;
    std::vector<RecordingPtr> nodes;
    for (const auto& [node, stream] : streams) {
        IndexRange samples = stream->findSamplesFrom(start);
        if (samples.getLength() < clipLength)
            return std::nullopt;
        samples.end = std::min(samples.end, samples.begin + length);
        nodes.push_back(stream->createRecording(samples));
        clip.files.append(stream->getPaths(samples));
    }
    clip.name = formatTimestamp(start) +
                (streams.size() == 1 ? QString(" Node%1").arg(streams.front().first) : QString());
    clip.startTime = toDateTime(start);
    clip.node = streams.size() == 1 ? streams.front().first : -1;
    clip.openAudio = [nodes = std::move(nodes)] {
        return nodes.size() == 1 ? nodes.front() : mergeFirstChannels(nodes);
    };
    return clip;
}

void addClips(Dataset& dataset, const std::vector<NodeStreams>& sources, const SinsInterval& interval)
{
    const QString session = dataset.provenance.id + '/' + formatTimestamp(interval.start);
    const auto clipCount = static_cast<Index>((interval.end - interval.start) / clipSeconds);
    for (Index index = 0; index < clipCount; ++index) {
        for (const NodeStreams& source : sources) {
            if (std::optional<Clip> clip = createClipAt(
                    source, interval.start + static_cast<double>(index * clipSeconds), clipLength)) {
                clip->label = interval.label;
                clip->session = session;
                dataset.clips.push_back(std::move(*clip));
            }
        }
    }
}

/// Selects the nodes of Shiroma et al. (2, 4, 6, 8), substituting other living-room nodes for absent ones.
QList<int> selectDefaultNodes(const QList<int>& available)
{
    QList<int> nodes{2, 4, 6, 8, 1, 3, 7};
    nodes.removeIf([&](int node) { return !available.contains(node); });
    nodes = (nodes.isEmpty() ? available : nodes).mid(0, 4);
    std::ranges::sort(nodes);
    return nodes;
}

std::vector<SinsInterval> loadIntervals(Dataset& dataset, const QString& labelsFile,
                                        const NodeStreams& streams)
{
    if (labelsFile.isEmpty()) {
        dataset.notices.append(
            Tr::tr("The clips have no labels. Put annotation/living_labels.csv from the SINS "
                   "repository in this directory, or select a room's label file."));
        dataset.derivation.sessions = Tr::tr("each hour");
        return createHourlyIntervals(streams);
    }
    std::vector<SinsInterval> intervals = readSinsLabels(labelsFile);
    dataset.derivation = {extractFileName(labelsFile).toString(), Tr::tr("each labeled interval"), {}};
    for (const SinsInterval& interval : intervals) {
        dataset.classes.append(interval.label);
        dataset.activities.push_back({interval.label, toDateTime(interval.start), toDateTime(interval.end)});
    }
    dataset.classes.removeDuplicates();
    dataset.classes.sort();
    return intervals;
}

} // namespace

bool isRawSins(const DirectoryListing& listing)
{
    return std::ranges::any_of(listing.audioFiles, [](const QString& path) {
        return path.endsWith("_audio.wav", Qt::CaseInsensitive) && matchSinsName(path).hasMatch();
    });
}

Dataset readRawSins(const DirectoryListing& listing, const DatasetRequest& request)
{
    Dataset dataset;
    dataset.provenance = {"sins", "SINS"};
    dataset.layout = request.layout;
    dataset.missingData = listing.brokenLinks;
    std::map<int, std::vector<SinsFile>> files = groupFilesByNode(listing);
    dataset.availableNodes = files | std::views::keys | std::ranges::to<QList<int>>();
    dataset.selectNodes(request.nodes, selectDefaultNodes(dataset.availableNodes));

    NodeStreams streams;
    std::vector<NodeStreams> sources;
    for (const int node : std::as_const(dataset.nodes)) {
        streams.emplace_back(node, createStream(std::move(files[node]), dataset));
        sources.push_back({streams.back()});
        for (const auto& [previous, next] : streams.back().second->getSegments() | std::views::pairwise)
            dataset.missingData.append(QString("Node%1 %2 – %3")
                                           .arg(node)
                                           .arg(formatTimestamp(previous.end), formatTimestamp(next.start)));
    }
    if (dataset.layout == Layout::Distributed)
        sources = {streams};

    if (dataset.nodes.isEmpty())
        throw Error(Tr::tr("%1 holds no audio files.").arg(listing.root.path()));

    // Nodes 9 to 13 are in other rooms, which the living room's labels do not describe.
    const bool shouldSearchLabels = request.labelsFile.isEmpty() && std::ranges::max(dataset.nodes) <= 8;
    for (const SinsInterval& interval :
         loadIntervals(dataset, shouldSearchLabels ? findLabelsFile(listing) : request.labelsFile, streams))
        addClips(dataset, sources, interval);

    dataset.getSegmentAt = [sources](const QDateTime& time) {
        for (const NodeStreams& source : sources) {
            if (std::optional<Clip> clip = createClipAt(source, toTimestamp(time), segmentLength))
                return *clip;
        }
        throw Error(Tr::tr("Nothing was recorded at %1.").arg(formatTimestamp(toTimestamp(time))));
    };
    return dataset;
}

} // namespace micmend
