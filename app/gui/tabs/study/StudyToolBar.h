#pragma once

#include "app/gui/state/DatasetStore.h"
#include "app/gui/state/StudyLauncher.h"
#include "app/gui/state/StudyRunList.h"
#include "app/gui/state/ViewStateStore.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace micmend {

/// Starts, cancels and pins study runs.
class StudyToolBar : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of `datasetControls`.
    StudyToolBar(StudyRunList& runs, StudyLauncher& studyLauncher, const DatasetStore& datasetStore,
                 ViewStateStore& viewState, QWidget* datasetControls);

private:
    void runPublishedExperiment();
    void updateControls();

    StudyRunList& m_runs;
    StudyLauncher& m_studyLauncher;
    const DatasetStore& m_datasetStore;
    ViewStateStore& m_viewState;
    QLabel* m_titleLabel;
    QComboBox* m_splitComboBox;
    QPushButton* m_runButton;
    QPushButton* m_sweepButton;
    QPushButton* m_publishedExperimentButton;
    QPushButton* m_pinButton;
    QProgressBar* m_progressBar;
    QPushButton* m_cancelButton;
};

} // namespace micmend
