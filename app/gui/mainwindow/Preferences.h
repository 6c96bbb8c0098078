#pragma once

// GUI settings that persist between runs.

#include "widgets/Theme.h"

#include <QSettings>

namespace micmend::preferences {

QSettings openSettings();

theme::ThemeSettings loadThemeSettings();
void saveThemeSettings(const theme::ThemeSettings& themeSettings);

/// Returns the entries newest first. Each is a file, a directory, or one mono file per channel.
QList<QStringList> getRecentPaths();
void addRecentPaths(const QStringList& paths);

} // namespace micmend::preferences
