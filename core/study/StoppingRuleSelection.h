#pragma once

#include "core/study/Bootstrap.h"

#include <vector>

namespace micmend {

/// Returns the best rule of each kind over `studies`, sorted by descending mean macro F1. True MSE breaks
/// ties, and decides if the clips have no labels.
std::vector<StoppingRule> rankStoppingRules(const std::vector<ClipResults>& studies, Index classCount,
                                            int iterationCount);

struct StoppingRuleScore {
    StoppingRule rule;
    Metrics validation;
    Metrics test;
    ConfidenceInterval testF1Interval;
};

/// Stopping rules tuned on one third of each class's sessions and evaluated on the remainder.
struct StoppingRuleSelection {
    Index validationSessionCount = 0;
    Index testSessionCount = 0;
    std::vector<StoppingRuleScore> ruleScores; ///< one per kind, best validation score first
};

/// Returns true if at least one class has two or more sessions.
bool canSelectStoppingRule(const StudyResult& result);

/// Throws `Error` unless canSelectStoppingRule(result).
StoppingRuleSelection selectStoppingRule(const StudyResult& result);

} // namespace micmend
