#include "app/gui/mainwindow/Preferences.h"

#include <QStandardPaths>

namespace micmend::preferences {

QSettings openSettings()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
            QSettings::IniFormat};
}

theme::ThemeSettings loadThemeSettings()
{
    const auto readEnumIndex = [](const char* key) {
        return std::clamp(openSettings().value(key).toInt(), 0, 2);
    };
    return {static_cast<theme::ColorScheme>(readEnumIndex("shade")),
            static_cast<theme::ColorMap>(readEnumIndex("colour_map"))};
}

void saveThemeSettings(const theme::ThemeSettings& themeSettings)
{
    QSettings settings = openSettings();
    settings.setValue("shade", static_cast<int>(themeSettings.colorScheme));
    settings.setValue("colour_map", static_cast<int>(themeSettings.colorMap));
}

QList<QStringList> getRecentPaths()
{
    QList<QStringList> entries;
    for (const QVariant& entry : openSettings().value("recent").toList())
        entries.append(entry.toStringList());
    entries.removeAll(QStringList());
    return entries;
}

void addRecentPaths(const QStringList& paths)
{
    constexpr qsizetype maxRecentCount = 10;
    QVariantList entries{QVariant(paths)};
    for (const QStringList& entry : getRecentPaths()) {
        if (entry != paths && entries.size() < maxRecentCount)
            entries.append(QVariant(entry));
    }
    openSettings().setValue("recent", entries);
}

} // namespace micmend::preferences
