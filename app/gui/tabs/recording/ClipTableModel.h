#pragma once

#include "core/dataset/Dataset.h"

#include <QAbstractTableModel>

namespace micmend {

/// Table model of a data set's filtered clips, with the columns name and class.
class ClipTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Lists the clips of `dataset` whose class is `label` and whose name contains `searchText`, ignoring
    /// case. An empty `label` or `searchText` disables that filter.
    void setClips(std::shared_ptr<const Dataset> dataset, const QString& label, const QString& searchText);

    [[nodiscard]] const Clip& getClip(int row) const { return *m_filteredClips.at(row); }

    /// Returns the row of the clip `name`, or −1 if it is absent or filtered out.
    [[nodiscard]] int findRow(const QString& name) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Dataset> m_dataset;
    std::vector<const Clip*> m_filteredClips;
};

} // namespace micmend
