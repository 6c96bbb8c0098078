#pragma once

// The axes around the Repair tab's lanes. Each is drawn with the painter's font.

#include "core/features/FrequencyAxis.h"

#include <QPainter>

namespace micmend {

/// Draws ticks for `seconds` below the top edge of `rect`, which is as wide as the lanes.
void paintTimeAxis(QPainter& painter, const QRect& rect, ValueRange seconds);

/// Draws ticks in Hz for the part `positions` of `axis` along the right edge of `rect`.
void paintFrequencyAxis(QPainter& painter, const QRect& rect, const FrequencyAxis& axis,
                        ValueRange positions);

/// Draws `palette` with ticks for `rangeDb` and a title, filling `rect`.
void paintLevelBar(QPainter& painter, const QRect& rect, const QList<QRgb>& palette, ValueRange rangeDb);

} // namespace micmend
