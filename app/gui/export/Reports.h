#pragma once

#include "app/gui/export/ExportContext.h"
#include "core/export/HtmlReport.h"

class QWidget;

namespace micmend {

/// Returns a caption that names the recording, its faults and the iteration, and labels simulated and
/// recovered data.
QString formatRecordingCaption(const DocumentState& state, const IterationRef& iterationRef,
                               bool hasSpectrograms = true);

/// Returns the caption of `view`, a figure of the current tab.
QString formatViewCaption(const ExportContext& context, const QWidget& view);

/// Completes a report on a worker thread.
using ReportTask = std::function<HtmlReport(const ProgressCallback&)>;

// These draw their figures from the results in `context`, whatever the window's size and layout. `command` is
// the command line to quote.
ReportTask createRecordingReportTask(const ExportContext& context, const QString& command);
ReportTask createStudyReportTask(const ExportContext& context, const QString& command);

} // namespace micmend
