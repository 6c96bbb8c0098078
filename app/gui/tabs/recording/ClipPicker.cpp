#include "app/gui/tabs/recording/ClipPicker.h"

#include "app/gui/panels/WidgetFactory.h"

#include <QListView>
#include <QStringListModel>

#include <algorithm>

namespace micmend {

ClipPicker::ClipPicker(const Document& document, const DatasetStore& datasetStore,
                       const ViewStateStore& viewState, AppStateLoader& loader)
    : m_document(document), m_datasetStore(datasetStore), m_viewState(viewState),
      m_model(new QStringListModel(this))
{
    setWidgetNames(this, "clipPicker", tr("Clip"));
    setToolTip(tr("Opens another clip, with the same simulated faults."));
    setPlaceholderText(tr("Choose a clip"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(16);
    setModel(m_model);
    qobject_cast<QListView*>(view())->setUniformItemSizes(true); // a data set may have 100,000 clips

    connect(this, &QComboBox::activated, this, [this, &loader](int index) {
        loader.openClip(m_datasetStore.getDataset()->clips.at(index).name);
        clearFocus(); // the keys that follow are shortcuts
    });
    connect(&datasetStore, &DatasetStore::datasetChanged, this, &ClipPicker::updateItems);
    connect(&document, &Document::stateChanged, this, &ClipPicker::selectOpenClip);
    connect(&viewState, &ViewStateStore::stateChanged, this, [this](const ViewState& previous) {
        if (previous.hidesGroundTruth != m_viewState.getState().hidesGroundTruth)
            updateItems();
    });
}

void ClipPicker::updateItems()
{
    if (!m_datasetStore.getDataset())
        return;
    QStringList items;
    for (const Clip& clip : m_datasetStore.getDataset()->clips)
        items.append(m_viewState.getState().hidesGroundTruth || clip.label.isEmpty()
                         ? clip.name
                         : clip.name + "  ·  " + clip.label);
    m_model->setStringList(items);
    selectOpenClip();
}

void ClipPicker::selectOpenClip()
{
    const LoadedRecordingPtr& source = m_document.getState().loadedRecording;
    if (!source || !m_datasetStore.getDataset())
        return;
    const std::vector<Clip>& clips = m_datasetStore.getDataset()->clips;
    const auto clip = std::ranges::find(clips, source->locator.clipName, &Clip::name);
    setCurrentIndex(clip == clips.end() ? -1 : static_cast<int>(clip - clips.begin()));
}

} // namespace micmend
