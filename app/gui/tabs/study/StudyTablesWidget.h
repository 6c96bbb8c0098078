#pragma once

#include "app/gui/jobs/StatusReporter.h"
#include "app/gui/state/AppStateLoader.h"
#include "app/gui/state/DocumentEditor.h"
#include "app/gui/state/IterationCursor.h"
#include "app/gui/state/StudyRunList.h"
#include "app/gui/state/ViewStateStore.h"
#include "app/gui/tabs/study/ClipTableData.h"
#include "app/gui/tabs/study/StudyTableData.h"

#include <QTabWidget>

class QLabel;
class QPushButton;

namespace micmend {

/// Tabs of tables for the current study run. Only the current tab is updated.
class StudyTablesWidget : public QTabWidget {
    Q_OBJECT

public:
    /// The members of AppState that this widget uses.
    struct Context {
        StudyRunList& runs;
        ViewStateStore& viewState;
        const IterationCursor& cursor;
        DocumentEditor& editor;
        AppStateLoader& loader;
        StatusReporter& reporter;
    };

    StudyTablesWidget(const Context& context, ConfusionComparisonWidget& comparison);

    /// Returns the table of `page`. Requires a current run.
    TableContent makeTableContent(StudyPage page);

private:
    void addPage(const QString& objectName, const QString& title);
    void updateCurrentTable();
    void startBootstrap();
    void activateRow(int row);

    Context m_context;
    ConfusionComparisonWidget& m_comparison;
    std::vector<std::pair<QLabel*, DataTable*>> m_pages;
    std::vector<std::optional<F1Intervals>> m_intervals;
    QPushButton* m_allClipsButton;
    ClipList m_clipList;
    JobRunner m_jobRunner;
};

} // namespace micmend
