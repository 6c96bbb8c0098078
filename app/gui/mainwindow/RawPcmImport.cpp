#include "app/gui/mainwindow/RawPcmImport.h"

#include "app/gui/panels/RawPcmDialog.h"
#include "app/gui/panels/SaveDialog.h"
#include "core/audio/AudioWriter.h"
#include "core/base/Files.h"

namespace micmend {

void importRawPcm(MainWindow& window, StatusReporter& reporter, const QString& path)
{
    RawPcmDialog dialog(path, &window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString outputPath =
        promptForSavePath(&window, dialog.windowTitle(), {"WAV (*.wav)"}, path + ".wav");
    if (outputPath.isEmpty())
        return;
    auto* runner = new JobRunner;
    runner->setParent(&window);
    reporter.watchJob(*runner);
    QObject::connect(runner, &JobRunner::busyChanged, runner, [runner](bool isBusy) {
        if (!isBusy)
            runner->deleteLater();
    });
    runner->startJob([&window, path, outputPath, format = dialog.getFormat()](const JobContext& job) {
        requireWritablePath(outputPath, {path}, true);
        const RecordingPtr recording = openRecording({path}, format);
        saveAudio(outputPath, recording->getFormat(),
                  [&](AudioWriter& writer) { writer.writeRecording(*recording, job.reportProgress); });
        job.postResult([&window, outputPath] { window.openPaths({outputPath}); });
    });
}

} // namespace micmend
