#include "core/models/Model.h"

#include "core/audio/Recording.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/models/ModelWeights.h"
#include "core/models/UserModel.h"

#include <QFileInfo>
#include <QtEndian>

namespace micmend {
namespace {

QJsonObject serializeNormalization(const FeatureNormalization& normalization)
{
    return {{"band_mean_db", toJsonArray(normalization.bandMeanDb)},
            {"band_unit_db", toJsonArray(normalization.bandScaleDb)},
            {"output_offset", normalization.outputOffset}};
}

FeatureNormalization parseNormalization(const QJsonValue& json)
{
    const auto readBandValues = [&](const char* key) {
        const QJsonArray list = json[key].toArray();
        Eigen::ArrayXf values(list.size());
        for (Index band = 0; band < list.size(); ++band)
            values[band] = static_cast<float>(list[band].toDouble(qQNaN()));
        return values;
    };
    FeatureNormalization normalization{readBandValues("band_mean_db"), readBandValues("band_unit_db"),
                                       static_cast<float>(json["output_offset"].toDouble())};
    if (normalization.bandMeanDb.size() != recoveryLogMelConfig.bandCount ||
        normalization.bandScaleDb.size() != recoveryLogMelConfig.bandCount ||
        !(normalization.bandMeanDb / normalization.bandScaleDb).allFinite())
        throw Error(Tr::tr("Metadata field “scaling” is invalid; expected %1 finite values each in "
                           "“band_mean_db” and “band_unit_db”, the latter nonzero.")
                        .arg(recoveryLogMelConfig.bandCount));
    return normalization;
}

} // namespace

QJsonArray toJson(const std::vector<LossRecord>& lossCurve)
{
    QJsonArray json;
    for (const auto& [step, training, validation] : lossCurve)
        json.append(QJsonArray{qint64{step}, toJsonNumber(static_cast<float>(training)),
                               toJsonNumber(static_cast<float>(validation))});
    return json;
}

std::vector<LossRecord> parseLossCurve(const QJsonValue& json)
{
    std::vector<LossRecord> lossCurve;
    for (const QJsonValue point : json.toArray())
        lossCurve.push_back({point[0].toInteger(), point[1].toDouble(qQNaN()), point[2].toDouble(qQNaN())});
    return lossCurve;
}

Graph Model::buildFullGraph() const
{
    return hasRegressionBranch() ? architecture.buildGraphWithRegression(channelCount, classes.size())
                                 : buildGraph();
}

bool Model::hasRegressionBranch() const
{
    return architecture.buildGraphWithRegression != nullptr &&
           weights.contains(architecture.buildGraphWithRegression(channelCount, classes.size())
                                .getTensorSpecs()
                                .back()
                                .name);
}

void Model::removeRegressionBranch()
{
    TensorMap retainedWeights;
    for (const TensorSpec& spec : buildGraph().getTensorSpecs())
        retainedWeights.insert(weights.extract(spec.name));
    weights = std::move(retainedWeights);
}

QString Model::formatProvenance() const
{
    return userModel
               ? Tr::tr("%1, the user’s own model, version %2").arg(name, userModel->getVersion())
               : Tr::tr("%1, trained on %2").arg(name, translateProvenance(card.trainingDataDescription));
}

Model Model::fromSafetensors(Safetensors file)
{
    const auto getText = [&](const char* key) { return file.metadata.value(key); };
    const auto getJson = [&](const char* key) { return parseJson(getText(key).toUtf8()); };

    const int version = getText("format_version").toInt();
    if (version < 1)
        throw Error(Tr::tr("Metadata field “format_version” is “%1”; expected a positive integer.")
                        .arg(getText("format_version")));
    requireSupportedVersion(version, formatVersion);

    const bool isKernelRidge = getText("architecture") == kernelRidgeName;
    Model model{.name = {},
                .architecture =
                    isKernelRidge ? makeKernelRidgeArchitecture() : findArchitecture(getText("architecture")),
                .layout = parseEnum<Layout>(getText("layout")),
                .channelCount = getText("channels").toInt(),
                .classes = readJsonStringList(getJson("classes")),
                .featureConfig = LogMelConfig::fromJson(getJson("front_end")),
                .normalization =
                    isKernelRidge ? FeatureNormalization() : parseNormalization(getJson("scaling")),
                .stoppingRule = getText("stopping_rule"),
                .card = {getText("trained_on"), getText("credits"), readJsonStringList(getJson("commands")),
                         readJsonStringList(getJson("sessions")), getJson("scores").toObject(),
                         parseLossCurve(getJson("curve"))},
                .weights = normalizeTensorNames(std::move(file.tensors))};
    if (model.channelCount < 1 || model.channelCount > maxChannels)
        throw Error(Tr::tr("Metadata field “channels” is “%1”; expected 1 to %2.")
                        .arg(getText("channels"), QString::number(maxChannels)));
    if (model.architecture.task == ModelTask::Classification && model.classes.isEmpty())
        throw Error(Tr::tr("Metadata field “classes” is empty; the classifier architecture %1 requires at "
                           "least one class.")
                        .arg(model.architecture.name));
    if (model.architecture.task != ModelTask::Classification && model.featureConfig != recoveryLogMelConfig)
        throw Error(Tr::tr("Metadata field “front_end” is %1; a recovery model requires the features %2.")
                        .arg(getText("front_end"), serializeJson(recoveryLogMelConfig.toJson())));
    for (const auto& node : getJson("nodes").toArray())
        model.nodes.append(node.toInt());
    const QByteArray fingerprints = QByteArray::fromBase64(getText("audio_fingerprints").toLatin1());
    for (qsizetype offset = 0; offset + qsizetype{sizeof(quint64)} <= fingerprints.size();
         offset += sizeof(quint64))
        model.card.audioFingerprints.push_back(qFromLittleEndian<quint64>(fingerprints.constData() + offset));
    if (!getText("input_distribution").isEmpty())
        model.inputDistribution =
            InputDistribution::fromJson(getJson("input_distribution"), model.channelCount);
    checkWeights(model);
    return model;
}

Safetensors Model::toSafetensors() const
{
    Safetensors file{{{"format_version", QString::number(formatVersion)},
                      {"architecture", architecture.name},
                      {"layout", getEnumName(layout)},
                      {"channels", QString::number(channelCount)},
                      {"classes", serializeJson(toJsonArray(classes))},
                      {"front_end", serializeJson(featureConfig.toJson())},
                      {"scaling", serializeJson(serializeNormalization(normalization))},
                      {"stopping_rule", stoppingRule},
                      {"trained_on", card.trainingDataDescription},
                      {"credits", card.credits},
                      {"commands", serializeJson(toJsonArray(card.commands))},
                      {"sessions", serializeJson(toJsonArray(card.sessions))},
                      {"scores", serializeJson(card.scores)},
                      {"curve", serializeJson(toJson(card.lossCurve))}},
                     weights};
    if (!nodes.isEmpty())
        file.metadata["nodes"] = serializeJson(toJsonArray(nodes));
    if (const auto count = std::ssize(card.audioFingerprints); count > 0) {
        QByteArray bytes(count * qsizetype{sizeof(quint64)}, 0);
        qToLittleEndian<quint64>(card.audioFingerprints.data(), count, bytes.data());
        file.metadata["audio_fingerprints"] = bytes.toBase64();
    }
    if (inputDistribution)
        file.metadata["input_distribution"] = serializeJson(inputDistribution->toJson());
    return file;
}

ModelPtr loadModel(const QString& path)
{
    requireFile(path);
    const QByteArray bytes = readFile(path);
    try {
        auto model = std::make_shared<Model>(Model::fromSafetensors(Safetensors::fromBytes(bytes)));
        model->name = QFileInfo(path).completeBaseName();
        return model;
    } catch (const Error& error) {
        throw Error(Tr::tr("%1 is not a usable model. %2").arg(path, getExceptionMessage(error)));
    }
}

void saveModel(const Model& model, const QString& path)
{
    saveFileAtomically(path, model.toSafetensors().toBytes());
}

} // namespace micmend
