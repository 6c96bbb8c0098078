#include "app/gui/mainwindow/TeachMenu.h"

#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/tutorial/LessonEditor.h"
#include "app/gui/tutorial/TutorialPanel.h"

#include <QFileDialog>

namespace micmend {

TeachMenu::TeachMenu(MainWindow& window, AppState& appState) : QMenu(tr("&Teach")), m_window(window)
{
    QAction* presentAction =
        addAction(tr("Present"), Qt::Key_F11, &window, &MainWindow::togglePresentationMode);
    presentAction->setCheckable(true);
    presentAction->setChecked(theme::getSettings().usesLargeFont);
    addAction(tr("Next step of the loop"), Qt::Key_N, this,
              [&appState] { appState.analysisController.stepRecoveryStage(1); });
    addAction(tr("Previous step of the loop"), Qt::Key_B, this,
              [&appState] { appState.analysisController.stepRecoveryStage(-1); });
    bindViewState(addAction(tr("Hide ground truth"), Qt::Key_T), appState.viewState,
                  &ViewState::hidesGroundTruth);
    addAction(tr("Reset"), Qt::Key_F5, &appState, &AppState::resetSettings);
    addSeparator();
    addLessonActions();
    addSeparator();
    addAction(tr("Add this view to my lesson"), Qt::CTRL | Qt::Key_L, this,
              [&window] { window.getLessonEditor().addStep(); });
    addAction(tr("Edit a lesson…"), this, [&window] { window.getLessonEditor().showEditor(); });
}

void TeachMenu::addLessonActions()
{
    TutorialController* controller = &m_window.getTutorialController();
    for (int number = 1; const QString& path : getBundledLessonPaths())
        addAction(tr("Lesson %1: %2").arg(number++).arg(loadLesson(path).title.getText()), controller,
                  [controller, path] { controller->openLesson(path); });
    addAction(tr("Open a lesson…"), this, [this, controller] {
        if (const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open a lesson"), {},
                                                              tr("Lessons (*%1)").arg(lessonSuffix));
            !path.isEmpty())
            controller->openLesson(path);
    });
    // These are the keys that a presenter's remote sends.
    addAction(tr("Next step of the lesson"), Qt::Key_PageDown, controller, [controller] {
        controller->goToStep(controller->getStepIndex() + 1);
    })->setEnabled(controller->getLesson() != nullptr);
    addAction(tr("Previous step of the lesson"), Qt::Key_PageUp, controller, [controller] {
        controller->goToStep(controller->getStepIndex() - 1);
    })->setEnabled(controller->getLesson() != nullptr);
    QAction* saveAction = addAction(tr("Save the answers…"), this, [this, controller] {
        TutorialPanel::promptAndSaveAnswers(*controller, &m_window);
    });
    saveAction->setEnabled(controller->hasAnswers());
    connect(controller, &TutorialController::answersChanged, saveAction,
            [saveAction] { saveAction->setEnabled(true); });
}

} // namespace micmend
