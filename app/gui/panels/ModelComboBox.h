#pragma once

#include "app/gui/state/ModelRegistry.h"
#include "app/gui/state/UserModelController.h"

#include <QComboBox>

namespace micmend {

/// Selects a bundled model, a user-trained model or a model file.
class ModelComboBox : public QComboBox {
    Q_OBJECT

public:
    ModelComboBox(const ModelRegistry& modelRegistry, UserModelController& userModelController);

    /// Lists the models for `task` and selects `modelId`: a bundled architecture's name, a file path, or
    /// empty for the method's bundled model.
    void setSelection(ModelTask task, const QString& modelId);

    /// Asks for a file, allows it to run, and emits modelSelected(). Does nothing if the user cancels.
    void promptForFile(bool listsOnlyUserModels);

signals:
    void modelSelected(const QString& modelId);

private:
    void updateItems();

    const ModelRegistry& m_modelRegistry;
    UserModelController& m_userModelController;
    ModelTask m_task = ModelTask::Classification;
    QString m_modelId;
};

} // namespace micmend
