#include "app/gui/state/FaultEditor.h"

#include "core/faults/LabelTable.h"
#include "core/spatial/ArrayGeometry.h"

#include <algorithm>

namespace micmend {
namespace {

void appendNewFaults(DocumentState& state, const Faults& faults)
{
    const Recording& recording = *state.loadedRecording->recording;
    const auto getCoverage = [&](const Fault& fault) {
        return std::pair(fault.channel,
                         fault.getSampleRange(recording.getSampleRate(), recording.getLength()));
    };
    for (const Fault& fault : faults) {
        if (!std::ranges::contains(state.faults, getCoverage(fault), getCoverage))
            state.faults.push_back(fault);
    }
}

} // namespace

void FaultEditor::setNewFaultKind(std::optional<FaultKind> kind)
{
    m_newFaultKind = kind;
    emit newFaultKindChanged();
}

void FaultEditor::addFault(Fault fault)
{
    if (!m_editor.getDocument().getState().loadedRecording)
        return;
    if (!fault.kind && m_newFaultKind)
        fault = convertFault(fault, m_newFaultKind, true);
    m_editor.editDocument(tr("Fail channel %1").arg(fault.channel + 1), [&](DocumentState& state) {
        state.faults.push_back(fault);
        if (m_viewState.getState().tab != Tab::Repair) // repair needs no healthy channel, unlike recovery
            checkRecoverableFaults(state.faults, *state.loadedRecording->recording);
    });
    m_viewState.setField(&ViewState::channel, fault.channel);
}

void FaultEditor::toggleChannel(int channel)
{
    const auto isOnChannel = [channel](const Fault& fault) { return fault.channel == channel; };
    if (std::ranges::any_of(m_editor.getDocument().getState().faults, isOnChannel))
        m_editor.editDocument(tr("Restore channel %1").arg(channel + 1),
                              [&](DocumentState& state) { std::erase_if(state.faults, isOnChannel); });
    else
        addFault({.channel = channel});
    emit channelToggled();
}

void FaultEditor::mergeFaults(const Faults& faults)
{
    m_editor.editDocument(tr("Import faults"), [&](DocumentState& state) { appendNewFaults(state, faults); });
}

void FaultEditor::importFaults(const QString& path)
{
    if (!m_editor.getDocument().getState().loadedRecording)
        return;
    m_editor.editDocument(tr("Import faults"), [&](DocumentState& state) {
        appendNewFaults(state, loadFaultLabels(path));
        m_importedPaths.append(path);
    });
}

void FaultEditor::setGeometry(const QString& path)
{
    if (!m_editor.getDocument().getState().loadedRecording)
        return;
    m_editor.editDocument(tr("Change the geometry"), [&](DocumentState& state) {
        ArrayGeometry::createForChannelCount(state.loadedRecording->recording->channels(),
                                             path); // throws if the table is invalid
        state.geometryPath = path;
        state.layout = Layout::Array;
    });
}

} // namespace micmend
