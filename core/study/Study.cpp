#include "core/study/Study.h"

#include "core/base/Parallel.h"
#include "core/base/RandomGenerator.h"
#include "core/base/StringFormat.h"
#include "core/dataset/ClassMap.h"
#include "core/dataset/ContentDigest.h"
#include "core/dataset/DatasetLoader.h"
#include "core/features/LogMel.h"
#include "core/models/UserModel.h"
#include "core/simulation/DemoDataset.h"

#include <QCryptographicHash>

#include <algorithm>
#include <mutex>
#include <ranges>

namespace micmend {
namespace {

void requireSimulatedFaults(const Faults& faults)
{
    if (faults.empty() || !filterMarkedFaults(faults).empty())
        throw Error(
            Tr::tr("A study needs a simulated fault, since it scores recovery against the ground truth."));
}

/// Returns true if a channel with a simulated fault was already dead: in over 5% of the scored frames, its
/// reference level is 35 dB below the median channel's.
bool hasDeadReference(const GroundTruth& groundTruth)
{
    constexpr float deadLevelDb = -35;
    const FrameMask& isScored = groundTruth.validMask;
    Eigen::ArrayXXf levelsDb(isScored.rows(), isScored.cols());
    for (Index channel = 0; channel < levelsDb.rows(); ++channel)
        levelsDb.row(channel) = groundTruth.features[channel].colwise().mean();
    Index deadCount = 0;
    for (Index frame = 0; frame < levelsDb.cols(); ++frame) {
        Eigen::ArrayXf sorted = levelsDb.col(frame);
        std::ranges::sort(sorted);
        deadCount +=
            (isScored.col(frame) && levelsDb.col(frame) < sorted[sorted.size() / 2] + deadLevelDb).count();
    }
    return 20 * deadCount > isScored.count();
}

/// A label that is not among the classifier's classes has probability 0.
std::vector<float> getLabelProbabilities(const ClipAnalysis& analysis, int labelIndex)
{
    std::vector<float> curve;
    if (labelIndex >= 0) {
        for (const Probabilities& probabilities : analysis.recoveredProbabilities)
            curve.push_back(labelIndex < probabilities.size() ? probabilities[labelIndex] : 0);
    }
    return curve;
}

} // namespace

int findClassIndex(const QStringList& classes, const QString& label)
{
    if (classes.contains(label))
        return static_cast<int>(classes.indexOf(label));
    const auto found = std::ranges::find_if(classes, [&](const QString& className) {
        return className.compare(label, Qt::CaseInsensitive) == 0;
    });
    return found == classes.end() ? -1 : static_cast<int>(found - classes.begin());
}

Dataset loadDatasetOrDemo(const DatasetRequest& request)
{
    return request.directory.isEmpty() ? applyClassMap(createDemoDataset(), request.classMap)
                                       : openDataset(request);
}

std::vector<Faults> makeDeadChannelSweep(const Dataset& dataset)
{
    std::vector<Faults> studies(estimateChannelCount(dataset));
    for (int channel = 0; channel < std::ssize(studies); ++channel)
        studies[channel] = {{.channel = channel, .kind = FaultKind::Dead, .isSimulated = true}};
    return studies;
}

Study::Study(const StudyRequest& request, const Dataset& dataset, Shard shard)
    : Study(request, dataset, loadDatasetClassifier(request.classifier, dataset), shard)
{
}

Study::Study(const StudyRequest& request, const Dataset& dataset, DatasetClassifier classifier, Shard shard)
    : m_dataset(splitForTest(dataset, request.split).heldOut), m_classifier(std::move(classifier))
{
    requireSimulatedFaults(request.faults);
    m_plan = planStudy(request, m_dataset);
    initializeHeader(request, shard);
}

Study::Study(const StudyRequest& request, const Dataset& dataset, const RecoverySettings& recovery,
             ModelPtr classifier)
    : m_dataset(splitForTest(dataset, request.split).heldOut), m_plan{{recovery, recovery}},
      m_classifier{std::move(classifier), request.classifier}
{
    requireSimulatedFaults(request.faults);
    initializeHeader(request, {});
}

void Study::initializeHeader(const StudyRequest& request, Shard shard)
{
    const RecoverySettings& recovery = m_plan.getSettings();
    m_header.request = request;
    m_header.request.classifier = m_classifier.selector;
    m_header.provenance = m_dataset.provenance;
    m_header.classes = m_classifier.model ? m_classifier.model->classes : QStringList();
    for (const QString& label : m_dataset.classes) {
        if (findClassIndex(m_header.classes, label) < 0)
            m_header.classes.append(label);
    }
    m_header.clipCount = std::ssize(m_dataset.clips);
    m_header.method = recovery.method;
    m_header.iterationCount = recovery.iterations;
    m_header.checkClassCount();
    m_header.stoppingRule = recovery.stoppingRule;
    m_header.shard = shard;
    m_header.warnings = m_classifier.warnings;
    if (recovery.model)
        addModelToHeader(*recovery.model);
    if (m_classifier.isCrossValidated())
        m_header.models.append(m_classifier.formatProvenance());
    else if (m_classifier.model)
        addModelToHeader(*m_classifier.model);
    if (const std::vector<Clip>& remainders = m_dataset.remainders; !remainders.empty())
        m_header.warnings.append(
            Tr::tr("Ends of long files that are shorter than a clip, and not scored: %1 (%2).")
                .arg(QString::number(remainders.size()),
                     formatTruncatedList(remainders | std::views::transform(&Clip::name) |
                                         std::ranges::to<QStringList>())));
    if (m_dataset.classes.isEmpty())
        m_header.warnings.append(Tr::tr("The clips have no labels, so only the MSE is scored."));
    if (request.split == TestSplit::LeakyClips && !m_classifier.isCrossValidated())
        m_header.leakageWarnings.append(
            Tr::tr("The split by clip is leaky: a session's other clips are on the training side."));
    m_header.warnings = m_header.leakageWarnings + m_header.warnings;
    m_header.digest = computeDigest();
}

void Study::addModelToHeader(const Model& model)
{
    m_header.models.append(model.formatProvenance());
    requireMatchingNodes(model, m_dataset);
    m_header.leakageWarnings.append(getLeakageWarnings(model, m_dataset));
    m_header.warnings.append(getMismatchWarnings(model, m_dataset));
}

ClipResults Study::filterCurrentResults(ClipResults clipResults) const
{
    runParallelLoop(std::ssize(clipResults), [&](Index index, int /*worker*/) {
        ClipResultPtr& clipResult = clipResults[index];
        try {
            const Clip& clip = m_dataset.clips.at(clipResult->clipIndex);
            if (!clip.files.isEmpty() &&
                computeAudioHash(*openClip(clip, m_dataset.layout).recording) != clipResult->audioHash)
                clipResult = nullptr;
        } catch (const Error&) {
            clipResult = nullptr;
        }
    });
    std::erase(clipResults, nullptr);
    return clipResults;
}

StudyResult Study::evaluateClips(ClipResults completedResults, const ResultCallback& onResult) const
{
    std::vector<bool> isCompleted(m_header.clipCount);
    for (const ClipResultPtr& clipResult : completedResults)
        isCompleted.at(clipResult->clipIndex) = true;
    std::vector<Index> pendingClips;
    for (Index clipIndex = 0; clipIndex < m_header.clipCount; ++clipIndex) {
        if (m_header.shard.containsClip(clipIndex) && !isCompleted[clipIndex])
            pendingClips.push_back(clipIndex);
    }
    RandomGenerator(1).shuffleList(pendingClips);

    StudyResult result{m_header, std::move(completedResults)};
    const auto totalCount = static_cast<double>(result.clipResults.size() + pendingClips.size());
    std::vector<std::optional<ClipAnalyzer>> analyzers(m_plan.foldSettings.size() * getWorkerCount());
    std::mutex mutex;
    runParallelLoop(std::ssize(pendingClips), [&](Index index, int worker) {
        const int fold = m_plan.foldSettings[0].fit != m_plan.foldSettings[1].fit
                             ? StudyPlan::getFoldIndex(m_dataset.clips[pendingClips[index]])
                             : 0;
        std::optional<ClipAnalyzer>& analyzer = analyzers[m_plan.foldSettings.size() * worker + fold];
        const auto clipResult = std::make_shared<ClipResult>(evaluateClip(
            pendingClips[index],
            analyzer ? *analyzer : analyzer.emplace(m_plan.foldSettings.at(fold), m_classifier.model)));
        const std::scoped_lock lock(mutex);
        result.clipResults.push_back(clipResult);
        if (onResult)
            onResult(clipResult, static_cast<double>(result.clipResults.size()) / totalCount);
    });
    result.sortClipResults();
    if (m_header.shard.count == 1)
        result.requireScores();
    return result;
}

ClipResult Study::evaluateClip(Index clipIndex, ClipAnalyzer& analyzer) const
{
    const Clip& clip = m_dataset.clips[clipIndex];
    ClipResult clipResult;
    clipResult.clipIndex = clipIndex;
    clipResult.name = clip.name;
    clipResult.session = clip.session;
    clipResult.labelIndex = findClassIndex(m_header.classes, clip.label);
    try {
        const auto [recording, delays] = openClip(clip, m_dataset.layout);
        checkRecoverableFaults(m_header.request.faults, *recording);
        const AnnotatedRecording annotated =
            withFaults(recording, m_header.request.faults, m_header.request.seed);
        if (m_classifier.isCrossValidated())
            analyzer.setClassifier(m_classifier.getModelForClip(clip.name));
        ClipAnalysis analysis =
            analyzer.analyzeClip(annotated, createObservation(*annotated.observed, annotated.faults,
                                                              getFullFrameRange(*recording)));
        if (!analysis.groundTruth)
            throw Error(Tr::tr("The fault lies after the last whole frame."));
        clipResult.curves = std::move(analysis.curves);
        clipResult.hasDeadReference = hasDeadReference(*analysis.groundTruth);
        if (clipResult.hasDeadReference)
            std::ranges::fill(clipResult.curves.trueMse, std::numeric_limits<float>::quiet_NaN());
        clipResult.audioHash = clip.files.isEmpty() ? 0 : computeAudioHash(*recording);
        if (analysis.meanFillProbabilities.size() > 0)
            clipResult.meanFillPrediction = getPredictedClass(analysis.meanFillProbabilities);
        clipResult.maxDelaySeconds = static_cast<double>(delays.getMaxDelay()) / recording->getSampleRate();
        clipResult.isMismatched = delays.isMismatched;
        clipResult.notices = recording->getNotices();
        if (m_classifier.model) {
            clipResult.cleanPrediction = getPredictedClass(analysis.cleanProbabilities);
            clipResult.failedPrediction = getPredictedClass(analysis.failedProbabilities);
            clipResult.skippedPrediction = analysis.skippedProbabilities.size() > 0
                                               ? getPredictedClass(analysis.skippedProbabilities)
                                               : -1;
            clipResult.recoveredPredictions.assign_range(analysis.recoveredProbabilities |
                                                         std::views::transform(getPredictedClass));
            clipResult.labelProbabilities = getLabelProbabilities(analysis, clipResult.labelIndex);
        }
    } catch (const ModelError& error) {
        throw ModelError(Tr::tr("Clip %1: %2").arg(clip.name, getExceptionMessage(error)));
    } catch (const Error& error) {
        clipResult.errorMessage = getExceptionMessage(error);
    }
    return clipResult;
}

IterationHistory Study::traceClip(const QString& clipName, const ProgressCallback& progress) const
{
    const auto clip = std::ranges::find(m_dataset.clips, clipName, &Clip::name);
    if (clip == m_dataset.clips.end())
        throw Error(Tr::tr("The data set no longer has the clip “%1”.").arg(clipName));
    const RecordingPtr recording = openClip(*clip, m_dataset.layout).recording;
    checkRecoverableFaults(m_header.request.faults, *recording);
    return traceRecovery(
        withFaults(recording, m_header.request.faults, m_header.request.seed), getFullFrameRange(*recording),
        m_plan.foldSettings.at(StudyPlan::getFoldIndex(*clip)),
        m_classifier.isCrossValidated() ? m_classifier.getModelForClip(clipName) : m_classifier.model,
        progress);
}

QString Study::computeDigest() const
{
    const StudyRequest& request = m_header.request;
    const RecoverySettings& recovery = m_plan.getSettings();
    QStringList parts{m_dataset.provenance.id,
                      computeDatasetDigest(m_dataset),
                      getEnumName(request.recovery.method),
                      getEnumName(recovery.method),
                      getEnumName(recovery.initialization),
                      QString::number(recovery.iterations),
                      recovery.stoppingRule.toString(),
                      QString::number(request.seed)};
    for (const Fault& fault : request.faults)
        parts.append(formatFault(fault));

    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(parts.join('\n').toUtf8());
    // Fitted weights differ in their rounding between processors, so a fit is identified by its inputs.
    hash.addData(m_classifier.digest.toUtf8());
    for (const ModelPtr& model : {recovery.model, m_classifier.model}) {
        if (model && (model == recovery.model || !m_classifier.isCrossValidated()))
            hash.addData(model->userModel ? model->userModel->digest.toUtf8()
                                          : model->toSafetensors().toBytes());
    }
    return hash.result().toHex();
}

} // namespace micmend
