#pragma once

#include "widgets/PrintPreset.h"

#include <QImage>
#include <QWidget>

#include <optional>
#include <vector>

class QCPPainter;

namespace micmend {

/// The name of the dynamic property that holds a widget's export caption.
inline constexpr auto captionProperty = "caption";

/// Interface of a view that can be rendered off screen at any size.
class ExportableFigure {
public:
    ExportableFigure() = default;
    ExportableFigure(const ExportableFigure&) = delete;
    ExportableFigure& operator=(const ExportableFigure&) = delete;
    virtual ~ExportableFigure() = default;

    virtual void paintFigure(QCPPainter& painter, QSize size) = 0;

    /// Returns the height in pixels that suits a printed figure of `width` pixels.
    [[nodiscard]] virtual int computePrintHeight(int width) const { return 200 + width / 5; }
};

/// Interface of a view whose data can be exported as a table.
class ExportableTable {
public:
    ExportableTable() = default;
    ExportableTable(const ExportableTable&) = delete;
    ExportableTable& operator=(const ExportableTable&) = delete;
    virtual ~ExportableTable() = default;

    /// Returns a header row with units, followed by the data rows. A missing value is an empty string.
    [[nodiscard]] virtual std::vector<QStringList> getTableRows() const = 0;
};

/// A widget that uses paintContent() for both the screen and exports.
class PaintedFigure : public QWidget, public ExportableFigure {
public:
    using QWidget::QWidget;

    void paintFigure(QCPPainter& painter, QSize size) override;

protected:
    virtual void paintContent(QPainter& painter, QSize size) const = 0;
    void paintEvent(QPaintEvent* event) override;
};

/// An export page: figures above a caption that states the data's provenance.
struct ExportPage {
    static constexpr int minSideLength = 200;
    static constexpr int maxSideLength = 4000;
    static constexpr double maxScale = 4;
    static constexpr QSize defaultSize{900, 500};

    struct Part {
        ExportableFigure* figure = nullptr;
        QRectF relativeRect{0, 0, 1, 1}; ///< in fractions of the area above the caption
    };

    std::vector<Part> parts;
    QString caption;
    QSize size = defaultSize;                         ///< in logical pixels (1/96 inch)
    double scale = 1;                                 ///< image pixels per logical pixel
    std::optional<PrintPreset> preset = std::nullopt; ///< replaces `size` and the theme

    /// Returns the `scale` of a PNG for `printPreset`: 384 dpi on paper, and 1920 × 1080 pixels for slides.
    static double getPresetScale(PrintPreset printPreset)
    {
        return printPreset == PrintPreset::Slides ? 1.5 : 4;
    }

    /// Returns `size`, or the size that follows from `preset`, the figures and the caption.
    [[nodiscard]] QSize computeSize() const;

    [[nodiscard]] QImage toImage() const;

    /// Returns SVG data if `isSvg` is true, else PDF data.
    [[nodiscard]] QByteArray toVectorGraphics(bool isSvg) const;
};

QByteArray encodePng(const QImage& image);

} // namespace micmend
