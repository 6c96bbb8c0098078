#include "core/study/DatasetClassifier.h"

#include "core/classification/Classifier.h"
#include "core/dataset/ContentDigest.h"
#include "core/models/BundledModels.h"
#include "core/simulation/Activities.h"
#include "core/study/KernelRidgeFit.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

#include <algorithm>
#include <ranges>

namespace micmend {
namespace {

/// Increment this when a change to the features or the fit makes cached models and study journals obsolete.
constexpr int fitVersion = 1;
constexpr qsizetype maxCachedFitCount = 6;

using FitFunction = std::function<std::vector<ModelPtr>()>;

QString computeFitDigest(const CrossValidationPlan& plan, const Dataset& sample)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(
        (QString::number(fitVersion) + computeDatasetDigest(sample) + sample.classes.join('\n')).toUtf8());
    for (const int fold : plan.foldByClip)
        hash.addData(QByteArray::number(fold) + ' ');
    for (const QSet<QString>& testSessions : plan.testSessions) {
        for (const Clip& clip : sample.clips)
            hash.addData(testSessions.contains(clip.session) ? "0" : "1");
    }
    return hash.result().toHex();
}

QString getCachedModelPath(const QDir& directory, Index index)
{
    return directory.filePath(QString("%1/%2.safetensors").arg(index).arg(kernelRidgeName));
}

/// Returns an empty list unless all `modelCount` models are intact.
std::vector<ModelPtr> loadCachedModels(const QDir& directory, Index modelCount)
try {
    std::vector<ModelPtr> models(modelCount);
    for (Index index = 0; index < modelCount; ++index)
        models[index] = loadModel(getCachedModelPath(directory, index));
    return models;
} catch (const Error&) {
    return {};
}

/// Also deletes the oldest fits. A cache that cannot be written only costs time, so errors are ignored.
void saveCachedModels(QDir directory, const std::vector<ModelPtr>& models)
try {
    for (const auto& [index, model] : std::views::enumerate(models)) {
        directory.mkpath(QString::number(index));
        saveModel(*model, getCachedModelPath(directory, index));
    }
    const QFileInfoList fits =
        QFileInfo(directory.path()).dir().entryInfoList({"*.fit"}, QDir::Dirs, QDir::Time);
    for (const QFileInfo& fit : fits.mid(maxCachedFitCount))
        QDir(fit.filePath()).removeRecursively();
} catch (const Error&) {
    directory.removeRecursively();
}

std::vector<ModelPtr> loadOrFitModels(const QDir& directory, Index modelCount, const FitFunction& fitModels,
                                      const ProgressCallback& progress)
{
    constexpr int pollMilliseconds = 100;
    QDir().mkpath(QFileInfo(directory.path()).path());
    QLockFile lock(directory.path() + ".lock");
    lock.setStaleLockTime(0); // stale only if its process has ended
    while (!lock.tryLock(pollMilliseconds) && lock.error() == QLockFile::LockFailedError)
        progress(0); // may cancel
    std::vector<ModelPtr> models = loadCachedModels(directory, modelCount);
    if (models.empty()) {
        models = fitModels();
        saveCachedModels(directory, models);
    }
    return models;
}

DatasetClassifier fitDatasetClassifier(const Dataset& dataset, const FitOptions& options,
                                       const ProgressCallback& progress)
{
    const CrossValidationPlan plan = planCrossValidation(dataset);
    const Dataset sample = selectBalancedSample(dataset, options.maxClipCount);
    DatasetClassifier classifier{.model = nullptr, .selector = kernelRidgeName};
    classifier.digest = computeFitDigest(plan, sample);
    const auto fitModels = [&] { return fitKernelRidgeModels(dataset, plan, sample, progress); };
    // The cards contain the data set's name, which the digest omits.
    const QString cacheName =
        QString("%1-%2.fit")
            .arg(classifier.digest)
            .arg(qChecksum((dataset.provenance.id + dataset.provenance.description).toUtf8()));
    classifier.foldModels = options.cacheDirectory.isEmpty()
                                ? fitModels()
                                : loadOrFitModels(QDir(options.cacheDirectory).filePath(cacheName),
                                                  plan.getFoldCount() + 1, fitModels, progress);
    classifier.model = classifier.foldModels.back();
    classifier.foldModels.pop_back();
    for (const auto& [clip, fold] : std::views::zip(dataset.clips, plan.foldByClip)) {
        classifier.foldByClipName.insert(clip.name, fold);
        if (dataset.getSegmentAt)
            classifier.foldByStartTime.emplace(clip.startTime, fold);
    }
    classifier.warnings = getFitWarnings(*classifier.model);
    if (plan.replacesPublishedFolds)
        classifier.warnings.append(Tr::tr("A published fold contains every session, which leaves none to fit "
                                          "on. Cross-validation uses folds of whole sessions instead."));
    return classifier;
}

} // namespace

