#include "core/takes/ResumeRecord.h"

#include "core/base/Files.h"
#include "core/base/Json.h"

#include <QCryptographicHash>

#include <string_view>

namespace micmend {
namespace {

QJsonObject serializeTakeSection(const TakeSection& section)
{
    return {{"overview", QJsonArray::fromStringList(section.overviewRow)},
            {"html", QString::fromUtf8(section.html)},
            {"faults", section.faultCount},
            {"repaired", section.repairedCount}};
}

TakeSection parseTakeSection(const QJsonValue& json)
{
    return {readJsonStringList(json["overview"]), json["html"].toString().toUtf8(), json["faults"].toInt(),
            json["repaired"].toInt()};
}

} // namespace

QString computeTextDigest(const QStringList& parts)
{
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha1).toHex();
}

QString computeFileDigest(const QString& path)
{
    constexpr qint64 bytesPerRead = 1 << 20;
    if (!QFileInfo(path).isFile())
        return {};
    QFile file(path);
    openFileForReading(file, QIODevice::Unbuffered);
    QCryptographicHash digest(QCryptographicHash::Sha1);
    for (QByteArray block; !(block = file.read(bytesPerRead)).isEmpty();)
        digest.addData(QByteArray::number(
            quint64{std::hash<std::string_view>()(std::string_view(block.constData(), block.size()))}));
    return digest.result().toHex();
}

ResumeRecord::ResumeRecord(const QString& directory, const QString& command, const Take& take,
                           const QString& settings)
    : m_directory(directory),
      m_path(m_directory.filePath(".micmend/" + computeTextDigest({command, take.files.first()}) + ".json"))
{
    createDirectory(QFileInfo(m_path).path());
    m_lock = acquireWriteLock(m_path);
    QStringList keyParts = take.files + QStringList{settings};
    for (const QString& path : take.getPaths())
        keyParts.append(computeFileDigest(path));
    m_key = computeTextDigest(keyParts);
    if (!QFileInfo::exists(m_path))
        return;
    const QJsonObject record = parseJson(readFile(m_path)).toObject();
    m_ownsOutputs = record["key"] == m_key;
    m_isOutdated = !m_ownsOutputs;
    if (m_ownsOutputs && record.contains("result"))
        loadOutcome(record);
}

void ResumeRecord::loadOutcome(const QJsonObject& record)
{
    TakeOutcome outcome{record["result"].toObject(), parseTakeSection(record["section"]), {}};
    bool isIntact = true;
    for (const QJsonValue output : record["outputs"].toArray()) {
        const QString digest = computeFileDigest(
            outcome.outputPaths.emplace_back(m_directory.filePath(output["path"].toString())));
        if (digest != output["digest"].toString()) {
            isIntact = false;
            m_ownsOutputs = m_ownsOutputs && digest.isEmpty(); // a missing file is written again
        }
    }
    if (isIntact)
        m_finishedOutcome = std::move(outcome);
}

void ResumeRecord::markStarted()
{
    saveFileAtomically(m_path, serializeJson(QJsonObject{{"key", m_key}}).toUtf8());
}

void ResumeRecord::markFinished(const TakeOutcome& outcome)
{
    QJsonArray outputs;
    for (const QString& path : outcome.outputPaths)
        outputs.append(QJsonObject{{"path", m_directory.relativeFilePath(QFileInfo(path).absoluteFilePath())},
                                   {"digest", computeFileDigest(path)}});
    saveFileAtomically(m_path, serializeJson(QJsonObject{{"key", m_key},
                                                         {"result", outcome.json},
                                                         {"section", serializeTakeSection(outcome.section)},
                                                         {"outputs", outputs}})
                                   .toUtf8());
}

} // namespace micmend
