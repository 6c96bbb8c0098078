#pragma once

#include "app/cli/Commands.h"

namespace micmend::cli {

/// Prints the metrics of `result` as tables, or as one JSON object if `options.isJson` is set.
void reportStudy(const StudyResult& result, const Options& options);

/// Prints the data set's provenance, the method, and each model's training data.
void printProvenance(const StudyHeader& header);

} // namespace micmend::cli
