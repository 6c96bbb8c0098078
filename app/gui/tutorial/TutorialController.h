#pragma once

#include "app/gui/state/AppState.h"
#include "app/gui/tutorial/Lesson.h"

namespace micmend {

/// Runs a lesson: applies each step's state to the AppState, waits for its jobs, and formats the step's text.
/// Restores the user's state when the lesson ends, and keeps the answers of all lessons.
class TutorialController : public QObject {
    Q_OBJECT

public:
    explicit TutorialController(AppState& appState);

    /// Returns null if no lesson is running.
    [[nodiscard]] const Lesson* getLesson() const { return m_lesson ? &*m_lesson : nullptr; }
    [[nodiscard]] int getStepIndex() const { return m_stepIndex; }

    /// Returns true once the step's results are computed. Until then, its text and question are empty.
    [[nodiscard]] bool isStepReady() const { return m_phase == Phase::Idle; }
    [[nodiscard]] const QString& getStepText() const { return m_stepText; }
    [[nodiscard]] const QString& getQuestion() const { return m_question; }

    /// Starts the lesson in the file `path`, or reports why it cannot be read.
    void openLesson(const QString& path);
    void startLesson(Lesson lesson, int stepIndex = 0);

    /// Shows the step `stepIndex`, counted from 0. An index past the last step opens the next lesson if there
    /// is one, and otherwise ends the lesson.
    void goToStep(int stepIndex);
    void finishLesson();

    /// Returns a step without text that reproduces what is on screen. Requires an open recording.
    [[nodiscard]] LessonStep captureStep() const;

    // These refer to the current step's question.
    [[nodiscard]] QString getAnswer() const;
    void setAnswer(const QString& answer);

    [[nodiscard]] bool hasAnswers() const { return !m_answers.empty(); }
    [[nodiscard]] bool hasUnsavedAnswers() const { return m_hasUnsavedAnswers; }

    /// Writes the columns lesson, step, question and answer as CSV. Reports an error instead of throwing.
    void saveAnswers(const QString& path);

signals:
    void lessonChanged();
    void stepChanged();
    void answersChanged();

private:
    enum class Phase { OpeningRecording, ApplyingState, FormattingText, Idle };

    struct Answer {
        QString question;
        QString text;
    };

    [[nodiscard]] const LessonStep& getStep() const { return m_lesson->steps[m_stepIndex]; }
    [[nodiscard]] bool isStepRecordingOpen() const;
    [[nodiscard]] bool hasPendingJobs() const;
    [[nodiscard]] int resolveIteration(const IterationHistory& history) const;
    void advancePhase();
    void applyStepState();
    void updateStepText();

    AppState& m_appState;
    std::optional<Lesson> m_lesson;
    int m_stepIndex = 0;
    Phase m_phase = Phase::Idle;
    bool m_isUserStudyRunning = false; ///< starting a lesson's study would cancel it
    QString m_stepText;
    QString m_question;
    std::map<std::pair<QString, int>, Answer> m_answers; ///< by lesson title and step index
    bool m_hasUnsavedAnswers = false;
};

} // namespace micmend
