#include "app/gui/panels/MethodPanel.h"

#include "app/gui/panels/WidgetFactory.h"
#include "core/models/UserModel.h"
#include "core/recovery/MethodInfo.h"
#include "widgets/Theme.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

#include <array>
#include <utility>

namespace micmend {
namespace {

int getMethodIndex(Method method)
{
    return static_cast<int>(getEnumNames<Method>().indexOf(getEnumName(method)));
}

} // namespace

MethodPanel::MethodPanel(DocumentEditor& editor, const RecoveryController& recoveryController,
                         ModelComboBox* modelComboBox, bool isTeachingMode)
    : m_editor(editor), m_recoveryController(recoveryController), m_isTeachingMode(isTeachingMode),
      m_formLayout(new QFormLayout), m_methodComboBox(createEnumComboBox<Method>("method", tr("Method"))),
      m_layoutComboBox(createEnumComboBox<Layout>("layout", tr("Layout"))),
      m_modelComboBox(setWidgetNames(modelComboBox, "model", tr("Model"))),
      m_initializationComboBox(createEnumComboBox<Initialization>("start", tr("Start"))),
      m_iterationCountSpinBox(new QSpinBox),
      m_stoppingRuleComboBox(createEnumComboBox<StoppingRule::Kind>("stop", tr("Stop"))),
      m_stoppingValueSpinBox(new QDoubleSpinBox), m_resolvedMethodLabel(theme::createCaptionLabel())
{
    m_stoppingRuleComboBox->insertItem(0, tr("Model default"));
    for (const Method method : getEnumValues<Method>())
        m_methodComboBox->setItemData(getMethodIndex(method), theme::escapeToolTip(getDescription(method)),
                                      Qt::ToolTipRole);
    m_modelComboBox->setToolTip(tr("The weights that the method uses. The Models tab has their cards."));
    m_iterationCountSpinBox->setToolTip(
        tr("The number of iterations to compute and store, regardless of the stopping rule."));
    setWidgetNames(m_iterationCountSpinBox, "iterations", tr("Iterations"));
    m_iterationCountSpinBox->setRange(1, maxIterations);
    m_iterationCountSpinBox->setKeyboardTracking(false);
    m_stoppingValueSpinBox->setObjectName("stopValue");
    m_stoppingValueSpinBox->setAccessibleName(tr("Stopping rule parameter"));
    m_stoppingValueSpinBox->setMaximum(maxIterations);
    m_stoppingValueSpinBox->setKeyboardTracking(false);
    m_layoutComboBox->setToolTip(
        tr("Array: microphones centimetres apart. Distributed: nodes metres apart. It picks "
           "the bundled models."));
    m_initializationComboBox->setToolTip(tr("The initial value of the failed cells, at iteration 0."));
    m_stoppingRuleComboBox->setToolTip(
        tr("Selects an iteration from the residual MSE. No rule uses the ground truth."));

    m_formLayout->setContentsMargins({});
    m_formLayout->setVerticalSpacing(4);
    m_formLayout->addRow(theme::createHeadingLabel(tr("Recovery")));
    m_formLayout->addRow(tr("Method"), m_methodComboBox);
    m_formLayout->addRow(tr("Layout"), m_layoutComboBox);
    m_formLayout->addRow(tr("Model"), m_modelComboBox);
    m_formLayout->addRow(tr("Start"), m_initializationComboBox);
    m_formLayout->addRow(tr("Iterations"), m_iterationCountSpinBox);
    m_formLayout->addRow(tr("Stop"), m_stoppingRuleComboBox);
    m_formLayout->addRow(QString(), m_stoppingValueSpinBox);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_formLayout);
    layout->addWidget(m_resolvedMethodLabel);

    connectControls();
    connect(&editor.getDocument(), &Document::stateChanged, this, &MethodPanel::updateControls);
    connect(&recoveryController, &RecoveryController::resultChanged, this,
            &MethodPanel::updateResolvedSettings);
    updateControls();
}

void MethodPanel::connectControls()
{
    constexpr auto merged = Document::MergeMode::Merged;
    connect(m_methodComboBox, &QComboBox::activated, this, [this](int index) {
        if (index == getMethodIndex(Method::User)) { // it is selected together with its file
            updateControls();
            m_modelComboBox->promptForFile(true);
            return;
        }
        m_editor.editDocument(tr("Change the method"), [&](DocumentState& state) {
            state.isMethodUserSelected = true;
            if (const Method method = getEnumValues<Method>().at(index); state.recovery.method != method)
                state.recovery = {.method = method};
        });
    });
    connect(m_layoutComboBox, &QComboBox::activated, this, [this](int index) {
        m_editor.editDocument(tr("Change the layout"),
                              [&](DocumentState& state) { state.layout = static_cast<Layout>(index); });
    });
    connect(m_modelComboBox, &ModelComboBox::modelSelected, this, [this](const QString& path) {
        m_editor.editDocument(tr("Change the model"), [&](DocumentState& state) {
            if (isUserModelFile(path) != (state.recovery.method == Method::User)) {
                state.recovery = {.method = isUserModelFile(path) ? Method::User : Method::Autoencoder};
                state.isMethodUserSelected = true;
            }
            state.recovery.modelPath = path;
        });
    });
    connect(m_initializationComboBox, &QComboBox::activated, this, [this](int index) {
        m_editor.editDocument(tr("Change the initialization"), [&](DocumentState& state) {
            state.recovery.initialization = static_cast<Initialization>(index);
        });
    });
    connect(m_iterationCountSpinBox, &QSpinBox::valueChanged, this, [this](int iterationCount) {
        m_editor.editDocument(
            tr("Change the iterations"),
            [&](DocumentState& state) { state.recovery.iterations = iterationCount; }, merged);
    });
    connect(m_stoppingRuleComboBox, &QComboBox::activated, this, &MethodPanel::selectStoppingRule);
    connect(m_stoppingValueSpinBox, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        const StoppingRule rule{static_cast<StoppingRule::Kind>(m_stoppingRuleComboBox->currentIndex() - 1),
                                value};
        m_editor.editDocument(
            tr("Change the stopping rule"), [&](DocumentState& state) { state.recovery.stoppingRule = rule; },
            merged);
    });
}

