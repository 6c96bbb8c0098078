#pragma once

#include "app/gui/state/DocumentEditor.h"
#include "core/faults/FaultParameterInfo.h"

#include <QWidget>

#include <map>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace micmend {

/// Edits one fault: its span, the kind of a marked fault, and the severity of a simulated one.
class FaultSettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FaultSettingsPanel(DocumentEditor& editor);

    /// Shows the document's fault at `index`, or hides the panel if there is none.
    void showFault(int index);

private:
    void addParameterRow(const FaultParameterInfo& info);
    void editFault(const QString& name, const std::function<void(Fault&)>& change,
                   Document::MergeMode mergeMode = Document::MergeMode::Separate);
    void updateSpanControls(const Fault& fault, double durationSeconds);
    void updateParameterControls(const Fault& fault, const AudioFormat& format);
    void updateSourceControl(const Fault& fault, int channelCount);

    DocumentEditor& m_editor;
    QFormLayout* m_formLayout;
    QComboBox* m_kindComboBox;
    QDoubleSpinBox* m_startSpinBox;
    QDoubleSpinBox* m_endSpinBox;
    QComboBox* m_sourceComboBox;
    std::map<QString, QDoubleSpinBox*> m_parameterSpinBoxes; ///< by FaultParameterInfo::name
    int m_faultIndex = -1;
};

} // namespace micmend
