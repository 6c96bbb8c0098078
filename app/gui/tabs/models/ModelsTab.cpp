#include "app/gui/tabs/models/ModelsTab.h"

#include "app/gui/panels/ClassMapDialog.h"
#include "app/gui/tabs/models/ModelCardPage.h"
#include "app/gui/tabs/models/TrainingPage.h"

#include <QTabBar>

namespace micmend {

ModelsTab::ModelsTab(AppState& appState)
{
    setObjectName("modelPages");
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Pages about models"));
    addTab(new ModelCardPage(appState.modelRegistry), tr("Cards"));
    addTab(new ClassifiersPage(appState.modelRegistry, appState.datasetStore, appState.studyLauncher,
                               appState.reporter,
                               ClassMapDialog::createOpenButton(appState.document, appState.datasetStore,
                                                                appState.loader, appState.modelRegistry)),
           tr("Classifiers side by side"));
    addTab(new TrainingPage(appState.modelRegistry, appState.datasetStore, appState.trainingProcess),
           tr("Train"));
    for (int index = 0; index < count(); ++index) {
        widget(index)->setBackgroundRole(QPalette::Base);
        widget(index)->setAutoFillBackground(true);
    }
}

ModelsTab::State ModelsTab::saveState() const
{
    return {currentIndex(), findChild<ModelCardPage*>()->getSelectedRow(),
            findChild<ClassifiersPage*>()->saveState(), findChild<TrainingPage*>()->makeRequest()};
}

void ModelsTab::restoreState(const State& state)
{
    setCurrentIndex(state.pageIndex);
    findChild<ModelCardPage*>()->selectRow(state.modelRow);
    findChild<ClassifiersPage*>()->restoreState(state.classifiers);
    findChild<TrainingPage*>()->restoreForm(state.form);
}

} // namespace micmend
