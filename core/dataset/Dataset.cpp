#include "core/dataset/Dataset.h"

#include "core/base/Files.h"
#include "core/base/Json.h"

#include <QDir>

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

namespace micmend {
namespace {

QString getProvenancePath(const QString& directory)
{
    return QDir(directory).filePath("origin.json");
}

} // namespace

QList<int> parseNodes(const QString& text)
{
    QList<int> nodes;
    for (const QString& part : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        nodes.append(part.toInt(&isNumber));
        if (!isNumber)
            throw Error(Tr::tr("“%1” is not a list of nodes. Write numbers, as in 2,4,6,8.").arg(text));
    }
    return nodes;
}

QString formatNodes(const QList<int>& nodes)
{
    QStringList numbers;
    for (const int node : nodes)
        numbers.append(QString::number(node));
    return numbers.join(',');
}

QStringList DatasetRequest::toArguments() const
{
    QStringList arguments{directory.isEmpty() ? "--demo" : directory, "--layout", getEnumName(layout)};
    if (!nodes.isEmpty())
        arguments << "--nodes" << formatNodes(nodes);
    if (!labelsFile.isEmpty())
        arguments << "--labels" << labelsFile;
    if (!labelColumn.isEmpty())
        arguments << "--label-column" << labelColumn;
    if (!sessionColumn.isEmpty())
        arguments << "--session-column" << sessionColumn;
    for (const auto& [source, target] : classMap.asKeyValueRange())
        arguments << "--map-class" << source + '=' + target;
    return arguments;
}

QStringList DatasetDerivation::formatLines() const
{
    return {labels.isEmpty() ? Tr::tr("Labels: none.") : Tr::tr("Labels: %1.").arg(labels),
            Tr::tr("Sessions: %1.").arg(sessions.isEmpty() ? Tr::tr("each file or scene") : sessions),
            folds.isEmpty() ? Tr::tr("Published split: none.") : Tr::tr("Published split: %1.").arg(folds)};
}

OpenedClip openClip(const Clip& clip, Layout layout)
{
    RecordingPtr recording = clip.openAudio();
    const SampleFormat format = recording->getFormat().sampleFormat;
    const bool fitsFloat = format.bitDepth <= (format.isFloat ? 32 : 24);
    if (recording->getDurationSeconds() <= 2 * clipSeconds && fitsFloat) // callers read it several times
        recording = loadIntoMemory(*recording);
    const ChannelDelays delays =
        layout == Layout::Distributed ? estimateChannelDelays(*recording) : ChannelDelays{};
    return {alignChannels(std::move(recording), delays), delays};
}

Dataset Dataset::filterClips(const std::function<bool(const Clip&)>& predicate) const
{
    Dataset subset = *this;
    std::erase_if(subset.clips, std::not_fn(predicate));
    std::erase_if(subset.remainders, std::not_fn(predicate));
    return subset;
}

QStringList Dataset::getSessions() const
{
    auto names = clips | std::views::transform(&Clip::session) | std::ranges::to<QStringList>();
    names.removeDuplicates();
    names.sort();
    return names;
}

QList<int> Dataset::getFolds() const
{
    auto folds = clips | std::views::transform(&Clip::fold) | std::ranges::to<std::set>();
    folds.erase(0);
    return {folds.begin(), folds.end()};
}

bool Dataset::hasCompleteFolds() const
{
    return getFolds().size() >= 2 && !std::ranges::contains(clips, 0, &Clip::fold);
}

void Dataset::selectNodes(const QList<int>& requestedNodes, const QList<int>& defaultNodes)
{
    nodes = requestedNodes.isEmpty() ? defaultNodes : requestedNodes;
    for (const int node : std::as_const(nodes)) {
        if (!availableNodes.contains(node))
            throw Error(Tr::tr("The data set has no node %1; available nodes: [%2].")
                            .arg(node)
                            .arg(formatNodes(availableNodes)));
        if (nodes.count(node) > 1)
            throw Error(Tr::tr("Node %1 is listed more than once.").arg(node));
    }
    if (layout == Layout::Distributed && nodes.size() < 2)
        throw Error(Tr::tr("The distributed layout requires at least two nodes; selected nodes: [%1].")
                        .arg(formatNodes(nodes)));
}

QJsonObject DatasetProvenance::toJson() const
{
    return {{"id", id}, {"description", description}, {"simulated", isSimulated}};
}

DatasetProvenance DatasetProvenance::fromJson(const QJsonValue& json)
{
    return {json["id"].toString(), json["description"].toString(), json["simulated"].toBool()};
}

void saveProvenance(const DatasetProvenance& provenance, const QString& directory)
{
    saveFileAtomically(getProvenancePath(directory), QJsonDocument(provenance.toJson()).toJson());
}

std::optional<DatasetProvenance> loadProvenance(const QString& directory)
{
    if (!QFile::exists(getProvenancePath(directory)))
        return std::nullopt;
    return DatasetProvenance::fromJson(parseJson(readFile(getProvenancePath(directory))));
}

} // namespace micmend
