#include "core/dataset/FileDataset.h"

#include "core/base/StringFormat.h"

#include <QHash>

#include <algorithm>
#include <ranges>
#include <set>

namespace micmend {
namespace {

struct NodeName {
    int node = -1;
    QString scene; ///< the file stem without `Node<N>`
};

QString extractStem(QStringView name)
{
    const QStringView relativeName = name.startsWith(u"audio/", Qt::CaseInsensitive) ? name.sliced(6) : name;
    return relativeName.left(relativeName.lastIndexOf(u'.')).toString();
}

NodeName parseNodeName(const QString& name)
{
    const QString stem = extractStem(name);
    const qsizetype keywordIndex = stem.lastIndexOf(u"node", -1, Qt::CaseInsensitive);
    qsizetype end = keywordIndex + 4;
    while (keywordIndex >= 0 && end < stem.size() && stem[end].isDigit())
        ++end;
    if (keywordIndex < 0 || end == keywordIndex + 4)
        return {-1, stem};
    qsizetype begin = keywordIndex;
    for (const QStringView prefix : {QStringView(u"dev"), QStringView(u"eval")}) {
        if (QStringView(stem).first(keywordIndex).endsWith(prefix, Qt::CaseInsensitive))
            begin -= prefix.size();
    }
    return {QStringView(stem).sliced(keywordIndex + 4, end - keywordIndex - 4).toInt(),
            stem.first(begin) + stem.mid(end < stem.size() && stem[end].isLetter() ? end : end + 1)};
}

Clip createClip(const ManifestEntry& file, const QString& name, const QString& scene,
                const QStringList& paths, const DatasetProvenance& provenance)
{
    const auto openAudio = [paths] {
        std::vector<RecordingPtr> nodes;
        for (const QString& path : paths)
            nodes.push_back(openRecording({path}));
        return nodes.size() == 1 ? nodes.front() : mergeFirstChannels(std::move(nodes));
    };
    return {name,      file.label, provenance.id + '/' + (file.session.isEmpty() ? scene : file.session),
            file.fold, paths,      {},
            openAudio, file.subset};
}

void addScenes(Dataset& dataset, const std::vector<ManifestEntry>& files, const std::vector<NodeName>& names)
{
    QHash<QString, QStringList> pathsByScene;
    std::vector<std::size_t> firstFiles;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const qsizetype nodeIndex = dataset.nodes.indexOf(names[index].node);
        if (nodeIndex < 0 || files[index].path.isEmpty())
            continue;
        QStringList& paths = pathsByScene[names[index].scene];
        if (paths.isEmpty())
            firstFiles.push_back(index);
        paths.resize(dataset.nodes.size());
        paths[nodeIndex] = files[index].path;
    }
    for (const std::size_t index : firstFiles) {
        const QString& scene = names[index].scene;
        if (const QStringList paths = pathsByScene[scene]; !paths.contains(QString()))
            dataset.clips.push_back(createClip(files[index], scene, scene, paths, dataset.provenance));
    }
    if (const auto incompleteCount = static_cast<int>(firstFiles.size() - dataset.clips.size());
        incompleteCount > 0)
        dataset.notices.append(
            Tr::tr("Scenes skipped because they lack one of the nodes: %1.").arg(incompleteCount));
}

/// Appends the 10 s clips of `file`, which is `seconds` long, and its remainder to `dataset`.
void addSegments(Dataset& dataset, const Clip& file, double seconds)
{
    constexpr double minRemainderSeconds = 0.1;
    for (Index start = 0; static_cast<double>(start) + minRemainderSeconds <= seconds; start += clipSeconds) {
        const bool isWhole = static_cast<double>(start + clipSeconds) <= seconds;
        Clip& clip = (isWhole ? dataset.clips : dataset.remainders).emplace_back(file);
        clip.name += QString("@%1-%2").arg(start).arg(isWhole ? QString::number(start + clipSeconds)
                                                              : formatDecimal(seconds, 1));
        clip.openAudio = [openFile = file.openAudio, start] {
            const RecordingPtr recording = openFile();
            const Index rate = recording->getSampleRate();
            return sliceRecording(recording, {start * rate, (start + clipSeconds) * rate});
        };
    }
}

/// Splits the clips of 20 s or more. An unreadable file remains one clip, so that a study reports it.
void splitLongClips(Dataset& dataset)
{
    // Published data sets have many files of one size and duration. Only the first headers are read.
    constexpr int maxProbesPerSize = 32;
    QHash<qint64, int> shortFileCountBySize;
    QStringList unreadable;
    for (Clip& file : std::exchange(dataset.clips, {})) {
        int& shortFileCount = shortFileCountBySize[QFileInfo(file.files.first()).size()];
        double seconds = 0;
        try {
            if (shortFileCount < maxProbesPerSize)
                seconds = file.openAudio()->getDurationSeconds();
            shortFileCount += seconds < 2 * clipSeconds ? 1 : 0;
        } catch (const Error&) {
            unreadable.append(file.name);
        }
        if (seconds < 2 * clipSeconds)
            dataset.clips.push_back(std::move(file));
        else
            addSegments(dataset, file, seconds);
    }
    if (!unreadable.isEmpty())
        dataset.notices.append(Tr::tr("Files that cannot be read: %1 (%2).")
                                   .arg(QString::number(unreadable.size()), formatTruncatedList(unreadable)));
}

/// Selects nodes if at least half of the files have a node number, and reports the minority of the files.
void selectFileNodes(Dataset& dataset, const std::vector<ManifestEntry>& files,
                     const std::vector<NodeName>& names, const DatasetRequest& request)
{
    std::set<int> nodes;
    QStringList nodeFiles;
    QStringList otherFiles;
    for (const auto& [file, name] : std::views::zip(files, names)) {
        if (name.node >= 0)
            nodes.insert(name.node);
        if (!file.path.isEmpty())
            (name.node >= 0 ? nodeFiles : otherFiles).append(file.name);
    }
    const bool hasNodes = !nodes.empty() && nodeFiles.size() >= otherFiles.size();
    if (hasNodes)
        dataset.availableNodes = {nodes.begin(), nodes.end()};
    if (hasNodes || !request.nodes.isEmpty())
        dataset.selectNodes(request.nodes, dataset.availableNodes);

    const QStringList& minority = hasNodes ? otherFiles : nodeFiles;
    if (!minority.isEmpty() && (dataset.layout == Layout::Distributed || !request.nodes.isEmpty()))
        dataset.notices.append(
            (hasNodes ? Tr::tr("Files skipped because their names lack Node<N>: %1 (%2).")
                      : Tr::tr("Files not grouped by Node<N>, because most files lack it: %1 (%2)."))
                .arg(QString::number(minority.size()), formatTruncatedList(minority)));
}

} // namespace

