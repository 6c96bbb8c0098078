#include "core/study/CrossValidationPlan.h"

#include "core/base/Error.h"
#include "core/base/RandomGenerator.h"
#include "core/base/StringFormat.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace micmend {
namespace {

constexpr int sessionFoldCount = 5;
constexpr int minClassCount = 2;
constexpr int minSessionCount = 2;

struct Session {
    std::vector<Index> clips;
    std::map<QString, double> countByLabel;
};

/// Returns the published test fold of `clip`, or 0. The test part of a train/test split is one fold.
int getPublishedFold(const Clip& clip)
{
    return clip.fold == 0 && clip.subset == Subset::Test ? 1 : clip.fold;
}

/// Assigns each 0 in `folds` one of five negative folds. Greedily, from the largest session to the smallest,
/// a session joins the fold with the fewest clips of its classes.
void assignSessionFolds(const Dataset& dataset, std::vector<int>& folds)
{
    std::map<QString, Session> sessionsByName;
    for (const auto& [index, clip] : std::views::enumerate(dataset.clips)) {
        if (folds[index] == 0) {
            Session& session = sessionsByName[clip.session];
            session.clips.push_back(index);
            ++session.countByLabel[clip.label];
        }
    }
    auto sessions =
        sessionsByName | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
    RandomGenerator(1).shuffleList(sessions);
    std::ranges::stable_sort(sessions, std::greater(),
                             [](const Session& session) { return session.clips.size(); });

    std::vector<Session> foldContents(sessionFoldCount);
    for (const Session& session : sessions) {
        const auto computeCost = [&](Session& fold) {
            double overlap = 0;
            for (const auto& [label, count] : session.countByLabel)
                overlap += count * fold.countByLabel[label];
            return std::pair(overlap, fold.clips.size());
        };
        const auto fold = std::ranges::min_element(foldContents, {}, computeCost);
        fold->clips.append_range(session.clips);
        for (const auto& [label, count] : session.countByLabel)
            fold->countByLabel[label] += count;
    }
    for (const auto& [index, fold] : std::views::enumerate(foldContents)) {
        for (const Index clip : fold.clips)
            folds[clip] = -1 - static_cast<int>(index);
    }
}

/// `folds` has one published fold per clip, or 0.
CrossValidationPlan createPlan(const Dataset& dataset, std::vector<int> folds)
{
    assignSessionFolds(dataset, folds);
    std::map<int, QSet<QString>> sessionsByFold;
    for (const auto& [clip, fold] : std::views::zip(dataset.clips, folds))
        sessionsByFold[fold].insert(clip.session);
    for (int& fold : folds)
        fold = static_cast<int>(std::distance(sessionsByFold.begin(), sessionsByFold.find(fold)));
    return {std::move(folds), sessionsByFold | std::views::values | std::ranges::to<std::vector>()};
}

/// Sorts `clipIndices` stably, so that it cycles through the groups that `getGroup` defines.
void interleaveGroups(std::vector<Index>& clipIndices, const std::function<QString(Index)>& getGroup)
{
    QHash<QString, Index> countByGroup;
    std::vector<std::pair<Index, Index>> ranked;
    ranked.reserve(clipIndices.size());
    for (const Index index : clipIndices)
        ranked.emplace_back(countByGroup[getGroup(index)]++, index);
    std::ranges::stable_sort(ranked, {}, &std::pair<Index, Index>::first);
    clipIndices.assign_range(ranked | std::views::values);
}

} // namespace

QString checkCrossValidationRequirements(const Dataset& dataset)
{
    QHash<QString, QSet<QString>> sessionsByLabel;
    int sufficientClassCount = 0;
    for (const Clip& clip : dataset.clips) {
        if (clip.label.isEmpty())
            continue;
        QSet<QString>& sessions = sessionsByLabel[clip.label];
        if (sessions.size() == minSessionCount)
            continue;
        sessions.insert(clip.session);
        if (sessions.size() == minSessionCount && ++sufficientClassCount == minClassCount)
            return {};
    }
    QStringList counts;
    for (const QString& label : dataset.classes)
        counts.append(label + ": " +
                      (sessionsByLabel[label].size() < minSessionCount
                           ? QString::number(sessionsByLabel[label].size())
                           : QString("≥%1").arg(minSessionCount)));
    return Tr::tr("kernel-ridge needs at least %1 classes with labeled clips from %2 sessions each.")
               .arg(minClassCount)
               .arg(minSessionCount) +
           ' ' +
           (counts.isEmpty()
                ? Tr::tr("This data set has no labels.")
                : Tr::tr("Sessions per class in this data set: %1.").arg(formatTruncatedList(counts)));
}

CrossValidationPlan planCrossValidation(const Dataset& dataset)
{
    if (const QString message = checkCrossValidationRequirements(dataset); !message.isEmpty())
        throw Error(message);
    CrossValidationPlan plan = createPlan(dataset, dataset.clips | std::views::transform(getPublishedFold) |
                                                       std::ranges::to<std::vector>());
    const auto hasTrainingClip = [&](const QSet<QString>& testSessions) {
        return std::ranges::any_of(dataset.clips, [&](const Clip& clip) {
            return !clip.label.isEmpty() && !testSessions.contains(clip.session);
        });
    };
    if (!std::ranges::all_of(plan.testSessions, hasTrainingClip)) {
        plan = createPlan(dataset, std::vector<int>(dataset.clips.size()));
        plan.replacesPublishedFolds = true;
    }
    return plan;
}

Dataset selectBalancedSample(const Dataset& dataset, Index maxClipCount)
{
    Dataset sample = dataset.filterClips([](const Clip& clip) { return !clip.label.isEmpty(); });
    if (std::ssize(sample.clips) <= maxClipCount)
        return sample;
    const std::vector<Clip> clips = std::exchange(sample.clips, {});
    auto indices = std::views::iota(Index{0}, std::ssize(clips)) | std::ranges::to<std::vector<Index>>();
    RandomGenerator(1).shuffleList(indices);
    interleaveGroups(indices, [&](Index index) { return clips[index].label + '\n' + clips[index].session; });
    interleaveGroups(indices, [&](Index index) { return clips[index].label; });
    indices.resize(maxClipCount);
    std::ranges::sort(indices);
    for (const Index index : indices)
        sample.clips.push_back(clips[index]);
    return sample;
}

} // namespace micmend
