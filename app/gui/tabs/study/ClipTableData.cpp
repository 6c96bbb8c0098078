#include "app/gui/tabs/study/ClipTableData.h"

#include "core/study/OverRecovery.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <ranges>

namespace micmend {
namespace {

constexpr int predictionChangeColumn = 1;
constexpr int bestIterationColumn = 2;

} // namespace

ClipList::ClipList(StudyRunPtr run) : m_run(std::move(run)), m_clips(sortByErrorGrowth(m_run->scoredClips)) {}

ClipList::ClipList(const ComparisonOperand& operand, ConfusionView::Cell cell, int currentIteration)
    : m_run(operand.run), m_title(operand.title),
      m_rule(operand.condition.kind == EvaluationCondition::Kind::Stopped
                 ? operand.condition.rule
                 : EvaluationCondition::fromIteration(currentIteration).rule)
{
    const auto isInCell = [&](const ClipResultPtr& clip) {
        return clip->labelIndex == cell.row && getPrediction(*clip, operand.condition) == cell.column;
    };
    if (m_run)
        m_clips = sortByErrorGrowth(m_run->scoredClips | std::views::filter(isInCell) |
                                    std::ranges::to<ClipResults>());
}

int ClipList::getIteration(int row, int column) const
{
    const ClipResult& clip = getClip(row);
    if (column == predictionChangeColumn)
        return findLastPredictionChange(clip);
    return m_rule && column != bestIterationColumn ? m_rule->selectIteration(clip.curves.residualMse)
                                                   : clip.curves.findBestIteration().value_or(0);
}

TableContent ClipList::makeTable() const
{
    if (!m_run)
        return {Tr::tr("Shiroma et al. publish no results per clip."), {}, {}};
    TableContent table{hasAllClips() ? Tr::tr("All clips. Click a cell of a matrix for its clips only.")
                                     : Tr::tr("%1: the clips in this cell.").arg(m_title),
                       {Tr::tr("Clip"), Tr::tr("Changed at"), Tr::tr("Best at"), Tr::tr("Growth (%)"),
                        hasAllClips() ? Tr::tr("Class") : Tr::tr("Clean"), Tr::tr("First"), Tr::tr("Last")},
                       {}};
    table.hint = Tr::tr("Double-click one to open it at that iteration.");
    table.fullHeadings = {Tr::tr("Clip"),
                          Tr::tr("The last iteration at which the prediction changed"),
                          Tr::tr("The iteration with the lowest true MSE"),
                          Tr::tr("Growth of the true MSE from the best iteration to the last (%)"),
                          hasAllClips() ? Tr::tr("True class") : Tr::tr("Class when clean"),
                          Tr::tr("Class at iteration 0"),
                          Tr::tr("Class at the last iteration")};
    if (!hasAllClips()) {
        table.headings.append(Tr::tr("True MSE (dB²)"));
        table.fullHeadings.append(table.headings.last());
    }
    const QStringList& classes = m_run->result.header.classes;
    const QColor warningColor = theme::applyOpacity(theme::getFailedColor(), 0.16);
    table.rows.reserve(m_clips.size());
    for (const ClipResultPtr& clip : m_clips) {
        const auto makePredictionCell = [&](int classIndex) {
            const bool isWrong = clip->labelIndex >= 0 && classIndex != clip->labelIndex;
            return TableCell{classes.value(classIndex), {}, isWrong ? warningColor : QColor()};
        };
        const int changeIteration = findLastPredictionChange(*clip);
        const std::optional<int> bestIteration = clip->curves.findBestIteration();
        const double growth = computeFinalErrorGrowth(clip->curves);
        TableCell growthCell = TableCell::fromNumber(growth, 0);
        growthCell.backgroundColor = growth > overRecoveredGrowthPercent ? warningColor : QColor();
        table.rows.push_back({{clip->name},
                              TableCell::fromNumber(changeIteration > 0 ? changeIteration : qQNaN(), 0),
                              TableCell::fromNumber(bestIteration ? *bestIteration : qQNaN(), 0),
                              growthCell,
                              makePredictionCell(hasAllClips() ? clip->labelIndex : clip->cleanPrediction),
                              makePredictionCell(clip->recoveredPredictions.front()),
                              makePredictionCell(clip->recoveredPredictions.back())});
        if (m_rule) {
            const int iteration = m_rule->selectIteration(clip->curves.residualMse);
            table.rows.back().push_back(TableCell::fromNumber(clip->curves.trueMse[iteration], 2));
        }
    }
    return table;
}

} // namespace micmend
