#include "app/gui/panels/FaultSettingsPanel.h"

#include "app/gui/panels/SpinBoxFactory.h"

#include <QFormLayout>

namespace micmend {
namespace {

constexpr auto sourceParameterName = "source"; ///< has a combo box, which omits the fault's own channel
constexpr double minSpanSeconds = 0.001;

} // namespace

FaultSettingsPanel::FaultSettingsPanel(DocumentEditor& editor)
    : m_editor(editor), m_formLayout(new QFormLayout(this)),
      m_kindComboBox(createEnumComboBox<FaultKind>("markedKind", tr("Kind of marked fault"))),
      m_startSpinBox(createSpinBox("faultStart", tr("Start of the fault"), "s", 3)),
      m_endSpinBox(createSpinBox("faultEnd", tr("End of the fault"), "s", 3)),
      m_sourceComboBox(createComboBox("fault-source", tr("Source channel")))
{
    constexpr auto merged = Document::MergeMode::Merged;
    m_kindComboBox->insertItem(0, tr("Unknown"));
    m_kindComboBox->setToolTip(tr("An unknown kind is diagnosed from the audio."));
    auto* spanLayout = new QHBoxLayout;
    for (QDoubleSpinBox* spinBox : {m_startSpinBox, m_endSpinBox}) {
        spinBox->setSingleStep(0.1);
        spanLayout->addWidget(spinBox, 1);
    }
    m_formLayout->setContentsMargins({});
    m_formLayout->setVerticalSpacing(4);
    m_formLayout->addRow(tr("Kind"), m_kindComboBox);
    m_formLayout->addRow(tr("Span"), spanLayout);
    m_formLayout->addRow(tr("Source channel"), m_sourceComboBox);
    for (const FaultKind kind : getEnumValues<FaultKind>()) {
        for (const FaultParameterInfo& info : getFaultParameterInfos(kind, {})) {
            if (info.name != sourceParameterName && !m_parameterSpinBoxes.contains(info.name))
                addParameterRow(info);
        }
    }

    connect(m_kindComboBox, &QComboBox::activated, this, [this](int index) {
        const auto kind = index == 0 ? std::nullopt : std::optional(static_cast<FaultKind>(index - 1));
        editFault(tr("Change the kind of fault"),
                  [&](Fault& fault) { fault = convertFault(fault, kind, false); });
    });
    // The exact ranges were measured for the old span, so a new span discards them.
    connect(m_startSpinBox, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        const auto setStart = [&](Fault& fault) {
            fault.start = seconds;
            fault.ranges.clear();
        };
        editFault(tr("Change the start of fault %1").arg(m_faultIndex + 1), setStart, merged);
    });
    connect(m_endSpinBox, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        const auto setEnd = [&](Fault& fault) {
            fault.end = seconds >= m_endSpinBox->maximum() ? Fault::unboundedEnd : seconds;
            fault.ranges.clear();
        };
        editFault(tr("Change the end of fault %1").arg(m_faultIndex + 1), setEnd, merged);
    });
    connect(m_sourceComboBox, &QComboBox::activated, this, [this] {
        const QVariant channel = m_sourceComboBox->currentData();
        editFault(tr("Change the source channel"), [&](Fault& fault) {
            fault.parameters.sourceChannel =
                channel.isValid() ? std::optional(channel.toInt()) : std::nullopt;
        });
    });
    hide();
}

void FaultSettingsPanel::addParameterRow(const FaultParameterInfo& info)
{
    QDoubleSpinBox* spinBox = createSpinBox("fault-" + info.name, info.label, info.unit, info.decimalCount);
    if (info.decimalCount > 1)
        spinBox->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_parameterSpinBoxes[info.name] = spinBox;
    m_formLayout->addRow(info.label, spinBox);
    connect(spinBox, &QDoubleSpinBox::valueChanged, this, [this, spinBox, info](double value) {
        // An optional parameter's minimum lies one step below its limit, and means that it is absent.
        const bool isAbsent = !spinBox->specialValueText().isEmpty() && value < spinBox->minimum() + 1;
        editFault(
            tr("Change “%1” of fault %2").arg(info.label).arg(m_faultIndex + 1),
            [&](Fault& fault) {
                info.setValue(fault.parameters, isAbsent ? std::nullopt : std::optional(value));
            },
            Document::MergeMode::Merged);
    });
}

