// JSON serialization of Workspace. docs/file-formats.md specifies the format.

#include "app/gui/state/Workspace.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/study/StudyJson.h"

#include <QDir>

#include <algorithm>

namespace micmend {
namespace {

constexpr auto workspaceFormatName = "micmend-workspace";

template <typename Item, typename Serializer>
QJsonArray serializeList(const std::vector<Item>& items, Serializer serializeItem)
{
    QJsonArray json;
    for (const Item& item : items)
        json.append(serializeItem(item));
    return json;
}

template <typename Parser>
auto parseList(const QJsonValue& json, Parser parseItem)
{
    std::vector<std::invoke_result_t<Parser, QJsonValue>> items;
    for (const QJsonValue item : json.toArray())
        items.push_back(parseItem(item));
    return items;
}

template <typename Enum>
Enum parseJsonEnum(const QJsonValue& json)
{
    return parseEnum<Enum>(json.toString());
}

QJsonObject serializeFault(const Fault& fault)
{
    QJsonObject json{{"fault", formatFault(fault)}, {"simulated", fault.isSimulated}, {"note", fault.note}};
    if (!fault.ranges.empty())
        json["ranges"] = serializeList(fault.ranges, [](IndexRange range) {
            return QJsonArray{qint64{range.begin}, qint64{range.end}};
        });
    if (!fault.algorithm.isEmpty())
        json["algorithm"] = fault.algorithm;
    return json;
}

Fault parseFaultObject(const QJsonValue& json)
{
    const QString text = json["fault"].toString();
    // Version 1 has no "simulated": there, a fault has a kind exactly if it is simulated.
    Fault fault =
        json["simulated"].toBool(text.contains(':')) ? parseSimulatedFault(text) : parseMarkedFault(text);
    fault.note = json["note"].toString();
    fault.ranges = parseList(json["ranges"], [](const QJsonValue& range) {
        return IndexRange{range[0].toInteger(), range[1].toInteger()};
    });
    fault.algorithm = json["algorithm"].toString();
    return fault;
}

QJsonObject serializeRepairValues(const std::map<QString, double>& values)
{
    QJsonObject json;
    for (const auto& [name, value] : values)
        json[name] = value;
    return json;
}

std::map<QString, double> parseRepairValues(const QJsonObject& json)
{
    std::map<QString, double> values;
    for (const QString& name : json.keys())
        values[name] = json[name].toDouble();
    return values;
}

QJsonValue serializeRegion(const TimeFrequencyRegion& region)
{
    return QJsonArray{region.seconds.low, region.seconds.high, region.bands.low, region.bands.high};
}

TimeFrequencyRegion parseRegion(const QJsonValue& json)
{
    const auto getCoordinate = [&](int index) { return std::clamp(json[index].toDouble(), -1.0, 1e9); };
    return {{getCoordinate(0), getCoordinate(1)}, {getCoordinate(2), getCoordinate(3)}};
}

QJsonObject serializeLocator(const RecordingLocator& source)
{
    if (!source.isClip())
        return {{"files", toJsonArray(source.files)}};
    return {{"data_set", toJson(source.dataset)},
            {"clip", source.clipName},
            {"time", source.startTime.toString(Qt::ISODateWithMs)},
            {"ridge_split", source.fitSplit ? QJsonValue(getEnumName(*source.fitSplit)) : QJsonValue()}};
}

RecordingLocator parseLocator(const QJsonValue& json)
{
    if (const QStringList files = readJsonStringList(json["files"]); !files.isEmpty())
        return {files};
    return {{},
            parseDatasetRequest(json["data_set"]),
            json["clip"].toString(),
            QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs),
            json["ridge_split"].isString() ? std::optional(parseJsonEnum<TestSplit>(json["ridge_split"]))
                                           : std::nullopt};
}

QJsonObject serializeSettings(const RecordingSettings& settings)
{
    return {{"faults", serializeList(settings.faults, serializeFault)},
            {"rejected", toJson(settings.rejectedFindings)},
            {"seed", QString::number(settings.seed)},
            {"layout", getEnumName(settings.layout)},
            {"recovery", toJson(settings.recovery)},
            {"method_chosen", settings.isMethodUserSelected},
            {"classifier", settings.classifier},
            {"geometry", settings.geometryPath},
            {"repair_options", serializeRepairValues(settings.repairValues)}};
}

RecordingSettings parseSettings(const QJsonValue& json)
{
    return {parseList(json["faults"], parseFaultObject),
            json["seed"].toString().toULongLong(),
            parseJsonEnum<Layout>(json["layout"]),
            parseRecoveryRequest(json["recovery"]),
            json["classifier"].toString(),
            readFindingsFromJson(json["rejected"]),
            json["method_chosen"].toBool(),
            json["geometry"].toString(),
            parseRepairValues(json["repair_options"].toObject())};
}

QJsonObject serializeAnnotations(const Annotations& annotations)
{
    return {{"title", annotations.title},
            {"files", toJsonArray(annotations.files)},
            {"faults", serializeList(annotations.faults, serializeFault)},
            {"rejected", toJson(annotations.rejectedFindings)},
            {"fingerprint", annotations.fingerprint}};
}

Annotations parseAnnotations(const QJsonValue& json)
{
    return {json["title"].toString(), readJsonStringList(json["files"]),
            parseList(json["faults"], parseFaultObject), readFindingsFromJson(json["rejected"]),
            json["fingerprint"].toString()};
}

QJsonObject serializeRun(const SavedRun& run)
{
    return {{"pinned", run.isPinned},
            {"shown", run.isShown},
            {"study", toJson(run.result.header)},
            {"clips", serializeList(run.result.clipResults,
                                    [](const ClipResultPtr& clipResult) { return toJson(*clipResult); })}};
}

SavedRun parseRun(const QJsonValue& json)
{
    StudyResult result{parseStudyHeader(json["study"].toObject()), {}};
    for (const QJsonValue clip : json["clips"].toArray())
        result.clipResults.push_back(
            std::make_shared<ClipResult>(parseClipResult(clip.toObject(), result.header)));
    return {std::move(result), json["pinned"].toBool(), json["shown"].toBool()};
}

QJsonObject serializeRepairView(const RepairViewState& view)
{
    return {{"signal", getEnumName(view.signal)},
            {"lanes", getEnumName(view.laneContent)},
            {"frequency_scale", getEnumName(view.frequencyScale)},
            {"window_length", view.windowLength},
            {"level_range", QJsonArray{view.levelRangeDb.low, view.levelRangeDb.high}},
            {"waveform_gain", view.waveformGainDb},
            {"one_channel", view.showsOneChannel},
            {"reference_channel", view.referenceChannel + 1},
            {"full_scale_spl", view.fullScaleSplDb ? QJsonValue(*view.fullScaleSplDb) : QJsonValue()}};
}

RepairViewState parseRepairView(const QJsonValue& json)
{
    using View = RepairViewState;
    if (!json.isObject())
        return {};
    const auto [minDb, maxDb] = View::levelLimitsDb;
    const double lowDb = std::clamp(json["level_range"][0].toDouble(), minDb, maxDb - View::minLevelSpanDb);
    const int windowLength = json["window_length"].toInt();
    return {.signal = parseJsonEnum<RepairSignal>(json["signal"]),
            .laneContent = parseJsonEnum<LaneContent>(json["lanes"]),
            .frequencyScale = parseJsonEnum<FrequencyScale>(json["frequency_scale"]),
            .windowLength =
                std::ranges::contains(View::windowLengths, windowLength) ? windowLength : View().windowLength,
            .levelRangeDb = {lowDb, std::clamp(json["level_range"][1].toDouble(),
                                               lowDb + View::minLevelSpanDb, maxDb)},
            .waveformGainDb = std::clamp(json["waveform_gain"].toInt(), 0, View::maxWaveformGainDb),
            .showsOneChannel = json["one_channel"].toBool(),
            .referenceChannel = std::clamp(json["reference_channel"].toInt(), 1, maxChannels) - 1,
            .fullScaleSplDb = json["full_scale_spl"].isDouble()
                                  ? std::optional(json["full_scale_spl"].toDouble())
                                  : std::nullopt};
}

QJsonObject serializeViewState(const ViewState& view)
{
    return {{"tab", getEnumName(view.tab)},
            {"channel", view.channel + 1},
            {"map", getEnumName(view.comparisonMode)},
            {"check", getEnumName(view.diagnosticsTab)},
            {"enlarged", view.isEnlarged},
            {"hides_truth", view.hidesGroundTruth},
            {"region", view.region ? serializeRegion(*view.region) : QJsonValue()},
            {"held", view.reference ? QJsonObject{{"recovery", toJson(view.reference->recovery)},
                                                  {"iteration", view.reference->iteration}}
                                    : QJsonValue()},
            {"shows_held", view.showsReference},
            {"level_range", view.levels.rangeDb
                                ? QJsonArray{view.levels.rangeDb->low, view.levels.rangeDb->high}
                                : QJsonValue()},
            {"contrast", view.levels.contrast},
            {"split", getEnumName(view.split)},
            {"conditions", QJsonArray{view.firstCondition, view.secondCondition}},
            {"measure", getEnumName(view.normalization)},
            {"study_page", getEnumName(view.studyPage)},
            {"study_plot", getEnumName(view.studyPlot)},
            {"repair", serializeRepairView(view.repair)}};
}

int parseIteration(const QJsonValue& json)
{
    return std::clamp(json["iteration"].toInt(), 0, maxIterations);
}

LevelSettings parseLevelSettings(const QJsonValue& json)
{
    const auto [minDb, maxDb] = LevelSettings::limitsDb;
    const double low = std::clamp(json["level_range"][0].toDouble(), minDb, maxDb - 1);
    const double high = std::clamp(json["level_range"][1].toDouble(), low + 1, maxDb);
    return {json["level_range"].isArray() ? std::optional(ValueRange{low, high}) : std::nullopt,
            std::clamp(json["contrast"].toDouble(1), LevelSettings::contrastLimits.low,
                       LevelSettings::contrastLimits.high)};
}

ViewState parseViewState(const QJsonValue& json)
{
    const QJsonValue reference = json["held"];
    return {.tab = parseJsonEnum<Tab>(json["tab"]),
            .channel = std::clamp(json["channel"].toInt(), 1, maxChannels) - 1,
            .comparisonMode = parseJsonEnum<ComparisonMode>(json["map"]),
            .diagnosticsTab = parseJsonEnum<DiagnosticsTab>(json["check"]),
            .isEnlarged = json["enlarged"].toBool(),
            .hidesGroundTruth = json["hides_truth"].toBool(),
            .region = json["region"].isArray() ? std::optional(parseRegion(json["region"])) : std::nullopt,
            .reference = reference.isObject()
                             ? std::optional(ComparisonReference{parseRecoveryRequest(reference["recovery"]),
                                                                 parseIteration(reference)})
                             : std::nullopt,
            .showsReference = json["shows_held"].toBool(),
            .levels = parseLevelSettings(json),
            .split = parseJsonEnum<TestSplit>(json["split"]),
            .firstCondition = json["conditions"][0].toString(),
            .secondCondition = json["conditions"][1].toString(),
            .normalization = parseJsonEnum<ConfusionNormalization>(json["measure"]),
            .studyPage = parseJsonEnum<StudyPage>(json["study_page"]),
            .studyPlot = parseEnum<StudyPlot>(json["study_plot"].toString("clips")),
            .repair = parseRepairView(json["repair"])};
}

/// Returns the directory of `path` with symbolic links resolved, since ".." is relative to the link target.
QDir getCanonicalDirectory(const QString& path)
{
    return {QFileInfo(path).absoluteDir().canonicalPath()};
}

} // namespace

