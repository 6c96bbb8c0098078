#pragma once

#include "core/models/Model.h"

namespace micmend {

/// Returns the models in the installed share/micmend/models directory, sorted by file name. Each file is
/// loaded once per process.
std::vector<ModelPtr> loadBundledModels();

/// Returns the bundled model for `layout` if `architectureOrPath` is in getBundledModelNames(); otherwise
/// loads that file. Throws Error if the model's task differs from `task`.
ModelPtr findModel(const QString& architectureOrPath, Layout layout, ModelTask task);

/// Returns a warning if `model` was trained for a different layout than `layout`; otherwise an empty list.
QStringList getLayoutWarnings(const Model& model, Layout layout);

} // namespace micmend
