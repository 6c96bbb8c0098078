#include "app/gui/mainwindow/MainMenuBar.h"

#include "app/gui/mainwindow/FileMenu.h"
#include "app/gui/mainwindow/HelpBrowser.h"
#include "app/gui/mainwindow/RepairMenu.h"
#include "app/gui/mainwindow/TeachMenu.h"
#include "app/gui/mainwindow/UserModelDialogs.h"
#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/recording/RecordingTab.h"
#include "widgets/DataTable.h"

#include <QActionGroup>
#include <QApplication>
#include <QDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace micmend {

MainMenuBar::MainMenuBar(MainWindow& window, AppState& appState) : m_window(window), m_appState(appState)
{
    const auto addOwnedMenu = [this](QMenu* menu) {
        menu->setParent(this, menu->windowFlags());
        addMenu(menu);
    };
    addOwnedMenu(new FileMenu(window, appState));
    addEditMenu();
    addViewMenu();
    addRecoveryMenu();
    addOwnedMenu(new RepairMenu(window, appState));
    addPlaybackMenu();
    addOwnedMenu(new TeachMenu(window, appState));
    addHelpMenu();
}

void MainMenuBar::addEditMenu()
{
    QMenu* menu = addMenu(tr("&Edit"));
    QAction* undoAction = m_appState.document.getUndoStack().createUndoAction(this, tr("Undo"));
    QAction* redoAction = m_appState.document.getUndoStack().createRedoAction(this, tr("Redo"));
    undoAction->setShortcut(QKeySequence::Undo);
    redoAction->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undoAction, redoAction});
    menu->addSeparator();

    ChannelSpectrogramsWidget* spectrograms = &m_window.getRecordingTab().getChannelSpectrograms();
    QMenu* channelMenu = menu->addMenu(tr("Fail or restore"));
    for (int channel = 0; channel < 9; ++channel)
        channelMenu->addAction(tr("Channel %1").arg(channel + 1), QKeySequence(Qt::Key_1 + channel),
                               spectrograms,
                               [spectrograms, channel] { spectrograms->toggleChannel(channel); });
    menu->addAction(tr("Add a fault…"), Qt::Key_A, this, &MainMenuBar::promptForFault);

    menu->addAction(tr("Select the visible segment"), QKeySequence::SelectAll, spectrograms,
                    [this, spectrograms] {
                        spectrograms->selectTimeRange(m_appState.viewState.getState().channel,
                                                      m_appState.viewport.getTimeRange());
                    });
    menu->addAction(tr("Select the visible region"), Qt::CTRL | Qt::Key_B, this, [this] {
        m_appState.viewState.setField(
            &ViewState::region,
            TimeFrequencyRegion{m_appState.viewport.getTimeRange(), m_appState.viewport.getBandRange()});
    });

    // Enabled only while there is a selection, so that Enter and Esc reach the other controls.
    QAction* failAction = menu->addAction(tr("Add a fault over the selected segment"), spectrograms,
                                          &ChannelSpectrogramsWidget::addFaultFromSelection);
    failAction->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    QAction* clearAction = menu->addAction(
        tr("Clear the selection and the region"), Qt::Key_Escape, spectrograms, [this, spectrograms] {
            spectrograms->getSpectrogramView().clearSelection();
            m_appState.viewState.setField(&ViewState::region, std::nullopt);
        });
    const auto updateSelectionActions = [this, spectrograms, failAction, clearAction] {
        failAction->setEnabled(spectrograms->getSpectrogramView().getSelection().has_value());
        clearAction->setEnabled(failAction->isEnabled() || m_appState.viewState.getState().region);
    };
    connect(&spectrograms->getSpectrogramView(), &SpectrogramView::selectionChanged, this,
            updateSelectionActions);
    connect(&m_appState.viewState, &ViewStateStore::stateChanged, this, updateSelectionActions);
}