QJsonObject serializeWorkspace(Workspace workspace, const QString& path)
{
    workspace.transformPaths([&](QString& storedPath) { storedPath = toStoredPath(storedPath, path); });
    return {{"format", workspaceFormatName},
            {"format_version", Workspace::formatVersion},
            {"data_set", toJson(workspace.dataset)},
            {"recording", serializeLocator(workspace.source)},
            {"choices", serializeSettings(workspace.settings)},
            {"marks", serializeList(workspace.annotations, serializeAnnotations)},
            {"runs", serializeList(workspace.runs, serializeRun)},
            {"view", serializeViewState(workspace.view)},
            {"viewport", serializeRegion(workspace.viewport)},
            {"iteration", workspace.iteration},
            {"autosave_of", workspace.originalPath},
            {"takes", workspace.takesDirectory},
            {"repair_viewport", serializeRegion(workspace.repairViewport)}};
}

Workspace parseWorkspace(const QJsonValue& json, const QString& path)
{
    if (json["format"] != workspaceFormatName)
        throw Error(Tr::tr("It is not a MicMend workspace: field “format” is “%1”; expected “%2”.")
                        .arg(json["format"].toString(), workspaceFormatName));
    requireSupportedVersion(json["format_version"].toInt(), Workspace::formatVersion);
    Workspace workspace{parseDatasetRequest(json["data_set"]), parseLocator(json["recording"]),
                        parseSettings(json["choices"]),        parseList(json["marks"], parseAnnotations),
                        parseList(json["runs"], parseRun),     parseViewState(json["view"]),
                        parseRegion(json["viewport"]),         parseIteration(json),
                        json["autosave_of"].toString(),        json["takes"].toString(),
                        parseRegion(json["repair_viewport"])};
    workspace.transformPaths([&](QString& storedPath) { storedPath = resolveStoredPath(storedPath, path); });
    return workspace;
}

