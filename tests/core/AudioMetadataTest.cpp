#include "core/audio/AudioMetadata.h"

#include "tests/support/AudioFixtures.h"

namespace micmend::test {

class AudioMetadataTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    AudioMetadata readChunks(const QByteArray& chunks)
    {
        writeFile(m_directory.filePath("take.wav"), buildExtensibleWav(generateTestNoise(10, 3), {}, chunks));
        return readAudioMetadata(m_directory.filePath("take.wav"));
    }

private slots:
    void testRecorderFileYieldsItsMetadata()
    {
        REQUIRE_SHARED();
        const AudioMetadata metadata = readAudioMetadata(getSharedPath("formats/wavinfo/A101_1_2.WAV"));
        QCOMPARE(
            metadata,
            (AudioMetadata{
                {"Boom"}, "USSDVGR1112089007124001008206300", "2", "A101", "1", 2190940753, 24000.0 / 1001}));
        QCOMPARE(formatTimecode(metadata, 48000), "12:39:59:00");
    }

    void testMalformedIxmlYieldsWhatPrecedesTheError()
    {
        const AudioMetadata metadata = readChunks(packChunk(
            "iXML",
            "\xef\xbb\xbf <?xml version='1.0'?><BWFXML><USER><TAKE>9</TAKE></USER><SCENE>K\xfc"
            "che & Bad</SCENE><TRACK_LIST>"
            "<TRACK><NAME>A&amp;B</NAME><INTERLEAVE_INDEX>3</INTERLEAVE_INDEX></TRACK>"
            "<TRACK><INTERLEAVE_INDEX>1</INTERLEAVE_INDEX><NAME>Boom</NAME></TRACK>"
            "<TRACK><INTERLEAVE_INDEX>2000000000</INTERLEAVE_INDEX><NAME>None</NAME></TRACK></WRONG>"));
        QCOMPARE(metadata, (AudioMetadata{{"Boom", "", "A&B"}, {}, {}, "Küche & Bad", {}, {}}));
    }

    void testBextAloneYieldsSceneTakeAndTime()
    {
        const AudioMetadata metadata =
            readChunks(packChunk("bext", buildBext("zSCENE=12A\r\nzTAKE=03\r\n", 16000 * 3661 + 8000)));
        QCOMPARE(metadata.scene + '/' + metadata.take, "12A/03");
        QCOMPARE(formatTimecode(metadata, 16000), "01:01:01.500");
        QCOMPARE(formatTimecode(readChunks({}), 16000), "");
    }

    void testDropFrameTimecodeSkipsNumbers()
    {
        AudioMetadata metadata;
        metadata.timeReference = 0;
        metadata.timecodeRate = 30000.0 / 1001;
        metadata.isDropFrame = true;
        for (const auto& [frame, expected] : {std::pair{0, "00:00:00;00"},
                                              {1799, "00:00:59;29"},
                                              {1800, "00:01:00;02"},
                                              {17982, "00:10:00;00"},
                                              {107892, "01:00:00;00"}})
            QCOMPARE(formatTimecode(metadata, 48000, std::llround(frame * 1601.6)), expected);
    }
};

REGISTER_TEST(AudioMetadataTest)

} // namespace micmend::test

#include "AudioMetadataTest.moc"
