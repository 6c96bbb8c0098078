#include "app/gui/state/Workspace.h"
#include "core/base/Files.h"
#include "core/export/CsvWriter.h"
#include "core/export/HtmlReport.h"
#include "core/faults/AudacityLabels.h"
#include "core/faults/FaultParameterInfo.h"
#include "core/faults/LabelTable.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

/// Serialization of workspaces, Audacity labels, CSV tables and HTML reports.
class WorkspaceTest : public QObject {
    Q_OBJECT

    static Faults generateRandomFaults(RandomGenerator& random)
    {
        const QStringList notes{"", "ground loop, 1.5 m", "=1+1", "<b>x</b> \"風\"",
                                "channel 9: 50 Hz; a, b"};
        Faults faults(1 + random.drawIndex(5));
        double start = 0;
        for (Fault& fault : faults) {
            start += 0.125 * static_cast<double>(1 + random.drawIndex(40));
            fault = {static_cast<int>(random.drawIndex(64)),
                     start,
                     start + 1.5,
                     std::nullopt,
                     false,
                     random.drawElement(notes)};
            if (random.drawBernoulli(0.3))
                continue;
            fault.kind = random.drawElement(getEnumValues<FaultKind>());
            fault.isSimulated = random.drawBernoulli(0.5);
            if (random.drawBernoulli(0.5))
                fault.parameters = resolveParameters(fault);
        }
        return faults;
    }

private slots:
    void testWorkspaceRoundTripsAfterDirectoryMove()
    {
        RandomGenerator random(1);
        for (int trial = 0; trial < 30; ++trial) {
            const QTemporaryDir root;
            Workspace saved;
            saved.source.files = QStringList{root.filePath("a/take 1/風.wav")};
            saved.settings = {generateRandomFaults(random),
                              random.drawUint64(),
                              Layout::Array,
                              {Method::Autoencoder, Initialization::Zero, 7,
                               StoppingRule{StoppingRule::Kind::Threshold, 0.25},
                               root.filePath("a/m.safetensors")},
                              "cnn",
                              {{1, FaultKind::Hum, random.drawUniform(), 2, "50 Hz"}},
                              true,
                              root.filePath("a/array.csv")};
            saved.settings.faults.front().ranges = {{3, 5}, {Index{1} << 33, Index{1} << 34}};
            saved.settings.faults.front().algorithm = "declip";
            saved.settings.repairValues = {{"order", random.drawUniform()}};
            saved.annotations = {{"other.wav",
                                  {root.filePath("a/other.wav")},
                                  filterMarkedFaults(generateRandomFaults(random)),
                                  {}}};
            saved.view = {.tab = Tab::Study,
                          .channel = 3,
                          .comparisonMode = static_cast<ComparisonMode>(random.drawIndex(7)),
                          .hidesGroundTruth = true,
                          .region = TimeFrequencyRegion{{1, random.drawUniform(2, 3)}, {4, 9}},
                          .reference = ComparisonReference{{Method::Masked}, 1}};
            saved.viewport = {{random.drawUniform(), 5}, {0, 20}};
            saved.iteration = static_cast<int>(random.drawIndex(30));
            createDirectory(root.filePath("a/work"));
            saveWorkspace(saved, root.filePath("a/work/day.mmwork"));
            QVERIFY(!readFile(root.filePath("a/work/day.mmwork")).contains(root.path().toUtf8()));

            QVERIFY(QDir(root.path()).rename("a", "b"));
            saved.transformPaths(
                [&](QString& path) { path.replace(root.filePath("a"), root.filePath("b")); });
            const Workspace loaded = loadWorkspace(root.filePath("b/work/day.mmwork"));
            QVERIFY(loaded.source == saved.source && loaded.settings == saved.settings &&
                    loaded.annotations == saved.annotations);
            QVERIFY(loaded.view == saved.view && loaded.viewport == saved.viewport &&
                    loaded.iteration == saved.iteration);
        }
    }

