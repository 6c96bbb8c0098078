#include "app/gui/state/Document.h"

namespace micmend {

bool DocumentState::hasSameRecoveryInputs(const DocumentState& other) const
{
    const auto getInputs = [](const Fault& fault) {
        return std::pair(formatFault(fault), fault.isSimulated);
    };
    return loadedRecording == other.loadedRecording && seed == other.seed && layout == other.layout &&
           recovery == other.recovery && std::ranges::equal(faults, other.faults, {}, getInputs, getInputs);
}

void selectAutomaticMethod(DocumentState& state)
{
    if (!state.isMethodUserSelected && state.recovery == RecoveryRequest())
        state.recovery.method = Method::Auto;
}

/// Swaps the document's state with the stored one, for both undo and redo.
class Document::SetStateCommand : public QUndoCommand {
public:
    SetStateCommand(Document& document, const QString& name, DocumentState other, MergeMode mergeMode)
        : QUndoCommand(name), m_document(document), m_other(std::move(other)), m_mergeMode(mergeMode)
    {
    }

    void redo() override { m_document.swapState(m_other); }
    void undo() override { redo(); }

    [[nodiscard]] int id() const override { return m_mergeMode == MergeMode::Merged ? 0 : -1; }
    bool mergeWith(const QUndoCommand* nextCommand) override { return nextCommand->text() == text(); }

private:
    Document& m_document;
    DocumentState m_other;
    MergeMode m_mergeMode;
};

void Document::editState(const QString& name, const std::function<void(DocumentState&)>& change,
                         MergeMode mergeMode)
{
    DocumentState next = m_state;
    change(next);
    if (next == m_state)
        return;
    if (next.loadedRecording)
        checkFaults(next.faults, *next.loadedRecording->recording);
    const bool isFirstRecording = !m_state.loadedRecording;
    m_undoStack.push(new SetStateCommand(*this, name, std::move(next), mergeMode));
    if (isFirstRecording)
        m_undoStack.clear();
}

void Document::swapState(DocumentState& other)
{
    std::swap(m_state, other);
    emit stateChanged(other);
}

} // namespace micmend
