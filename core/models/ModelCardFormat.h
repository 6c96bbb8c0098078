#pragma once

#include "core/models/Model.h"

namespace micmend {

/// Returns the card of `model` as (heading, text) pairs. `includesConditions` appends the entries of
/// getConditionScores().
QList<std::pair<QString, QString>> formatModelCard(const Model& model, bool includesConditions = true);

/// Returns a recovery model's validation scores per condition: clean, mean-imputed, and either recovered or
/// one entry per stopping rule.
QList<std::pair<QString, QJsonObject>> getConditionScores(const Model& model);

} // namespace micmend
