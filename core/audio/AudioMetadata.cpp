#include "core/audio/AudioMetadata.h"

#include "core/audio/BroadcastChunk.h"
#include "core/audio/Recording.h"
#include "core/base/Files.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace micmend {
namespace {

using XmlFields = QHash<QString, QString>;

struct IxmlDocument {
    XmlFields fields;              ///< by path below the root, such as "SPEED/TIMECODE_RATE"
    std::vector<XmlFields> tracks; ///< by element name
};

/// Returns what precedes the first syntax error. Recorders write Latin-1 and bare ampersands, which are not
/// errors.
IxmlDocument parseIxml(const QByteArray& payload)
{
    constexpr qsizetype maxDepth = 16;
    static const QRegularExpression bareAmpersand(R"(&(?!#?\w+;))");
    const QByteArray bytes = payload.left(payload.indexOf('\0') < 0 ? payload.size() : payload.indexOf('\0'));
    QString text = bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes);
    QXmlStreamReader reader(text.mid(text.indexOf("<BWFXML")).replace(bareAmpersand, "&amp;"));
    IxmlDocument document;
    QStringList path;
    QString characters;
    while (!reader.atEnd() && path.size() < maxDepth) {
        reader.readNext();
        if (reader.isCharacters()) {
            characters += reader.text();
        } else if (reader.isStartElement()) {
            path.append(reader.name().toString());
            characters.clear();
            if (path.mid(1) == QStringList{"TRACK_LIST", "TRACK"})
                document.tracks.emplace_back();
        } else if (reader.isEndElement()) {
            if (path.size() == 4 && path.mid(1, 2) == QStringList{"TRACK_LIST", "TRACK"})
                document.tracks.back()[path.last()] = characters.simplified();
            else
                document.fields[path.mid(1).join('/')] = characters.simplified();
            path.removeLast();
        }
    }
    return document;
}

/// Returns the lines KEY=VALUE of a bext description, without the lowercase prefix of the recorder's maker.
XmlFields parseBextDescription(const QByteArray& payload)
{
    constexpr qsizetype descriptionBytes = 256;
    static const QRegularExpression pattern(R"(^[a-z]?([A-Z]+\d*)=([^\r\n\0]*))",
                                            QRegularExpression::MultilineOption);
    XmlFields fields;
    for (const QRegularExpressionMatch& match :
         pattern.globalMatch(QString::fromLatin1(payload.left(descriptionBytes))))
        fields[match.captured(1)] = match.captured(2).simplified();
    return fields;
}

QStringList collectTrackNames(const std::vector<XmlFields>& tracks)
{
    QStringList names;
    for (int index = 0; index < std::ssize(tracks); ++index) {
        const int interleaveIndex = tracks[index].value("INTERLEAVE_INDEX").toInt();
        const int channel = interleaveIndex > 0 ? interleaveIndex - 1 : index;
        if (const QString name = tracks[index].value("NAME"); !name.isEmpty() && channel < maxChannels) {
            names.resize(std::max<qsizetype>(names.size(), channel + 1));
            names[channel] = name;
        }
    }
    return names;
}

/// Parses a rate such as "24000/1001" or "25". Returns 0 if it is not a timecode rate.
double parseTimecodeRate(const QString& text)
{
    const double rate =
        text.section('/', 0, 0).toDouble() / (text.contains('/') ? text.section('/', 1).toDouble() : 1);
    return ValueRange{1, 240}.containsValue(rate) ? rate : 0;
}

std::optional<Index> findTimeReference(const QByteArray& bext, const XmlFields& fields)
{
    constexpr Index maxTimeReference = Index{1} << 48;
    const QString prefix = "SPEED/TIMESTAMP_SAMPLES_SINCE_MIDNIGHT_";
    Index reference = -1;
    if (const std::optional<BwfTimestamp> timestamp = parseBwfTimestamp(bext))
        reference = timestamp->samplesSinceMidnight;
    else if (!fields.value(prefix + "LO").isEmpty())
        reference =
            Index{fields.value(prefix + "HI").toUShort()} << 32 | fields.value(prefix + "LO").toUInt();
    return IndexRange{0, maxTimeReference}.containsIndex(reference) ? std::optional(reference) : std::nullopt;
}

/// Returns the frame number that drop-frame timecode shows for frame `index`. It skips two numbers per 30
/// frames per second at each minute, except at every tenth.
Index getDropFrameNumber(Index index, Index nominalRate)
{
    const Index skipCount = nominalRate / 15;
    const Index framesPerMinute = 60 * nominalRate - skipCount;
    const Index framesPerTenMinutes = 10 * framesPerMinute + skipCount;
    return index + 9 * skipCount * (index / framesPerTenMinutes) +
           skipCount * ((index % framesPerTenMinutes - skipCount) / framesPerMinute);
}

} // namespace

AudioMetadata readAudioMetadata(const QString& path)
{
    QFile file(path);
    openFileForReading(file);
    const Index offset = skipId3Tags(file);
    const std::optional<ChunkFile> chunkFile = parseChunkFile(file, offset);
    const std::optional<FlacFile> flacFile = parseFlacFile(file, offset);
    const QByteArray bext = readBroadcastChunk(file, chunkFile, flacFile, "bext");
    const IxmlDocument ixml = parseIxml(readBroadcastChunk(file, chunkFile, flacFile, "iXML"));
    const XmlFields description = parseBextDescription(bext);
    return {.trackNames = collectTrackNames(ixml.tracks),
            .familyUid = ixml.fields.value("FILE_SET/FAMILY_UID"),
            .fileSetIndex = ixml.fields.value("FILE_SET/FILE_SET_INDEX"),
            .scene = ixml.fields.value("SCENE", description.value("SCENE")),
            .take = ixml.fields.value("TAKE", description.value("TAKE")),
            .timeReference = findTimeReference(bext, ixml.fields),
            .timecodeRate = parseTimecodeRate(ixml.fields.value("SPEED/TIMECODE_RATE")),
            .isDropFrame = ixml.fields.value("SPEED/TIMECODE_FLAG") == "DF"};
}

QString formatTimecode(const AudioMetadata& metadata, int sampleRate, Index sampleIndex)
{
    if (!metadata.timeReference)
        return {};
    const bool hasFrames = metadata.timecodeRate > 0;
    const double rate = hasFrames ? metadata.timecodeRate : 1000;
    const Index nominalRate = std::llround(rate);
    const bool isDropFrame = metadata.isDropFrame && nominalRate % 30 == 0;
    // Half a sample is added, since recorders round the start of a frame to a whole sample.
    auto frame = static_cast<Index>((static_cast<double>(*metadata.timeReference + sampleIndex) + 0.5) *
                                    rate / sampleRate);
    if (isDropFrame)
        frame = getDropFrameNumber(frame, nominalRate);
    const Index seconds = frame / nominalRate;
    const QChar frameSeparator = isDropFrame ? u';' : u':';
    const auto formatField = [](Index value, int width = 2) {
        return QString::number(value).rightJustified(width, '0');
    };
    return formatField(seconds / 3600 % 24) + ':' + formatField(seconds / 60 % 60) + ':' +
           formatField(seconds % 60) + (hasFrames ? frameSeparator : QChar(u'.')) +
           formatField(frame % nominalRate, hasFrames ? 2 : 3);
}

} // namespace micmend
