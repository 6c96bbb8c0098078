#pragma once

#include "app/gui/state/AppStateLoader.h"
#include "app/gui/state/IterationCursor.h"
#include "app/gui/state/StudyRunList.h"
#include "app/gui/state/ViewStateStore.h"

#include <QWidget>

namespace micmend {

class IterationSlider;
class LinePlot;

/// The plots of the current study run over the iterations: F1 and MSE, and below them the clips and classes.
class StudyPlotsWidget : public QWidget {
    Q_OBJECT

public:
    StudyPlotsWidget(const StudyRunList& runs, ViewStateStore& viewState, IterationCursor& cursor,
                     AppStateLoader& loader);

private:
    void updatePlots();
    void updateIteration();

    const StudyRunList& m_runs;
    ViewStateStore& m_viewState;
    IterationCursor& m_cursor;
    LinePlot* m_f1Plot;
    LinePlot* m_clipHeatmap;
    LinePlot* m_classF1Plot;
    LinePlot* m_classMsePlot;
    LinePlot* m_msePlot;
    IterationSlider* m_iterationSlider;
};

} // namespace micmend
