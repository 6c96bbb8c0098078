#include "app/train/TrainCommand.h"

#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/dataset/DatasetLoader.h"
#include "core/models/BundledModels.h"
#include "core/models/ModelCardFormat.h"
#include "core/training/ModelValidation.h"
#include "core/training/Trainer.h"

#include <QDir>

#include <algorithm>
#include <functional>
#include <utility>

namespace micmend {
namespace {

bool usesRegression(const TrainOptions& options)
{
    return options.architecture.buildGraphWithRegression != nullptr && !options.skipsRegression;
}

DatasetSplit splitTrainingData(const TrainOptions& options, const Dataset& combinedSet)
{
    const Architecture& architecture = options.architecture;
    Dataset trainingSet = splitForTest(combinedSet, options.split).training;
    const auto hasLabel = [](const Clip& clip) { return !clip.label.isEmpty(); };
    if (architecture.task == ModelTask::Classification && combinedSet.classes.size() < 2)
        throw Error(Tr::tr("The class count is %1; a classifier requires at least two different labels.")
                        .arg(combinedSet.classes.size()));
    if (architecture.task == ModelTask::Classification && !usesRegression(options))
        trainingSet = trainingSet.filterClips(hasLabel);
    if (options.split == TestSplit::Published &&
        std::ranges::contains(trainingSet.clips, Subset::Validation, &Clip::subset))
        return splitForTest(trainingSet,
                            TestSplit::Published); // the test subset is gone, so this holds out validation
    return splitBySession(trainingSet, getValidationFraction(options.preset, architecture), options.seed);
}

ModelPtr findOptionalModel(const QString& nameOrPath, const TrainOptions& options, ModelTask task)
{
    return nameOrPath.isEmpty() ? nullptr : findModel(nameOrPath, options.data.layout, task);
}

TrainingJob makeTrainingJob(const TrainOptions& options, const Dataset& combinedSet)
{
    if (!options.augmentations.empty() && options.architecture.task != ModelTask::Classification)
        throw Error(Tr::tr("The architecture is %1; --augment requires a classifier.")
                        .arg(options.architecture.name));
    if (options.stepCount == 0 && options.initialModel.isEmpty())
        throw Error(Tr::tr("--steps is 0, which requires --from."));
    auto [training, validation] = splitTrainingData(options, combinedSet);
    TrainingConfig config = createPresetConfig(options.preset, options.architecture, training);
    config.stepCount = options.stepCount.value_or(config.stepCount);
    config.batchSize = options.batchSize.value_or(config.batchSize);
    config.peakLearningRate = options.learningRate.value_or(config.peakLearningRate);
    config.jitterDb = options.jitterDb.value_or(config.jitterDb);
    config.augmentations = options.augmentations;
    config.seed = options.seed;
    return {.architecture = options.architecture,
            .training = std::move(training),
            .validation = std::move(validation),
            .cacheDataset = combinedSet,
            .config = config,
            .initialModel = findOptionalModel(options.initialModel, options, options.architecture.task),
            .cacheDirectory =
                options.cacheDirectory.isEmpty() ? options.outputPath + ".features" : options.cacheDirectory,
            .checkpointPath = options.outputPath + ".checkpoint",
            .reportInterval =
                options.reportInterval.value_or(std::clamp<Index>(config.stepCount / 20, 1, 1000)),
            .teacher = findOptionalModel(options.teacher, options, ModelTask::Classification),
            .geometryPath = options.geometryPath,
            .skipsRegression = options.skipsRegression};
}

void updateModelCard(ModelCard& card, const TrainingJob& job, const TrainOptions& options)
{
    const QString& data = job.training.provenance.description;
    if (!card.trainingDataDescription.endsWith(data))
        card.trainingDataDescription =
            card.trainingDataDescription.isEmpty() ? data : card.trainingDataDescription + ", then " + data;
    if (!card.credits.contains(options.credits))
        card.credits = (card.credits + ' ' + options.credits).trimmed();
    card.commands.append(getRecordedCommand());
    if (job.architecture.task == ModelTask::Reconstruction && job.config.stepCount > 0)
        card.scores["jitter_db"] = job.config.jitterDb;
}

/// With --report-json, the callback prints one JSON line to standard output per percent of progress.
ProgressCallback makeStageProgress(const TrainOptions& options, const QString& stage, const QString& title)
{
    if (!options.reportsJson)
        return makeConsoleProgress(title);
    return [stage, percent = -1](double fraction) mutable {
        if (const int currentPercent = static_cast<int>(100 * fraction);
            std::exchange(percent, currentPercent) != currentPercent)
            printJson({{"stage", stage}, {"share", fraction}});
    };
}

void reportTrainingProgress(const TrainOptions& options, Index stepCount,
                            const std::vector<LossRecord>& curve, double remainingSeconds)
{
    const LossRecord& latestRecord = curve.back();
    if (options.reportsJson) {
        printJson({{"stage", "training"},
                   {"share", static_cast<double>(latestRecord.step) / static_cast<double>(stepCount)},
                   {"steps", qint64{stepCount}},
                   {"curve", toJson(curve)},
                   {"seconds_left", toJsonNumber(remainingSeconds)}});
        return;
    }
    printNote(Tr::tr("Step %1 of %2: loss %3, validation loss %4, about %5 left")
                  .arg(latestRecord.step)
                  .arg(stepCount)
                  .arg(formatDecimal(latestRecord.trainingLoss, 3),
                       formatDecimal(latestRecord.validationLoss, 3), formatDuration(remainingSeconds)));
}

} // namespace

QString getRecordedCommand()
{
    QStringList command = QCoreApplication::arguments();
    command.first() = "micmend-train";
    for (const char* option : {"--credits", "--language"}) {
        if (const qsizetype index = command.indexOf(option); index > 0)
            command.remove(index, 2);
    }
    for (const char* flag : {"--json", "--report-json", "--force"})
        command.removeAll(flag);
    return formatShellCommand(command);
}

Dataset openTrainingData(const TrainOptions& options)
{
    Dataset combinedSet;
    combinedSet.layout = options.data.layout;
    combinedSet.provenance.isSimulated = true;
    QStringList descriptions;
    for (const QString& directory : options.directories) {
        DatasetRequest request = options.data;
        request.directory = directory;
        const Dataset dataset = openDataset(request);
        printWarnings(dataset.notices);
        if (descriptions.isEmpty())
            combinedSet.nodes = dataset.nodes;
        else if (combinedSet.nodes != dataset.nodes)
            combinedSet.nodes.clear();
        combinedSet.clips.append_range(dataset.clips);
        combinedSet.classes.append(dataset.classes);
        combinedSet.provenance.isSimulated &= dataset.provenance.isSimulated;
        descriptions.append(dataset.provenance.description);
    }
    combinedSet.classes.removeDuplicates();
    combinedSet.classes.sort();
    descriptions.removeDuplicates();
    combinedSet.provenance.description = descriptions.join(" and ");
    return combinedSet;
}

Model trainAndSaveModel(const TrainOptions& options, const Dataset& combinedSet)
{
    const auto lock = acquireWriteLock(options.outputPath);
    const TrainingJob job = makeTrainingJob(options, combinedSet);
    const ModelPtr classifier = findOptionalModel(options.classifier, options, ModelTask::Classification);
    printNote(Tr::tr("Training on %1 clips (%2), and validating on %3 from other sessions.")
                  .arg(QString::number(job.training.clips.size()), getTrainingDeviceName(),
                       QString::number(job.validation.clips.size())));

    Model model =
        trainModel(job, {makeStageProgress(options, "features", Tr::tr("Computing features")),
                         std::bind_front(reportTrainingProgress, std::cref(options), job.config.stepCount),
                         [](const QString& warning) { printWarnings({warning}); }});
    if (options.dropsRegression)
        model.removeRegressionBranch();
    validateModel(model, job.validation, classifier,
                  makeStageProgress(options, "validation", Tr::tr("Validating")));
    updateModelCard(model.card, job, options);
    saveModel(model, options.outputPath);

    QFile::remove(job.checkpointPath);
    if (options.cacheDirectory.isEmpty())
        QDir(job.cacheDirectory).removeRecursively();
    return model;
}

void runTrainCommand(const TrainOptions& options)
{
    requireSuffix(options.outputPath, ".safetensors");
    requireWritablePath(options.outputPath, {options.initialModel, options.classifier, options.teacher},
                        options.canOverwrite);
    const Model model = trainAndSaveModel(options, openTrainingData(options));
    if (options.isJson) {
        printJson({{"model", options.outputPath},
                   {"stopping_rule", model.stoppingRule},
                   {"scores", model.card.scores}});
    } else if (!options.reportsJson) {
        printLine(Tr::tr("Saved %1.").arg(options.outputPath));
        for (const auto& [heading, text] : formatModelCard(model))
            printLine("  " + heading + ": " + text);
    }
}

} // namespace micmend
