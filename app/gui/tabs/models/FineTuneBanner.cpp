#include "app/gui/tabs/models/FineTuneBanner.h"

#include "widgets/Theme.h"

#include <QPushButton>
#include <QSet>

#include <algorithm>
#include <map>

namespace micmend {
namespace {

constexpr qsizetype minSessionCount = 3; // one each for training, validation and testing

/// Returns the session count of the class that has the most. As in a split, a session belongs to the class of
/// its first clip.
qsizetype getMaxSessionCount(const Dataset& dataset)
{
    QSet<QString> sessions;
    std::map<QString, qsizetype> countByLabel;
    qsizetype maxCount = 0;
    for (const Clip& clip : dataset.clips) {
        if (!sessions.contains(clip.session))
            maxCount = std::max(maxCount, ++countByLabel[clip.label]);
        sessions.insert(clip.session);
    }
    return maxCount;
}

} // namespace

FineTuneBanner::FineTuneBanner(const Document& document, const DatasetStore& datasetStore,
                               TrainingProcess& trainingProcess)
    : Banner(theme::getAccentColor()), m_document(document), m_datasetStore(datasetStore),
      m_trainingProcess(trainingProcess)
{
    setObjectName("offer");
    QPushButton* button = addButton("fineTune", tr("Fine-tune the models on this data"));
    button->setToolTip(
        theme::escapeToolTip(tr("A fifth of the sessions are held out for studies. The fine-tuned "
                                "models replace the bundled ones here.")));
    connect(button, &QPushButton::clicked, this, [this] {
        m_trainingProcess.startTraining(makeTrainingRequests());
        emit fineTuningStarted();
    });
    connect(&datasetStore, &DatasetStore::datasetChanged, this, [this, button] {
        m_sessionCount = m_datasetStore.getDataset() ? getMaxSessionCount(*m_datasetStore.getDataset()) : 0;
        button->setEnabled(m_sessionCount >= minSessionCount);
        updateMessage();
    });
    connect(&document, &Document::stateChanged, this, &FineTuneBanner::updateMessage);
    connect(&trainingProcess, &TrainingProcess::statusChanged, this, &FineTuneBanner::updateMessage);
}

std::deque<TrainingRequest> FineTuneBanner::makeTrainingRequests() const
{
    constexpr int recoveryStepCount = 1500;
    const std::shared_ptr<const Dataset> dataset = m_datasetStore.getDataset();
    const DocumentState& state = m_document.getState();
    std::deque<TrainingRequest> requests;
    if (!dataset || !dataset->provenance.isRealSins() || m_trainingProcess.isRunning())
        return requests;
    const auto addRequest = [&](const QString& architecture, int stepCount) {
        const DatasetRequest& datasetRequest = m_datasetStore.getRequest();
        requests.push_back({.architecture = architecture,
                            .name = TrainingRequest::createUniqueName(architecture, datasetRequest),
                            .data = datasetRequest,
                            .initialModel = architecture,
                            .stepCount = stepCount,
                            .isSelectedOnSuccess = true});
    };
    if (getClassifierNames().contains(state.classifier) && dataset->classes.size() > 1)
        addRequest(state.classifier, 0);
    if (state.recovery.modelPath.isEmpty() && state.recovery.method == Method::Autoencoder)
        addRequest("autoencoder", recoveryStepCount);
    if (state.recovery.modelPath.isEmpty() && state.recovery.method == Method::Masked)
        addRequest(dataset->layout == Layout::Distributed && dataset->nodes.size() == 4 ? "masked"
                                                                                        : "masked-general",
                   recoveryStepCount);
    return requests;
}

void FineTuneBanner::updateMessage()
{
    QString message = tr("This is real SINS, and the bundled models were trained on a simulated home.");
    if (m_sessionCount < minSessionCount) {
        message +=
            ' ' + tr("Fine-tuning requires %1 sessions of one class, to train, validate and test; this "
                     "data set has at most %2.")
                      .arg(minSessionCount)
                      .arg(m_sessionCount);
    }
    setLines(makeTrainingRequests().empty() ? QStringList() : QStringList{message});
}

} // namespace micmend
