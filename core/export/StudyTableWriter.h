#pragma once

#include "core/study/StudyResult.h"

namespace micmend {

/// Writes buildStudyTable(result) as CSV for programs: UTF-8 without a byte order mark. If the study has
/// leakage warnings, a last column `warning` holds them.
void saveStudyTable(const StudyResult& result, const QString& path);

/// Returns `rows`, of which the first has the headings, with a column for any leakage warnings of `header`.
std::vector<QStringList> addLeakageColumn(std::vector<QStringList> rows, const StudyHeader& header);

} // namespace micmend
