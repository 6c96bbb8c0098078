#include "core/models/BundledModels.h"

#include "core/base/Files.h"
#include "core/models/UserModel.h"

#include <QDir>

#include <map>
#include <mutex>

namespace micmend {
namespace {

QDir getModelDirectory()
{
    return {getInstalledPath("share/micmend/models")};
}

ModelPtr loadBundledModel(const QString& fileName)
{
    static std::mutex mutex;
    static std::map<QString, ModelPtr> cache;
    const std::scoped_lock lock(mutex);
    ModelPtr& model = cache[fileName];
    if (!model)
        model = loadModel(getModelDirectory().filePath(fileName));
    return model;
}

/// Returns the file name of the variant for `layout`, falling back to any other variant of `architecture`.
QString findBundledFileName(const QString& architecture, Layout layout)
{
    for (const QString& variant : {'-' + getEnumName(layout), QString(), '-' + getEnumName(Layout::Array),
                                   '-' + getEnumName(Layout::Distributed)}) {
        if (QString name = architecture + variant + ".safetensors"; getModelDirectory().exists(name))
            return name;
    }
    throw Error(Tr::tr("No bundled model of architecture %1 was found in %2.")
                    .arg(architecture, getModelDirectory().path()));
}

} // namespace

std::vector<ModelPtr> loadBundledModels()
{
    std::vector<ModelPtr> models;
    for (const QString& fileName : getModelDirectory().entryList({"*.safetensors"}, QDir::Files, QDir::Name))
        models.push_back(loadBundledModel(fileName));
    return models;
}

ModelPtr findModel(const QString& architectureOrPath, Layout layout, ModelTask task)
{
    if (isUserModelFile(architectureOrPath) || architectureOrPath.endsWith(functionNameSuffix))
        return findUserModel(architectureOrPath, task);
    if (architectureOrPath == kernelRidgeName) {
        throw Error(Tr::tr("kernel-ridge has no bundled model. Fit one with “micmend-cli fit DIRECTORY --out "
                           "MODEL.safetensors”, and specify that file."));
    }
    const bool isBundled = getBundledModelNames().contains(architectureOrPath);
    if (!isBundled && !QFile::exists(architectureOrPath)) {
        throw Error(Tr::tr("“%1” is neither a model file nor one of: %2.")
                        .arg(architectureOrPath, getBundledModelNames().join(", ")));
    }
    ModelPtr model = isBundled ? loadBundledModel(findBundledFileName(architectureOrPath, layout))
                               : loadModel(architectureOrPath);
    if (model->architecture.task != task) {
        throw Error(
            (task == ModelTask::Classification
                 ? Tr::tr("The model %1 has architecture %2, which is not a classifier.")
                 : Tr::tr("The model %1 has architecture %2, which does not suit this recovery method."))
                .arg(model->name, model->architecture.name));
    }
    return model;
}

QStringList getLayoutWarnings(const Model& model, Layout layout)
{
    if (model.layout == layout || model.architecture.acceptsAnyChannelCount)
        return {};
    return {Tr::tr("%1 was trained for the %2 layout, but this audio is in the %3 layout.")
                .arg(model.name, getEnumName(model.layout), getEnumName(layout))};
}

} // namespace micmend