QString toStoredPath(const QString& absolutePath, const QString& filePath)
{
    const QString relativePath = QFileInfo(filePath).absoluteDir().relativeFilePath(absolutePath);
    return relativePath.startsWith("..") ? getCanonicalDirectory(filePath).relativeFilePath(absolutePath)
                                         : relativePath;
}

QString resolveStoredPath(const QString& storedPath, const QString& filePath)
{
    const QDir directory =
        storedPath.startsWith("..") ? getCanonicalDirectory(filePath) : QFileInfo(filePath).absoluteDir();
    return QDir::cleanPath(directory.absoluteFilePath(storedPath));
}

QJsonObject parseJsonObject(const QByteArray& text)
{
    QJsonParseError parseError{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &parseError);
    if (parseError.error != QJsonParseError::NoError)
        throw Error(
            Tr::tr("Invalid JSON at byte %1: %2.").arg(parseError.offset).arg(parseError.errorString()));
    return document.object();
}

void saveWorkspace(Workspace workspace, const QString& path)
{
    // Study results are written compactly, since indented JSON has one line per number.
    const auto format = workspace.runs.empty() ? QJsonDocument::Indented : QJsonDocument::Compact;
    saveFileAtomically(path, QJsonDocument(serializeWorkspace(std::move(workspace), path)).toJson(format));
}

Workspace loadWorkspace(const QString& path)
{
    requireFile(path);
    const QByteArray text = readFile(path);
    try {
        return parseWorkspace(parseJsonObject(text), path);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1 is not a usable workspace. %2").arg(path, getExceptionMessage(error)));
    }
}

} // namespace micmend
