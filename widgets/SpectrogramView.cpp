#include "widgets/SpectrogramView.h"

#include "core/features/LogMelConfig.h"
#include "widgets/PlotStyle.h"
#include "widgets/PointerReadout.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace micmend {
namespace {

constexpr int paneGap = 3;

int getAxisHeight()
{
    return 2 * QFontMetrics(theme::getSmallFont()).height() + theme::scalePixels(11);
}

class WallClockTicker : public QCPAxisTicker {
public:
    explicit WallClockTicker(WallClock wallClock) : m_wallClock(std::move(wallClock)) {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        return m_step = WallClock::selectTickStep(range.size() / tickCount());
    }
    QVector<double> createTickVector(double step, const QCPRange& range) override
    {
        return m_wallClock.createTicks({range.lower, range.upper}, step);
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return m_wallClock.formatTick(tick, m_step);
    }

private:
    WallClock m_wallClock;
    double m_step = 1; ///< seconds
};

} // namespace

int SpectrogramView::getLeftMargin()
{
    return theme::scalePixels(46);
}

int SpectrogramView::getRightMargin()
{
    return getColorBarWidth();
}

SpectrogramView::SpectrogramView(Viewport& viewport, Arrangement arrangement, QWidget* parent)
    : QWidget(parent), m_viewport(viewport), m_arrangement(arrangement), m_plot(createEmptyPlot(this)),
      m_readout(new PointerReadout(*this, [this](QPoint position) { return formatReadout(position); }))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    connect(&viewport, &Viewport::rangeChanged, this, &SpectrogramView::updatePlot);
    connect(m_plot, &QCustomPlot::afterLayout, this, [this] {
        for (QCPColorMap* map : m_maps) {
            map->valueAxis()->setTicker(
                createFrequencyTicker(m_viewport.getBandRange(), map->valueAxis()->axisRect()->height()));
            map->valueAxis()->axisRect()->update(QCPLayoutElement::upPreparation);
        }
        updateTitles();
        emit layoutChanged();
    });
}

void SpectrogramView::setPanes(std::vector<SpectrogramPane> panes, Index firstFrame)
{
    std::vector<SpectrogramPane> previousPanes = std::exchange(m_panes, std::move(panes));
    const bool hadSelection = m_selection.has_value();
    if (m_panes.size() != m_maps.size() || findColorBarPanes() != m_colorBarPanes) {
        rebuildLayout();
        previousPanes.clear();
    }
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        const SpectrogramPane& pane = m_panes[index];
        if (previousPanes.empty() || firstFrame != m_firstFrame ||
            !hasSameBits(pane.values, previousPanes[index].values))
            fillColorMap(*m_maps[index], pane.values, recoveryLogMelConfig.getFrameTime(firstFrame),
                         recoveryLogMelConfig.getHopSeconds());
        if (previousPanes.empty() || previousPanes[index].scale != pane.scale)
            applyColorScale(*m_maps[index], pane.scale);
        if (!m_titles.empty())
            m_titles[index]->setText(pane.title);
        if (isStacked())
            static_cast<QCPLayoutGrid*>(m_plot->plotLayout()->element(0, 0))
                ->setRowStretchFactor(static_cast<int>(index), pane.heightFactor);
    }
    for (std::size_t bar = 0; bar < m_colorBars.size(); ++bar)
        applyColorScale(*m_colorBars[bar], m_panes[m_colorBarPanes[bar]].scale);
    m_firstFrame = firstFrame;
    updatePlot();
    m_readout->updateText();
    if (hadSelection && !m_selection) // emitted last, since receivers query the pane geometry
        emit selectionChanged(true);
}

void SpectrogramView::setArrangement(Arrangement arrangement)
{
    if (std::exchange(m_arrangement, arrangement) == arrangement)
        return;
    m_maps.clear(); // forces setPanes() to rebuild the layout
    setPanes(m_panes, m_firstFrame);
}

void SpectrogramView::setWallClock(const WallClock& wallClock)
{
    if (std::exchange(m_wallClock, wallClock) == wallClock)
        return;
    m_maps.clear(); // forces setPanes() to rebuild the layout
    setPanes(m_panes, m_firstFrame);
}

