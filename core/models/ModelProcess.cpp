#include "core/models/ModelProcess.h"

#include "core/base/Files.h"
#include "core/base/Json.h"

#include <QFileInfo>

#include <csignal>
#include <cstdio>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace micmend {

ModelProcess::ModelProcess(QString path, const std::atomic<double>& timeoutSeconds)
    : m_path(std::move(path)), m_timeoutSeconds(timeoutSeconds)
{
    m_process.setWorkingDirectory(QFileInfo(m_path).path());
#ifdef __linux__
    // A process that hangs would otherwise outlive a program that was killed.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
}

ModelProcess::~ModelProcess()
{
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(100))
        m_process.kill();
    m_process.waitForFinished();
}

QJsonObject ModelProcess::loadModel(const QString& interpreter)
{
    m_callTimer.start();
    m_process.start(interpreter,
                    {"-u", "-B", getInstalledPath("share/micmend/python/model_worker.py"), m_path});
    if (!m_process.waitForStarted()) {
        throw ModelError(
            Tr::tr("Cannot start the Python interpreter “%1”: %2. Specify another with --python.")
                .arg(interpreter, m_process.errorString()));
    }
    return readHeader();
}

std::vector<FeatureTensor> ModelProcess::runBatch(std::span<const ModelInput* const> inputs)
{
    m_callTimer.start();
    m_standardError.clear();
    const auto [channelCount, bandCount, frameCount] = inputs.front()->values.getShape();
    const QList<qint64> inputShape{std::ssize(inputs), channelCount, bandCount, frameCount};
    m_process.write(serializeJson(QJsonObject{{"shape", toJsonArray(inputShape)}}).toUtf8() + '\n');
    const auto writeArray = [this](const auto& array) {
        m_process.write(reinterpret_cast<const char*>(array.data()), array.size() * sizeof *array.data());
    };
    for (const ModelInput* input : inputs)
        writeArray(input->values.getValues());
    for (const ModelInput* input : inputs)
        writeArray(input->failedMask);

    const QJsonValue shape = readHeader().value("shape");
    std::vector outputs(inputs.size(), FeatureTensor({shape[1].toInt(), shape[2].toInt(), shape[3].toInt()}));
    for (FeatureTensor& output : outputs) {
        const qint64 byteCount = output.getValues().size() * qint64{sizeof(float)};
        while (m_process.bytesAvailable() < byteCount)
            waitForOutput();
        m_process.read(reinterpret_cast<char*>(output.getValues().data()), byteCount);
    }
    return outputs;
}

QJsonObject ModelProcess::readHeader()
{
    QJsonObject header;
    while (header.isEmpty()) { // skips what a wrapper of the interpreter prints
        while (!m_process.canReadLine())
            waitForOutput();
        header = parseJson(m_process.readLine()).toObject();
    }
    if (header.contains("error"))
        throw ModelError(Tr::tr("The model %1 failed. %2").arg(m_path, header["error"].toString()));
    return header;
}

void ModelProcess::waitForOutput()
{
    constexpr int pollMilliseconds = 100;
    const bool hasOutput = m_process.waitForReadyRead(pollMilliseconds);
    forwardStandardError();
    if (hasOutput)
        return;
    QString message;
    if (const double timeoutSeconds = m_timeoutSeconds; !isRunning()) {
        message = m_process.exitStatus() == QProcess::CrashExit
                      ? Tr::tr("The model %1 crashed.").arg(m_path)
                      : Tr::tr("The model %1 ended with exit code %2.")
                            .arg(m_path, QString::number(m_process.exitCode()));
    } else if (static_cast<double>(m_callTimer.elapsed()) > 1000 * timeoutSeconds) {
        m_process.terminate(); // it prints its traceback
        if (!m_process.waitForFinished(2000))
            m_process.kill();
        m_process.waitForFinished();
        forwardStandardError();
        message =
            Tr::tr("The model %1 did not respond within %2 s. If it is only slow, raise --model-timeout.")
                .arg(m_path, QString::number(timeoutSeconds));
    } else {
        return;
    }
    QStringList lines = QString::fromUtf8(m_standardError).split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) {
        return line.contains("/micmend/python/model_") || line.startsWith("Extension modules:");
    });
    throw ModelError((QStringList{message} + lines).join('\n'));
}

void ModelProcess::forwardStandardError()
{
    constexpr qsizetype maxByteCount = 16384;
    const QByteArray text = m_process.readAllStandardError();
    std::fwrite(text.data(), 1, text.size(), stderr);
    m_standardError = (m_standardError + text).right(maxByteCount);
}

} // namespace micmend
