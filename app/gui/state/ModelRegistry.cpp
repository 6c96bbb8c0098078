#include "app/gui/state/ModelRegistry.h"

#include "core/models/BundledModels.h"

#include <QDir>
#include <QStandardPaths>

namespace micmend {

QString ModelRegistry::getUserDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/models";
}

void ModelRegistry::reloadModels()
{
    m_jobRunner.startJob([this](const JobContext& job) {
        std::vector<ModelEntry> models;
        for (const ModelPtr& model : loadBundledModels())
            models.push_back(
                {model->name == paperAutoencoderName ? model->name : model->architecture.name, model});
        QStringList errorMessages;
        for (const QFileInfo& file :
             QDir(getUserDirectory()).entryInfoList({"*.safetensors"}, QDir::Files, QDir::Name)) {
            try {
                models.push_back({file.filePath(), loadModel(file.filePath())});
            } catch (const Error& error) {
                errorMessages.append(getExceptionMessage(error));
            }
        }
        job.postResult([this, models, errorMessages] {
            m_models = models;
            emit modelsChanged();
            if (!errorMessages.isEmpty())
                emit filesSkipped(errorMessages.join(' '));
        });
    });
}

} // namespace micmend
