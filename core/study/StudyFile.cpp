#include "core/study/StudyFile.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/study/StudyJson.h"

#include <QDir>

#include <algorithm>

namespace micmend {
namespace {

QByteArray toJsonLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

/// Ignores a final line without a newline, which a killed process or a full disk leaves.
StudyResult readStudyLines(const QString& path)
{
    constexpr qint64 maxLineBytes = 32'000'000;
    requireFile(path);
    QFile file(path);
    openFileForReading(file);
    try {
        QByteArray line(maxLineBytes, Qt::Uninitialized);
        const auto readNextLine = [&] {
            return QByteArray::fromRawData(line.data(),
                                           std::max<qint64>(0, file.readLine(line.data(), maxLineBytes)));
        };
        StudyResult result{parseStudyHeader(parseJson(readNextLine()).toObject()), {}};
        for (QByteArray text = readNextLine(); text.endsWith('\n'); text = readNextLine())
            result.clipResults.push_back(
                std::make_shared<ClipResult>(parseClipResult(parseJson(text).toObject(), result.header)));
        result.sortClipResults();
        if (const auto duplicate = std::ranges::adjacent_find(result.clipResults, {}, &ClipResult::clipIndex);
            duplicate != result.clipResults.end())
            throw Error(Tr::tr("The record with clip index %1 is duplicated.").arg((*duplicate)->clipIndex));
        return result;
    } catch (const Error& error) {
        throw Error(Tr::tr("%1 is not a usable study. %2").arg(path, getExceptionMessage(error)));
    }
}

bool isSameShard(const StudyHeader& first, const StudyHeader& second)
{
    return first.digest == second.digest && first.shard == second.shard;
}

/// Returns the scored results in the journal, or none if it is corrupt or belongs to another study. Clips
/// with an error are omitted, so that they are retried.
ClipResults loadResumableResults(const QString& journalPath, const StudyHeader& header)
{
    try {
        const StudyResult journalResult = readStudyLines(journalPath);
        return isSameShard(journalResult.header, header) ? journalResult.getScoredResults() : ClipResults();
    } catch (const Error&) {
        return {};
    }
}

} // namespace

void saveStudy(const StudyResult& result, const QString& path)
{
    StudyHeader header = result.header;
    header.request.transformPaths(
        [](QString& requestPath) { requestPath = QDir(requestPath).absolutePath(); });
    saveFileAtomically(path, [&](QFileDevice& file) {
        file.write(toJsonLine(toJson(header)));
        for (const ClipResultPtr& clipResult : result.clipResults)
            file.write(toJsonLine(toJson(*clipResult)));
    });
}

StudyResult loadStudy(const QString& path)
{
    StudyResult result = readStudyLines(path);
    const auto [index, count] = result.header.shard;
    const Index expectedCount = (result.header.clipCount + count - index) / count;
    if (std::ssize(result.clipResults) != expectedCount) {
        throw Error(
            Tr::tr("%1 is truncated: it has %2 clips; expected %3.")
                .arg(path, QString::number(result.clipResults.size()), QString::number(expectedCount)));
    }
    return result;
}

StudyResult mergeStudies(const QStringList& paths)
{
    StudyResult merged;
    QSet<int> shardIndices;
    for (const QString& path : paths) {
        const StudyResult shardResult = loadStudy(path);
        if (shardIndices.isEmpty())
            merged.header = shardResult.header;
        if (shardResult.header.digest != merged.header.digest ||
            shardResult.header.shard.count != merged.header.shard.count)
            throw Error(Tr::tr("%1 and %2 are not shards of one study.").arg(paths.first(), path));
        if (shardIndices.contains(shardResult.header.shard.index))
            throw Error(Tr::tr("Shard %1 is given twice.").arg(shardResult.header.shard.index));
        shardIndices.insert(shardResult.header.shard.index);
        merged.clipResults.append_range(shardResult.clipResults);
    }
    for (int index = 1; index <= merged.header.shard.count; ++index) {
        if (!shardIndices.contains(index))
            throw Error(Tr::tr("Shard %1 of %2 is missing.").arg(index).arg(merged.header.shard.count));
    }
    merged.header.shard = {};
    merged.sortClipResults();
    merged.requireScores();
    return merged;
}

void requireResumableJournal(const QString& journalPath, const StudyHeader& header)
{
    StudyResult journal;
    try {
        journal = readStudyLines(journalPath);
    } catch (const Error&) {
        return; // absent or corrupt: nothing can be lost
    }
    if (journal.clipResults.empty() || isSameShard(journal.header, header))
        return;
    QStringList faults;
    for (const Fault& fault : journal.header.request.faults)
        faults.append(formatFault(fault));
    throw Error(Tr::tr("%1 holds an unfinished study with other settings or audio (faults: %2; method: %3; "
                       "finished clips: %4). Repeat its command to resume it, or add --force to discard it.")
                    .arg(journalPath, faults.join(' '), getEnumName(journal.header.method),
                         QString::number(journal.clipResults.size())));
}

StudyResult runStudyWithJournal(const Study& study, const QString& journalPath,
                                const std::function<void(const StudyResult&, double)>& onProgress)
{
    const auto lock = acquireWriteLock(journalPath);
    StudyResult partialResult{
        study.getHeader(), study.filterCurrentResults(loadResumableResults(journalPath, study.getHeader()))};
    saveStudy(partialResult, journalPath);
    QFile journal(journalPath);
    journal.open(QIODevice::Append);
    return study.evaluateClips(
        partialResult.clipResults, [&](const ClipResultPtr& clipResult, double fraction) {
            if (journal.write(toJsonLine(toJson(*clipResult))) < 0 || !journal.flush())
                throw Error(Tr::tr("Cannot write %1: %2.").arg(journalPath, journal.errorString()));
            partialResult.clipResults.push_back(clipResult);
            onProgress(partialResult, fraction);
        });
}

} // namespace micmend
