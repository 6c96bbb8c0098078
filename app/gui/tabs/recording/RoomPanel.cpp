#include "app/gui/tabs/recording/RoomPanel.h"

#include "app/gui/panels/WidgetFactory.h"
#include "core/recovery/MethodInfo.h"
#include "core/simulation/DomesticRoom.h"
#include "widgets/FloorPlanView.h"
#include "widgets/FlowDiagram.h"
#include "widgets/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace micmend {
namespace {

bool isRawSins(const LoadedRecording& source)
{
    return source.provenance && source.provenance->isRealSins() && source.startTime.isValid();
}

/// Returns each channel's 0-based position on the floor plan. Empty unless `source` is a distributed
/// recording of the simulated home, or of the four SINS nodes after which it is modeled.
QList<int> getNodePositions(const LoadedRecording& source)
{
    const bool isSimulatedHome = source.provenance && source.provenance->isSimulatedHome();
    if (source.layout != Layout::Distributed || !(isSimulatedHome || isRawSins(source)))
        return {};
    const QList<int> planNodes = isSimulatedHome ? QList<int>{1, 2, 3, 4} : QList<int>{2, 4, 6, 8};
    QList<int> positions;
    for (const int node : source.nodes.isEmpty() ? planNodes : source.nodes)
        positions.append(static_cast<int>(planNodes.indexOf(node)));
    return positions.size() == source.recording->channels() && !positions.contains(-1) ? positions
                                                                                       : QList<int>();
}

} // namespace

RoomPanel::RoomPanel(const Document& document, FaultEditor& faultEditor, ViewStateStore& viewState,
                     AnalysisController& analysisController, bool isTeachingMode)
    : m_document(document), m_viewState(viewState), m_analysisController(analysisController),
      m_isTeachingMode(isTeachingMode),
      m_floorPlan(setWidgetNames(new FloorPlanView, "room", tr("The room and its microphones")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_floorPlan);
    if (isTeachingMode) {
        layout->addWidget(createTeachingControls(), 1);
        connect(&analysisController, &AnalysisController::resultsChanged, this,
                &RoomPanel::updateFlowDiagram);
    }
    connect(m_floorPlan, &FloorPlanView::microphoneClicked, &faultEditor, &FaultEditor::toggleChannel);
    connect(&document, &Document::stateChanged, this, &RoomPanel::updateMicrophones);
}

QWidget* RoomPanel::createTeachingControls()
{
    m_predictionLabel = theme::createHeadingLabel({});
    m_predictionLabel->setObjectName("verdict");
    m_predictionLabel->setAlignment(Qt::AlignCenter);
    m_predictionLabel->setWordWrap(true);
    m_flowDiagram = setWidgetNames(new FlowDiagram, "loopDiagram", tr("The recovery loop"));
    QPushButton* stepButton =
        createButton("loopStep", tr("Next step"), tr("One step through the loop (N). B steps back."));
    m_groundTruthButton = createButton("truth", {}, tr("Show or hide all that requires ground truth (T)."));
    QPushButton* resetButton =
        createButton("reset", tr("Reset"), tr("Restore the microphones, the method and the views (F5)."));
    connect(stepButton, &QPushButton::clicked, this, [this] { m_analysisController.stepRecoveryStage(1); });
    connect(m_groundTruthButton, &QPushButton::clicked, this, [this] {
        m_viewState.setField(&ViewState::hidesGroundTruth, !m_viewState.getState().hidesGroundTruth);
    });
    connect(resetButton, &QPushButton::clicked, this, &RoomPanel::resetRequested);

    auto* panel = new QWidget;
    auto* layout = new QGridLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_predictionLabel, 0, 0, 1, 2);
    layout->addWidget(m_flowDiagram, 1, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->addWidget(stepButton, 2, 0, 1, 2);
    layout->addWidget(m_groundTruthButton, 3, 0);
    layout->addWidget(resetButton, 3, 1);
    return panel;
}

void RoomPanel::updateMicrophones()
{
    const DocumentState& state = m_document.getState();
    const QList<int> positions =
        state.loadedRecording ? getNodePositions(*state.loadedRecording) : QList<int>();
    std::vector<FloorPlanView::Microphone> microphones(
        state.loadedRecording ? state.loadedRecording->recording->channels() : 0);
    for (int channel = 0; FloorPlanView::Microphone& microphone : microphones) {
        microphone = {positions.isEmpty() ? std::nullopt : std::optional(positions[channel]),
                      std::ranges::contains(state.faults, channel, &Fault::channel),
                      state.loadedRecording->nodes.value(channel, channel + 1)};
        ++channel;
    }
    m_floorPlan->setMicrophones(std::move(microphones),
                                state.loadedRecording && isRawSins(*state.loadedRecording)
                                    ? tr("SINS nodes (estimated positions)")
                                    : tr("The simulated home"));
    setHidden(!m_isTeachingMode && positions.isEmpty());
}

void RoomPanel::updateFlowDiagram()
{
    using Stage = IterationCursor::Stage;
    const IterationRef iterationRef = m_analysisController.getDisplayedIteration();
    const RecoveryRequest& recovery = m_document.getState().recovery;
    const Method method =
        iterationRef.hasRecovery() ? iterationRef.history->settings.method : recovery.method;
    QStringList steps{tr("A microphone fails"), recovery.initialization == Initialization::Mean
                                                    ? tr("Fill it with the mean of the others")
                                                    : tr("Fill it with zeros")};
    const bool hasIterations = iterationRef.hasRecovery() ? isIterative(iterationRef.history->settings)
                                                          : getMethodInfo(method).isIterative;
    if (hasIterations)
        steps << (method == Method::User ? tr("Pass all channels through your model")
                                         : tr("Pass all channels through the autoencoder"))
              << tr("Replace that channel only");
    else if (getMethodInfo(method).iterationCount > 0)
        steps << tr("Correct it in one pass");
    const int passStepIndex =
        iterationRef.stage == Stage::ForwardPass ? 2 : static_cast<int>(steps.size()) - 1;
    const int activeStepIndex = iterationRef.iteration == 0 ? 1 : passStepIndex;
    m_flowDiagram->setContent(
        steps,
        !iterationRef.hasRecovery() ? -1 : (iterationRef.stage == Stage::Degraded ? 0 : activeStepIndex),
        hasIterations ? tr("repeat") : QString());

    m_groundTruthButton->setText(m_viewState.getState().hidesGroundTruth ? tr("Show ground truth")
                                                                         : tr("Hide ground truth"));
    if (iterationRef.history && iterationRef.history->isOutOfDistribution)
        m_predictionLabel->setText(tr("No prediction: out of distribution"));
    else if (iterationRef.history)
        m_predictionLabel->setText(
            tr("Predicted class: %1")
                .arg(iterationRef.history->classifier
                         ->classes[getPredictedClass(iterationRef.getProbabilities())]));
    else
        m_predictionLabel->setText(" "); // a blank keeps the label's height
}

} // namespace micmend
