#pragma once

// The texts and colors of review items, which the lanes, the table and the panels share.

#include "app/gui/state/LoadedRecording.h"
#include "app/gui/state/ReviewItem.h"

#include <QColor>

namespace micmend {

/// Returns the number of the 0-based `channel`, followed by its track name if it has one.
QString formatTrackLabel(const LoadedRecording& loadedRecording, int channel);

/// Returns the name of the fault's kind, or a word for an unknown kind.
QString formatFaultKind(const Fault& fault);

/// Returns `seconds` in ms below 1 s, in s below 90 s, and otherwise as M:SS.
QString formatSpanLength(double seconds);

QString getStatusName(const ReviewItem& item);
QColor getStatusColor(ReviewStatus status);

} // namespace micmend
