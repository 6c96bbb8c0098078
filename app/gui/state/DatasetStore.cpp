#include "app/gui/state/DatasetStore.h"

#include <QDir>

namespace micmend {

QString DatasetStore::getTitle() const
{
    return m_request.directory.isEmpty() ? tr("Demo set") : QDir(m_request.directory).dirName();
}

void DatasetStore::setDataset(std::shared_ptr<const Dataset> dataset, DatasetRequest request)
{
    request.layout = dataset->layout;
    m_dataset = std::move(dataset);
    m_request = std::move(request);
    emit datasetChanged();
}

void DatasetStore::notifyViews()
{
    if (m_dataset)
        emit datasetChanged();
}

} // namespace micmend
