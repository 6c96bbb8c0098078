#include "core/base/Files.h"
#include "core/faults/AudacityLabels.h"
#include "core/faults/LabelTable.h"
#include "core/faults/RavenTable.h"
#include "core/spatial/ArrayGeometry.h"
#include "core/spatial/GeometryFile.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

/// A label or geometry file means what it says, or is refused with its line and the cause.
class LabelAndGeometryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_path = m_directory.filePath("table.txt");

    /// Returns the faults in their command-line form, separated by spaces.
    [[nodiscard]] QString parseLabels(const QByteArray& text) const
    {
        writeFile(m_path, text);
        QStringList spans;
        for (const Fault& fault : loadFaultLabels(m_path))
            spans.append(formatFault(fault));
        return spans.join(' ');
    }

    [[nodiscard]] Eigen::Matrix3Xd parseGeometry(const QByteArray& text) const
    {
        writeFile(m_path, text);
        return readMicrophonePositions(m_path);
    }

private slots:
    void testCountsAndUnitsAreNotChannels()
    {
        for (const QByteArray text :
             {"3 s of silence on channel 2", "3 clicks on ch2", "1 click in mic 2", "50 Hz hum, Kanal 2",
              "channel 2 - 3 s silence", "mic 2, 1.5 m from the fan", "2 hiss", "2: 3 clicks",
              "ch2 dead; CH 2 replaced"})
            QCOMPARE(parseLabels("2.0\t3.0\t" + text), "2@2-3");
        for (const QByteArray text : {"3 s of silence", "3 loud clicks", "mic 2.5 m away", "10 % lost", ""})
            VERIFY_THROWS_ERROR(QRegularExpression("line 1: .* names no channel"),
                                parseLabels("2.0\t3.0\t" + text));
        VERIFY_THROWS_ERROR("count from 1", parseLabels("2.0\t3.0\tchannel 0"));
    }

    void testLabelWithSeveralChannelsIsRefused()
    {
        for (const QByteArray text :
             {"ch2 and ch3 dead", "channels 2-4", "mic 1, 3", "ch 1 3 dead", "1+2 dead",
              "2 copy of channel 3", "all but channel 2", "channel 2 or 3"})
            VERIFY_THROWS_ERROR(QRegularExpression("line 2: .* names several channels"),
                                parseLabels("0.5\t1.0\tch1\n2.0\t3.0\t" + text));
    }

    void testNoLabelRowVanishes()
    {
        QCOMPARE(
            parseLabels("0.5\t0.7\t\"buzz on channel 1\n2.0\t3.0\tchannel 2 dead\n4.0\t4.2\tchannel 4\n"),
            "1@0.5-0.7 2@2-3 4@4-4.2");
        QCOMPARE(parseLabels("1\t2\t\"buzz on ch 1\n3\t4\tch 2 also\"\n"), "1@1-2 2@3-4");
        QCOMPARE(parseLabels("0:02.0\t0:03.0\tchannel 2\n4.0\t1:01:04,5\tchannel 4\n"), "2@2-3 4@4-3664.5");
        QCOMPARE(parseLabels("2.0 3.0 channel 2\n4 5 ch 1 hum\n"), "2@2-3 1@4-5");
        for (const QByteArray row :
             {"2s\t3s\tchannel 2", "00:00:02:12\t00:00:03:00\tchannel 2", "2.0\tchannel 2",
              "2.0 3.0 channel 2", "channel 2\t2.0\t3.0", "1\t2.0\t3.0\tchannel 2"})
            VERIFY_THROWS_ERROR("line 1", parseLabels(row + "\n4.0\t4.2\tchannel 4\n4.5\t4.6\tchannel 4\n"));
    }

    void testLabelHeadingsSelectColumns()
    {
        QCOMPARE(parseLabels("id,End,Start,Label\n7,3.0,2.0,mic 2\n"), "2@2-3");
        QCOMPARE(parseLabels("start,duration,channel\n2,3,Mic 4\n"), "4@2-5");
        QCOMPARE(parseLabels("start,end,label\n"), "");
        VERIFY_THROWS_ERROR("line 1: The headings are",
                            parseLabels("start (ms),end (ms),label\n2000,3000,ch 2\n"));
        VERIFY_THROWS_ERROR("name the same column", parseLabels("start,begin,end,label\n1,2,3,ch 2\n"));
    }

    void testRavenSelectionsLoadOnce()
    {
        const QByteArray header = "Selection\tView\tChannel\tBegin Time (s)\tEnd Time (s)\tAnnotation";
        QCOMPARE(parseLabels(header +
                             "\n1\tWaveform 1\t2\t2.0\t3.0\tdead\n1\tSpectrogram 1\t2\t2.0\t3.0\tdead\n"
                             "1\tWaveform 1\t3\t2.0\t3.0\t\n"),
                 "2@2-3 3@2-3");
        QCOMPARE(loadFaultLabels(m_path).front().note, "dead");
        VERIFY_THROWS_ERROR("line 2: The channel column has 1, but “ch 2 dead” names channel 2",
                            parseLabels(header + "\n1\tWaveform 1\t1\t2.0\t3.0\tch 2 dead\n"));

        const QByteArray sequence =
            header + "\tBegin File\tFile Offset (s)\n1\tWaveform 1\t1\t62\t63\t\tb.wav\t2\n";
        QCOMPARE(parseLabels(sequence), "1@2-3");
        VERIFY_THROWS_ERROR("line 3: The table lists both “b.wav” and “c.wav”",
                            parseLabels(sequence + "2\tWaveform 1\t1\t122\t123\t\tc.wav\t2\n"));
    }

    void testRavenTableRoundTrips()
    {
        Faults faults{parseMarkedFault("hum:2@0.5-1.25,frequency=60"), parseSimulatedFault("dead:1@2-3"),
                      parseMarkedFault("4@2-10")};
        faults[0].note = "\"copy\" of channel 1, 3";
        saveRavenTable(faults, {4, 48000, 480'000, {}}, m_path);
        VERIFY_CONTAINS(readFile(m_path), "\n2\tSpectrogram 1\t1\t2.000000\t3.000000\t0.0\t24000.0\t");
        QCOMPARE(loadFaultLabels(m_path), faults);
    }

    void testInjectedFaultsLoadAsMarkedUnderAnyFileName()
    {
        Fault fault = parseSimulatedFault("hum:2@1-2,frequency=60");
        fault.note = "a note";
        writeFile(m_path, formatAudacityLabels({fault}, 10, describeInjectedFault));
        fault.isSimulated = false;
        QCOMPARE(loadFaultLabels(m_path), Faults{fault});
    }

    void testGeometryVariantsGiveSamePositions()
    {
        const Eigen::Matrix3Xd expected{{-0.03, 0.03, 0.035}, {0.02, 0.025, -0.03}, {0, 0, 0}};
        for (const QByteArray text :
             {"-0.03,0.02,0\n0.03,0.025,0\n0.035,-0.03,0\n",
              "PosX,PosY,PosZ,Gain\n-0.03,0.02,0,1\n0.03,0.025,0,1\n0.035,-0.03,0,1\n",
              "channel,x,y,z\n3,0.035,-0.03,0\n1,-0.03,0.02,0\n2,0.03,0.025,0\n",
              "2,0.035,-0.03,0\n0,-0.03,0.02,0\n1,0.03,0.025,0\n",
              "left,-0.03,0.02\nright,0.03,0.025\nback,0.035,-0.03\n",
              "Ring\nY [cm];x_mm\n2;-30\n2,5;30\n-3;35\n", "# x y\n-3e-2  0.02\n0.03 0.025\n0.035 -0.03\n",
              R"(<?xml version="1.1" encoding="utf-8"?><MicArray name="planar"><!-- <pos x="1"/> -->
                 <pos Name="Point 1" x=" -0.03 " y="0.02" z="0"/><pos z="0" y="0.025" x="0.03"/>
                 <pos Name="Point 3" x="0.035" y="-0.03" z="0"/></MicArray>)"}) {
            const Eigen::Matrix3Xd positions = parseGeometry(text);
            QVERIFY2(positions.cols() == 3 && positions.isApprox(expected), text);
        }
    }

    void testAmbiguousGeometryIsRefused()
    {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"-0.03,0.02,0,1\n0.03,0.025,0,1\n", "line 1: The row has more than three coordinates"},
            {"azimuth,elevation,radius\n0,0,0.1\n0.5,0,0.1\n", "line 1: The headings are"},
            {"x (in),y (in)\n0,0\n0.5,0\n", "line 1: The headings are"},
            {"x,y\n0,0\n0.1,n/a\n", "line 3: Column 2 is “n/a”"},
            {"0,0\n0.1,0,0.1\n", "line 2: The row has 3 cells"},
            {"channel,x\n1,0\n3,0.1\n", "each number from 1 to 2 once"},
            {"name,x\nMic 2,0\nMic 1,0.1\n", "numbers the rows out of order"},
            {"<MicArray>\n<pos x='0' y='0' z='0'/>\n<pos x='0' y='1'/></MicArray>",
             "line 3: The attribute z"},
            {"<MicArray>\n<pos x='0' y='0' z='0'/>\n<pos x='0' y='0.1' z='0'/>", "line 3"},
            {"<Array/>", "needs a <pos> element"}};
        for (const auto& [text, expectedMessage] : cases)
            VERIFY_THROWS_ERROR(expectedMessage, parseGeometry(text));
        VERIFY_THROWS_ERROR("in metres", ArrayGeometry(parseGeometry("1.7e308,0\n1.7e308,0\n")));
    }
};

REGISTER_TEST(LabelAndGeometryTest)

} // namespace micmend::test

#include "LabelAndGeometryTest.moc"
