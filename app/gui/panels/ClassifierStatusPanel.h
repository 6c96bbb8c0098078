#pragma once

#include "app/gui/state/AppStateLoader.h"
#include "app/gui/state/ClassifierController.h"
#include "app/gui/state/ModelRegistry.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace micmend {

/// States which classifier is in use for the open data set and why, with the progress of its fit. Hidden
/// while a bundled classifier is in use on data that suits it.
class ClassifierStatusPanel : public QWidget {
    Q_OBJECT

public:
    ClassifierStatusPanel(DocumentEditor& editor, ClassifierController& controller,
                          const DatasetStore& datasetStore, AppStateLoader& loader,
                          const ModelRegistry& modelRegistry);

private:
    [[nodiscard]] QString describeKernelRidge() const;
    [[nodiscard]] QString describeStoredClassifier() const;
    void updateControls();

    DocumentEditor& m_editor;
    ClassifierController& m_controller;
    const DatasetStore& m_datasetStore;
    QString m_unmetRequirements; ///< why the open data set cannot be cross-validated; empty if it can
    QLabel* m_label;
    QProgressBar* m_progressBar;
    QPushButton* m_cancelButton;
    QPushButton* m_fitButton;
    QPushButton* m_switchButton;
    QPushButton* m_mapButton;
};

} // namespace micmend
