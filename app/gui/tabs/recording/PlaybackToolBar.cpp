#include "app/gui/tabs/recording/PlaybackToolBar.h"

#include "app/gui/panels/WidgetFactory.h"
#include "widgets/Icons.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

#include <utility>

namespace micmend {

PlaybackToolBar::PlaybackToolBar(const Document& document, const AnalysisController& analysisController,
                                 PlaybackController& player)
    : m_document(document), m_analysisController(analysisController), m_player(player),
      m_playButton(createIconButton("listen", tr("Listen (Space)"), IconId::Speaker)),
      m_loopButton(createIconButton("loop", tr("Loop the selection, or the view (L)"), IconId::Loop)),
      m_channelComboBox(createComboBox("solo", tr("Playback channel"))),
      m_variantComboBox(createEnumComboBox<SignalVariant>("version", tr("Playback signal"))),
      m_gainSpinBox(setWidgetNames(new QSpinBox, "gain", tr("Playback gain")))
{
    setFont(theme::getSmallFont());
    m_loopButton->setCheckable(true);
    m_channelComboBox->setToolTip(tr("One channel solo, or the mean of all. S solos the next."));
    m_variantComboBox->setToolTip(theme::escapeToolTip(
        tr("Clean (C) is the ground truth, and failed (D) is the audio with its fault. Recovered (R) is "
           "resynthesised from the estimate at the current iteration, so it is not recorded audio.")));
    m_gainSpinBox->setRange(-PlaybackController::maxGainDb, PlaybackController::maxGainDb);
    m_gainSpinBox->setSingleStep(3);
    m_gainSpinBox->setSuffix(" dB");
    m_gainSpinBox->setKeyboardTracking(false); // do not apply partly typed values
    m_gainSpinBox->setToolTip(
        tr("The same gain applies to every channel and signal, so that their levels are comparable."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_playButton, m_loopButton, m_channelComboBox,
                                                           m_variantComboBox, m_gainSpinBox})
        layout->addWidget(widget);
    m_variantComboBox->setItemText(std::to_underlying(SignalVariant::Recovered), tr("Resynthesised"));
    for (QComboBox* comboBox : {m_channelComboBox, m_variantComboBox})
        comboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    connect(m_playButton, &QToolButton::clicked, &player, &PlaybackController::togglePlayback);
    connect(m_loopButton, &QToolButton::clicked, this, [this](bool isLooping) {
        m_player.updateSettings([&](PlaybackSettings& settings) { settings.isLooping = isLooping; });
    });
    connect(m_channelComboBox, &QComboBox::activated, this, [this](int index) {
        m_player.updateSettings([&](PlaybackSettings& settings) {
            settings.soloChannel = index > 0 ? std::optional(index - 1) : std::nullopt;
        });
    });
    connect(m_variantComboBox, &QComboBox::activated, this, [this](int index) {
        m_player.updateSettings(
            [&](PlaybackSettings& settings) { settings.variant = static_cast<SignalVariant>(index); });
    });
    connect(m_gainSpinBox, &QSpinBox::valueChanged, this, [this](int gainDb) {
        m_player.updateSettings([&](PlaybackSettings& settings) {
            settings.gainDb = gainDb;
            settings.isGainUserSelected = true;
        });
    });
    connect(&player, &PlaybackController::stateChanged, this, &PlaybackToolBar::updateControls);
    connect(&analysisController, &AnalysisController::resultsChanged, this, &PlaybackToolBar::updateControls);
}

void PlaybackToolBar::hideVariantSelector()
{
    m_variantComboBox->hide();
    m_loopButton->setToolTip(tr("Loop the selection (L)"));
}

void PlaybackToolBar::updateControls()
{
    const LoadedRecordingPtr& source = m_document.getState().loadedRecording;
    const PlaybackSettings& settings = m_player.getSettings();
    if (const int channelCount = source ? source->recording->channels() : 0;
        m_channelComboBox->count() != channelCount + 1) {
        m_channelComboBox->clear();
        m_channelComboBox->addItem(tr("All channels"));
        for (int channel = 1; channel <= channelCount; ++channel)
            m_channelComboBox->addItem(tr("Solo %1").arg(channel));
    }
    const IterationRef iterationRef = m_analysisController.getCurrentIteration();
    for (const SignalVariant variant : getEnumValues<SignalVariant>())
        qobject_cast<QStandardItemModel*>(m_variantComboBox->model())
            ->item(std::to_underlying(variant))
            ->setEnabled(m_analysisController.isVariantAvailable(variant));
    m_variantComboBox->setItemText(std::to_underlying(SignalVariant::Failed),
                                   iterationRef.hasRecovery() ? getDisplayName(SignalVariant::Failed)
                                                              : tr("As recorded"));
    m_variantComboBox->setCurrentIndex(std::to_underlying(m_player.getAudibleVariant()));
    m_channelComboBox->setCurrentIndex(settings.soloChannel.value_or(-1) + 1);
    m_loopButton->setChecked(settings.isLooping);
    if (const bool isPlaying = m_player.isPlaying();
        m_playButton->property("isPlaying").toBool() != isPlaying) {
        m_playButton->setProperty("isPlaying", isPlaying);
        m_playButton->setIcon(createIcon(isPlaying ? IconId::Pause : IconId::Speaker));
    }
    const QSignalBlocker signalBlocker(m_gainSpinBox);
    if (m_gainSpinBox->value() != settings.gainDb)
        m_gainSpinBox->setValue(settings.gainDb);
}

} // namespace micmend