Dataset createFileDataset(const Manifest& manifest, const DatasetProvenance& provenance,
                          const DatasetRequest& request)
{
    Dataset dataset;
    dataset.provenance = provenance;
    dataset.layout = request.layout;
    dataset.derivation = manifest.derivation;
    std::vector<NodeName> names;
    std::set<QString> classes;
    for (const ManifestEntry& file : manifest.files) {
        names.push_back(parseNodeName(file.originalName.isEmpty() ? file.name : file.originalName));
        classes.insert(file.label);
        if (file.path.isEmpty())
            dataset.missingData.append(file.name);
    }
    classes.erase(QString());
    dataset.classes = {classes.begin(), classes.end()};

    selectFileNodes(dataset, manifest.files, names, request);
    if (!dataset.nodes.isEmpty() && dataset.layout == Layout::Distributed) {
        addScenes(dataset, manifest.files, names);
    } else {
        for (const auto& [file, name] : std::views::zip(manifest.files, names)) {
            if (file.path.isEmpty() || (!request.nodes.isEmpty() && !request.nodes.contains(name.node)))
                continue;
            dataset.clips.push_back(
                createClip(file, extractStem(file.name), name.scene, {file.path}, provenance));
            dataset.clips.back().node = name.node;
        }
    }
    splitLongClips(dataset);
    return dataset;
}

} // namespace micmend