void FaultSettingsPanel::editFault(const QString& name, const std::function<void(Fault&)>& change,
                                   Document::MergeMode mergeMode)
{
    m_editor.editDocument(
        name,
        [&](DocumentState& state) {
            if (IndexRange{0, std::ssize(state.faults)}.containsIndex(m_faultIndex))
                change(state.faults[m_faultIndex]);
        },
        mergeMode);
    showFault(m_faultIndex); // reverts the control if the edit was refused
}

void FaultSettingsPanel::showFault(int index)
{
    const DocumentState& state = m_editor.getDocument().getState();
    m_faultIndex = index;
    const bool hasFault =
        state.loadedRecording && IndexRange{0, std::ssize(state.faults)}.containsIndex(index);
    if (hasFault) {
        const Fault fault = state.faults[index];
        const Recording& recording = *state.loadedRecording->recording;
        m_kindComboBox->setCurrentIndex(fault.kind ? std::to_underlying(*fault.kind) + 1 : 0);
        m_formLayout->setRowVisible(m_kindComboBox, !fault.isSimulated);
        updateSpanControls(fault, recording.getDurationSeconds());
        updateSourceControl(fault, recording.getFormat().channelCount);
        updateParameterControls(fault, recording.getFormat());
    }
    setVisible(hasFault);
}

void FaultSettingsPanel::updateSpanControls(const Fault& fault, double durationSeconds)
{
    const QSignalBlocker startBlocker(m_startSpinBox);
    const QSignalBlocker endBlocker(m_endSpinBox);
    const double end = std::min(fault.end, durationSeconds);
    m_startSpinBox->setRange(0, std::max(0.0, end - minSpanSeconds));
    m_startSpinBox->setValue(fault.start);
    m_endSpinBox->setRange(fault.start + minSpanSeconds, durationSeconds);
    m_endSpinBox->setValue(end);
}

void FaultSettingsPanel::updateSourceControl(const Fault& fault, int channelCount)
{
    m_sourceComboBox->clear();
    if (!fault.isSimulated)
        m_sourceComboBox->addItem(tr("Unknown"));
    for (int channel = 0; channel < channelCount; ++channel) {
        if (channel != fault.channel)
            m_sourceComboBox->addItem(QString::number(channel + 1), channel);
    }
    m_sourceComboBox->setCurrentIndex(
        std::max(0, m_sourceComboBox->findData(getSourceChannel(fault).value_or(-1))));
    m_formLayout->setRowVisible(m_sourceComboBox,
                                fault.kind == FaultKind::Swap ||
                                    (fault.kind == FaultKind::Duplicate && fault.isSimulated));
}

void FaultSettingsPanel::updateParameterControls(const Fault& fault, const AudioFormat& format)
{
    // The severity of a marked fault is estimated from the audio, so it has no controls.
    const std::vector<FaultParameterInfo> infos =
        getFaultParameterInfos(fault.getSimulatedKind().value_or(FaultKind::Dead), format);
    const FaultParameters defaults = resolveParameters({.kind = fault.kind});
    for (const auto& [name, spinBox] : m_parameterSpinBoxes) {
        const QSignalBlocker blocker(spinBox);
        const auto info = std::ranges::find(infos, name, &FaultParameterInfo::name);
        m_formLayout->setRowVisible(spinBox, info != infos.end());
        if (info == infos.end())
            continue;
        const bool isOptional = !info->getValue(defaults);
        spinBox->setSpecialValueText(isOptional ? tr("None") : QString());
        spinBox->setRange(info->limits.low - (isOptional ? 1 : 0), info->limits.high);
        spinBox->setValue(info->getValue(resolveParameters(fault)).value_or(spinBox->minimum()));
    }
}

} // namespace micmend
