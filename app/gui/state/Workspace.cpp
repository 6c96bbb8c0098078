#include "app/gui/state/Workspace.h"

#include <QDir>

namespace micmend {

void Workspace::transformPaths(const std::function<void(QString&)>& transformPath)
{
    QList<QString*> paths{&dataset.directory,
                          &dataset.labelsFile,
                          &source.dataset.directory,
                          &source.dataset.labelsFile,
                          &settings.geometryPath,
                          &originalPath,
                          &takesDirectory};
    for (QString& file : source.files)
        paths.append(&file);
    for (Annotations& entry : annotations) {
        for (QString& file : entry.files)
            paths.append(&file);
    }
    for (QString* path : paths) {
        if (!path->isEmpty())
            transformPath(*path);
    }
    for (QString* model : {&settings.classifier, &settings.recovery.modelPath,
                           view.reference ? &view.reference->recovery.modelPath : nullptr}) {
        if (model != nullptr && isModelFile(*model))
            transformPath(*model);
    }
    for (SavedRun& run : runs)
        run.result.header.request.transformPaths(transformPath);
}

QString Workspace::findMissingPath() const
{
    for (const QString& path : source.files + QStringList{source.dataset.directory, source.dataset.labelsFile,
                                                          dataset.directory, dataset.labelsFile}) {
        if (!path.isEmpty() && !QFile::exists(path))
            return path;
    }
    return {};
}

void Workspace::relocatePath(const QString& oldPath, const QString& newPath)
{
    const QDir oldDirectory = QFileInfo(oldPath).dir();
    const QDir newDirectory = QFileInfo(newPath).dir();
    const QString oldName = QFileInfo(oldPath).fileName();
    for (Annotations& entry : annotations) { // the title contains the file name
        if (entry.files.contains(oldPath))
            entry.title.replace(oldName, QFileInfo(newPath).fileName());
    }
    transformPaths([&](QString& path) {
        const QString relocatedPath =
            QDir::cleanPath(newDirectory.filePath(oldDirectory.relativeFilePath(path)));
        if (path == oldPath || path.startsWith(oldPath + '/'))
            path = newPath + path.sliced(oldPath.size());
        else if (!QFile::exists(path) && QFile::exists(relocatedPath))
            path = relocatedPath;
    });
}

} // namespace micmend