    void testFormatVersion1Loads()
    {
        const Workspace stored = loadWorkspace(SOURCE_DIRECTORY "/tests/data/workspace/version-1.mmwork");
        QCOMPARE(stored.source.files, QStringList{SOURCE_DIRECTORY "/tests/data/workspace/audio/day.wav"});
        QCOMPARE(stored.settings.faults,
                 Faults({{1, 31, 35, std::nullopt, false, "ground loop"},
                         {.channel = 3, .kind = FaultKind::Dead, .isSimulated = true}}));
        QVERIFY(stored.settings.rejectedFindings.size() == 1 && stored.annotations.size() == 1 &&
                stored.view.reference && stored.iteration == 7);
        QVERIFY(stored.runs.size() == 1 && stored.runs[0].isPinned && stored.runs[0].result.isComplete());
    }

    void testFormatVersion1MigratesToVersion2()
    {
        const QTemporaryDir directory;
        const Workspace stored = loadWorkspace(SOURCE_DIRECTORY "/tests/data/workspace/version-1.mmwork");
        saveWorkspace(stored, directory.filePath("new.mmwork"));
        VERIFY_CONTAINS(readFile(directory.filePath("new.mmwork")), "\"format_version\":2");
        const Workspace migrated = loadWorkspace(directory.filePath("new.mmwork"));
        QVERIFY(migrated.settings == stored.settings && migrated.annotations == stored.annotations &&
                migrated.view == stored.view && migrated.source == stored.source);
        QCOMPARE(migrated.runs.at(0).result.header.request.faults, Faults{parseSimulatedFault("dead:1")});
    }

    void testFormatVersion2Loads()
    {
        const Workspace stored = loadWorkspace(SOURCE_DIRECTORY "/tests/data/workspace/version-2.mmwork");
        const Fault marked{.channel = 1,
                           .start = 31,
                           .end = 35,
                           .kind = FaultKind::Clip,
                           .note = "door slam",
                           .ranges = {{496000, 496012}, {500000, 500040}},
                           .algorithm = "none"};
        QCOMPARE(stored.settings.faults, Faults({marked, parseSimulatedFault("hum:4,level=0,frequency=60")}));
        QCOMPARE(stored.annotations.at(0).faults, Faults{marked});
    }

    void testCorruptOrNewerWorkspaceReportsCause()
    {
        const QTemporaryDir directory;
        const QByteArray validBytes = readFile(SOURCE_DIRECTORY "/tests/data/workspace/version-1.mmwork");
        const auto loadFromText = [&](const QByteArray& text) {
            writeFile(directory.filePath("x.mmwork"), text);
            return loadWorkspace(directory.filePath("x.mmwork"));
        };
        VERIFY_THROWS_ERROR("Invalid JSON at byte", loadFromText(validBytes.first(validBytes.size() / 2)));
        VERIFY_THROWS_ERROR(
            "newer MicMend",
            loadFromText(QByteArray(validBytes).replace("\"format_version\": 1", "\"format_version\": 3")));
        VERIFY_THROWS_ERROR("not a MicMend workspace", loadFromText("{}"));
        VERIFY_THROWS_ERROR("is not a span", loadFromText(QByteArray(validBytes).replace("2@31-35", "two")));
    }

    void testRelocationUpdatesSiblingPaths()
    {
        const QTemporaryDir root;
        for (const char* name : {"new/renamed.wav", "new/two.wav"})
            writeFile(root.filePath(name), "x");
        Workspace workspace;
        workspace.source.files = QStringList{root.filePath("old/one.wav")};
        workspace.annotations = {{"one.wav", workspace.source.files, {}, {}},
                                 {"two.wav", {root.filePath("old/two.wav")}, {}, {}},
                                 {"three.wav", {root.filePath("old/three.wav")}, {}, {}}};
        QCOMPARE(workspace.findMissingPath(), root.filePath("old/one.wav"));
        workspace.relocatePath(workspace.findMissingPath(), root.filePath("new/renamed.wav"));
        QVERIFY(workspace.findMissingPath().isEmpty() && workspace.annotations[0].title == "renamed.wav");
        QCOMPARE(workspace.annotations[1].files.first(), root.filePath("new/two.wav"));
        QCOMPARE(workspace.annotations[2].files.first(), root.filePath("old/three.wav"));
    }

