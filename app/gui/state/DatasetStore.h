#pragma once

#include "core/dataset/Dataset.h"

#include <QObject>

#include <memory>

namespace micmend {

/// Holds the open data set and the request that loaded it.
class DatasetStore : public QObject {
    Q_OBJECT

public:
    /// Returns null until a data set is open.
    [[nodiscard]] std::shared_ptr<const Dataset> getDataset() const { return m_dataset; }

    /// The request's directory is empty for the demo set.
    [[nodiscard]] const DatasetRequest& getRequest() const { return m_request; }

    /// Returns the directory's name, or "Demo set".
    [[nodiscard]] QString getTitle() const;

    /// Stores `dataset`, which must not be null, and `request` with the layout of `dataset`.
    void setDataset(std::shared_ptr<const Dataset> dataset, DatasetRequest request);

    /// Emits datasetChanged() if a data set is open, to initialize new views.
    void notifyViews();

signals:
    void datasetChanged();

private:
    std::shared_ptr<const Dataset> m_dataset;
    DatasetRequest m_request;
};

} // namespace micmend