void SpectrogramView::selectTimeRange(int pane, ValueRange seconds)
{
    m_selection = {pane, seconds, m_viewport.getBandRange()};
    updatePlot();
    emit selectionChanged(true);
}

void SpectrogramView::clearSelection()
{
    m_pressedPane = -1;
    if (std::exchange(m_selection, std::nullopt)) {
        updatePlot();
        emit selectionChanged(true);
    }
}

QRect SpectrogramView::getPaneRect(int pane) const
{
    return m_maps.at(pane)->keyAxis()->axisRect()->rect();
}

int SpectrogramView::getPixelX(int pane, double second) const
{
    return qRound(m_maps.at(pane)->keyAxis()->coordToPixel(second));
}

bool SpectrogramView::isPrintedAsRow(int width) const
{
    return !isStacked() && width >= theme::scalePixels(140) * std::ssize(m_panes);
}

int SpectrogramView::computePrintHeight(int width) const
{
    return isPrintedAsRow(width) ? 190 : getAxisHeight() + 85 * static_cast<int>(m_panes.size());
}

/// Paints a copy, which takes the colors and fonts of the current print style.
void SpectrogramView::paintFigure(QCPPainter& painter, QSize size)
{
    const bool isTooNarrow = !isStacked() && theme::getPrintStyle() && !isPrintedAsRow(size.width());
    std::vector<SpectrogramPane> panes = m_panes;
    for (SpectrogramPane& pane : panes) {
        for (SpectrogramBox& box : pane.boxes)
            box.color = theme::adaptColor(box.color);
    }
    SpectrogramView copy(m_viewport, isTooNarrow ? Arrangement::Column : m_arrangement);
    copy.setWallClock(m_wallClock);
    copy.setPanes(std::move(panes), m_firstFrame);
    copy.addOverlays(true);
    copy.setTimeAxisTitlesVisible(true);
    copy.m_plot->toPainter(&painter, size.width(), size.height());
}

/// Returns the index of the last pane in each run of panes with equal scales. Returns all indices for stacked
/// panes with several scales, since a grid cell cannot span rows.
std::vector<int> SpectrogramView::findColorBarPanes() const
{
    std::vector<int> paneIndices;
    for (int index = 0; index < std::ssize(m_panes); ++index) {
        if (index + 1 == std::ssize(m_panes) || m_panes[index].scale != m_panes[index + 1].scale)
            paneIndices.push_back(index);
    }
    if (isStacked() && paneIndices.size() > 1) {
        paneIndices.resize(m_panes.size());
        std::ranges::iota(paneIndices, 0);
    }
    return paneIndices;
}

void SpectrogramView::rebuildLayout()
{
    m_pressedPane = -1;
    m_selection.reset();
    m_plot->clearItems();
    m_plot->clearPlottables();
    m_plot->plotLayout()->clear();
    m_maps.clear();
    m_titles.clear();
    m_colorBars.clear();
    m_playCursors.clear();
    m_colorBarPanes = findColorBarPanes();
    if (m_panes.empty())
        return;

    auto* grid = new QCPLayoutGrid;
    m_plot->plotLayout()->addElement(0, 0, grid);
    grid->setRowSpacing(m_arrangement == Arrangement::Row
                            ? 0
                            : (m_arrangement == Arrangement::Channels ? paneGap : 3 * paneGap));
    grid->setColumnSpacing(0);
    grid->setAutoMargins(QCP::msNone);
    grid->setMargins({getLeftMargin(), isStacked() ? 5 : 2, 0, getAxisHeight()});
    for (int index = 0; index < std::ssize(m_panes); ++index)
        addPane(*grid, index);
    setTimeAxisTitlesVisible(isStacked());
}

/// On screen, a row of panes omits the title, which the channel view above it shows. Exports include it.
void SpectrogramView::setTimeAxisTitlesVisible(bool isTitleVisible)
{
    if (m_maps.empty())
        return;
    const QString title =
        m_wallClock.start.isValid()
            ? tr("Wall-clock time, from %1").arg(m_wallClock.start.toString("yyyy-MM-dd HH:mm:ss"))
            : tr("Time (s)");
    for (QCPColorMap* map : m_maps)
        map->keyAxis()->setLabel(isTitleVisible ? title : QString());
    QCPLayoutElement* grid = m_plot->plotLayout()->element(0, 0);
    QMargins margins = grid->margins();
    margins.setBottom(isTitleVisible ? getAxisHeight() : getAxisHeight() / 2);
    grid->setMargins(margins);
}

