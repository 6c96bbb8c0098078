#pragma once

#include "app/gui/state/DocumentEditor.h"
#include "app/gui/state/ViewStateStore.h"

namespace micmend {

/// Adds, removes, imports and selects the faults of the open recording. Channel indices count from 0.
class FaultEditor : public QObject {
    Q_OBJECT

public:
    FaultEditor(DocumentEditor& editor, ViewStateStore& viewState) : m_editor(editor), m_viewState(viewState)
    {
    }

    /// Returns the kind that new faults simulate, or nullopt if they are marked as real.
    [[nodiscard]] std::optional<FaultKind> getNewFaultKind() const { return m_newFaultKind; }
    void setNewFaultKind(std::optional<FaultKind> kind);

    /// Adds `fault` and selects its channel. If `fault` has no kind, it gets getNewFaultKind().
    void addFault(Fault fault);

    /// Removes the faults of `channel` if it has any, and otherwise adds one over its whole length.
    void toggleChannel(int channel);

    /// Adds `faults` as one undo command, skipping duplicates.
    void mergeFaults(const Faults& faults);

    /// Merges the faults in the label file `path`.
    void importFaults(const QString& path);
    [[nodiscard]] const QStringList& getImportedPaths() const { return m_importedPaths; }

    /// Selects the microphone position table `path`, and with it the array layout.
    void setGeometry(const QString& path);

    /// Emits faultSelected(), so that views scroll to the time range `seconds` of `channel`.
    void selectFault(int channel, ValueRange seconds) { emit faultSelected(channel, seconds); }

    /// Emits newFaultKindChanged(), to initialize new views.
    void notifyViews() { emit newFaultKindChanged(); }

signals:
    void newFaultKindChanged();
    void channelToggled();
    void faultSelected(int channel, micmend::ValueRange seconds);

private:
    DocumentEditor& m_editor;
    ViewStateStore& m_viewState;
    std::optional<FaultKind> m_newFaultKind;
    QStringList m_importedPaths;
};

} // namespace micmend
