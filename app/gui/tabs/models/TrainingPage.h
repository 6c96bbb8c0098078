#pragma once

#include "app/gui/state/DatasetStore.h"
#include "app/gui/state/ModelRegistry.h"
#include "app/gui/state/TrainingProcess.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace micmend {

class LinePlot;

/// Trains or fine-tunes any model on the open data set.
class TrainingPage : public QWidget {
    Q_OBJECT

public:
    TrainingPage(const ModelRegistry& modelRegistry, const DatasetStore& datasetStore,
                 TrainingProcess& trainingProcess);

    /// Returns the content of the form.
    [[nodiscard]] TrainingRequest makeRequest() const;
    void restoreForm(const TrainingRequest& request);

private:
    QWidget* createForm();
    void populateForm(const TrainingRequest& request);
    void updateInitialModelList();
    void suggestName();
    void startTraining();
    void confirmDiscard();
    void updateControls();

    const ModelRegistry& m_modelRegistry;
    const DatasetStore& m_datasetStore;
    TrainingProcess& m_trainingProcess;
    QLabel* m_datasetLabel;
    QComboBox* m_architectureComboBox;
    QComboBox* m_initialModelComboBox;
    QComboBox* m_presetComboBox;
    QSpinBox* m_stepCountSpinBox;
    QComboBox* m_splitComboBox;
    std::vector<QCheckBox*> m_augmentationCheckBoxes;
    QLineEdit* m_nameEdit;
    QPushButton* m_trainButton;
    QPushButton* m_stopButton;
    QPushButton* m_discardButton;
    QProgressBar* m_progressBar;
    QLabel* m_statusLabel;
    LinePlot* m_lossPlot;
    QWidget* m_form = nullptr;
};

} // namespace micmend