void SpectrogramView::addPane(QCPLayoutGrid& grid, int index)
{
    const bool hasColorBar = std::ranges::contains(m_colorBarPanes, index);
    const int row = isStacked() ? index : 1;
    const int column = isStacked() ? 0 : grid.columnCount();
    auto* rect = new QCPAxisRect(m_plot);
    rect->setAutoMargins(QCP::msNone);
    rect->setMargins({0, 0, isStacked() || hasColorBar ? 0 : theme::scalePixels(16), 0});
    rect->setMinimumSize(10, 10);
    rect->setBackground(theme::applyOpacity(theme::getLineColor(), 0.25));
    grid.addElement(row, column, rect);
    if (!isStacked()) {
        auto* title = new QCPTextElement(m_plot, "", theme::getSmallFont());
        title->setTextColor(theme::getTextColor());
        title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip);
        title->setMargins({0, 2, 0, 2});
        title->setMinimumSize(10, 0);
        grid.addElement(0, column, title);
        m_titles.push_back(title);
    }
    if (hasColorBar && isStacked() && m_colorBarPanes.size() == 1) {
        m_colorBars.push_back(addColorBar(*m_plot->plotLayout(), 0, 1, 5));
        m_colorBars.back()->setMargins(m_colorBars.back()->margins() +
                                       QMargins(0, grid.margins().top(), 0, grid.margins().bottom()));
    } else if (hasColorBar) {
        m_colorBars.push_back(addColorBar(grid, row, column + 1, 3));
        if (isStacked()) // separates the end ticks of adjacent bars
            m_colorBars.back()->setMargins(m_colorBars.back()->margins() + QMargins(0, 3, 0, 3));
        else if (index + 1 < std::ssize(m_panes))
            m_colorBars.back()->setMargins(m_colorBars.back()->margins() +
                                           QMargins(0, 0, theme::scalePixels(10), 0));
    }

    QCPAxis* time = rect->axis(QCPAxis::atBottom);
    QCPAxis* frequency = rect->axis(QCPAxis::atLeft);
    for (QCPAxis* axis : {time, frequency}) {
        styleAxis(axis);
        axis->setLayer("axes");
        axis->grid()->setVisible(false);
    }
    time->setVisible(!isStacked() || index + 1 == std::ssize(m_panes));
    time->ticker()->setTickCount(isStacked() ? 9 : 3);
    if (m_wallClock.start.isValid()) {
        time->setTicker(QSharedPointer<WallClockTicker>::create(m_wallClock));
        time->ticker()->setTickCount(isStacked() ? 7 : 2); // the labels are wider
    }
    time->setNumberPrecision(9);
    frequency->setVisible(isStacked() || index == 0);
    frequency->setLabel(tr("kHz"));
    m_maps.push_back(new QCPColorMap(time, frequency));
}

/// Elides each line of the titles above a row of panes to the space before the next pane.
void SpectrogramView::updateTitles()
{
    for (std::size_t index = 0; index < m_titles.size(); ++index) {
        const int right = index + 1 < m_titles.size() ? m_titles[index + 1]->rect().left() - paneGap
                                                      : m_plot->viewport().right();
        QStringList lines = m_panes[index].title.split('\n');
        for (QString& line : lines)
            line = QFontMetrics(m_titles[index]->font())
                       .elidedText(line, Qt::ElideRight, right - m_titles[index]->rect().left());
        m_titles[index]->setText(lines.join('\n'));
    }
}

void SpectrogramView::updatePlot()
{
    for (QCPColorMap* map : m_maps) {
        map->keyAxis()->setRange(m_viewport.getTimeRange().low, m_viewport.getTimeRange().high);
        map->valueAxis()->setRange(m_viewport.getBandRange().low, m_viewport.getBandRange().high);
    }
    addOverlays(false);
    scheduleReplot(*m_plot);
}

} // namespace micmend
