#pragma once

#include "core/repair/RepairSummary.h"

#include <QJsonArray>

namespace micmend::cli {

void printRepairs(const std::vector<RepairSummary>& summaries);

/// Returns a warning for each fault that is not repaired, or only in part.
QStringList formatRepairWarnings(const std::vector<RepairSummary>& summaries);

} // namespace micmend::cli
