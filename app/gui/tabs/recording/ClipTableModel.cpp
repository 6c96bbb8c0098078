#include "app/gui/tabs/recording/ClipTableModel.h"

#include "widgets/Theme.h"

#include <algorithm>

namespace micmend {

void ClipTableModel::setClips(std::shared_ptr<const Dataset> dataset, const QString& label,
                              const QString& searchText)
{
    beginResetModel();
    m_dataset = std::move(dataset);
    m_filteredClips.clear();
    const QStringMatcher matcher(searchText, Qt::CaseInsensitive);
    const auto addIfMatching = [&](const Clip& clip) {
        if ((label.isEmpty() || clip.label == label) &&
            (searchText.isEmpty() || matcher.indexIn(clip.name) >= 0))
            m_filteredClips.push_back(&clip);
    };
    // Each remainder follows the last clip of its file.
    auto remainder = m_dataset->remainders.begin();
    for (auto clip = m_dataset->clips.begin(); clip != m_dataset->clips.end(); ++clip) {
        addIfMatching(*clip);
        if (remainder != m_dataset->remainders.end() && remainder->files == clip->files &&
            (clip + 1 == m_dataset->clips.end() || clip[1].files != clip->files))
            addIfMatching(*remainder++);
    }
    endResetModel();
}

int ClipTableModel::findRow(const QString& name) const
{
    const auto match = std::ranges::find(m_filteredClips, name, &Clip::name);
    return match == m_filteredClips.end() ? -1 : static_cast<int>(match - m_filteredClips.begin());
}

int ClipTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_filteredClips.size());
}

int ClipTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant ClipTableModel::data(const QModelIndex& index, int role) const
{
    const Clip& clip = getClip(index.row());
    if (role == Qt::DisplayRole)
        return index.column() == 0 ? clip.name : clip.label;
    if (role == Qt::ToolTipRole)
        return theme::escapeToolTip(clip.name + '\n' + clip.label);
    return role == Qt::ForegroundRole && index.column() == 1 ? theme::getMutedTextColor() : QVariant();
}

} // namespace micmend
