// The fit command: fits kernel-ridge on a data set's labels, and reports its cross-validated scores.

#include "app/cli/Commands.h"
#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/classification/ConfusionMatrix.h"
#include "core/dataset/ContentDigest.h"
#include "core/dataset/DatasetLoader.h"
#include "core/models/ModelCardFormat.h"
#include "core/study/CrossValidationPlan.h"
#include "core/study/Study.h"

#include <QFileInfo>

namespace micmend::cli {
namespace {

/// Adds what only a saved model needs: its command, and the fingerprints for the leakage warning.
Model createModelFile(Model model, const Dataset& dataset, const Options& options)
{
    DatasetRequest request = options.request.data;
    request.layout = dataset.layout;
    QStringList command = QStringList{"micmend-cli", "fit"} + request.toArguments();
    if (options.fit.maxClipCount != defaultMaxFitClipCount)
        command << "--max-clips" << QString::number(options.fit.maxClipCount);
    model.card.commands = {
        formatShellCommand(command << "--out" << QFileInfo(options.outputPath).fileName())};
    model.card.audioFingerprints =
        computeAudioFingerprints(selectBalancedSample(dataset, options.fit.maxClipCount));
    return model;
}

void printConfusion(const Model& model)
{
    constexpr qsizetype maxMatrixSize = 20; // a wider matrix would wrap
    const auto confusion = ConfusionMatrix::fromJson(model.card.scores["confusion"], model.classes.size());
    const qsizetype columnCount = model.classes.size() <= maxMatrixSize ? model.classes.size() : 0;
    std::vector<QStringList> rows{{Tr::tr("True class"), Tr::tr("Clips"), Tr::tr("F1 (%)")}};
    for (qsizetype column = 0; column < columnCount; ++column)
        rows.front().append(QString("→%1").arg(column + 1));
    const Eigen::ArrayXd support = confusion.getSupport();
    const Eigen::ArrayXd f1 = confusion.computeF1();
    for (qsizetype row = 0; row < model.classes.size(); ++row) {
        rows.push_back({QString::number(row + 1) + ' ' + model.classes[row], formatDecimal(support[row], 0),
                        formatDecimal(f1[row], 1)});
        for (qsizetype column = 0; column < columnCount; ++column)
            rows.back().append(formatDecimal(confusion.counts(row, column), 0));
    }
    printTable(rows);
}

} // namespace

void runFitCommand(const Options& options)
{
    if (!options.outputPath.isEmpty()) {
        requireSuffix(options.outputPath, ".safetensors");
        requireWritablePath(options.outputPath, {}, options.canOverwrite);
    }
    DatasetRequest request = options.request.data;
    request.layout = options.layout.value_or(request.layout);
    const Dataset dataset = options.layout || request.directory.isEmpty()
                                ? loadDatasetOrDemo(request)
                                : openDatasetWithDetectedLayout(request.directory, request);
    printDatasetWarnings(dataset);
    const DatasetClassifier classifier =
        loadDatasetClassifier(kernelRidgeName, dataset, options.fit, makeConsoleProgress(Tr::tr("Fitting")));
    printWarnings(classifier.warnings);
    const Model& model = *classifier.model;
    if (!options.outputPath.isEmpty())
        saveModel(createModelFile(model, dataset, options), options.outputPath);

    if (options.isJson) {
        QJsonObject json = model.card.scores;
        json["classes"] = toJsonArray(model.classes);
        json["layout"] = getEnumName(model.layout);
        json["data"] = dataset.provenance.toJson();
        json["warnings"] = toJsonArray(classifier.warnings);
        json["out"] = options.outputPath.isEmpty() ? QJsonValue() : options.outputPath;
        printJson(json);
        return;
    }
    printConfusion(model);
    printLine();
    for (const auto& [heading, text] : formatModelCard(model))
        printLine(heading + ": " + text);
    for (const QString& line : dataset.derivation.formatLines())
        printLine(line);
}

} // namespace micmend::cli
