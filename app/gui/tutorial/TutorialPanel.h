#pragma once

#include "app/gui/tutorial/TutorialController.h"

#include <QFrame>
#include <QPointer>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace micmend {

/// Shows the current step's text and question above the tabs, and frames the widget that the step highlights.
class TutorialPanel : public QFrame {
    Q_OBJECT

public:
    explicit TutorialPanel(TutorialController& controller);

    /// Asks for a path, and calls TutorialController::saveAnswers() unless the user cancels.
    static void promptAndSaveAnswers(TutorialController& controller, QWidget* parent);

private:
    QWidget* createQuestionRow();
    void updateStep();
    void updateQuestion(const LessonStep& step);

    TutorialController& m_controller;
    QLabel* m_titleLabel;
    QLabel* m_textLabel;
    QPushButton* m_backButton;
    QPushButton* m_nextButton;
    QLabel* m_questionLabel;
    QComboBox* m_choiceComboBox;
    QLineEdit* m_answerEdit;
    QPointer<QWidget> m_highlightFrame;
};

} // namespace micmend
