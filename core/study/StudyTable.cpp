#include "core/study/StudyTable.h"

#include <limits>

namespace micmend {

std::vector<StudyTableRow> buildStudyTable(const StudyResult& result)
{
    const QStringList& classes = result.header.classes;
    std::vector<StudyTableRow> rows;
    for (const ClipResultPtr& clip : result.getScoredResults()) {
        for (int iteration = 0; iteration < std::ssize(clip->curves.trueMse); ++iteration) {
            rows.push_back({.clip = clip->name,
                            .session = clip->session,
                            .label = classes.value(clip->labelIndex),
                            .iteration = iteration,
                            .predicted = clip->recoveredPredictions.empty()
                                             ? QString()
                                             : classes[clip->recoveredPredictions[iteration]],
                            .labelProbability = clip->labelProbabilities.empty()
                                                    ? std::numeric_limits<float>::quiet_NaN()
                                                    : clip->labelProbabilities[iteration],
                            .residualMse = clip->curves.residualMse[iteration],
                            .trueMse = clip->curves.trueMse[iteration]});
        }
    }
    return rows;
}

} // namespace micmend
