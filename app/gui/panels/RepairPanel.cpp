#include "app/gui/panels/RepairPanel.h"

#include "app/gui/panels/SpinBoxFactory.h"
#include "app/gui/state/DocumentRepair.h"
#include "core/repair/RepairAlgorithm.h"

#include <QFormLayout>
#include <QLabel>

namespace micmend {

RepairPanel::RepairPanel(DocumentEditor& editor, const RecoveryController& recoveryController,
                         StatusReporter& reporter)
    : m_editor(editor), m_recoveryController(recoveryController), m_formLayout(new QFormLayout(this)),
      m_algorithmComboBox(createComboBox("algorithm", tr("Repair algorithm"))),
      m_reasonLabel(theme::createCaptionLabel())
{
    reporter.watchJob(m_plans.getJobRunner(), StatusReporter::ProgressDisplay::Hidden);
    m_algorithmComboBox->setToolTip(tr(
        "How playback and exports repair this fault. The expected SNRs come from hold-out validation, which "
        "injects the same fault into healthy audio nearby."));
    m_reasonLabel->setObjectName("repairReason");
    m_formLayout->setContentsMargins({});
    m_formLayout->setVerticalSpacing(4);
    m_formLayout->addRow(tr("Repair"), m_algorithmComboBox);
    for (const RepairAlgorithm& algorithm : getRepairAlgorithms()) {
        for (const AlgorithmOption& option : algorithm.options) {
            if (!m_optionSpinBoxes.contains(option.name))
                addOptionRow(option);
        }
    }
    m_formLayout->addRow(m_reasonLabel);

    connect(m_algorithmComboBox, &QComboBox::activated, this, [this] {
        m_editor.editDocument(tr("Change the repair algorithm"), [&](DocumentState& state) {
            state.faults.at(m_faultIndex).algorithm = m_algorithmComboBox->currentData().toString();
        });
    });
    hide();
}

void RepairPanel::addOptionRow(const AlgorithmOption& option)
{
    const QString label = Tr::tr(option.displayName);
    QDoubleSpinBox* spinBox = createSpinBox("repair-" + option.name, label, {}, 1);
    spinBox->setRange(option.limits.low, option.limits.high);
    spinBox->setToolTip(
        theme::escapeToolTip(Tr::tr(option.description) + '\n' + tr("This applies to every fault.")));
    m_optionSpinBoxes[option.name] = spinBox;
    m_formLayout->addRow(label, spinBox);
    connect(spinBox, &QDoubleSpinBox::valueChanged, this, [this, label, name = option.name](double value) {
        m_editor.editDocument(
            tr("Change “%1”").arg(label), [&](DocumentState& state) { state.repairValues[name] = value; },
            Document::MergeMode::Merged);
    });
}

const RepairPlan* RepairPanel::requestPlan(int index)
{
    const std::shared_ptr<SharedRepair>& repair = m_recoveryController.getRepair();
    if (!repair || !parentWidget()->isVisible()) // the Repair tab plans for itself
        return nullptr;
    const auto plans = m_plans.requestValue(repair, [repair](const ProgressCallback& progress) {
        return repair->getRecording(progress)->getPlans();
    });
    return plans && index < std::ssize(*plans) ? &(*plans)[index] : nullptr; // `m_plans` owns it
}

QString RepairPanel::requestSummary(int index)
{
    if (const RepairPlan* plan = requestPlan(index))
        return formatRepairPlan(*plan);
    return m_plans.getErrorMessage().isEmpty() ? tr("Planning the repair…") : m_plans.getErrorMessage();
}

void RepairPanel::showFault(int index)
{
    const DocumentState& state = m_editor.getDocument().getState();
    m_faultIndex = index;
    if (!IndexRange{0, std::ssize(state.faults)}.containsIndex(index)) {
        hide();
        return;
    }
    const Fault& fault = state.faults[index];
    const RepairPlan* plan = requestPlan(index);
    updateAlgorithmList(fault, plan);

    QStringList sentences{m_plans.getErrorMessage()};
    if (plan != nullptr && !fault.kind && plan->fault.kind)
        sentences.append(tr("Diagnosis: %1.").arg(getDisplayName(*plan->fault.kind)));
    if (plan != nullptr)
        sentences.append(plan->reason);
    sentences.removeAll(QString());
    m_reasonLabel->setText(sentences.join(' '));
    m_formLayout->setRowVisible(m_reasonLabel, !sentences.isEmpty());

    const QString shownName =
        plan != nullptr && fault.algorithm.isEmpty() ? plan->algorithm : fault.algorithm;
    const auto algorithm = std::ranges::find(getRepairAlgorithms(), shownName, &RepairAlgorithm::name);
    const auto options =
        algorithm == getRepairAlgorithms().end() ? std::vector<AlgorithmOption>() : algorithm->options;
    for (const auto& [name, spinBox] : m_optionSpinBoxes) {
        const QSignalBlocker blocker(spinBox);
        const auto option = std::ranges::find(options, name, &AlgorithmOption::name);
        // Editing an option restarts the planning, during which its control must stay.
        m_formLayout->setRowVisible(spinBox,
                                    option != options.end() || (plan == nullptr && spinBox->hasFocus()));
        if (option != options.end())
            spinBox->setValue(option->getValue(state.repairValues));
    }
    show();
}

/// Lists the algorithms for the fault's kind, each with its expected SNR; for an unknown kind, all of them.
void RepairPanel::updateAlgorithmList(const Fault& fault, const RepairPlan* plan)
{
    const auto addAlgorithm = [&](const QString& name, const QString& description) {
        const double snrDb =
            plan != nullptr ? plan->getExpectedSnrDb(name == noRepairName ? QString() : name) : qQNaN();
        const QString text = getAlgorithmDisplayName(name);
        m_algorithmComboBox->addItem(
            std::isnan(snrDb) ? text : tr("%1 (%2 dB)").arg(text, QString::number(std::lround(snrDb))), name);
        m_algorithmComboBox->setItemData(m_algorithmComboBox->count() - 1, theme::escapeToolTip(description),
                                         Qt::ToolTipRole);
    };
    m_algorithmComboBox->clear();
    const bool isForced = !m_recoveryController.getRepair()->getOptions().algorithm.isEmpty();
    m_algorithmComboBox->addItem(isForced ? tr("By the recovery method") : tr("Automatic"), QString());
    for (const QString& name : listAlgorithmChoices(fault))
        addAlgorithm(name, getAlgorithmDescription(name));
    m_algorithmComboBox->setCurrentIndex(std::max(0, m_algorithmComboBox->findData(fault.algorithm)));
}

} // namespace micmend
