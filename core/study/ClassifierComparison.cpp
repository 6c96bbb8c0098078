#include "core/study/ClassifierComparison.h"

#include "core/study/CrossValidationPlan.h"
#include "core/study/Study.h"
#include "core/study/StudyMetrics.h"

#include <ranges>

namespace micmend {
namespace {

constexpr Index maxComparedClipCount = 500;

/// Reindexes the matrices of `result` by `classes`, whose last entry collects every class that it lacks.
std::array<ConfusionMatrix, 3> computeConfusions(const StudyResult& result, const QStringList& classes)
{
    const QStringList& studyClasses = result.header.classes;
    Eigen::MatrixXd mapping = Eigen::MatrixXd::Zero(classes.size(), studyClasses.size());
    for (Index column = 0; column < mapping.cols(); ++column) {
        const int row = findClassIndex(classes, studyClasses[column]);
        mapping(row < 0 ? classes.size() - 1 : row, column) = 1;
    }
    const auto reindexMatrix = [&](const Metrics& metrics) {
        return ConfusionMatrix{mapping * metrics.confusion.counts.matrix() * mapping.transpose()};
    };
    const StudySummary summary(result);
    return {reindexMatrix(summary.clean), reindexMatrix(summary.failed), reindexMatrix(summary.stopped)};
}

QString describeStudy(const StudyHeader& header, Index testClipCount)
{
    const QString clips = header.clipCount == testClipCount
                              ? Tr::tr("%L1 clips").arg(testClipCount)
                              : Tr::tr("%L1 of %L2 clips").arg(header.clipCount).arg(testClipCount);
    const auto faults = header.request.faults |
                        std::views::transform([](const Fault& fault) { return formatFault(fault); }) |
                        std::ranges::to<QStringList>();
    return Tr::tr("%1 from %2, with the fault %3 and the method %4.")
        .arg(clips, translateProvenance(header.provenance.description), faults.join(", "),
             getEnumName(header.method));
}

} // namespace

void compareClassifiers(StudyRequest request, const Dataset& dataset, const QStringList& selectors,
                        const FitOptions& fitOptions,
                        const std::function<void(const ClassifierComparison&)>& onResult,
                        const ProgressCallback& progress)
{
    const Dataset testSet = splitForTest(dataset, std::exchange(request.split, TestSplit::None)).heldOut;
    const Dataset sample = selectBalancedSample(testSet, maxComparedClipCount);
    if (sample.clips.empty())
        throw Error(Tr::tr("This data set has no labels."));
    request.recovery.stopsEarly = true;

    ClassifierComparison comparison{dataset.classes, {}, {}};
    std::vector<DatasetClassifier> classifiers;
    QStringList unrelatedNames;
    bool hasOtherClasses = false;
    for (const QString& selector : selectors) {
        try {
            DatasetClassifier classifier =
                loadDatasetClassifier(selector, dataset, fitOptions, [&](double) { progress(0); });
            const QStringList& classes = classifier.model->classes;
            const auto isInDataset = [&](const QString& name) {
                return findClassIndex(dataset.classes, name) >= 0;
            };
            if (std::ranges::none_of(classes, isInDataset)) {
                unrelatedNames.append(classifier.model->name);
                continue;
            }
            requireMatchingNodes(*classifier.model, dataset);
            hasOtherClasses |= !std::ranges::all_of(classes, isInDataset);
            classifiers.push_back(std::move(classifier));
        } catch (const Error& error) {
            comparison.notes.append(getExceptionMessage(error));
        }
    }
    if (!unrelatedNames.isEmpty())
        comparison.notes.prepend(
            Tr::tr("Omitted, since they have none of these classes until you map them: %1.")
                .arg(unrelatedNames.join(", ")));
    if (hasOtherClasses)
        comparison.classes.append(Tr::tr("(another class)"));
    if (classifiers.empty())
        throw Error(comparison.notes.join(' '));

    for (const auto& [index, classifier] : std::views::enumerate(classifiers)) {
        const StudyResult result =
            Study(request, sample, classifier).evaluateClips({}, [&](const ClipResultPtr&, double fraction) {
                progress((static_cast<double>(index) + fraction) / static_cast<double>(classifiers.size()));
            });
        if (index == 0)
            comparison.notes.prepend(describeStudy(result.header, std::ssize(testSet.clips)));
        comparison.classifiers.push_back(
            {classifier.model->name, computeConfusions(result, comparison.classes)});
        comparison.notes += result.header.warnings + result.collectNotices();
        comparison.notes.removeDuplicates();
        onResult(comparison);
    }
}

} // namespace micmend
