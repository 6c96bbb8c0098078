#pragma once

#include "core/base/ProgressCallback.h"
#include "core/dataset/Dataset.h"
#include "core/models/Model.h"
#include "core/training/TrainingConfig.h"

#include <functional>

namespace micmend {

struct TrainingJob {
    Architecture architecture;
    Dataset training;
    Dataset validation;
    Dataset cacheDataset; ///< superset of both, so jobs on its subsets share one feature cache
    TrainingConfig config;
    ModelPtr initialModel;        ///< model to fine-tune; null for random initialization
    QString cacheDirectory;       ///< directory of the feature cache
    QString checkpointPath;       ///< training resumes from this file if its job digest matches
    Index reportInterval = 1;     ///< steps between validations and checkpoints
    ModelPtr teacher = nullptr;   ///< see LossFunction
    QString geometryPath = {};    ///< array geometry for PS-CNN targets; empty for a SINS node
    bool skipsRegression = false; ///< trains only the classifier of an architecture with a regression branch
};

struct TrainingObserver {
    ProgressCallback reportCacheProgress = ignoreProgress;

    /// Called after each checkpoint is saved, with the loss curve so far. May throw OperationCanceled.
    std::function<void(const std::vector<LossRecord>&, double secondsLeft)> reportLoss = [](const auto&,
                                                                                            double) {};

    std::function<void(const QString&)> reportWarning = [](const QString&) {};
};

/// Runs `job` and returns the model. Its card holds the training sessions, loss curve and validation loss.
Model trainModel(TrainingJob job, const TrainingObserver& observer);

/// Returns "CPU" or "CUDA".
QString getTrainingDeviceName();

} // namespace micmend
