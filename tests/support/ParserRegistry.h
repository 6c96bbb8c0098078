#pragma once

#include "app/gui/state/Workspace.h"
#include "app/gui/tutorial/Lesson.h"
#include "core/audio/AudioFileReader.h"
#include "core/audio/AudioMetadata.h"
#include "core/audio/Recording.h"
#include "core/audio/StoredAudio.h"
#include "core/base/CsvReader.h"
#include "core/dataset/DirectoryListing.h"
#include "core/dataset/FileDataset.h"
#include "core/dataset/SinsLabels.h"
#include "core/faults/LabelTable.h"
#include "core/models/Model.h"
#include "core/spatial/ArrayGeometry.h"
#include "core/study/StudyFile.h"
#include "core/study/StudyMetrics.h"

#include <functional>
#include <map>
#include <stdexcept>

namespace micmend::test {

using FileParser = std::function<void(const QString& path)>;

/// Parses the chunks or blocks of an audio file, and serializes them as for a repaired copy.
inline void parseAndRewriteMetadata(const QString& path)
{
    const AudioMetadata metadata = readAudioMetadata(path);
    const AudioFileReader source(path);
    formatTimecode(metadata, source.getFormat().sampleRate);
    const StoredAudio& audio = source.getStoredAudio();
    const std::unique_ptr<QFile> file = source.openFile();
    if (audio.chunkFile)
        buildPcmEnvelope(*file, *audio.chunkFile, source.getFormat(),
                         audio.chunkFile->rootHeader.startsWith("RIFF"));
    if (audio.flacFile)
        buildTranscodedEnvelope(*file, *audio.flacFile, *audio.flacFile);
}

/// Returns every parser by name. tests/data/NAME holds valid inputs for each, and the failing inputs that
/// the fuzzer saved as `found-*`.
inline const std::map<QString, FileParser>& getParsers()
{
    static const std::map<QString, FileParser> parsers{
        {"acoular", ArrayGeometry::loadFromFile},
        {"audio",
         [](const QString& path) {
             const RecordingPtr recording = openRecording({path});
             readFiniteSamples(*recording, recording->getSampleRange().getIntersection({0, 10'000}));
         }},
        {"audio-metadata", parseAndRewriteMetadata},
        {"fault-text",
         [](const QString& path) {
             static const RecordingPtr recording = createMemoryRecording(AudioBuffer::Zero(16000, 4), 16000);
             for (const QString& line : readTextFile(path).split('\n', Qt::SkipEmptyParts)) {
                 const Fault fault = parseFault(line);
                 checkFaults({fault}, *recording);
                 if (parseFault(formatFault(fault)) != fault)
                     throw std::logic_error("formatFault() is not the inverse of parseFault()");
             }
         }},
        {"file-table",
         [](const QString& path) {
             static const DirectoryListing listing(SOURCE_DIRECTORY "/tests/data/audio");
             Manifest manifest = readManifest(path, listing, {});
             applySplitDirectories(manifest, listing);
         }},
        {"geometry", ArrayGeometry::loadFromFile},
        {"kernel-ridge", loadModel},
        {"labels", loadFaultLabels},
        {"lesson", loadLesson},
        {"model", loadModel},
        {"sins-labels", readSinsLabels},
        {"study", [](const QString& path) { return StudySummary(loadStudy(path)); }},
        {"workspace", loadWorkspace}};
    return parsers;
}

} // namespace micmend::test
