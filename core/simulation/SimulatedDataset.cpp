#include "core/simulation/SimulatedDataset.h"

#include "core/audio/AudioWriter.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Parallel.h"
#include "core/dataset/DcaseDataset.h"
#include "core/simulation/ArrayScene.h"

#include <QDir>

#include <map>

namespace micmend {
namespace {

std::vector<Scene> listScenes(int clipsPerClass, std::uint64_t seed)
{
    std::vector<Scene> scenes;
    for (int activity = 0; activity < std::ssize(getActivities()); ++activity) {
        for (int index = 0; index < clipsPerClass; ++index)
            scenes.push_back({seed, activity, index});
    }
    return scenes;
}

QString getSceneName(const Scene& scene)
{
    return QString("ex%1_%2").arg(scene.getSession()).arg(scene.getSegment());
}

QString getSessionName(const Scene& scene)
{
    return QString("s%1").arg(scene.getSession());
}

QString getNodeFilePath(const Scene& scene, int node)
{
    return QString("audio/DevNode%1_%2.wav").arg(node + 1).arg(getSceneName(scene));
}

DatasetProvenance makeProvenance(std::uint64_t seed, bool hasRecordedSounds)
{
    const QString sounds = hasRecordedSounds ? "recorded" : "synthesised";
    return {.id = QString("simulated-%1-%2").arg(sounds).arg(seed),
            .description = QString("a simulated home with %1 sounds").arg(sounds),
            .isSimulated = true};
}

void writeTables(const QDir& directory, const std::vector<Scene>& scenes)
{
    std::map<QString, QString> tables;
    for (const Scene& scene : scenes) {
        for (int node = 0; node < roomNodeCount; ++node) {
            const QString file = getNodeFilePath(scene, node);
            const QString labeledRow = file + '\t' + getActivities()[scene.activity].label;
            const QString row = labeledRow + '\t' + getSessionName(scene) + '\n';
            tables[dcaseMetaFile] += row;
            for (int fold = 1; fold <= dcaseFoldCount; ++fold) {
                const bool isTested = fold == scene.getFold();
                tables[getDcaseFoldPath(fold, "train")] += isTested ? "" : row;
                tables[getDcaseFoldPath(fold, "test")] += isTested ? file + '\n' : "";
                tables[getDcaseFoldPath(fold, "evaluate")] += isTested ? labeledRow + '\n' : "";
            }
        }
    }
    // meta.txt sorts last, so its presence implies that the data set is complete.
    for (const auto& [name, text] : tables)
        saveFileAtomically(directory.filePath(name), text.toUtf8());
}

SoundBank prepareSimulation(const QDir& directory, const SimulationSettings& settings)
{
    if (directory.exists() && !directory.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        throw Error(Tr::tr("The output directory %1 is not empty. Specify a new or empty directory.")
                        .arg(directory.path()));
    return settings.soundDirectory.isEmpty() ? SoundBank()
                                             : SoundBank(settings.soundDirectory, settings.hasWideVariation);
}

} // namespace

void writeSimulatedDataset(const QString& directory, const SimulationSettings& settings,
                           const ProgressCallback& progress)
{
    const QDir root(directory);
    const SoundBank sounds = prepareSimulation(root, settings);
    createDirectory(root.filePath("audio"));
    createDirectory(root.filePath("evaluation_setup"));

    const std::vector<Scene> scenes = listScenes(settings.clipsPerClass, settings.seed);
    runParallelLoop(
        std::ssize(scenes),
        [&](Index index, int /*worker*/) {
            const AudioBuffer samples = simulateScene(scenes[index], sounds);
            for (int node = 0; node < roomNodeCount; ++node) {
                saveAudio(root.filePath(getNodeFilePath(scenes[index], node)),
                          samples.middleCols(Index{node} * microphonesPerNode, microphonesPerNode),
                          simulationSampleRate);
            }
        },
        progress);
    saveProvenance(makeProvenance(settings.seed, sounds.hasRecordings()), directory);
    writeTables(root, scenes);
}

void writeArrayDataset(const QString& directory, int sceneCount, const SimulationSettings& settings,
                       const ProgressCallback& progress)
{
    const QDir root(directory);
    const SoundBank sounds = prepareSimulation(root, settings);
    createDirectory(directory);
    const auto writeScene = [&](Index scene, int /*worker*/) {
        saveAudio(root.filePath(QString("array%1.wav").arg(scene + 1)),
                  simulateArrayScene(RandomGenerator(settings.seed).forkStream(scene), sounds),
                  simulationSampleRate);
    };
    saveProvenance({makeProvenance(settings.seed, sounds.hasRecordings()).id + "-arrays",
                    "simulated arrays in varied rooms", true},
                   directory);
    runParallelLoop(sceneCount, writeScene, progress);
}

Dataset createSyntheticDataset(int clipsPerClass, std::uint64_t seed)
{
    Dataset dataset;
    dataset.provenance = makeProvenance(seed, false);
    dataset.layout = Layout::Distributed;
    dataset.classes = getActivityLabels();
    for (const Scene& scene : listScenes(clipsPerClass, seed)) {
        Clip clip;
        clip.name = getSceneName(scene);
        clip.label = dataset.classes[scene.activity];
        clip.session = dataset.provenance.id + '/' + getSessionName(scene);
        clip.fold = scene.getFold();
        clip.openAudio = [scene] {
            return createMemoryRecording(simulateScene(scene, SoundBank(), 1), simulationSampleRate);
        };
        dataset.clips.push_back(std::move(clip));
    }
    return dataset;
}

} // namespace micmend
