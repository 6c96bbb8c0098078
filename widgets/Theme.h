#pragma once

#include <QColor>
#include <QFont>
#include <QString>

#include <optional>

class QLabel;

namespace micmend::theme {

enum class ColorScheme { Desktop, Light, Dark };
enum class ColorMap { Magma, Cividis, Gray };

struct ThemeSettings {
    ColorScheme colorScheme = ColorScheme::Desktop;
    ColorMap colorMap = ColorMap::Magma;
    bool usesLargeFont = false; ///< scales the font by 1.35, for projectors

    bool operator==(const ThemeSettings&) const = default;
};

/// Sets the application's style, palette and font. Widgets read them on construction, so call this first.
void applySettings(const ThemeSettings& settings);

const ThemeSettings& getSettings();
bool isDark();

struct PrintStyle {
    double pointSize = 0; ///< of getSmallFont(), the smallest type
    bool showsCursor = false;
};

/// While it exists with a style, the functions below return the light colors and that style's font sizes.
/// Widgets keep theirs. For the GUI thread only.
class ScopedPrintStyle {
public:
    explicit ScopedPrintStyle(std::optional<PrintStyle> style);
    ScopedPrintStyle(const ScopedPrintStyle&) = delete;
    ScopedPrintStyle& operator=(const ScopedPrintStyle&) = delete;
    ~ScopedPrintStyle();

private:
    std::optional<PrintStyle> m_previousStyle;
};

std::optional<PrintStyle> getPrintStyle();

/// In print, returns the light counterpart of a color of the dark theme. Otherwise returns `color`.
QColor adaptColor(const QColor& color);

/// Scales `pixels` by the application's font size relative to 10 pt, by a factor of at least 1.
int scalePixels(int pixels);

// Semantic colors, shared by all views and distinguishable with color vision deficiency.
QColor getCleanColor();
QColor getFailedColor();
QColor getRecoveredColor();
QColor getResidualColor();
QColor getWarningColor();
QColor getSeriesColor(int index);

/// Like getSeriesColor(), but never one of the clean, failed, recovered and residual colors.
QColor getRunColor(int index);

QColor getTextColor();
QColor getMutedTextColor();
QColor getLineColor();
QColor getBackgroundColor();
QColor getAccentColor();

QColor blendColors(const QColor& from, const QColor& to, double fraction);
QColor applyOpacity(QColor color, double opacity);

QFont getSmallFont();
QFont getHeadingFont();

QLabel* createHeadingLabel(const QString& text);

/// Creates a small, muted, word-wrapped label. Like createHeadingLabel(), it shows `text` as plain text.
QLabel* createCaptionLabel(const QString& text = {});

/// Escapes `text` for a tooltip, which Qt would otherwise auto-detect as rich text.
QString escapeToolTip(const QString& text);

} // namespace micmend::theme
