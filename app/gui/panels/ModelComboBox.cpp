#include "app/gui/panels/ModelComboBox.h"
#include "core/models/UserModel.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QFileInfo>

namespace micmend {

ModelComboBox::ModelComboBox(const ModelRegistry& modelRegistry, UserModelController& userModelController)
    : m_modelRegistry(modelRegistry), m_userModelController(userModelController)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    view()->setMinimumWidth(17 * fontMetrics().height());
    connect(&modelRegistry, &ModelRegistry::modelsChanged, this, &ModelComboBox::updateItems);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index < count() - 1) {
            emit modelSelected(itemData(index).toString());
            return;
        }
        setCurrentIndex(findData(m_modelId));
        promptForFile(false);
    });
}

void ModelComboBox::promptForFile(bool listsOnlyUserModels)
{
    const QString patterns = listsOnlyUserModels ? "*.py *.onnx" : "*.safetensors *.py *.onnx";
    const QString path =
        QFileDialog::getOpenFileName(window(), tr("Open a model"), {}, tr("Models (%1)").arg(patterns));
    if (path.isEmpty())
        return;
    m_userModelController.setPermission(path, true);
    emit modelSelected(path);
}

void ModelComboBox::setSelection(ModelTask task, const QString& modelId)
{
    m_task = task;
    m_modelId = modelId;
    updateItems();
}

void ModelComboBox::updateItems()
{
    clear();
    if (m_task != ModelTask::Classification)
        addItem(tr("Bundled"), "");
    if (m_task == ModelTask::Reconstruction)
        addItem(paperAutoencoderName, paperAutoencoderName);
    for (const QString& name :
         m_task == ModelTask::Classification ? getClassifierNames() << kernelRidgeName : QStringList())
        addItem(name, name);
    for (const auto& [modelId, model] : m_modelRegistry.getModels()) {
        if (isModelFile(modelId) && model->architecture.task == m_task)
            addItem(model->name, modelId);
    }
    if (findData(m_modelId) < 0)
        addItem(isUserModelFile(m_modelId) ? QFileInfo(m_modelId).fileName()
                                           : QFileInfo(m_modelId).completeBaseName(),
                m_modelId);
    addItem(tr("From a file…"));
    setCurrentIndex(findData(m_modelId));
}

} // namespace micmend
