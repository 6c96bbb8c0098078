#pragma once

// Placeholders such as {best_iteration}, through which a lesson's text quotes the computed results.

#include "app/gui/state/AnalysisController.h"
#include "app/gui/state/StudyRunList.h"

#include <QMap>

namespace micmend {

/// Formatted values by placeholder name. docs/lessons.md lists the names.
using LessonValues = QMap<QString, QString>;

/// Returns the values of the visible segment. `iterationRef` must have a history.
LessonValues collectClipValues(const IterationRef& iterationRef);

LessonValues collectStudyValues(const StudyRun& run);

/// Replaces each {name} of `values` in `text`, in one pass. Other braces stay as they are.
QString substituteValues(const QString& text, const LessonValues& values);

} // namespace micmend
