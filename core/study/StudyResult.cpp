#include "core/study/StudyResult.h"

#include "core/base/StringFormat.h"

#include <algorithm>
#include <cmath>

namespace micmend {

void StudyRequest::transformPaths(const std::function<void(QString&)>& transformPath)
{
    for (QString* path : {&data.directory, &data.labelsFile}) {
        if (!path->isEmpty())
            transformPath(*path);
    }
    for (QString* model : {&recovery.modelPath, &classifier}) {
        if (isModelFile(*model))
            transformPath(*model);
    }
}

Shard parseShard(const QString& text)
{
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    if (shard.index < 1 || shard.index > shard.count)
        throw Error(Tr::tr("“%1” is not a shard. Write I/N with I from 1 to N, as in 2/8.").arg(text));
    return shard;
}

void StudyHeader::checkClassCount() const
{
    constexpr double maxCellCount = 1e9;
    constexpr int minMatrixCount = 10; // a summary has six besides those of the iterations
    const auto maxClassCount =
        static_cast<qsizetype>(std::sqrt(maxCellCount / std::max(minMatrixCount, iterationCount)));
    if (classes.size() > maxClassCount)
        throw Error(Tr::tr("The study has %1 classes; with %2 iterations, the limit is %3.")
                        .arg(classes.size())
                        .arg(iterationCount)
                        .arg(maxClassCount));
}

ClipResults StudyResult::getScoredResults() const
{
    ClipResults scoredResults = clipResults;
    std::erase_if(scoredResults,
                  [](const ClipResultPtr& clipResult) { return !clipResult->errorMessage.isEmpty(); });
    return scoredResults;
}

QStringList StudyResult::collectNotices() const
{
    constexpr qsizetype maxListedErrors = 10;
    QStringList errorMessages;
    QStringList mismatchedClips;
    QStringList irregularClips;
    QStringList deadReferenceClips;
    QString firstNotice;
    int alignedClipCount = 0;
    for (const ClipResultPtr& clipResult : clipResults) {
        if (!clipResult->errorMessage.isEmpty())
            errorMessages.append(
                Tr::tr("%1 was not scored: %2").arg(clipResult->name, clipResult->errorMessage));
        if (clipResult->hasDeadReference)
            deadReferenceClips.append(clipResult->name);
        if (clipResult->isMismatched)
            mismatchedClips.append(clipResult->name);
        if (!clipResult->notices.isEmpty())
            irregularClips.append(clipResult->name);
        if (firstNotice.isEmpty())
            firstNotice = clipResult->notices.join(' ');
        alignedClipCount += clipResult->maxDelaySeconds > 0 ? 1 : 0;
    }
    QStringList lines = errorMessages.mid(0, maxListedErrors);
    if (errorMessages.size() > maxListedErrors)
        lines.append(
            Tr::tr("Further clips that were not scored: %1.").arg(errorMessages.size() - maxListedErrors));
    if (!irregularClips.isEmpty()) {
        lines.append(Tr::tr("Clips scored despite irregular files: %1 (%2). First warning: %3")
                         .arg(QString::number(irregularClips.size()), formatTruncatedList(irregularClips),
                              firstNotice));
    }
    if (!deadReferenceClips.isEmpty()) {
        lines.append(
            Tr::tr("Clips excluded from the true MSE, because the failed channel was already dead: %1 (%2).")
                .arg(QString::number(deadReferenceClips.size()), formatTruncatedList(deadReferenceClips)));
    }
    if (alignedClipCount > 0)
        lines.append(Tr::tr("Clips whose nodes were time-aligned: %1.").arg(alignedClipCount));
    if (!mismatchedClips.isEmpty()) {
        lines.append(
            Tr::tr("Clips scored although their nodes appear to cover different time ranges: %1 (%2).")
                .arg(QString::number(mismatchedClips.size()), formatTruncatedList(mismatchedClips)));
    }
    return lines;
}

void StudyResult::requireScores() const
{
    if (getScoredResults().empty())
        throw Error(Tr::tr("No clip could be scored. %1").arg(clipResults.front()->errorMessage));
}

void StudyResult::sortClipResults()
{
    std::ranges::sort(clipResults, {}, &ClipResult::clipIndex);
}

} // namespace micmend
