#pragma once

#include "core/base/Files.h"
#include "tests/support/TestUtils.h"

#include <QtEndian>

namespace micmend::test {

/// Appends an iXML chunk with `elements` to the WAV file at `path`.
inline void appendIxmlChunk(const QString& path, const QString& elements)
{
    QByteArray xml = "<BWFXML>" + elements.toUtf8() + "</BWFXML>";
    xml.append(xml.size() % 2, ' ');
    QByteArray bytes = readFile(path) + "iXML0000";
    qToLittleEndian(static_cast<quint32>(xml.size()), bytes.data() + bytes.size() - 4);
    bytes += xml;
    qToLittleEndian(static_cast<quint32>(bytes.size() - 8), bytes.data() + 4);
    writeFile(path, bytes);
}

/// Returns 3 s of an array of four channels at 16 kHz. If `isFaulty`, channel 2 is dead from 1 to 2 s.
inline AudioBuffer generateTakeSignal(bool isFaulty)
{
    static const AudioBuffer healthy = generateArraySignal(3, 4);
    AudioBuffer samples = healthy;
    if (isFaulty)
        samples.col(1).segment(16'000, 16'000).setZero();
    return samples;
}

/// Writes three takes of generateTakeSignal() as recorders name them: S02_U01, a healthy T003, and ZOOM0001.
inline void writeRecorderTakes(const QString& directory)
{
    const AudioBuffer healthy = generateTakeSignal(false);
    const AudioBuffer faulty = generateTakeSignal(true);
    for (int channel = 0; channel < 4; ++channel) {
        const QString number = QString::number(channel + 1);
        writeAudio(directory + "/S02_U01.CH" + number + ".wav", faulty.col(channel));
        writeAudio(directory + "/T003/T003_Tr" + number + ".WAV", healthy.col(channel));
    }
    writeAudio(directory + "/ZOOM0001/ZOOM0001_LR.WAV", faulty.leftCols(2));
    writeAudio(directory + "/ZOOM0001/ZOOM0001_Tr1.WAV", faulty.col(2));
    writeAudio(directory + "/ZOOM0001/ZOOM0001_Tr2.WAV", faulty.col(3));
    appendIxmlChunk(directory + "/S02_U01.CH2.wav",
                    "<SCENE>12A</SCENE><TRACK_LIST><TRACK><INTERLEAVE_INDEX>1</INTERLEAVE_INDEX>"
                    "<NAME>&lt;b&gt;Boom</NAME></TRACK></TRACK_LIST>");
}

} // namespace micmend::test
