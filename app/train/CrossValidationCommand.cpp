#include "app/common/Console.h"
#include "app/train/TrainCommand.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/study/BaselineEvaluation.h"
#include "core/study/NakadaiResults.h"

#include <QDir>

#include <algorithm>

namespace micmend {
namespace {

/// Reuses an existing model at `options.outputPath`, so that an interrupted cross-validation resumes.
ModelPtr loadOrTrainFoldModel(const TrainOptions& options, const Dataset& dataset, const Dataset& testSet)
{
    if (options.canOverwrite || !QFile::exists(options.outputPath))
        return std::make_shared<Model>(trainAndSaveModel(options, dataset));
    ModelPtr model = loadModel(options.outputPath);
    const auto isTrainingSession = [&](const QString& session) {
        return model->card.sessions.contains(session);
    };
    const QStringList sessions = dataset.getSessions();
    const auto isInDataset = [&](const QString& session) { return sessions.contains(session); };
    if (model->card.commands != QStringList{getRecordedCommand()} || model->classes != dataset.classes ||
        std::ranges::any_of(testSet.getSessions(), isTrainingSession) ||
        !std::ranges::all_of(model->card.sessions, isInDataset))
        throw Error(
            Tr::tr("%1 was trained on other data, or by another command. Specify another --out directory.")
                .arg(options.outputPath));
    printNote(Tr::tr("Using %1, which is trained already.").arg(options.outputPath));
    return model;
}

/// Returns the per-class F1 followed by the macro F1, in percent, averaged over the folds.
Eigen::ArrayXd crossValidateArchitecture(TrainOptions options, const Dataset& dataset)
{
    const QDir directory(options.outputPath);
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(dataset.classes.size() + 1);
    for (int fold = 1; fold <= dcaseFoldCount; ++fold) {
        options.split = static_cast<TestSplit>(fold);
        options.outputPath =
            directory.filePath(options.architecture.name + '-' + getEnumName(options.split) + ".safetensors");
        printNote(Tr::tr("%1, fold %2").arg(options.architecture.name).arg(fold));
        const Dataset testSet = splitForTest(dataset, options.split).heldOut;
        const ConfusionMatrix confusion = computeBaselineConfusion(
            loadOrTrainFoldModel(options, dataset, testSet), testSet, makeConsoleProgress(Tr::tr("Scoring")));
        sums.head(dataset.classes.size()) += confusion.computeF1();
        sums.tail(1) += confusion.computeMacroF1();
    }
    return sums / dcaseFoldCount;
}

} // namespace

void runCrossValidationCommand(const TrainOptions& options)
{
    const Dataset dataset = openTrainingData(options);
    for (int fold = 1; fold <= dcaseFoldCount; ++fold)
        splitForTest(dataset, static_cast<TestSplit>(fold)); // validates the fold before training starts
    createDirectory(options.outputPath);
    TrainOptions architectureOptions = options;
    architectureOptions.dropsRegression = true;
    if (options.cacheDirectory.isEmpty())
        architectureOptions.cacheDirectory = QDir(options.outputPath).filePath("features.partial");

    const QStringList labels = dataset.classes + QStringList{""};
    std::vector<QStringList> rows{{Tr::tr("F1 (%): measured here (published)")}};
    for (const QString& label : labels)
        rows.push_back({label.isEmpty() ? Tr::tr("Macro") : label});
    QJsonArray columns;
    for (const QString& name : published::getNakadaiArchitectures()) {
        architectureOptions.architecture = findArchitecture(name);
        const Eigen::ArrayXd measured = crossValidateArchitecture(architectureOptions, dataset);
        QJsonArray publishedScores;
        rows.front().append(name);
        for (Index row = 0; row < labels.size(); ++row) {
            const double publishedF1 =
                published::getNakadaiF1Scores().value(labels[row]).value(columns.size(), qQNaN());
            rows[row + 1].append(formatDecimal(measured[row], 2) + " (" + formatDecimal(publishedF1, 2) +
                                 ')');
            publishedScores.append(toJsonNumber(publishedF1));
        }
        const QJsonValue publishedMacro = publishedScores.takeAt(dataset.classes.size());
        columns.append(QJsonObject{{"architecture", name},
                                   {"f1", toJsonArray(measured.head(dataset.classes.size()))},
                                   {"macro_f1", toJsonNumber(measured.tail(1)[0])},
                                   {"published_f1", publishedScores},
                                   {"published_macro_f1", publishedMacro}});
    }
    if (options.cacheDirectory.isEmpty())
        QDir(architectureOptions.cacheDirectory).removeRecursively();
    if (options.isJson) {
        printJson({{"classes", toJsonArray(dataset.classes)},
                   {"columns", columns},
                   {"preset", getEnumName(options.preset)},
                   {"data", dataset.provenance.toJson()}});
        return;
    }
    printTable(rows);
    printLine('\n' + Tr::tr("Data: %1.").arg(translateProvenance(dataset.provenance.description)));
    printLine(
        Tr::tr("Trained with the %1 preset. In brackets: as published by Nakadai and Onishi, on real SINS.")
            .arg(getEnumName(options.preset)));
}

} // namespace micmend
