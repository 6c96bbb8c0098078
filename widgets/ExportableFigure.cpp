#include "widgets/ExportableFigure.h"

#include "widgets/Theme.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <qcustomplot.h>

#include <algorithm>

namespace micmend {
namespace {

constexpr double millimetersPerInch = 25.4;
constexpr int captionSpacing = 8;

int getScreenDpi()
{
    return qRound(QGuiApplication::primaryScreen()->logicalDotsPerInchY());
}

int getPageMargin(const ExportPage& page)
{
    if (!page.preset)
        return 8;
    return page.preset == PrintPreset::Slides ? 32 : 2;
}

/// The sizes are whole pixels at 96 dpi, since Qt rounds a font to those.
std::optional<theme::PrintStyle> getPageStyle(const ExportPage& page)
{
    return page.preset.transform([](PrintPreset preset) {
        return preset == PrintPreset::Slides ? theme::PrintStyle{15, true} : theme::PrintStyle{7.5, false};
    });
}

void paintPage(const ExportPage& page, QSize size, QPaintDevice& device, bool isVector)
{
    const theme::ScopedPrintStyle printStyle(getPageStyle(page));
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, isVector);
    painter.fillRect(QRect({}, size), theme::getBackgroundColor());
    QRect contentRect = QRect({}, size).marginsRemoved(QMargins() + getPageMargin(page));
    painter.setFont(theme::getSmallFont());
    if (!page.caption.isEmpty()) {
        QRect captionRect;
        painter.setPen(theme::getMutedTextColor());
        painter.drawText(contentRect, Qt::AlignBottom | Qt::TextWordWrap, page.caption, &captionRect);
        contentRect.setBottom(std::max(size.height() / 5, captionRect.top() - captionSpacing));
    }
    for (const auto& [figure, relativeRect] : page.parts) {
        const QRect area =
            QTransform::fromScale(contentRect.width(), contentRect.height()).mapRect(relativeRect).toRect();
        painter.save();
        painter.translate(contentRect.topLeft() + area.topLeft());
        figure->paintFigure(painter, area.size());
        painter.restore();
    }
}

} // namespace

void PaintedFigure::paintFigure(QCPPainter& painter, QSize size)
{
    paintContent(painter, size);
}

void PaintedFigure::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintContent(painter, size());
}

QSize ExportPage::computeSize() const
{
    if (!preset)
        return size;
    const double pixelsPerMillimeter = getScreenDpi() / millimetersPerInch;
    if (preset == PrintPreset::Slides)
        return (QSizeF(338.7, 190.5) * pixelsPerMillimeter).toSize();
    const theme::ScopedPrintStyle printStyle(getPageStyle(*this));
    const int width = qRound((preset == PrintPreset::OneColumn ? 85 : 175) * pixelsPerMillimeter);
    const int contentWidth = width - 2 * getPageMargin(*this);
    double contentHeight = 0;
    for (const auto& [figure, rect] : parts)
        contentHeight = std::max(
            contentHeight, figure->computePrintHeight(qRound(contentWidth * rect.width())) / rect.height());
    const QRect captionRect =
        QFontMetrics(theme::getSmallFont())
            .boundingRect({0, 0, contentWidth, maxSideLength}, Qt::TextWordWrap, caption);
    return {width, std::min(maxSideLength, qRound(contentHeight) + captionSpacing + captionRect.height() +
                                               2 * getPageMargin(*this))};
}

QImage ExportPage::toImage() const
{
    const QSize pageSize = computeSize();
    QImage image(pageSize * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    paintPage(*this, pageSize, image, false);
    // Set after painting, since the resolution would scale the fonts.
    image.setDotsPerMeterX(qRound(1000 * scale * getScreenDpi() / millimetersPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray ExportPage::toVectorGraphics(bool isSvg) const
{
    const QSize pageSize = computeSize();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (isSvg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(getScreenDpi());
        svg.setSize(pageSize);
        svg.setViewBox(QRect({}, pageSize));
        paintPage(*this, pageSize, svg, true);
    } else {
        QPdfWriter pdf(&bytes);
        pdf.setCreator("MicMend");
        pdf.setResolution(getScreenDpi());
        pdf.setPageSize(
            QPageSize(QSizeF(pageSize) / getScreenDpi(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPage(*this, pageSize, pdf, true);
    }
    return bytes.data();
}

QByteArray encodePng(const QImage& image)
{
    QBuffer bytes;
    image.save(&bytes, "PNG", 60); // much faster than the default, and a few percent larger
    return bytes.data();
}

} // namespace micmend
