#include "app/gui/state/ClassifierController.h"

#include <QStandardPaths>

namespace micmend {

ClassifierController::ClassifierController(const Document& document, const DatasetStore& datasetStore)
    : m_document(document), m_datasetStore(datasetStore)
{
    connect(&datasetStore, &DatasetStore::datasetChanged, this, [this] {
        if (std::exchange(m_dataset, m_datasetStore.getDataset()) == m_datasetStore.getDataset())
            return;
        m_jobRunner.cancelJob();
        m_fit.reset();
        setStatus(Status::NotStarted);
    });
    // A new data set is followed by a document edit, which selects its first clip and its classifier.
    connect(&document, &Document::stateChanged, this, [this](const DocumentState& previous) {
        if (m_status == Status::NotStarted || previous.classifier != m_document.getState().classifier)
            startFit();
    });
}

FitOptions ClassifierController::getFitOptions()
{
    return {.cacheDirectory =
                QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/classifiers"};
}

std::shared_ptr<const DatasetClassifier> ClassifierController::findFitForRecording() const
{
    const DocumentState& state = m_document.getState();
    const bool isClipOfDataset = state.loadedRecording && state.loadedRecording->locator.isClip() &&
                                 state.loadedRecording->locator.dataset == m_datasetStore.getRequest();
    return state.classifier == kernelRidgeName && isClipOfDataset ? m_fit : nullptr;
}

void ClassifierController::startFit()
{
    if (!m_dataset || m_document.getState().classifier != kernelRidgeName || m_status == Status::Fitting ||
        m_status == Status::Fitted)
        return;
    m_jobRunner.startJob([this, dataset = m_dataset](const JobContext& job) {
        try {
            job.postResult([this, fit = std::make_shared<const DatasetClassifier>(loadDatasetClassifier(
                                      kernelRidgeName, *dataset, getFitOptions(), job.reportProgress))] {
                m_fit = fit;
                setStatus(Status::Fitted);
            });
        } catch (const OperationCanceled&) {
            throw;
        } catch (const std::exception& error) {
            job.postResult([this, message = getExceptionMessage(error)] {
                m_errorMessage = message;
                setStatus(Status::Failed);
            });
        }
    });
    setStatus(Status::Fitting);
}

void ClassifierController::cancelFit()
{
    if (m_status != Status::Fitting)
        return;
    m_jobRunner.cancelJob();
    setStatus(Status::Canceled);
}

void ClassifierController::setStatus(Status status)
{
    m_status = status;
    emit statusChanged();
}

} // namespace micmend
