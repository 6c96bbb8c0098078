#include "app/gui/panels/ClassifierPanel.h"

#include "app/gui/state/DisplayNames.h"
#include "core/classification/DistributionCheck.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace micmend {
namespace {

QString formatProvenance(const IterationHistory& history)
{
    const ModelPtr& recoveryModel = history.settings.model;
    const ModelPtr& classifier = history.classifier;
    if (recoveryModel && !recoveryModel->userModel &&
        recoveryModel->card.trainingDataDescription == classifier->card.trainingDataDescription)
        return Tr::tr("Both models were trained on %1.")
            .arg(translateProvenance(classifier->card.trainingDataDescription));
    return (recoveryModel ? recoveryModel->formatProvenance() + ".\n" : QString()) +
           classifier->formatProvenance() + '.';
}

} // namespace

ClassifierPanel::ClassifierPanel(DocumentEditor& editor, const ViewStateStore& viewState,
                                 AnalysisController& analysisController, ModelComboBox* modelComboBox,
                                 QWidget* statusPanel)
    : m_editor(editor), m_viewState(viewState), m_analysisController(analysisController),
      m_barChart(new ProbabilityBarChart), m_provenanceLabel(theme::createCaptionLabel())
{
    modelComboBox->setObjectName("classifier");
    modelComboBox->setAccessibleName(tr("Classifier"));
    m_barChart->setObjectName("bars");
    m_barChart->setAccessibleName(tr("Class probabilities"));
    m_barChart->setToolTip(theme::escapeToolTip(
        tr("Class probabilities for the clean audio, the audio as it failed, and the current "
           "iteration. “Skipped” leaves the failed channel out. The true class is underlined.")));
    modelComboBox->setToolTip(theme::escapeToolTip(
        tr("Predicts the activity. All but convmixer and kernel-ridge compute their own features, so they "
           "receive a recovered channel as resynthesised audio.")));

    auto* row = new QHBoxLayout;
    row->addWidget(theme::createHeadingLabel(tr("Classifier")));
    row->addWidget(modelComboBox, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(statusPanel);
    layout->addWidget(m_barChart);
    layout->addWidget(m_provenanceLabel);

    connect(modelComboBox, &ModelComboBox::modelSelected, this, [this](const QString& modelId) {
        m_editor.editDocument(tr("Change the classifier"),
                              [&](DocumentState& state) { state.classifier = modelId; });
    });
    connect(&editor.getDocument(), &Document::stateChanged, this, [this, modelComboBox] {
        modelComboBox->setSelection(ModelTask::Classification, m_editor.getDocument().getState().classifier);
    });
    connect(&analysisController, &AnalysisController::resultsChanged, this,
            &ClassifierPanel::updateProbabilities);
}

void ClassifierPanel::updateProbabilities()
{
    // The probabilities refer to the open recording, so only the Recording tab shows them.
    const ViewState& view = m_viewState.getState();
    m_barChart->setHidden(view.tab != Tab::Recording);
    m_provenanceLabel->setHidden(view.tab != Tab::Recording);
    const IterationRef iterationRef = m_analysisController.getDisplayedIteration();
    if (!iterationRef.history) {
        m_barChart->clearProbabilities();
        return;
    }
    const IterationHistory& history = *iterationRef.history;
    const auto selectProbabilities = [](bool isShown, const Probabilities& probabilities) {
        return isShown ? probabilities : Probabilities();
    };
    const bool hasFailed = iterationRef.hasRecovery();
    std::vector<ProbabilityBarChart::Column> columns{
        {tr("clean"), theme::getCleanColor(),
         selectProbabilities(!view.hidesGroundTruth || !hasFailed, history.cleanProbabilities)},
        {tr("failed"), theme::getFailedColor(), selectProbabilities(hasFailed, history.failedProbabilities)},
        {tr("recovered"), theme::getRecoveredColor(),
         selectProbabilities(hasFailed && iterationRef.stage != IterationCursor::Stage::Degraded,
                             iterationRef.getProbabilities())}};
    if (history.skippedProbabilities.size() > 0)
        columns.insert(columns.begin() + 2, {tr("skipped"), theme::getResidualColor(),
                                             selectProbabilities(hasFailed, history.skippedProbabilities)});
    m_barChart->setContent(history.classifier->classes,
                           getVisibleLabel(*m_editor.getDocument().getState().loadedRecording, view),
                           std::move(columns), history.isOutOfDistribution);
    m_provenanceLabel->setForegroundRole(history.isOutOfDistribution ? QPalette::WindowText
                                                                     : QPalette::PlaceholderText);
    m_provenanceLabel->setText((history.isOutOfDistribution
                                    ? formatOutOfDistributionWarning(*history.classifier) + '\n'
                                    : QString()) +
                               formatProvenance(history));
}

} // namespace micmend
