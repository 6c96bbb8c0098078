#pragma once

#include "app/gui/state/AnalysisController.h"
#include "app/gui/state/Document.h"
#include "app/gui/state/IterationCursor.h"
#include "app/gui/state/ViewStateStore.h"
#include "app/gui/tabs/recording/RecoveryPlotData.h"
#include "widgets/Viewport.h"

#include <QTabWidget>

class QLabel;

namespace micmend {

/// Tabs of diagnostic plots beside the MSE plot. Expensive pages are updated only while they are the current
/// tab.
class DiagnosticsTabWidget : public QTabWidget {
    Q_OBJECT

public:
    /// Takes ownership of `validationPanel`. `isTeachingMode` hides the validation and beam tabs to save
    /// width.
    DiagnosticsTabWidget(const Document& document, ViewStateStore& viewState,
                         AnalysisController& analysisController, IterationCursor& cursor, Viewport& viewport,
                         QWidget* validationPanel, bool isTeachingMode);

signals:
    /// `text` is the current page's conclusion in one sentence, or is empty.
    void summaryChanged(const QString& text);

private:
    QWidget* createRegionsPage();
    void updatePages();
    void updateCausePage();
    void updateRegionTable();
    void navigateToRegion(int row);

    const Document& m_document;
    ViewStateStore& m_viewState;
    AnalysisController& m_analysisController;
    IterationCursor& m_cursor;
    Viewport& m_viewport;
    LinePlot* m_probabilityPlot;
    LinePlot* m_bandErrorPlot;
    QLabel* m_regionHintLabel;
    DataTable* m_regionTable;
    LinePlot* m_causePlot;
    LinePlot* m_spatialSpectrumPlot;
    std::vector<Artifact> m_artifacts;
};

} // namespace micmend
