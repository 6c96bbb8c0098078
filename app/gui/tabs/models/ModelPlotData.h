#pragma once

// Builds the data of the Models tab's plots and tables, without any widget.

#include "core/classification/ConfusionMatrix.h"
#include "core/models/Model.h"
#include "widgets/DataTable.h"
#include "widgets/LinePlot.h"

namespace micmend {

/// Plots the training and validation loss of `lossHistory` over steps 0 to `stepCount`.
PlotContent makeLossPlot(const std::vector<LossRecord>& lossHistory, Index stepCount, ModelTask task);

/// Returns the confusion matrix of `model` on its validation sessions; all zeros unless it is a classifier.
ConfusionMatrix getValidationConfusion(const Model& model);

/// Returns the validation scores of `model`: per class for a classifier, per condition for a recovery model.
TableContent makeValidationScoreTable(const Model& model);

/// Returns the input shape (channels × bands × frames) of `model` for a 10 s clip.
TensorShape getInputShape(const Model& model);

} // namespace micmend