    void testAudacityLabelsRoundTrip()
    {
        const QTemporaryDir directory;
        RandomGenerator random(2);
        for (int trial = 0; trial < 50; ++trial) {
            const Faults faults = generateRandomFaults(random);
            saveAudacityLabels(faults, 100, directory.filePath("labels.txt"));
            QCOMPARE(loadFaultLabels(directory.filePath("labels.txt")), faults);
        }
    }

    void testInjectedFaultLabelsLoadAsMarkedFaults()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("damaged.wav.labels.txt");
        saveAudacityLabels(
            {parseSimulatedFault("dc-offset:2@1-2"), parseSimulatedFault("duplicate:3@3-4,source=2")}, 10,
            path);
        VERIFY_CONTAINS(readFile(path), "channel 2 simulated dc-offset\n");
        QCOMPARE(loadFaultLabels(path),
                 Faults({parseMarkedFault("dc-offset:2@1-2"), parseMarkedFault("duplicate:3@3-4,source=2")}));
        writeFile(path, "1\t2\tchannel 2 failed (cable): loose\n");
        QCOMPARE(loadFaultLabels(path), Faults({{1, 1, 2, std::nullopt, false, "failed (cable): loose"}}));
    }

    void testAudacityLabelsParseFormatVariants()
    {
        const QTemporaryDir directory;
        const auto loadFromText = [&](const QByteArray& text) {
            writeFile(directory.filePath("labels.txt"), text);
            return loadFaultLabels(directory.filePath("labels.txt"));
        };
        const Faults expected{{1, 1.5, 3, std::nullopt, false, "hum"}};
        for (const QByteArray text : {"1.500000\t3.000000\tchannel 2 hum\n\\\t40.0\t300.0\n",
                                      "\xef\xbb\xbf"
                                      "1,5\t3,0\tCh2: hum\r\n\r\n",
                                      "Start;End;Label\n1,5;3;\"mic #2 - hum\"", "1.5,3,2 hum"})
            QCOMPARE(loadFromText(text), expected);
        VERIFY_THROWS_ERROR("line 2: “50 Hz hum” names no channel",
                            loadFromText("0\t1\tch 1\n1\t2\t50 Hz hum\n"));
        VERIFY_THROWS_ERROR("several channels", loadFromText("1\t2\tch 1 and 3\n"));
        VERIFY_THROWS_ERROR("a later end", loadFromText("1\t1\tch 1\n"));
        VERIFY_THROWS_ERROR("a later end", loadFromText("this is no label file"));
    }

    void testUserTextIsEscapedInCsvAndHtml()
    {
        const QTemporaryDir directory;
        saveCsv({{"Class", "MSE (dB²)"}, {"=1+1", "-2.5"}, {"a, \"b\"", ""}, {"@x", "+3"}},
                directory.filePath("t.csv"));
        QCOMPARE(readFile(directory.filePath("t.csv")),
                 "\xef\xbb\xbf"
                 "Class,MSE (dB²)\r\n'=1+1,-2.5\r\n\"a, \"\"b\"\"\",\r\n'@x,+3\r\n");
        HtmlReport report("<b>x</b> %2");
        report.addTable({{"<i>"}, {"<script>%1"}});
        report.addImage("png", 10, "\"><u>");
        report.saveToFile(directory.filePath("r.html"), "en");
        const QString html = readFile(directory.filePath("r.html"));
        QVERIFY(!html.contains(QRegularExpression("<(b|i|u|script)>")) &&
                html.contains("<h1>&lt;b&gt;x&lt;/b&gt; %2</h1>"));
    }
};

REGISTER_TEST(WorkspaceTest)

} // namespace micmend::test

#include "WorkspaceTest.moc"
