#pragma once

#include "core/study/StudyResult.h"

#include <array>
#include <vector>

namespace micmend {

/// One clip at one iteration. A missing text is empty, and a missing number is NaN.
struct StudyTableRow {
    QString clip;
    QString session;
    QString label;
    int iteration = 0;
    QString predicted;
    float labelProbability = 0; ///< the classifier's probability of `label`
    float residualMse = 0;      ///< dB²; NaN at iteration 0
    float trueMse = 0;          ///< dB²
};

/// The column names, in the order of the fields of StudyTableRow.
inline constexpr std::array studyTableColumns{"clip",      "session",           "label",        "iteration",
                                              "predicted", "label_probability", "residual_mse", "true_mse"};

/// Returns one row per scored clip and iteration, sorted by clip and then by iteration.
std::vector<StudyTableRow> buildStudyTable(const StudyResult& result);

} // namespace micmend
