#pragma once

#include "core/dataset/DatasetSplit.h"
#include "core/models/Model.h"
#include "core/training/TrainingConfig.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace micmend {

struct TrainOptions {
    Architecture architecture;
    QStringList directories;
    DatasetRequest data; ///< applies to each of `directories`
    TestSplit split = TestSplit::None;
    QString outputPath;
    bool canOverwrite = false;
    bool isJson = false;
    bool reportsJson = false;

    TrainingPreset preset = TrainingPreset::Quick;
    std::optional<Index> stepCount;
    std::optional<Index> batchSize;
    std::optional<double> learningRate;
    std::optional<double> jitterDb;
    std::vector<Augmentation> augmentations;
    std::uint64_t seed = 1;
    std::optional<Index> reportInterval;

    QString initialModel;
    QString classifier;
    QString teacher;
    QString geometryPath;
    bool dropsRegression = false; ///< after the training
    bool skipsRegression = false; ///< also during the training
    QString cacheDirectory;
    QString credits;
};

/// Returns the command line for the model card, without the options that do not affect the model.
QString getRecordedCommand();

/// Returns the union of the data sets in `options.directories`.
Dataset openTrainingData(const TrainOptions& options);

/// Trains on the clips of `combinedSet` that `options.split` does not hold out, validates the model, and
/// saves it to `options.outputPath`.
Model trainAndSaveModel(const TrainOptions& options, const Dataset& combinedSet);

void runTrainCommand(const TrainOptions& options);

/// Runs the protocol of Nakadai and Onishi: four classifiers on each of four folds. `options.outputPath` is
/// the directory for the models.
void runCrossValidationCommand(const TrainOptions& options);

} // namespace micmend