void MainMenuBar::addViewMenu()
{
    QMenu* menu = addMenu(tr("&View"));
    for (const Tab tab : getEnumValues<Tab>())
        menu->addAction(getDisplayName(tab),
                        QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(tab))),
                        this, [this, tab] { m_appState.viewState.setField(&ViewState::tab, tab); });
    menu->addSeparator();

    const auto getCenter = [](ValueRange range) { return range.low + range.getLength() / 2; };
    const auto addZoomAction = [&](const QString& text, const QKeySequence& key, double factor, bool isTime) {
        menu->addAction(text, key, this, [=, this] {
            Viewport* viewport = &m_appState.getCurrentViewport();
            isTime ? viewport->zoomTime(factor, getCenter(viewport->getTimeRange()))
                   : viewport->zoomBands(factor, getCenter(viewport->getBandRange()));
        });
    };
    const auto addPanAction = [&](const QString& text, Qt::Key key, double timeFraction,
                                  double bandFraction) {
        menu->addAction(text, Qt::ALT | key, this, [=, this] {
            Viewport* viewport = &m_appState.getCurrentViewport();
            viewport->panView(timeFraction * viewport->getTimeRange().getLength(),
                              bandFraction * viewport->getBandRange().getLength());
        });
    };
    addZoomAction(tr("Zoom in"), Qt::Key_Plus, 0.5, true);
    addZoomAction(tr("Zoom out"), Qt::Key_Minus, 2, true);
    addZoomAction(tr("Zoom in on frequency"), Qt::ALT | Qt::Key_Plus, 0.5, false);
    addZoomAction(tr("Zoom out of frequency"), Qt::ALT | Qt::Key_Minus, 2, false);
    menu->addAction(tr("Fit"), Qt::Key_F, this, [this] { m_appState.getCurrentViewport().zoomToFit(); });
    addPanAction(tr("Earlier"), Qt::Key_Left, -0.5, 0);
    addPanAction(tr("Later"), Qt::Key_Right, 0.5, 0);
    addPanAction(tr("Higher"), Qt::Key_Up, 0, 0.5);
    addPanAction(tr("Lower"), Qt::Key_Down, 0, -0.5);
    menu->addSeparator();
    bindViewState(menu->addAction(tr("Enlarge the panes"), Qt::Key_I), m_appState.viewState,
                  &ViewState::isEnlarged);
    menu->addAction(tr("Next comparison mode"), Qt::Key_M, this, [this] {
        m_appState.viewState.setField(
            &ViewState::comparisonMode,
            static_cast<ComparisonMode>(
                (static_cast<std::size_t>(m_appState.viewState.getState().comparisonMode) + 1) %
                enumNames<ComparisonMode>.size()));
    });
    menu->addSeparator();
    addThemeMenus(*menu);
}

void MainMenuBar::addThemeMenus(QMenu& menu)
{
    const auto addEnumMenu = [&]<typename Enum>(const QString& title, const QStringList& labels,
                                                Enum theme::ThemeSettings::* member) {
        QMenu* submenu = menu.addMenu(title);
        auto* group = new QActionGroup(submenu);
        for (int index = 0; index < labels.size(); ++index) {
            QAction* action = submenu->addAction(labels[index], this, [this, member, index] {
                theme::ThemeSettings themeSettings = theme::getSettings();
                themeSettings.*member = static_cast<Enum>(index);
                m_window.setThemeSettings(themeSettings);
            });
            group->addAction(action)->setCheckable(true);
            action->setChecked(theme::getSettings().*member == static_cast<Enum>(index));
        }
    };
    addEnumMenu(tr("Theme"), {tr("System default"), tr("Light"), tr("Dark")},
                &theme::ThemeSettings::colorScheme);
    addEnumMenu(tr("Color map"), {"Magma", "Cividis", tr("Grayscale")}, &theme::ThemeSettings::colorMap);
}

void MainMenuBar::addRecoveryMenu()
{
    QMenu* menu = addMenu(tr("&Recovery"));
    const auto makeSliderHandler = [this](const std::function<void(IterationSlider&)>& applyAction) {
        return [this, applyAction] {
            if (auto* slider = m_window.getCurrentTab()->findChild<IterationSlider*>())
                applyAction(*slider);
        };
    };
    menu->addAction(
        tr("Previous iteration"), Qt::Key_Comma, this,
        makeSliderHandler([](IterationSlider& iterationSlider) { iterationSlider.stepIterations(-1); }));
    menu->addAction(
        tr("Next iteration"), Qt::Key_Period, this,
        makeSliderHandler([](IterationSlider& iterationSlider) { iterationSlider.stepIterations(1); }));
    menu->addAction(tr("Play the iterations"), Qt::Key_P, this,
                    makeSliderHandler(&IterationSlider::togglePlayback));
    menu->addSeparator();
    menu->addAction(tr("Set as reference"), Qt::Key_H, &m_appState.analysisController,
                    &AnalysisController::setReference);
    const QList<QAction*> referenceActions{bindViewState(menu->addAction(tr("Toggle A/B"), Qt::Key_X),
                                                         m_appState.viewState, &ViewState::showsReference),
                                           menu->addAction(tr("Clear the reference"), Qt::SHIFT | Qt::Key_H,
                                                           &m_appState.analysisController,
                                                           &AnalysisController::clearReference)};
    connect(&m_appState.viewState, &ViewStateStore::stateChanged, this, [this, referenceActions] {
        for (QAction* action : referenceActions)
            action->setEnabled(m_appState.viewState.getState().reference.has_value());
    });
    menu->addSeparator();
    menu->addAction(tr("Run the study"), Qt::CTRL | Qt::Key_R, this, [this] {
        m_appState.studyLauncher.startStudy();
        m_appState.viewState.setField(&ViewState::tab, Tab::Study);
    });
    menu->addSeparator();
    menu->addAction(tr("Python interpreter…"), this,
                    [this] { promptForInterpreter(m_window, m_appState.userModelController); });
}

