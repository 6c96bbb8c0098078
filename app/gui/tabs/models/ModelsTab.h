#pragma once

#include "app/gui/state/AppState.h"
#include "app/gui/tabs/models/ClassifiersPage.h"

#include <QTabWidget>

namespace micmend {

/// Holds the model card, classifier comparison and training pages.
class ModelsTab : public QTabWidget {
    Q_OBJECT

public:
    explicit ModelsTab(AppState& appState);

    void showTrainingPage() { setCurrentIndex(count() - 1); }

    /// What the user has selected, typed and computed on the pages. It outlives a rebuild of the widgets.
    struct State {
        int pageIndex = 0;
        int modelRow = 0;
        ClassifiersPage::State classifiers;
        TrainingRequest form;
    };
    [[nodiscard]] State saveState() const;
    void restoreState(const State& state);
};

} // namespace micmend
