#include "app/gui/panels/SettingsSidebar.h"

#include "app/gui/panels/ClassifierPanel.h"
#include "app/gui/panels/ClassifierStatusPanel.h"
#include "app/gui/panels/FaultPanel.h"
#include "app/gui/panels/MethodPanel.h"
#include "widgets/Theme.h"

#include <QBoxLayout>

namespace micmend {

SettingsSidebar::SettingsSidebar(AppState& appState, bool isTeachingMode)
{
    auto* panels = new QWidget;
    auto* layout = new QVBoxLayout(panels);
    layout->setContentsMargins(10, 8, 10, 4);
    layout->setSpacing(14);
    if (!isTeachingMode)
        layout->addWidget(new FaultPanel(appState.editor, appState.faultEditor, appState.detectionController,
                                         appState.viewState, appState.viewport, appState.recoveryController,
                                         appState.reporter));
    const auto createModelComboBox = [&] {
        return new ModelComboBox(appState.modelRegistry, appState.userModelController);
    };
    layout->addWidget(
        new MethodPanel(appState.editor, appState.recoveryController, createModelComboBox(), isTeachingMode));
    layout->addWidget(new ClassifierPanel(
        appState.editor, appState.viewState, appState.analysisController, createModelComboBox(),
        new ClassifierStatusPanel(appState.editor, appState.classifierController, appState.datasetStore,
                                  appState.loader, appState.modelRegistry)));
    layout->addStretch(1);

    setWidget(panels);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(qRound((theme::getSettings().usesLargeFont ? 15.5 : 18.5) * fontMetrics().height()));
    // With the presentation font size, the Study tab needs the full window width.
    connect(&appState.viewState, &ViewStateStore::stateChanged, this, [this, &appState] {
        const Tab tab = appState.viewState.getState().tab;
        setHidden(tab == Tab::Repair || tab == Tab::Models ||
                  (tab == Tab::Study && theme::getSettings().usesLargeFont));
    });
}

} // namespace micmend
