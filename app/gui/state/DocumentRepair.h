#pragma once

// The repair of a document's faults, and its texts.

#include "app/gui/state/Document.h"
#include "core/analysis/SharedRepair.h"
#include "core/repair/RepairPipeline.h"

namespace micmend {

/// Returns the repair that `state` specifies. As with --method, a recovery method that the user selected
/// reconstructs each fault that has no algorithm of its own.
std::shared_ptr<SharedRepair> createSharedRepair(const DocumentState& state);

/// Returns the same repair as a request for runRepair().
RepairRequest createRepairRequest(const DocumentState& state);

/// Returns the names of the algorithms to offer for `fault`, ending with `noRepairName`: those for its kind,
/// or all if that is unknown.
QStringList listAlgorithmChoices(const Fault& fault);

/// Returns the translated description of a name from listAlgorithmChoices().
QString getAlgorithmDescription(const QString& algorithm);

/// Returns true if `first` and `second` give the same repaired samples.
bool haveSameRepairInputs(const DocumentState& first, const DocumentState& second);

/// Returns the translated name of `algorithm`, which may be empty or `noRepairName` for no repair.
QString getAlgorithmDisplayName(const QString& algorithm);

/// Returns the algorithm of `plan` and, if it was validated, the expected SNR before and after.
QString formatRepairPlan(const RepairPlan& plan);

} // namespace micmend
