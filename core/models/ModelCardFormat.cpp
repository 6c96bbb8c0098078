#include "core/models/ModelCardFormat.h"

#include "core/base/Json.h"
#include "core/base/StringFormat.h"

#include <algorithm>

namespace micmend {
namespace {

/// Names the classes without validation clips, which the macro F1 omits.
QString formatMacroF1(const Model& model)
{
    const QJsonArray confusion = model.card.scores["confusion"].toArray();
    QStringList unscoredClasses;
    for (qsizetype index = 0; index < std::min(confusion.size(), model.classes.size()); ++index) {
        const QJsonArray row = confusion[index].toArray();
        if (std::all_of(row.begin(), row.end(),
                        [](const QJsonValue& count) { return count.toDouble() == 0; }))
            unscoredClasses.append(model.classes[index]);
    }
    QString score = formatDecimal(model.card.scores["macro_f1"].toDouble(), 1);
    if (unscoredClasses.isEmpty())
        return score;
    return Tr::tr("%1 over %2 of %3 classes; without validation clips: %4")
        .arg(score, QString::number(model.classes.size() - unscoredClasses.size()),
             QString::number(model.classes.size()), unscoredClasses.join(", "));
}

/// Returns an empty string unless `model` is an autoencoder whose card records its level jitter.
QString formatTrainingObjective(const Model& model)
{
    const QJsonValue jitterDb = model.card.scores["jitter_db"];
    if (!jitterDb.isDouble())
        return {};
    if (jitterDb.toDouble() == 0)
        return Tr::tr("Only to reconstruct its input, as by Shiroma et al. Nothing corrects an estimate that "
                      "drifts, so further iterations can over-recover strongly.");
    return Tr::tr("To reconstruct its input while one channel's level is perturbed by %1 dB, unlike Shiroma "
                  "et al. It learns to pull a drifting estimate back, which limits over-recovery.")
        .arg(jitterDb.toDouble());
}

QList<std::pair<QString, QString>> formatKernelRidgeCard(const Model& model)
{
    const QJsonObject& scores = model.card.scores;
    const auto formatScore = [&](const char* key, int decimalCount) {
        return formatDecimal(scores[key].toDouble(qQNaN()), decimalCount);
    };
    QList<std::pair<QString, QString>> lines{
        {Tr::tr("Model"),
         Tr::tr("Kernel ridge regression on %1 modulation statistics; channels: %2; γ %3, temperature %4")
             .arg(QString::number(model.weights.at("mean").values.size()),
                  QString::number(model.channelCount), formatScore("kernel_gamma", 2),
                  formatScore("temperature", 3))},
        {Tr::tr("Trained on"), Tr::tr("%L1 of %L2 clips, from %L3 sessions of %4")
                                   .arg(scores["training_clips"].toInteger())
                                   .arg(scores["dataset_clips"].toInteger())
                                   .arg(model.card.sessions.size())
                                   .arg(translateProvenance(model.card.trainingDataDescription))},
        {Tr::tr("Cross-validation"),
         Tr::tr("%L1 clips in %2 folds, each scored by a model that was not fitted on its session")
             .arg(scores["clips"].toInteger())
             .arg(scores["folds"].toInteger())},
        {Tr::tr("Accuracy (%)"), formatScore("accuracy", 1)},
        {Tr::tr("Macro F1 (%)"), formatScore("macro_f1", 1)},
        {Tr::tr("Mean confidence (%)"), formatScore("mean_confidence", 1)}};
    if (const QStringList classes = readJsonStringList(scores["untrained_classes"]); !classes.isEmpty())
        lines.append({Tr::tr("Too few sessions to validate"), classes.join(", ")});
    for (const QString& command : model.card.commands)
        lines.append({Tr::tr("Command"), command});
    return lines;
}

} // namespace

QList<std::pair<QString, QJsonObject>> getConditionScores(const Model& model)
{
    QJsonObject scores = model.card.scores;
    QList<std::pair<QString, QJsonObject>> conditions;
    for (const auto& [key, name] :
         {std::pair("clean", Tr::tr("Clean")), std::pair("mean_fill", Tr::tr("Mean fill")),
          std::pair("recovered", Tr::tr("Recovered"))})
        conditions.append({name, scores.take(key).toObject()});
    for (const QString& rule : scores.keys())
        conditions.append({rule, scores[rule].toObject()});
    conditions.removeIf([](const auto& condition) { return !condition.second.contains("true_mse"); });
    return conditions;
}

QList<std::pair<QString, QString>> formatModelCard(const Model& model, bool includesConditions)
{
    if (!model.architecture.isNetwork())
        return formatKernelRidgeCard(model);
    const ModelCard& card = model.card;
    QList<std::pair<QString, QString>> lines{
        {Tr::tr("Network"), Tr::tr("%1, %L2 parameters, %3 layout")
                                .arg(model.architecture.name)
                                .arg(model.buildFullGraph().countParameters())
                                .arg(getEnumName(model.layout))},
        {Tr::tr("Features"), Tr::tr("%1 mel bands; window %2, %3 samples long, with a hop of %4")
                                 .arg(model.featureConfig.bandCount)
                                 .arg(getEnumName(model.featureConfig.windowFunction))
                                 .arg(model.featureConfig.windowLength)
                                 .arg(model.featureConfig.hopLength)},
        {Tr::tr("Trained on"), Tr::tr("%L1 clips from %2")
                                   .arg(card.scores["training_clips"].toInteger())
                                   .arg(translateProvenance(card.trainingDataDescription))},
        {Tr::tr("Objective"), formatTrainingObjective(model)},
        {Tr::tr("Credits"), card.credits}};
    for (const QString& command : card.commands)
        lines.append({Tr::tr("Command"), command});
    lines.append({Tr::tr("Stopping rule"), model.stoppingRule});
    lines.append({Tr::tr("Validation"), Tr::tr("%1 clips from other sessions, loss %2")
                                            .arg(card.scores["clips"].toInteger())
                                            .arg(card.scores["loss"].toDouble(), 0, 'g', 3)});
    if (card.scores["macro_f1"].isDouble())
        lines.append({Tr::tr("Macro F1"), formatMacroF1(model)});
    lines.append({Tr::tr("Classes without training clips"),
                  readJsonStringList(card.scores["untrained_classes"]).join(", ")});
    if (const qint64 skippedCount = card.scores["skipped_clips"].toInteger(); skippedCount > 0)
        lines.append({Tr::tr("Skipped clips"), QString::number(skippedCount)});
    lines.append(
        {Tr::tr("Nodes"), model.nodes.isEmpty() ? QString() : serializeJson(toJsonArray(model.nodes))});
    if (model.architecture.task == ModelTask::Classification && model.architecture.isNetwork())
        lines.append({Tr::tr("Out-of-distribution test"), model.inputDistribution
                                                              ? Tr::tr("Fitted to the training clips")
                                                              : Tr::tr("Not available")});
    for (const auto& [name, scores] :
         includesConditions ? getConditionScores(model) : QList<std::pair<QString, QJsonObject>>()) {
        lines.append({name, Tr::tr("macro F1 %1, true MSE %2 dB²")
                                .arg(formatDecimal(scores["macro_f1"].toDouble(qQNaN()), 1),
                                     formatDecimal(scores["true_mse"].toDouble(qQNaN()), 2))});
    }
    lines.removeIf([](const auto& line) { return line.second.isEmpty(); });
    return lines;
}

} // namespace micmend
