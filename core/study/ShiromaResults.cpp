#include "core/study/ShiromaResults.h"

namespace micmend {

// The paper reports percentages. These counts reproduce them, given the class sizes in its Table I.
// clang-format off
ConfusionMatrix published::getMissingDataConfusion()
{
    return {Eigen::ArrayXXd{{943,   0,  0,  0,  0,   0,  0,   0,   0},
                            {  1, 238, 11,  0,  3,   0,  0,   0,   4},
                            {  0,   6, 63,  2,  1,   0,  0,   0,   0},
                            { 25,   2,  4, 83,  0,   0,  0,   0,   2},
                            { 67,   2,  0,  0, 30,   1,  0,   0,   3},
                            { 15,   5,  0,  4,  2, 212,  3,   7,   0},
                            {  0,   1,  0,  0,  0,   0, 48,   0,   0},
                            {  3,   0,  0,  0,  0,   0,  0, 929,   1},
                            {839,   0,  0,  0, 11,   0,  0,   0,  83}}};
}

ConfusionMatrix published::getSeventhIterationConfusion()
{
    return {Eigen::ArrayXXd{{943,   0,  0,  0,  0,   0,  0,   0,   0},
                            {  1, 240, 13,  0,  2,   0,  0,   0,   1},
                            {  0,   5, 65,  2,  0,   0,  0,   0,   0},
                            { 13,   1,  2, 87,  2,   0,  0,   0,  11},
                            { 37,   2,  0,  2, 29,   1,  0,   0,  32},
                            {  3,   2,  0,  4,  1, 222,  3,   7,   6},
                            {  0,   1,  0,  0,  0,   0, 48,   0,   0},
                            {  1,   0,  0,  0,  0,   0,  0, 932,   0},
                            {387,   1,  0,  0, 23,   0,  0,   0, 522}}};
}
// clang-format on

std::vector<PublishedComparisonRow> buildPublishedComparison(const StudySummary& summary)
{
    const int minResidualIteration = summary.findMinResidualIteration();
    const int maxF1Iteration = summary.findMaxF1Iteration();
    const auto getMacroF1At = [&](int iteration) { return summary.iterations[iteration].getMacroF1(); };
    return {
        {Tr::tr("Without missing data"), summary.clean.getMacroF1(), {}, 86.63, {}},
        {Tr::tr("With missing data (iteration 0)"), getMacroF1At(0), {}, 74.24, {}},
        {Tr::tr("Minimum residual MSE"), getMacroF1At(minResidualIteration), minResidualIteration, 81.96, 8},
        {Tr::tr("Best score, picked with the labels"), getMacroF1At(maxF1Iteration), maxF1Iteration, 82.09,
         7}};
}

StudyRequest makeShiromaRequest(StudyRequest request)
{
    request.data.layout = Layout::Distributed;
    if (request.faults.empty())
        request.faults = {{.channel = 0, .kind = FaultKind::Dead, .isSimulated = true}};
    request.recovery = {
        .method = Method::Autoencoder,
        .initialization = Initialization::Mean,
        .iterations = defaultIterations,
        .stoppingRule = StoppingRule{StoppingRule::Kind::MinResidual},
        .modelPath = request.recovery.method == Method::Autoencoder ? request.recovery.modelPath : QString()};
    return request;
}

} // namespace micmend
