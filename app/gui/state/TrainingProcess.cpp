#include "app/gui/state/TrainingProcess.h"

#include "app/gui/state/ModelRegistry.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/study/StudyJson.h"

#include <QDir>

namespace micmend {

namespace {

QString getLastRequestPath()
{
    return QDir(ModelRegistry::getUserDirectory()).filePath("last-training.json");
}

void saveLastRequest(const TrainingRequest& request)
{
    createDirectory(ModelRegistry::getUserDirectory());
    const QJsonObject json{
        {"architecture", request.architecture}, {"name", request.name},
        {"data_set", toJson(request.data)},     {"split", getEnumName(request.split)},
        {"start", request.initialModel},        {"preset", getEnumName(request.preset)},
        {"steps", request.stepCount},           {"augment", toJsonArray(request.augmentations)}};
    saveFileAtomically(getLastRequestPath(), QJsonDocument(json).toJson());
}

} // namespace

QString TrainingRequest::getModelPath() const
{
    return QDir(ModelRegistry::getUserDirectory()).filePath(name + ".safetensors");
}

QStringList TrainingRequest::toArguments() const
{
    QStringList argumentList = QStringList{architecture} + data.toArguments();
    argumentList << "--split" << getEnumName(split) << "--preset" << getEnumName(preset);
    if (!initialModel.isEmpty())
        argumentList << "--from" << initialModel;
    if (stepCount > 0)
        argumentList << "--steps" << QString::number(stepCount);
    if (!augmentations.isEmpty())
        argumentList << "--augment" << augmentations.join(',');
    return argumentList << "--out" << getModelPath();
}

void TrainingRequest::removeTemporaryFiles() const
{
    QFile::remove(getCheckpointPath());
    QDir(getCachePath()).removeRecursively();
}

QString TrainingRequest::createUniqueName(const QString& architecture, const DatasetRequest& data)
{
    const QString stem =
        QStringList{architecture, data.directory.isEmpty() ? "demo" : QDir(data.directory).dirName().left(40),
                    getEnumName(data.layout)}
            .join('-');
    TrainingRequest request{architecture, stem, data};
    for (int number = 2; QFile::exists(request.getModelPath()); ++number)
        request.name = stem + QString("-%1").arg(number);
    return request.name;
}

TrainingRequest TrainingProcess::loadLastRequest()
try {
    const QJsonValue json = parseJson(readFile(getLastRequestPath()));
    return {findArchitecture(json["architecture"].toString()).name,
            json["name"].toString(),
            parseDatasetRequest(json["data_set"]),
            parseEnum<TestSplit>(json["split"].toString()),
            json["start"].toString(),
            parseEnum<TrainingPreset>(json["preset"].toString()),
            json["steps"].toInt(),
            readJsonStringList(json["augment"])};
} catch (const Error&) {
    return {};
}

TrainingProcess::TrainingProcess()
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &TrainingProcess::readReports);
    connect(&m_process, &QProcess::finished, this, &TrainingProcess::handleProcessExit);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            setStatus(tr("Training needs %1, which cannot be started. Install the package micmend-trainer, "
                         "or build MicMend with LibTorch.")
                          .arg(m_process.program()));
    });
}

TrainingProcess::~TrainingProcess()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

void TrainingProcess::startTraining(std::deque<TrainingRequest> requests)
{
    if (isRunning())
        return;
    m_queue = std::move(requests);
    startNextRequest();
}

void TrainingProcess::stopTraining()
{
    m_isStopping = true;
    m_process.kill(); // every save is atomic
}

void TrainingProcess::startNextRequest()
{
    if (m_queue.empty())
        return;
    m_request = m_queue.front();
    m_queue.pop_front();
    m_lossCurve.clear();
    m_progress = 0;
    m_isStopping = false;
    try {
        saveLastRequest(m_request);
    } catch (const Error& error) {
        setStatus(getExceptionMessage(error));
        return;
    }
    m_status = tr("Reading the data set…");
    m_process.start(getInstalledPath("bin/micmend-train"),
                    m_request.toArguments() << "--report-json" << "--language" << getUiLanguageCode());
    emit statusChanged();
}

void TrainingProcess::readReports()
{
    while (m_process.canReadLine()) {
        const QJsonValue report = parseJson(m_process.readLine());
        m_progress = report["share"].toDouble();
        if (report["stage"] == "training") {
            m_lossCurve = parseLossCurve(report["curve"]);
            m_stepCount = report["steps"].toInteger();
            m_status = tr("Step %L1 of %L2, about %3 left")
                           .arg(m_lossCurve.empty() ? 0 : m_lossCurve.back().step)
                           .arg(m_stepCount)
                           .arg(formatDuration(report["seconds_left"].toDouble()));
        } else {
            m_status = report["stage"] == "features" ? tr("Computing features…") : tr("Validating…");
        }
    }
    emit statusChanged();
}

void TrainingProcess::handleProcessExit(int exitCode, QProcess::ExitStatus exitStatus)
{
    const QString errorOutput = QString::fromUtf8(m_process.readAllStandardError()).trimmed();
    if (exitStatus == QProcess::NormalExit && exitCode == 0) {
        setStatus(tr("%1 is trained, and is now in the model lists.").arg(m_request.name) + '\n' +
                  errorOutput);
        emit trainingFinished(m_request);
        startNextRequest();
    } else if (exitStatus == QProcess::NormalExit) {
        setStatus(errorOutput.section('\n', -1));
    } else if (QFile::exists(m_request.getCheckpointPath())) {
        setStatus(m_isStopping ? tr("Stopped. It can resume from its last checkpoint.")
                               : tr("The trainer crashed. It can resume from its last checkpoint."));
    } else {
        setStatus(m_isStopping ? tr("Stopped before the first checkpoint.")
                               : tr("The trainer crashed before the first checkpoint."));
    }
}

void TrainingProcess::setStatus(const QString& status)
{
    m_status = status;
    emit statusChanged();
}

} // namespace micmend
