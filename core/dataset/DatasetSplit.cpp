#include "core/dataset/DatasetSplit.h"

#include "core/base/RandomGenerator.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace micmend {
namespace {

constexpr double testFraction = 0.2;
constexpr std::uint64_t testSeed = 2018;

DatasetSplit splitByPredicate(const Dataset& dataset, const std::function<bool(const Clip&)>& isHeldOut)
{
    return {dataset.filterClips(std::not_fn(isHeldOut)), dataset.filterClips(isHeldOut)};
}

DatasetSplit splitByGroup(const Dataset& dataset, QString Clip::* group, double fraction, std::uint64_t seed)
{
    std::map<QString, QString> labelByGroup;
    for (const Clip& clip : dataset.clips)
        labelByGroup.emplace(clip.*group, clip.label);
    const QSet<QString> sampled = sampleGroups(labelByGroup, fraction, seed);
    return splitByPredicate(dataset, [&](const Clip& clip) { return sampled.contains(clip.*group); });
}

DatasetSplit splitByPublishedPart(const Dataset& dataset, const std::function<bool(const Clip&)>& isHeldOut)
{
    Dataset heldOut = dataset.filterClips(isHeldOut);
    const QStringList sessions = heldOut.getSessions();
    return {dataset.filterClips(
                [&](const Clip& clip) { return !std::ranges::binary_search(sessions, clip.session); }),
            std::move(heldOut)};
}

bool hasSubset(const Dataset& dataset, Subset subset)
{
    return std::ranges::contains(dataset.clips, subset, &Clip::subset);
}

DatasetSplit applyTestSplit(const Dataset& dataset, TestSplit split)
{
    switch (split) {
    case TestSplit::None:
        return {dataset, dataset};
    case TestSplit::Sessions:
        return splitBySession(dataset, testFraction, testSeed);
    case TestSplit::LeakyClips:
        return splitByGroup(dataset, &Clip::name, testFraction, testSeed);
    case TestSplit::Published: {
        const Subset subset = hasSubset(dataset, Subset::Test) ? Subset::Test : Subset::Validation;
        return splitByPublishedPart(dataset, [&](const Clip& clip) { return clip.subset == subset; });
    }
    default:
        return splitByPublishedPart(dataset,
                                    [&](const Clip& clip) { return clip.fold == std::to_underlying(split); });
    }
}

} // namespace

DatasetSplit splitForTest(const Dataset& dataset, TestSplit split)
{
    if (dataset.clips.empty())
        throw Error(Tr::tr("The data set has no clips."));
    DatasetSplit parts = applyTestSplit(dataset, split);
    if (parts.heldOut.clips.empty() && split == TestSplit::Sessions)
        throw Error(Tr::tr("The split “sessions” has no test clips: each class has one session, and it "
                           "requires a class with two or more. Add sessions, or use the split “none”."));
    if (parts.heldOut.clips.empty())
        throw Error(Tr::tr("The data set has no test clips in the split “%1”.").arg(getEnumName(split)));
    return parts;
}

std::vector<TestSplit> getAvailableSplits(const Dataset& dataset)
{
    std::vector splits{TestSplit::None};
    for (const int fold : dataset.getFolds()) {
        if (fold <= maxSelectableFold)
            splits.push_back(static_cast<TestSplit>(fold));
    }
    splits.insert(splits.end(), {TestSplit::Sessions, TestSplit::LeakyClips});
    if (hasSubset(dataset, Subset::Test) || hasSubset(dataset, Subset::Validation))
        splits.push_back(TestSplit::Published);
    return splits;
}

DatasetSplit splitBySession(const Dataset& dataset, double fraction, std::uint64_t seed)
{
    return splitByGroup(dataset, &Clip::session, fraction, seed);
}

QSet<QString> sampleGroups(const std::map<QString, QString>& labelByGroup, double fraction,
                           std::uint64_t seed)
{
    std::map<QString, QStringList> groupsByLabel;
    for (const auto& [group, label] : labelByGroup)
        groupsByLabel[label].append(group);

    RandomGenerator random(seed);
    QSet<QString> sampled;
    for (auto& [label, groups] : groupsByLabel) {
        random.shuffleList(groups);
        const qsizetype sampleSize =
            std::max(1LL, std::llround(fraction * static_cast<double>(groups.size())));
        for (const QString& group : groups.first(std::min(sampleSize, groups.size() - 1)))
            sampled.insert(group);
    }
    return sampled;
}

} // namespace micmend
