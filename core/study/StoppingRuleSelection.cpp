#include "core/study/StoppingRuleSelection.h"

#include <algorithm>
#include <map>

namespace micmend {
namespace {

using Kind = StoppingRule::Kind;

std::vector<StoppingRule> listCandidateRules(int iterationCount)
{
    std::vector<StoppingRule> rules{{Kind::MinResidual}};
    for (int count = 0; count <= iterationCount; ++count)
        rules.push_back({Kind::Fixed, static_cast<double>(count)});
    for (const double mse : {2.0, 1.0, 0.5, 0.3, 0.2, 0.15, 0.1, 0.07, 0.05, 0.03, 0.02, 0.015, 0.01, 0.007,
                             0.005, 0.002, 0.001})
        rules.push_back({Kind::Threshold, mse});
    return rules;
}

std::map<QString, QString> getSessionLabels(const StudyResult& result)
{
    std::map<QString, QString> labels;
    for (const ClipResultPtr& clipResult : result.getScoredResults())
        labels.emplace(clipResult->session, result.header.classes.value(clipResult->labelIndex));
    return labels;
}

QSet<QString> sampleValidationSessions(const std::map<QString, QString>& labelBySession)
{
    return sampleGroups(labelBySession, 1.0 / 3, 1);
}

} // namespace

std::vector<StoppingRule> rankStoppingRules(const std::vector<ClipResults>& studies, Index classCount,
                                            int iterationCount)
{
    using Cost = std::pair<double, double>; // negated macro F1, then true MSE
    std::vector<std::pair<Cost, StoppingRule>> costs;
    for (const StoppingRule& rule : listCandidateRules(iterationCount)) {
        Cost cost;
        for (const ClipResults& clipResults : studies) {
            const Metrics metrics =
                computeMetrics(clipResults, classCount, EvaluationCondition::fromStoppingRule(rule));
            cost.first -= metrics.confusion.computeMacroF1();
            cost.second += metrics.trueMse;
        }
        costs.emplace_back(cost, rule);
    }
    std::ranges::stable_sort(costs, {}, [](const auto& entry) { return entry.first; });

    std::vector<StoppingRule> best;
    for (const auto& [cost, rule] : costs) {
        if (!std::ranges::contains(best, rule.kind, &StoppingRule::kind))
            best.push_back(rule);
    }
    return best;
}

bool canSelectStoppingRule(const StudyResult& result)
{
    return !sampleValidationSessions(getSessionLabels(result)).isEmpty();
}

StoppingRuleSelection selectStoppingRule(const StudyResult& result)
{
    const ClipResults clipResults = result.getScoredResults();
    const Index classCount = result.header.classes.size();
    const std::map<QString, QString> labelBySession = getSessionLabels(result);
    const QSet<QString> validationSessions = sampleValidationSessions(labelBySession);
    if (validationSessions.isEmpty())
        throw Error(Tr::tr("Choosing a rule needs at least two sessions of a class."));

    ClipResults validation;
    ClipResults test;
    for (const ClipResultPtr& clipResult : clipResults)
        (validationSessions.contains(clipResult->session) ? validation : test).push_back(clipResult);

    StoppingRuleSelection selection{
        validationSessions.size(), std::ssize(labelBySession) - validationSessions.size(), {}};
    for (const StoppingRule& rule :
         rankStoppingRules({validation}, classCount, result.header.iterationCount)) {
        const EvaluationCondition stopped = EvaluationCondition::fromStoppingRule(rule);
        selection.ruleScores.push_back({rule, computeMetrics(validation, classCount, stopped),
                                        computeMetrics(test, classCount, stopped),
                                        computeF1Intervals(test, classCount, stopped).macro});
    }
    return selection;
}

} // namespace micmend
