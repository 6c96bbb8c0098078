#pragma once

#include "app/gui/tutorial/TutorialController.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace micmend {

/// A non-modal dialog that records the main window's views as the steps of a lesson, and edits and saves that
/// lesson. Closing it keeps the lesson.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(TutorialController& controller, const Document& document, QWidget* parent);

    /// Shows the dialog. If it has no steps, it takes a copy of the running lesson.
    void showEditor();

    /// Inserts the main window's state after the selected step, and shows the dialog.
    void addStep();

    /// Offers to save unsaved changes. Returns false if the user cancels.
    bool confirmDiscard();

private:
    QLayout* createStepButtons();
    QLayout* createFileButtons();
    void connectFields();

    /// Applies `change` to the selected step, if there is one.
    void editStep(const std::function<void(LessonStep&)>& change);
    void moveStep(int offset);
    void removeStep();
    void setLesson(Lesson lesson, const QString& path);
    void promptAndOpen();
    void promptAndSave();
    void updateStepList(int selectedRow);
    void updateFields();

    TutorialController& m_controller;
    const Document& m_document;
    Lesson m_lesson;
    QString m_path;
    QLineEdit* m_titleEdit;
    QListWidget* m_stepList;
    QPlainTextEdit* m_textEdit;
    QLineEdit* m_questionEdit;
    QPlainTextEdit* m_choicesEdit;
    QLabel* m_statusLabel;
    QList<QWidget*> m_stepControls; ///< enabled while a step is selected
};

} // namespace micmend
