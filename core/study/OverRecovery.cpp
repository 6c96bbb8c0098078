#include "core/study/OverRecovery.h"

#include "core/base/StringFormat.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

namespace micmend {
namespace {

/// `isBetter(a, b)` must be false if either score is NaN.
template <typename Projection, typename Comparison>
ScoreDecline findScoreDecline(const StudySummary& summary, Projection getScore, Comparison isBetter)
{
    const double lastScore = std::invoke(getScore, summary.iterations.back());
    ScoreDecline decline{static_cast<int>(summary.iterations.size()) - 1, lastScore, lastScore};
    for (int iteration = decline.bestIteration; iteration >= 0; --iteration) {
        if (const double score = std::invoke(getScore, summary.iterations[iteration]);
            isBetter(score, decline.bestScore))
            decline = {iteration, score, lastScore};
    }
    return decline;
}

} // namespace

double computeErrorGrowth(const MseCurves& curves, int bestIteration, int iteration)
{
    constexpr double minMse = 1e-6; // dB²; an estimate can be exact
    const double bestMse = curves.trueMse[bestIteration];
    return 100 * (curves.trueMse[iteration] - bestMse) / std::max(bestMse, minMse);
}

double computeFinalErrorGrowth(const MseCurves& curves)
{
    const std::optional<int> bestIteration = curves.findBestIteration();
    return bestIteration
               ? computeErrorGrowth(curves, *bestIteration, static_cast<int>(curves.trueMse.size()) - 1)
               : qQNaN();
}

ClipResults sortByErrorGrowth(const ClipResults& clips)
{
    using Entry = std::pair<double, ClipResultPtr>;
    std::vector<Entry> entries;
    entries.reserve(clips.size());
    for (const ClipResultPtr& clip : clips)
        entries.emplace_back(std::fmax(computeFinalErrorGrowth(clip->curves), -1), clip);
    std::ranges::stable_sort(entries, std::greater(), &Entry::first);
    return entries | std::views::values | std::ranges::to<ClipResults>();
}

OverRecovery::OverRecovery(const StudySummary& summary, const ClipResults& scoredClips)
    : lastIteration(static_cast<int>(summary.iterations.size()) - 1)
{
    constexpr double minMseRatio = 1.01;
    if (const ScoreDecline decline = findScoreDecline(summary, &Metrics::getMacroF1, std::greater());
        decline.bestIteration < lastIteration)
        macroF1 = decline;
    if (const ScoreDecline decline = findScoreDecline(summary, &Metrics::trueMse, std::less());
        decline.bestIteration < lastIteration && decline.lastScore >= minMseRatio * decline.bestScore)
        trueMse = decline;
    for (const ClipResultPtr& clip : scoredClips) {
        const double growth = computeFinalErrorGrowth(clip->curves);
        clipCount += std::isnan(growth) ? 0 : 1;
        overRecoveredClipCount += growth > overRecoveredGrowthPercent ? 1 : 0;
    }
}

QString OverRecovery::describeCost() const
{
    QStringList sentences{macroF1 || trueMse ? Tr::tr("Over-recovery by iteration %1:").arg(lastIteration)
                                             : Tr::tr("No over-recovery on average.")};
    if (macroF1) {
        sentences.append(Tr::tr("Macro F1 falls by %1 points after iteration %2.")
                             .arg(formatDecimal(macroF1->bestScore - macroF1->lastScore, 1))
                             .arg(macroF1->bestIteration));
    }
    if (trueMse) {
        sentences.append(Tr::tr("True MSE rises from %1 to %2 dB² after iteration %3.")
                             .arg(formatDecimal(trueMse->bestScore, 2), formatDecimal(trueMse->lastScore, 2))
                             .arg(trueMse->bestIteration));
    }
    sentences.append(Tr::tr("%L1 of %L2 clips end more than %3% above their best MSE.")
                         .arg(overRecoveredClipCount)
                         .arg(clipCount)
                         .arg(overRecoveredGrowthPercent));
    return sentences.join(' ');
}

Eigen::ArrayXXd computeClassMse(const ClipResults& scoredClips, Index classCount, int iterationCount)
{
    Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(classCount, iterationCount + 1);
    Eigen::ArrayXd clipCounts = Eigen::ArrayXd::Zero(classCount);
    for (const ClipResultPtr& clip : scoredClips) {
        if (clip->labelIndex < 0 || clip->hasDeadReference)
            continue;
        sums.row(clip->labelIndex) +=
            Eigen::ArrayXf::Map(clip->curves.trueMse.data(), sums.cols()).cast<double>().transpose();
        ++clipCounts[clip->labelIndex];
    }
    return sums.colwise() / clipCounts;
}

} // namespace micmend
