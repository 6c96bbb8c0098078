#include "core/study/StudyJson.h"

#include "core/base/Files.h"
#include "core/base/Json.h"

#include <algorithm>

namespace micmend {
namespace {

constexpr int studyFormatVersion = 1;
constexpr auto studyFormatName = "micmend-study";

QJsonObject serializeStudyRequest(const StudyRequest& request)
{
    QJsonArray faults;
    for (const Fault& fault : request.faults)
        faults.append(formatFault(fault));
    return {{"data_set", toJson(request.data)},
            {"split", getEnumName(request.split)},
            {"faults", faults},
            {"seed", QString::number(request.seed)},
            {"recovery", toJson(request.recovery)},
            {"classifier", request.classifier}};
}

StudyRequest parseStudyRequest(const QJsonValue& json)
{
    Faults faults;
    for (const QString& fault : readJsonStringList(json["faults"]))
        faults.push_back(parseSimulatedFault(fault));
    if (faults.empty())
        throw Error(Tr::tr("Field “faults” is empty; expected at least one simulated fault."));
    return {parseDatasetRequest(json["data_set"]),
            parseEnum<TestSplit>(json["split"].toString()),
            faults,
            json["seed"].toString().toULongLong(),
            parseRecoveryRequest(json["recovery"]),
            json["classifier"].toString()};
}

QJsonArray serializeCurve(const std::vector<float>& curve)
{
    QJsonArray array;
    for (const float value : curve)
        array.append(toJsonNumber(value));
    return array;
}

std::vector<float> parseCurve(const QJsonValue& json)
{
    std::vector<float> curve;
    for (const auto& value : json.toArray())
        curve.push_back(static_cast<float>(value.toDouble(qQNaN())));
    curve.shrink_to_fit();
    return curve;
}

bool isConsistent(const ClipResult& clipResult, const StudyHeader& header)
{
    if (clipResult.clipIndex < 0 || clipResult.clipIndex >= header.clipCount ||
        !header.shard.containsClip(clipResult.clipIndex))
        return false;
    const IndexRange classIndices{0, header.classes.size()};
    const auto isClassIndex = [&](int index) { return classIndices.containsIndex(index); };
    const auto hasAllIterations = [&](const auto& list) {
        return std::ssize(list) == header.iterationCount + 1;
    };
    const bool hasScores =
        hasAllIterations(clipResult.curves.residualMse) && hasAllIterations(clipResult.curves.trueMse) &&
        hasAllIterations(clipResult.recoveredPredictions) &&
        (clipResult.labelProbabilities.empty() || hasAllIterations(clipResult.labelProbabilities)) &&
        std::ranges::all_of(clipResult.recoveredPredictions, isClassIndex) &&
        isClassIndex(clipResult.cleanPrediction) && isClassIndex(clipResult.failedPrediction) &&
        (clipResult.meanFillPrediction == -1 || isClassIndex(clipResult.meanFillPrediction)) &&
        (clipResult.skippedPrediction == -1 || isClassIndex(clipResult.skippedPrediction));
    return (clipResult.labelIndex == -1 || isClassIndex(clipResult.labelIndex)) &&
           (hasScores || !clipResult.errorMessage.isEmpty());
}

} // namespace

QJsonObject toJson(const DatasetRequest& request)
{
    QJsonObject classMap;
    for (const auto& [source, target] : request.classMap.asKeyValueRange())
        classMap[source] = target;
    return {{"folder", request.directory},
            {"layout", getEnumName(request.layout)},
            {"nodes", toJsonArray(request.nodes)},
            {"labels", request.labelsFile},
            {"label_column", request.labelColumn},
            {"session_column", request.sessionColumn},
            {"class_map", classMap}};
}

DatasetRequest parseDatasetRequest(const QJsonValue& json)
{
    DatasetRequest request{json["folder"].toString(),
                           parseEnum<Layout>(json["layout"].toString()),
                           {},
                           json["labels"].toString(),
                           json["label_column"].toString(),
                           json["session_column"].toString()};
    for (const auto& node : json["nodes"].toArray())
        request.nodes.append(node.toInt());
    for (const QString& source : json["class_map"].toObject().keys())
        request.classMap.insert(source, json["class_map"][source].toString(source));
    return request;
}

QJsonObject toJson(const RecoveryRequest& request)
{
    return {{"method", getEnumName(request.method)},
            {"start", getEnumName(request.initialization)},
            {"iterations", toJsonOrNull(request.iterations)},
            {"stop", request.stoppingRule ? QJsonValue(request.stoppingRule->toString()) : QJsonValue()},
            {"model", request.modelPath}};
}

RecoveryRequest parseRecoveryRequest(const QJsonValue& json)
{
    RecoveryRequest request{.method = parseEnum<Method>(json["method"].toString()),
                            .initialization = parseEnum<Initialization>(json["start"].toString()),
                            .modelPath = json["model"].toString()};
    if (json["iterations"].isDouble())
        request.iterations = std::clamp(json["iterations"].toInt(), 0, maxIterations);
    if (json["stop"].isString())
        request.stoppingRule = parseStoppingRule(json["stop"].toString());
    return request;
}

QJsonObject toJson(const StudyHeader& header)
{
    return {{"format", studyFormatName},
            {"format_version", studyFormatVersion},
            {"request", serializeStudyRequest(header.request)},
            {"origin", header.provenance.toJson()},
            {"classes", toJsonArray(header.classes)},
            {"clips", qint64{header.clipCount}},
            {"method", getEnumName(header.method)},
            {"iterations", header.iterationCount},
            {"stop", header.stoppingRule.toString()},
            {"models", toJsonArray(header.models)},
            {"warnings", toJsonArray(header.warnings)},
            {"leakage", toJsonArray(header.leakageWarnings)},
            {"digest", header.digest},
            {"shard", QString("%1/%2").arg(header.shard.index).arg(header.shard.count)}};
}

StudyHeader parseStudyHeader(const QJsonObject& json)
{
    if (json["format"] != studyFormatName)
        throw Error(Tr::tr("It is not a MicMend study: field “format” is “%1”; expected “%2”.")
                        .arg(json["format"].toString(), studyFormatName));
    requireSupportedVersion(json["format_version"].toInt(), studyFormatVersion);
    StudyHeader header{
        parseStudyRequest(json["request"]),           DatasetProvenance::fromJson(json["origin"]),
        readJsonStringList(json["classes"]),          json["clips"].toInteger(),
        parseEnum<Method>(json["method"].toString()), json["iterations"].toInt(-1),
        parseStoppingRule(json["stop"].toString()),   readJsonStringList(json["models"]),
        readJsonStringList(json["warnings"]),         json["digest"].toString(),
        parseShard(json["shard"].toString()),         readJsonStringList(json["leakage"])};
    if (header.clipCount < 1 || header.iterationCount < 0 || header.iterationCount > maxIterations)
        throw Error(Tr::tr("The study header has %1 clips and %2 iterations; expected at least 1 clip and 0 "
                           "to %3 iterations.")
                        .arg(header.clipCount)
                        .arg(header.iterationCount)
                        .arg(maxIterations));
    header.checkClassCount();
    return header;
}

QJsonObject toJson(const ClipResult& clipResult)
{
    QJsonObject json{{"clip", qint64{clipResult.clipIndex}},
                     {"name", clipResult.name},
                     {"session", clipResult.session},
                     {"label", clipResult.labelIndex}};
    if (!clipResult.errorMessage.isEmpty()) {
        json["problem"] = clipResult.errorMessage;
        return json;
    }
    json["clean"] = clipResult.cleanPrediction;
    json["failed"] = clipResult.failedPrediction;
    json["skipped"] = clipResult.skippedPrediction;
    json["recovered"] = toJsonArray(clipResult.recoveredPredictions);
    json["residual_mse"] = serializeCurve(clipResult.curves.residualMse);
    json["true_mse"] = serializeCurve(clipResult.curves.trueMse);
    json["lag"] = clipResult.maxDelaySeconds;
    json["mismatched"] = clipResult.isMismatched;
    if (!clipResult.labelProbabilities.empty())
        json["label_probability"] = serializeCurve(clipResult.labelProbabilities);
    if (clipResult.meanFillPrediction >= 0)
        json["mean_fill"] = clipResult.meanFillPrediction;
    if (clipResult.hasDeadReference)
        json["dead_reference"] = true;
    if (clipResult.audioHash != 0)
        json["audio_hash"] = QString::number(clipResult.audioHash, 16);
    if (!clipResult.notices.isEmpty())
        json["notices"] = toJsonArray(clipResult.notices);
    return json;
}

ClipResult parseClipResult(const QJsonObject& json, const StudyHeader& header)
{
    ClipResult clipResult{.clipIndex = json["clip"].toInteger(-1),
                          .name = json["name"].toString(),
                          .session = json["session"].toString(),
                          .labelIndex = json["label"].toInt(-1),
                          .cleanPrediction = json["clean"].toInt(-1),
                          .failedPrediction = json["failed"].toInt(-1),
                          .skippedPrediction = json["skipped"].toInt(-1),
                          .recoveredPredictions = {},
                          .curves = {parseCurve(json["residual_mse"]), parseCurve(json["true_mse"])},
                          .maxDelaySeconds = json["lag"].toDouble(),
                          .isMismatched = json["mismatched"].toBool(),
                          .notices = readJsonStringList(json["notices"]),
                          .errorMessage = json["problem"].toString(),
                          .meanFillPrediction = json["mean_fill"].toInt(-1),
                          .hasDeadReference = json["dead_reference"].toBool(),
                          .audioHash = json["audio_hash"].toString().toULongLong(nullptr, 16),
                          .labelProbabilities = parseCurve(json["label_probability"])};
    for (const auto& predicted : json["recovered"].toArray())
        clipResult.recoveredPredictions.push_back(predicted.toInt(-1));
    if (!isConsistent(clipResult, header))
        throw Error(Tr::tr("The record with clip index %1 is corrupt or inconsistent with the study header.")
                        .arg(clipResult.clipIndex));
    return clipResult;
}

} // namespace micmend
