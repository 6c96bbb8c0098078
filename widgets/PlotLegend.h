#pragma once

#include "widgets/PlotContent.h"

#include <qcustomplot.h>

namespace micmend {

/// The appearance of one item of a plot, which its legend entry repeats.
struct SeriesStyle {
    QPen pen = Qt::NoPen;
    QCPScatterStyle scatter = {};
    QColor fillColor = {};
};

/// The styles of a plot's items in the current theme, and the legend that names them. Curves of one color
/// differ in their dash pattern or symbol. In print, all curves do.
class PlotLegend {
public:
    static constexpr int maxRowCountOnScreen = 4;

    /// `content` must outlive the legend. If `iteration` is set, entries include their value there.
    PlotLegend(const PlotContent& content, std::optional<int> iteration);

    [[nodiscard]] SeriesStyle getCurveStyle(std::size_t index) const;
    [[nodiscard]] SeriesStyle getReferenceLineStyle(std::size_t index) const;
    static SeriesStyle getMarkerStyle(PlotMarker::Shape shape);
    static SeriesStyle getMinimumStyle();
    static QColor getShadingColor(int layerCount);

    /// Returns the height in pixels of all entries at `width`, but of at most `maxRowCount` rows.
    [[nodiscard]] int computeHeight(int width, int maxRowCount) const;

    /// Paints at the origin. An ellipsis replaces the entries that do not fit in `size`.
    void paintEntries(QCPPainter& painter, QSize size) const;

    [[nodiscard]] QStringList getEntryTexts() const;

private:
    struct Entry {
        QString text;
        SeriesStyle style;
        int textWidth = 0; ///< in pixels, for the longest value, so that entries keep their position
    };

    void addEntry(const QString& text, const SeriesStyle& style, const QString& longestText = {});
    void addCurveEntry(std::size_t index, std::optional<int> iteration);
    [[nodiscard]] std::vector<QRect> layOutEntries(int width) const;

    const PlotContent& m_content;
    std::vector<Entry> m_entries;
};

} // namespace micmend
