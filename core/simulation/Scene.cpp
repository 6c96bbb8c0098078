#include "core/simulation/Scene.h"

#include "core/simulation/MicrophoneModel.h"
#include "core/simulation/SourceSignal.h"

#include <cmath>

namespace micmend {
namespace {

/// Sources start this many samples before the scene, so that reverberation is present from its first sample.
constexpr Index preRollLength = simulationSampleRate / 2;
constexpr Index sourceSignalLength = preRollLength + sceneLength;

constexpr Index maxClockError = simulationSampleRate / 100;
constexpr double maxSessionLevelOffsetDb = 3;
constexpr double maxSourceLevelOffsetDb = 3;
constexpr double maxNoiseFloorOffsetDb = 1.5;

enum class RngStream { RoomGeometry, Session, Hardware, Clock, Noise, Sources };

RandomGenerator forkStream(const RandomGenerator& parent, RngStream stream)
{
    return parent.forkStream(static_cast<std::uint64_t>(stream));
}

/// A source at SourceLocation::Anywhere moves, which is modeled as a crossfade between two positions.
void addPointSources(std::vector<PointSource>& pointSources, const SoundSource& source, double levelDb,
                     const DomesticRoom& room, int microphoneCountPerNode, const SoundBank& sounds,
                     RandomGenerator& random)
{
    const Signal sourceSignal =
        generateSourceSignal(source, preRollLength, sourceSignalLength, sounds, random) *
        convertDbToAmplitude(levelDb);

    const SourceLocation location = random.drawElement(source.locations);
    std::vector<Signal> parts{sourceSignal};
    if (location == SourceLocation::Anywhere) {
        const Signal crossfade = Signal::LinSpaced(sourceSignalLength, -1, 2).max(0).min(1);
        parts = {sourceSignal * (1 - crossfade).sqrt(), sourceSignal * crossfade.sqrt()};
    }
    for (Signal& part : parts) {
        AudioBuffer responses =
            computeImpulseResponses(room.getRoom(), room.sampleSourcePosition(location, random),
                                    room.getMicrophonePositions(microphoneCountPerNode));
        const Signal energies = responses.square().colwise().sum();
        responses /= std::sqrt(energies(Eigen::seqN(0, roomNodeCount, microphoneCountPerNode)).mean());
        pointSources.push_back({std::move(part), std::move(responses)});
    }
}

} // namespace

int Scene::getSession() const
{
    return index / scenesPerSession * static_cast<int>(getActivities().size()) + activity + 1;
}

AudioBuffer simulateScene(const Scene& scene, const SoundBank& sounds, int microphoneCountPerNode)
{
    const RandomGenerator session = RandomGenerator(scene.seed).forkStream(scene.getSession());
    const DomesticRoom room(forkStream(session, RngStream::RoomGeometry));
    RandomGenerator levels = forkStream(session, RngStream::Session);
    const double floorDb = levels.drawUniformAround(0, maxNoiseFloorOffsetDb);
    const double loudnessDb = levels.drawUniformAround(0, maxSessionLevelOffsetDb);

    std::vector<PointSource> pointSources;
    RandomGenerator random = forkStream(session, RngStream::Sources).forkStream(scene.getSegment());
    for (const SoundSource& source : getActivities().at(scene.activity).sources) {
        if (random.drawBernoulli(source.probability)) {
            const double levelDb =
                source.levelDb + loudnessDb + random.drawUniformAround(0, maxSourceLevelOffsetDb);
            addPointSources(pointSources, source, levelDb, room, microphoneCountPerNode, sounds, random);
        }
    }
    const Index channelCount = Index{roomNodeCount} * microphoneCountPerNode;
    const AudioBuffer pressure = pointSources.empty() ? AudioBuffer::Zero(sourceSignalLength, channelCount)
                                                      : convolveSources(pointSources);

    AudioBuffer recorded(sceneLength, channelCount);
    for (Index channel = 0; channel < channelCount; ++channel) {
        const Index node = channel / microphoneCountPerNode;
        const Index microphone = node * microphonesPerNode + channel % microphoneCountPerNode;
        const Index clockError =
            forkStream(session, RngStream::Clock).forkStream(node).drawIndex(maxClockError);
        recorded.col(channel) = simulateMicrophone(
            pressure.col(channel).segment(preRollLength - clockError, sceneLength), floorDb,
            forkStream(session, RngStream::Hardware).forkStream(microphone),
            forkStream(session, RngStream::Noise).forkStream(microphone).forkStream(scene.getSegment()));
    }
    return recorded;
}

} // namespace micmend
