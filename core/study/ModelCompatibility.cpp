#include "core/study/ModelCompatibility.h"

#include "core/base/Parallel.h"
#include "core/dataset/ContentDigest.h"
#include "core/models/BundledModels.h"

#include <QSet>

#include <algorithm>
#include <mutex>

namespace micmend {
namespace {

/// Returns true if the name of `session` identifies its audio. That of a user's data set has only the name of
/// a directory.
bool hasGlobalName(const QString& session)
{
    return session.startsWith("simulated-") || session.startsWith("sins/") || session.startsWith("dcase2018");
}

/// A simulation's seed determines its rooms, events and noise, with or without recorded sounds.
QString getSessionKey(QString session)
{
    return session.replace("simulated-recorded-", "simulated-synthesised-");
}

/// Returns the sessions with a clip whose audio `model` was trained on. Of a large data set, reads about
/// 4,000 clips, and at least one per session.
QSet<QString> findSessionsWithTrainingAudio(const Model& model, const Dataset& dataset)
{
    const std::vector<std::uint64_t>& trainingFingerprints = model.card.audioFingerprints;
    const std::size_t stride = (dataset.clips.size() / 4000) | 1U; // odd, so that it visits every node
    QSet<QString> sessions;
    std::mutex mutex;
    runParallelLoop(
        trainingFingerprints.empty() ? 0 : std::ssize(dataset.clips), [&](Index index, int /*worker*/) {
            const Clip& clip = dataset.clips[index];
            if (index % stride != 0 && clip.session == dataset.clips[index - 1].session)
                return;
            if (std::ranges::any_of(computeAudioFingerprints(clip, dataset.layout),
                                    [&](std::uint64_t fingerprint) {
                                        return std::ranges::binary_search(trainingFingerprints, fingerprint);
                                    })) {
                const std::scoped_lock lock(mutex);
                sessions.insert(clip.session);
            }
        });
    return sessions;
}

bool dependsOnNodes(const Model& model, const Dataset& dataset)
{
    return model.layout == Layout::Distributed && dataset.layout == Layout::Distributed &&
           !dataset.nodes.isEmpty() && !model.architecture.isPerChannel &&
           (!model.architecture.acceptsAnyChannelCount || !model.architecture.isNetwork());
}

} // namespace

QStringList getLeakageWarnings(const Model& model, const Dataset& evaluatedSet)
{
    QSet<QString> trainingSessions;
    for (const QString& session : model.card.sessions) {
        if (model.card.audioFingerprints.empty() || hasGlobalName(session))
            trainingSessions.insert(getSessionKey(session));
    }
    const QSet<QString> sessionsWithTrainingAudio = findSessionsWithTrainingAudio(model, evaluatedSet);
    const QStringList sessions = evaluatedSet.getSessions();
    const auto leakedCount = std::ranges::count_if(sessions, [&](const QString& session) {
        return trainingSessions.contains(getSessionKey(session)) ||
               sessionsWithTrainingAudio.contains(session);
    });
    if (leakedCount == 0)
        return {};
    return {Tr::tr("%1 was trained on %2 of the %3 sessions being scored, so its scores are too high.")
                .arg(model.name, QString::number(leakedCount), QString::number(sessions.size()))};
}

QStringList getMismatchWarnings(const Model& model, const Dataset& evaluatedSet)
{
    QStringList warnings = getLayoutWarnings(model, evaluatedSet.layout);
    const QList<int>& nodes = evaluatedSet.nodes;
    if (dependsOnNodes(model, evaluatedSet) && model.nodes.isEmpty() && !std::ranges::is_sorted(nodes))
        warnings.append(Tr::tr("%1 does not store its nodes. Its results are wrong unless it was trained in "
                               "the order %2.")
                            .arg(model.name, formatNodes(nodes)));
    else if (dependsOnNodes(model, evaluatedSet) && !model.nodes.isEmpty() && model.nodes != nodes)
        warnings.append(Tr::tr("%1 was trained on the nodes %2, but the channels are the nodes %3.")
                            .arg(model.name, formatNodes(model.nodes), formatNodes(nodes)));
    QStringList unknownClasses = evaluatedSet.classes;
    unknownClasses.removeIf(
        [&](const QString& label) { return model.classes.contains(label, Qt::CaseInsensitive); });
    if (!model.classes.isEmpty() && !unknownClasses.isEmpty())
        warnings.append(Tr::tr("%1 was trained on other classes, and can never predict: %2.")
                            .arg(model.name, unknownClasses.join(", ")) +
                        ' ' + Tr::tr("If it has them under other names, map them (--map-class)."));
    return warnings;
}

QStringList getModelWarnings(const Model& model, const Dataset& evaluatedSet)
{
    return getLeakageWarnings(model, evaluatedSet) + getMismatchWarnings(model, evaluatedSet);
}

void requireMatchingNodes(const Model& model, const Dataset& dataset)
{
    const auto wasTrainedOn = [&](const QString& prefix) {
        return std::ranges::any_of(model.card.sessions,
                                   [&](const QString& session) { return session.startsWith(prefix); });
    };
    // A model of the simulated home that stores no nodes, such as a bundled one, has the default order.
    const bool hasDefaultNodes =
        model.nodes.isEmpty() && dataset.provenance.isSimulatedHome() && wasTrainedOn("simulated-");
    const QList<int>& nodes = hasDefaultNodes ? dataset.availableNodes : model.nodes;
    if (!dependsOnNodes(model, dataset) || nodes.isEmpty() || nodes == dataset.nodes)
        return;
    if (std::ranges::is_permutation(nodes, dataset.nodes) ||
        (!hasDefaultNodes && wasTrainedOn(dataset.provenance.id + '/')))
        throw Error(
            Tr::tr("The nodes are %1, but %2 was trained on %3. Specify --nodes %3, or another model.")
                .arg(formatNodes(dataset.nodes), model.name, formatNodes(nodes)));
}

} // namespace micmend