const ModelPtr& DatasetClassifier::getModelForClip(const QString& clipName) const
{
    const auto found = foldByClipName.find(clipName);
    return found == foldByClipName.end() ? model : foldModels[*found];
}

const ModelPtr& DatasetClassifier::getModelForSegment(const RecordingLocator& locator,
                                                      IndexRange frames) const
{
    if (!locator.startTime.isValid() || foldByStartTime.empty())
        return getModelForClip(locator.clipName);
    // The start time of a clip that is centered on `frames`.
    const QDateTime time = locator.startTime.addMSecs(std::llround(
        1000 * (recoveryLogMelConfig.getFrameTime((frames.begin + frames.end) / 2) - clipSeconds / 2.0)));
    auto nearest = foldByStartTime.lower_bound(time);
    if (nearest == foldByStartTime.end() ||
        (nearest != foldByStartTime.begin() &&
         std::prev(nearest)->first.msecsTo(time) < time.msecsTo(nearest->first)))
        --nearest;
    return foldModels[nearest->second];
}

QString DatasetClassifier::formatProvenance() const
{
    if (!isCrossValidated())
        return model->formatProvenance();
    const qint64 usedCount = model->card.scores["training_clips"].toInteger();
    const qint64 totalCount = model->card.scores["dataset_clips"].toInteger();
    const QString clips = usedCount == totalCount ? Tr::tr("%L1 clips").arg(usedCount)
                                                  : Tr::tr("%L1 of %L2 clips").arg(usedCount).arg(totalCount);
    return Tr::tr("%1, cross-validated in %2 folds on %3 from %4")
        .arg(model->name, QString::number(foldModels.size()), clips,
             translateProvenance(model->card.trainingDataDescription));
}

bool needsFittedClassifier(const Dataset& dataset)
{
    const QStringList bundledClasses = getActivityLabels();
    return std::ranges::any_of(dataset.classes, [&](const QString& label) {
        return !dataset.provenance.isSimulatedHome() || !bundledClasses.contains(label, Qt::CaseInsensitive);
    });
}

QString selectDefaultClassifier(const Dataset& dataset)
{
    return needsFittedClassifier(dataset) && checkCrossValidationRequirements(dataset).isEmpty()
               ? kernelRidgeName
               : defaultClassifier;
}

DatasetClassifier loadDatasetClassifier(const QString& selector, const Dataset& dataset,
                                        const FitOptions& options, const ProgressCallback& progress)
{
    const QString resolved = selector.isEmpty() ? selectDefaultClassifier(dataset) : selector;
    if (resolved == kernelRidgeName)
        return fitDatasetClassifier(dataset, options, progress);
    DatasetClassifier classifier{findModel(resolved, dataset.layout, ModelTask::Classification), resolved};
    if (selector.isEmpty() && needsFittedClassifier(dataset))
        classifier.warnings.append(
            checkCrossValidationRequirements(dataset) + ' ' +
            Tr::tr("The bundled %1 is used instead, and its scores may mislead.").arg(resolved));
    return classifier;
}

} // namespace micmend
