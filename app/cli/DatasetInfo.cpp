// The info command for a directory: reports how a data set was read.

#include "app/cli/Commands.h"
#include "app/common/Console.h"
#include "core/base/Json.h"
#include "core/dataset/DatasetLoader.h"

#include <map>

namespace micmend::cli {
namespace {

constexpr qsizetype maxListedMissingFiles = 20;

struct ClipCounts {
    std::map<QString, int> byClass;
    std::map<int, int> byFold;
    std::map<Subset, int> bySubset;

    explicit ClipCounts(const Dataset& dataset)
    {
        for (const QString& label : dataset.classes)
            byClass[label] = 0;
        for (const Clip& clip : dataset.clips) {
            ++byClass[clip.label];
            ++byFold[clip.fold];
            ++bySubset[clip.subset];
        }
        byClass.erase(QString());
        byFold.erase(0);
        bySubset.erase(Subset::None);
    }
};

QJsonObject serializeDataset(const Dataset& dataset, const ClipCounts& counts)
{
    QJsonObject classes;
    for (const auto& [label, count] : counts.byClass)
        classes[label] = count;
    QJsonObject folds;
    for (const auto& [fold, count] : counts.byFold)
        folds[QString::number(fold)] = count;
    QJsonObject subsets;
    for (const auto& [subset, count] : counts.bySubset)
        subsets[getEnumName(subset)] = count;
    QJsonArray remainders;
    for (const Clip& clip : dataset.remainders)
        remainders.append(clip.name);
    const auto toJsonText = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{"clips", qint64{std::ssize(dataset.clips)}},
            {"missing", dataset.missingData.size()},
            {"classes", classes},
            {"sessions", dataset.getSessions().size()},
            {"folds", folds},
            {"subsets", subsets},
            {"derivation", QJsonObject{{"labels", toJsonText(dataset.derivation.labels)},
                                       {"sessions", toJsonText(dataset.derivation.sessions)},
                                       {"folds", toJsonText(dataset.derivation.folds)}}},
            {"nodes", toJsonArray(dataset.availableNodes)},
            {"layout", getEnumName(dataset.layout)},
            {"data", dataset.provenance.toJson()},
            {"missing_files", toJsonArray(dataset.missingData)},
            {"remainders", remainders},
            {"warnings", toJsonArray(dataset.notices)}};
}

void printCounts(const Dataset& dataset, const ClipCounts& counts)
{
    std::vector<QStringList> rows{{Tr::tr("Sessions"), QString::number(dataset.getSessions().size())},
                                  {Tr::tr("Missing"), QString::number(dataset.missingData.size())},
                                  {Tr::tr("Clips"), QString::number(dataset.clips.size())}};
    for (const auto& [label, count] : counts.byClass)
        rows.push_back({"  " + label, QString::number(count)});
    for (const auto& [fold, count] : counts.byFold)
        rows.push_back({Tr::tr("Fold %1").arg(fold), QString::number(count)});
    for (const auto& [subset, count] : counts.bySubset)
        rows.push_back({Tr::tr("Subset %1").arg(getEnumName(subset)), QString::number(count)});
    if (!dataset.remainders.empty())
        rows.push_back({Tr::tr("File ends shorter than a clip"), QString::number(dataset.remainders.size())});
    printTable(rows);
}

} // namespace

void printDatasetInfo(const Options& options)
{
    DatasetRequest request = options.request.data;
    request.directory = options.inputs.first();
    request.layout = options.layout.value_or(Layout::Array);
    const Dataset dataset = openDataset(request);
    printWarnings(dataset.notices);
    const ClipCounts counts(dataset);
    if (options.isJson) {
        printJson(serializeDataset(dataset, counts));
        return;
    }
    printLine(Tr::tr("Data: %1.").arg(translateProvenance(dataset.provenance.description)));
    printLine(dataset.derivation.formatLines().join('\n'));
    printCounts(dataset, counts);
    for (const QString& name : dataset.missingData.mid(0, maxListedMissingFiles))
        printLine(Tr::tr("Missing: %1").arg(name));
    if (dataset.missingData.size() > maxListedMissingFiles)
        printLine(Tr::tr("Add --json to list all that are missing."));
}

} // namespace micmend::cli
