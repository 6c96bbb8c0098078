#pragma once

#include "app/gui/state/LoadedRecording.h"
#include "app/gui/state/Workspace.h"

#include <QUndoStack>

namespace micmend {

struct DocumentState : RecordingSettings {
    LoadedRecordingPtr loadedRecording;

    /// Applies `faults` to the recording. Reads audio, so call it on a worker thread.
    [[nodiscard]] AnnotatedRecording createAnnotatedRecording() const
    {
        return withFaults(loadedRecording->recording, faults, seed);
    }

    /// Returns true if `other` is equal apart from notes, rejected findings, the classifier and the geometry.
    [[nodiscard]] bool hasSameRecoveryInputs(const DocumentState& other) const;

    bool operator==(const DocumentState&) const = default;
};

/// Replaces the default method by Method::Auto, unless the user has chosen it. Call it before a repair is
/// exported, so that the screen shows the method that the file gets.
void selectAutomaticMethod(DocumentState& state);

/// Owns the open recording and its settings. Every change is an undo command, including opening a recording.
class Document : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const DocumentState& getState() const { return m_state; }
    QUndoStack& getUndoStack() { return m_undoStack; }

    /// Whether consecutive edits with the same name, such as spin box steps, form one undo command.
    enum class MergeMode { Separate, Merged };

    /// Applies `change` to a copy of the state and pushes an undo command with the text `name`. Throws Error,
    /// keeping the state, if the resulting faults are invalid for the recording.
    void editState(const QString& name, const std::function<void(DocumentState&)>& change,
                   MergeMode mergeMode = MergeMode::Separate);

    /// Emits stateChanged(), to initialize new views.
    void notifyViews() { emit stateChanged(m_state); }

signals:
    void stateChanged(const micmend::DocumentState& previous);

private:
    class SetStateCommand;

    /// Exchanges the state with `other`, and emits stateChanged().
    void swapState(DocumentState& other);

    DocumentState m_state;
    QUndoStack m_undoStack;
};

} // namespace micmend