void MethodPanel::selectStoppingRule(int index)
{
    using Kind = StoppingRule::Kind;
    const std::array<std::optional<StoppingRule>, 4> defaultRules{
        std::nullopt, StoppingRule{Kind::MinResidual}, StoppingRule{Kind::Fixed, 7},
        StoppingRule{Kind::Threshold, 0.05}};
    m_editor.editDocument(tr("Change the stopping rule"), [&](DocumentState& state) {
        state.recovery.stoppingRule = defaultRules.at(index);
    });
}

void MethodPanel::updateControls()
{
    const DocumentState& state = m_editor.getDocument().getState();
    const RecoveryRequest& recovery = state.recovery;
    const MethodInfo info = getMethodInfo(recovery.method);
    const StoppingRule stoppingRule = recovery.stoppingRule.value_or(StoppingRule{});
    const QSignalBlocker iterationCountBlocker(m_iterationCountSpinBox);
    const QSignalBlocker stoppingValueBlocker(m_stoppingValueSpinBox);
    m_methodComboBox->setCurrentIndex(getMethodIndex(recovery.method));
    m_layoutComboBox->setCurrentIndex(std::to_underlying(state.layout));
    m_methodComboBox->setToolTip(theme::escapeToolTip(getDescription(recovery.method)));
    m_modelComboBox->setSelection(info.modelTask.value_or(ModelTask::Reconstruction), recovery.modelPath);
    m_initializationComboBox->setCurrentIndex(std::to_underlying(recovery.initialization));
    m_iterationCountSpinBox->setValue(recovery.iterations.value_or(defaultIterations));
    m_stoppingRuleComboBox->setCurrentIndex(recovery.stoppingRule ? std::to_underlying(stoppingRule.kind) + 1
                                                                  : 0);

    const bool isThreshold = stoppingRule.kind == StoppingRule::Kind::Threshold;
    m_stoppingValueSpinBox->setDecimals(isThreshold ? 3 : 0);
    m_stoppingValueSpinBox->setSingleStep(isThreshold ? 0.01 : 1);
    m_stoppingValueSpinBox->setSuffix(isThreshold ? " dB²" : "");
    m_stoppingValueSpinBox->setValue(stoppingRule.value);

    m_formLayout->setRowVisible(m_layoutComboBox, !m_isTeachingMode);
    m_formLayout->setRowVisible(m_modelComboBox, info.modelTask.has_value());
    m_formLayout->setRowVisible(m_initializationComboBox, info.isIterative);
    updateResolvedSettings();
}

QString MethodPanel::formatResolvedSettings(const IterationHistory& history) const
{
    const DocumentState& state = m_recoveryController.getInputState();
    if (state.recovery.method == Method::Auto)
        return tr("In use: %1. See the hold-out validation.")
            .arg(getDisplayName(getEffectiveMethod(history.settings, history.selectedIteration)));
    const bool usesModelRule = !state.recovery.stoppingRule && isIterative(history.settings);
    QString text = formatEffectiveMethodNotice(history.settings, history.selectedIteration);
    if (usesModelRule && !text.isEmpty() && state.layout == Layout::Array)
        text += ' ' + tr("In an array, that mean is already close to the failed microphone, so iterating "
                         "gains nothing.");
    if (usesModelRule && text.isEmpty() && !m_isTeachingMode)
        text = tr("The model’s rule is “%1”.").arg(formatLabel(history.settings.stoppingRule));
    return text;
}

void MethodPanel::updateResolvedSettings()
{
    const IterationHistoryPtr& history = m_recoveryController.getHistory();
    const bool hasRecovery = history != nullptr && !history->estimates.empty();
    m_resolvedMethodLabel->setText(hasRecovery ? formatResolvedSettings(*history) : QString());
    m_resolvedMethodLabel->setVisible(!m_resolvedMethodLabel->text().isEmpty());

    // Whether a user's model iterates is known only once it has run.
    const RecoveryRequest& recovery = m_editor.getDocument().getState().recovery;
    const bool hasIterations = hasRecovery && history->settings.method == recovery.method
                                   ? isIterative(history->settings)
                                   : getMethodInfo(recovery.method).isIterative;
    for (QWidget* field : std::initializer_list<QWidget*>{m_iterationCountSpinBox, m_stoppingRuleComboBox})
        m_formLayout->setRowVisible(field, !m_isTeachingMode && hasIterations);
    m_formLayout->setRowVisible(m_stoppingValueSpinBox,
                                !m_isTeachingMode && hasIterations &&
                                    recovery.stoppingRule.value_or(StoppingRule{}).kind !=
                                        StoppingRule::Kind::MinResidual);
}

} // namespace micmend
