#include "core/detection/RecordingScan.h"

#include "core/base/Parallel.h"
#include "core/detection/Detectors.h"

namespace micmend {
namespace {

constexpr double maxBlockSeconds = 24;
constexpr double minBlockSeconds = 6;
constexpr double maxBlockValueCount = 1 << 23;
constexpr Index maxConcurrentValueCount = Index{1} << 25; ///< each takes about 12 bytes
constexpr double marginSeconds = 1;
constexpr double excerptSeconds = 1.024;

struct Block {
    MaskedAudio audio;
    Symptoms symptoms;

    /// Adds `found` to the symptoms, and to the faulty ranges so that later detectors skip them.
    void addDamage(const Symptoms& found)
    {
        for (const Symptom& symptom : found) {
            audio.faultyRanges[symptom.channel].push_back(symptom.range);
            if (symptom.type == SymptomType::Copy)
                audio.faultyRanges[symptom.otherChannel].push_back(symptom.range);
        }
        for (RangeList& ranges : audio.faultyRanges)
            ranges = mergeRanges(std::move(ranges));
        symptoms.append_range(found);
    }
};

/// Runs the detectors of damage that is evident in the samples.
Block scanSamples(AudioBuffer samples, int sampleRate)
{
    constexpr float maxMagnitude = 1e6F; // keeps the powers of corrupt floats finite
    Symptoms nonFinite;
    for (Index channel = 0; channel < samples.cols(); ++channel) {
        if (samples.col(channel).abs().sum() < maxMagnitude)
            continue;
        const Eigen::ArrayX<bool> isInvalid = !(samples.col(channel).abs() < maxMagnitude);
        for (const IndexRange range : findTrueRuns(isInvalid))
            nonFinite.push_back({SymptomType::NonFinite, channel, range});
        samples.col(channel) = isInvalid.select(0, samples.col(channel));
    }
    std::vector<RangeList> faultyRanges(samples.cols());
    Block block{{std::move(samples), sampleRate, std::move(faultyRanges)}, {}};
    block.addDamage(nonFinite);
    for (const auto detect :
         {detectConstantRuns, detectCorruption, detectClipping, detectClicks, detectCopies})
        block.addDamage(detect(block.audio));
    return block;
}

/// Runs the detectors that need no `ArraySpectra`, so that both need not be in memory at once.
Symptoms scanAdditions(const MaskedAudio& audio, const ArrayProfile& profile)
{
    Symptoms symptoms = detectOffsets(audio, profile.offsets);
    symptoms.append_range(detectTones(audio, profile.levels));
    return symptoms;
}

Symptoms scanRelations(const MaskedAudio& audio, const ArraySpectra& spectra, const ArrayProfile& profile)
{
    BandLevels levels(spectra);
    Symptoms symptoms = detectPhaseLoss(spectra, levels);
    symptoms.append_range(detectPermutations(audio, spectra, levels));
    symptoms.append_range(detectSteadyNoise(levels, profile.noiseFloors));
    symptoms.append_range(detectLowLevels(levels));
    for (const RelationModel& model : profile.models)
        symptoms.append_range(model.detectChanges(spectra, levels));
    return symptoms;
}

/// Returns evenly spaced excerpts of `recording`, `totalLength` samples in all, one after the other.
AudioBuffer readExcerpts(const Recording& recording, Index totalLength)
{
    const Index length = convertToSamples(excerptSeconds, recording.getSampleRate());
    const Index count = totalLength / length;
    AudioBuffer samples(count * length, recording.channels());
    runParallelLoop(count, [&](Index index, int /*worker*/) {
        samples.middleRows(index * length, length) = recording.readSamples(
            IndexRange{0, length}.getShiftedRange(index * (recording.getLength() - length) / (count - 1)));
    });
    return samples;
}

} // namespace

RangeList RecordingScan::getFaultyRanges(const Finding& finding) const
{
    return finding.fault().getFaultyRanges(recording.getSampleRate(), recording.getLength());
}

Finding RecordingScan::createFinding(Index channel, FaultKind kind, IndexRange range, const QString& reason,
                                     FindingStatus status) const
{
    return {.channel = static_cast<int>(channel),
            .kind = kind,
            .start = std::max(0.0, std::floor(convertToSeconds(range.begin) * 1000 + 1e-6) / 1000),
            .end = std::min(recording.getDurationSeconds(),
                            std::ceil(convertToSeconds(range.end) * 1000 - 1e-6) / 1000),
            .reason = reason,
            .status = status};
}

RecordingScan scanRecording(const Recording& recording, std::optional<Layout> layout,
                            const ProgressCallback& progress)
{
    const int rate = recording.getSampleRate();
    const Index blockLength = convertToSamples(
        std::clamp(maxBlockValueCount / rate / recording.channels(), minBlockSeconds, maxBlockSeconds), rate);
    const Index blockCount = (recording.getLength() + blockLength - 1) / blockLength;
    RecordingScan scan = [&] {
        Block excerpts = scanSamples(blockCount > 1 ? readExcerpts(recording, blockLength)
                                                    : recording.readSamples(recording.getSampleRange()),
                                     rate);
        const ArraySpectra spectra = computeScanSpectra(excerpts.audio);
        ArrayProfile profile(excerpts.audio, spectra, layout == Layout::Distributed);
        if (blockCount > 1)
            return RecordingScan{recording, layout, std::move(profile), {}};
        excerpts.symptoms.append_range(scanAdditions(excerpts.audio, profile));
        excerpts.symptoms.append_range(scanRelations(excerpts.audio, spectra, profile));
        return RecordingScan{recording, layout, std::move(profile), std::move(excerpts.symptoms)};
    }();

    std::vector<Symptoms> symptomsByBlock(blockCount > 1 ? blockCount : 0);
    const auto scanBlock = [&](Index index) {
        const IndexRange core{index * recording.getLength() / blockCount,
                              (index + 1) * recording.getLength() / blockCount};
        const IndexRange range = core.getExpandedRange(scan.countSamples(marginSeconds))
                                     .getIntersection(recording.getSampleRange());
        Block block = scanSamples(recording.readSamples(range), rate);
        block.symptoms.append_range(scanAdditions(block.audio, scan.profile));
        block.symptoms.append_range(
            scanRelations(block.audio, computeScanSpectra(block.audio), scan.profile));
        for (Symptom symptom : block.symptoms) {
            symptom.range = symptom.range.getShiftedRange(range.begin).getIntersection(core);
            if (!symptom.range.isEmpty())
                symptomsByBlock[index].push_back(symptom);
        }
    };
    runBoundedLoop(std::ssize(symptomsByBlock),
                   std::max<Index>(1, maxConcurrentValueCount / (blockLength * recording.channels())),
                   scanBlock, progress);
    scan.symptoms.append_range(symptomsByBlock | std::views::join);
    return scan;
}

} // namespace micmend
