#include "widgets/Theme.h"

#include <QApplication>
#include <QLabel>
#include <QPalette>
#include <QStyle>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace micmend::theme {
namespace {

constexpr double largeFontFactor = 1.35;

constexpr double smallFontFactor = 0.88;

struct ThemeColor {
    QRgb light;
    QRgb dark;
};

constexpr ThemeColor textColors{0x1d2430, 0xe3e7ed};
constexpr ThemeColor gray{0x5f6b7a, 0x9aa4b2};
constexpr ThemeColor blue{0x2563c9, 0x6fa5f7};
constexpr ThemeColor orange{0xcc4a14, 0xff8a55};
constexpr ThemeColor green{0x00856f, 0x2cc9aa};
constexpr ThemeColor purple{0x8a4fbf, 0xc39af0};
constexpr ThemeColor amber{0xb57d00, 0xf0bd45};
constexpr ThemeColor pink{0xc23d85, 0xf080bb};
constexpr ThemeColor olive{0x5d7a1c, 0xa9cc5b};
constexpr ThemeColor cyan{0x2aa5cf, 0x7fe0f5};
constexpr ThemeColor brown{0x7a4526, 0xb58868};
constexpr std::array seriesColors{blue, amber, purple, pink, olive, gray, green, orange, cyan, brown};

ThemeSettings currentSettings;
std::optional<PrintStyle> currentPrintStyle;

QColor selectThemeColor(ThemeColor color)
{
    return {isDark() ? color.dark : color.light};
}

QColor getPaletteColor(QPalette::ColorRole role, QRgb printColor)
{
    return currentPrintStyle ? QColor(printColor) : QApplication::palette().color(role);
}

QFont getScaledFont(double factor)
{
    QFont font = QApplication::font();
    font.setPointSizeF(currentPrintStyle ? currentPrintStyle->pointSize * (factor / smallFontFactor)
                                         : font.pointSizeF() * factor);
    return font;
}

} // namespace

void applySettings(const ThemeSettings& settings)
{
    static const QFont desktopFont = QApplication::font();
    currentSettings = settings;
    if (QApplication::style()->name() != "fusion")
        QApplication::setStyle("Fusion");
    QApplication::setPalette(QPalette()); // restores the system palette
    const bool isDark = settings.colorScheme == ColorScheme::Desktop
                            ? theme::isDark()
                            : settings.colorScheme == ColorScheme::Dark;
    const auto selectColor = [&](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    const QColor textColor = selectColor(textColors.light, textColors.dark);
    QPalette palette(selectColor(0xfbfcfd, 0x323843), selectColor(0xf3f5f7, 0x22262d));
    palette.setColor(QPalette::Base, selectColor(0xffffff, 0x191c22));
    palette.setColor(QPalette::AlternateBase, selectColor(0xf6f8fa, 0x1f232a));
    palette.setColor(QPalette::Highlight, selectColor(0x2563c9, 0x3d7be0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, selectColor(gray.light, gray.dark));
    palette.setColor(QPalette::Mid, selectColor(0xd5dae1, 0x3d4450));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, textColor);
        palette.setColor(QPalette::Disabled, role,
                         blendColors(textColor, palette.color(QPalette::Window), 0.55));
    }
    QApplication::setPalette(palette);
    QFont font = desktopFont;
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(font.pointSizeF() * (settings.usesLargeFont ? largeFontFactor : 1));
    QApplication::setFont(font);
}

const ThemeSettings& getSettings()
{
    return currentSettings;
}

ScopedPrintStyle::ScopedPrintStyle(std::optional<PrintStyle> style)
    : m_previousStyle(std::exchange(currentPrintStyle, style))
{
}

ScopedPrintStyle::~ScopedPrintStyle()
{
    currentPrintStyle = m_previousStyle;
}

std::optional<PrintStyle> getPrintStyle()
{
    return currentPrintStyle;
}

QColor adaptColor(const QColor& color)
{
    if (!currentPrintStyle)
        return color;
    const QRgb rgb = color.rgb() & RGB_MASK;
    if (const auto* match = std::ranges::find(seriesColors, rgb, &ThemeColor::dark);
        match != seriesColors.end())
        return applyOpacity(match->light, color.alphaF());
    return rgb == textColors.dark ? applyOpacity(textColors.light, color.alphaF()) : color;
}

int scalePixels(int pixels)
{
    constexpr double defaultPointSize = 10;
    return qRound(pixels * std::max(1.0, getScaledFont(1).pointSizeF() / defaultPointSize));
}

bool isDark()
{
    return !currentPrintStyle && QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
}

QColor getCleanColor()
{
    return selectThemeColor(blue);
}
QColor getFailedColor()
{
    return selectThemeColor(orange);
}
QColor getRecoveredColor()
{
    return selectThemeColor(green);
}
QColor getResidualColor()
{
    return selectThemeColor(purple);
}
QColor getWarningColor()
{
    return selectThemeColor(amber);
}

QColor getSeriesColor(int index)
{
    return selectThemeColor(seriesColors.at(index % seriesColors.size()));
}

QColor getRunColor(int index)
{
    constexpr std::array colors{amber, pink, cyan, olive, brown, gray};
    return selectThemeColor(colors.at(index % colors.size()));
}

QColor getTextColor()
{
    return getPaletteColor(QPalette::WindowText, textColors.light);
}
QColor getMutedTextColor()
{
    return getPaletteColor(QPalette::PlaceholderText, 0x39424e);
}
QColor getLineColor()
{
    return getPaletteColor(QPalette::Mid, 0xa9b1bc);
}
QColor getBackgroundColor()
{
    return getPaletteColor(QPalette::Base, 0xffffff);
}
QColor getAccentColor()
{
    return getPaletteColor(QPalette::Highlight, blue.light);
}

QColor blendColors(const QColor& from, const QColor& to, double fraction)
{
    const auto interpolateComponent = [&](float first, float second) {
        return std::lerp(first, second, static_cast<float>(std::clamp(fraction, 0.0, 1.0)));
    };
    return QColor::fromRgbF(interpolateComponent(from.redF(), to.redF()),
                            interpolateComponent(from.greenF(), to.greenF()),
                            interpolateComponent(from.blueF(), to.blueF()));
}

QColor applyOpacity(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QFont getSmallFont()
{
    return getScaledFont(smallFontFactor);
}

QFont getHeadingFont()
{
    QFont font = getScaledFont(1);
    font.setWeight(QFont::DemiBold);
    return font;
}

QLabel* createHeadingLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setFont(getHeadingFont());
    return label;
}

QLabel* createCaptionLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setFont(getSmallFont());
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

QString escapeToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace micmend::theme
