#pragma once

#include "app/gui/jobs/StatusReporter.h"
#include "app/gui/state/ModelRegistry.h"
#include "app/gui/state/StudyLauncher.h"
#include "core/study/ClassifierComparison.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace micmend {

class ConfusionView;
class DataTable;

/// Compares the confusion matrices of one layout's classifiers: from their model cards, or on the open data
/// set under the current faults and method.
class ClassifiersPage : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of `mapButton`.
    ClassifiersPage(const ModelRegistry& modelRegistry, const DatasetStore& datasetStore,
                    const StudyLauncher& studyLauncher, StatusReporter& reporter, QPushButton* mapButton);

    struct State {
        ClassifierComparison comparison;
        bool showsDataset = false;
        int layoutIndex = 0;
        int conditionIndex = 0;
    };
    [[nodiscard]] State saveState() const;
    void restoreState(const State& state);

private:
    [[nodiscard]] std::vector<ModelEntry> findClassifiers(Layout layout) const;
    void showValidationResults();
    void startComparison();
    void updateResults();

    const ModelRegistry& m_modelRegistry;
    const DatasetStore& m_datasetStore;
    const StudyLauncher& m_studyLauncher;
    ClassifierComparison m_comparison;
    bool m_showsDataset = false; ///< false if m_comparison has only the cards' clean scores
    QComboBox* m_layoutComboBox;
    QComboBox* m_conditionComboBox;
    QLabel* m_captionLabel;
    ConfusionView* m_confusionView;
    DataTable* m_f1Table;
    JobRunner m_jobRunner{QThread::IdlePriority};
};

} // namespace micmend