void MainMenuBar::addPlaybackMenu()
{
    QMenu* menu = addMenu(tr("&Listen"));
    PlaybackController* player = &m_appState.player;
    const auto addPlaybackAction = [&](const QString& text, const QKeySequence& key,
                                       const std::function<void(PlaybackSettings&)>& change) {
        menu->addAction(text, key, player, [player, change] { player->updateSettings(change); });
    };
    menu->addAction(tr("Play or pause"), Qt::Key_Space, player, &PlaybackController::togglePlayback);
    addPlaybackAction(tr("Loop"), Qt::Key_L,
                      [](PlaybackSettings& settings) { settings.isLooping = !settings.isLooping; });
    addPlaybackAction(tr("Solo the next channel"), Qt::Key_S, [this](PlaybackSettings& settings) {
        const LoadedRecordingPtr& loadedRecording = m_appState.document.getState().loadedRecording;
        const int nextChannel = settings.soloChannel.value_or(-1) + 1;
        settings.soloChannel = loadedRecording && nextChannel < loadedRecording->recording->channels()
                                   ? std::optional(nextChannel)
                                   : std::nullopt;
    });
    menu->addSeparator();
    addPlaybackAction(tr("Play the clean signal"), Qt::Key_C,
                      [](PlaybackSettings& settings) { settings.variant = SignalVariant::Clean; });
    addPlaybackAction(tr("Play the failed signal"), Qt::Key_D,
                      [](PlaybackSettings& settings) { settings.variant = SignalVariant::Failed; });
    addPlaybackAction(tr("Play the recovered signal (resynthesized)"), Qt::Key_R,
                      [](PlaybackSettings& settings) { settings.variant = SignalVariant::Recovered; });
}

void MainMenuBar::addHelpMenu()
{
    QMenu* menu = addMenu(tr("&Help"));
    menu->addAction(tr("Manual"), Qt::Key_F1, this, &MainMenuBar::showManual);
    menu->addAction(tr("Keyboard shortcuts"), Qt::Key_Question, this, &MainMenuBar::showShortcuts);
    menu->addAction(tr("About MicMend"), this, [this] {
        QMessageBox::about(&m_window, tr("About MicMend"),
                           tr("MicMend %1 recovers failed microphone channels. It is free software under the "
                              "GNU GPL, version 3 or later.")
                                   .arg(QApplication::applicationVersion()) +
                               "\n\n" + tr("The German and Japanese texts are model-translated."));
    });
}

void MainMenuBar::promptForFault()
{
    static const QRegularExpression decimalComma(R"(,(?=\d))");
    const QString text = QInputDialog::getText(
        &m_window, tr("Add a fault"),
        tr("Channel and seconds, as in 2@3.5-7. Put a kind in front to simulate it, as in hum:2."));
    try {
        if (!text.isEmpty())
            m_appState.faultEditor.addFault(parseFault(text.trimmed().replace(decimalComma, ".")));
    } catch (const Error& error) {
        m_appState.reporter.reportError(getExceptionMessage(error));
    }
}

void MainMenuBar::showShortcuts()
{
    TableRows rows{{{tr("Select a segment or a region")}, {tr("Drag")}},
                   {{tr("Zoom time")}, {tr("Wheel")}},
                   {{tr("Zoom frequency")}, {tr("Alt+Wheel")}},
                   {{tr("Pan")}, {tr("Middle drag")}}};
    for (const QMenu* menu : findChildren<QMenu*>()) {
        for (const QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                rows.push_back(
                    {{action->iconText()}, {action->shortcut().toString(QKeySequence::NativeText)}});
        }
    }
    auto* table = new DataTable;
    table->setAccessibleName(tr("Keyboard shortcuts"));
    table->setContent({{}, {tr("Action"), tr("Key")}, std::move(rows)});
    showWidgetInDialog(table, tr("Keyboard shortcuts"), &m_window);
}

void MainMenuBar::showManual()
{
    auto* browser = setWidgetNames(new HelpBrowser, "manual", tr("Manual"));
    showWidgetInDialog(browser, tr("Manual"), &m_window);
    browser->window()->resize(std::min(1000, m_window.width()), m_window.height());
}

} // namespace micmend
