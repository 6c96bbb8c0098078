#include "core/base/CsvReader.h"
#include "core/base/Files.h"
#include "core/dataset/DatasetLoader.h"
#include "core/dataset/SinsLabels.h"
#include "tests/support/TestUtils.h"

#include <QtEndian>
#include <numbers>

namespace micmend::test {

/// Raw SINS data with the real file names and lengths. The files are sparse, so only written samples use disk
/// space.
class SinsTest : public QObject {
    Q_OBJECT

    static constexpr double actualSampleRate = 15979;
    static constexpr qint64 headerBytes = 44;
    static constexpr qint64 frameBytes = 8;

    struct NodeFile {
        QString path;
        Index firstSample = 0; ///< index in the node's stream
        Index length = 0;
        double fileNameTime = 0;
    };

    QTemporaryDir m_directory;
    std::map<int, std::vector<NodeFile>> m_nodes;

    void createNode(int node)
    {
        writeAudio(m_directory.filePath("header.wav"), AudioBuffer(0, 4));
        QByteArray header = readFile(m_directory.filePath("header.wav"));
        QFile::remove(m_directory.filePath("header.wav"));
        const QDir directory(m_directory.filePath(QString("sins/audio/Node%1/audio").arg(node)));
        createDirectory(directory.path());
        Index first = 0;
        for (const CsvRow& row : readCsv(getSharedPath(QString("sins/Node%1-files.tsv").arg(node)))) {
            if (row.lineNumber == 1)
                continue;
            QDateTime fileNameTime =
                QDateTime::fromString(row.getCell(0).section('_', 1, 3), "yyyyMMdd_HHmmss_zzz");
            fileNameTime.setTimeSpec(Qt::UTC);
            const NodeFile& entry =
                m_nodes[node].emplace_back(NodeFile{directory.filePath(row.getCell(0)), first,
                                                    row.getCell(1).toLongLong(), toTimestamp(fileNameTime)});
            qToLittleEndian<quint32>(entry.length * frameBytes + headerBytes - 8, header.data() + 4);
            qToLittleEndian<quint32>(entry.length * frameBytes, header.data() + 40);
            QFile file(entry.path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(header) == headerBytes &&
                    file.resize(headerBytes + entry.length * frameBytes));
            first += entry.length;
        }
    }

    /// Returns the sample index of `node` at `time`, from a linear fit to the file-name timestamps within
    /// 1800 s. Independent of the code under test.
    Index estimateSampleIndex(int node, double time)
    {
        Eigen::Array2d sums{0, 0};
        for (const NodeFile& file : m_nodes[node]) {
            if (std::abs(file.fileNameTime - time) < 1800)
                sums += Eigen::Array2d(
                    static_cast<double>(file.firstSample) + (time - file.fileNameTime) * actualSampleRate, 1);
        }
        return std::llround(sums[0] / sums[1]);
    }

    void writeStream(int node, Index first, const Signal& signal)
    {
        for (const NodeFile& entry : m_nodes[node]) {
            const IndexRange overlap = IndexRange{first, first + signal.size()}.getIntersection(
                {entry.firstSample, entry.firstSample + entry.length});
            if (overlap.isEmpty())
                continue;
            const Eigen::Array<qint16, 4, Eigen::Dynamic> frames =
                (signal.segment(overlap.begin - first, overlap.getLength()) * 32767)
                    .cast<qint16>()
                    .transpose()
                    .replicate(4, 1);
            QFile file(entry.path);
            QVERIFY(file.open(QIODevice::ReadWrite) &&
                    file.seek(headerBytes + (overlap.begin - entry.firstSample) * frameBytes));
            file.write(reinterpret_cast<const char*>(frames.data()), overlap.getLength() * frameBytes);
        }
    }

    [[nodiscard]] Dataset openSinsDataset(Layout layout, const QList<int>& nodes = {},
                                          const QString& labels = {}) const
    {
        return openDataset({m_directory.filePath("sins"), layout, nodes, labels});
    }

private slots:
    void initTestCase()
    {
        REQUIRE_SHARED()
        for (const int node : {2, 4, 6, 8})
            createNode(node);
        writeFile(m_directory.filePath("sins/annotation/living_labels.csv"),
                  readFile(getSharedPath("sins/living_labels.csv")));
    }

    void testOpensFromAnySubdirectoryWithDcaseLabels()
    {
        const Dataset dataset = openSinsDataset(Layout::Distributed);
        QCOMPARE(dataset.classes,
                 QStringList({"absence", "cooking", "dishwashing", "eating", "other", "social_activity",
                              "vacuum_cleaner", "watching_tv", "working"}));
        QCOMPARE(dataset.nodes, QList<int>({2, 4, 6, 8}));
        QVERIFY(dataset.missingData.isEmpty() && dataset.clips.size() > 3000);
        QCOMPARE(dataset.clips.front().name, "2017-01-30 04:40:26");
        QCOMPARE(dataset.clips.front().openAudio()->getLength(), 160000);
        const Dataset singleNodeDataset =
            openDatasetWithDetectedLayout(m_directory.filePath("sins/audio/Node4/audio"));
        QCOMPARE(singleNodeDataset.layout, Layout::Array);
        QCOMPARE(singleNodeDataset.clips.front().label, "absence");
    }

    void testToneIsContinuousAcrossFiles()
    {
        const NodeFile& second = m_nodes[2][100];
        const Index length = Index{400} * 16000;
        constexpr double step = 2 * std::numbers::pi * 97 / actualSampleRate;
        writeStream(2, second.firstSample - length / 2,
                    (Eigen::ArrayXd::LinSpaced(length, 0, step * (length - 1)).sin() / 2).cast<float>());
        const Clip clip =
            openSinsDataset(Layout::Array, {2}).getSegmentAt(toDateTime(second.fileNameTime - 150));
        QVERIFY(clip.files.size() >= 10);
        const Signal tone = clip.openAudio()->readSamples({0, Index{300} * 16000}).col(3);
        const Index innerLength = tone.size() - 2;
        // A sinusoid satisfies this three-term recurrence; a skipped or repeated sample violates it.
        QVERIFY((tone.head(innerLength) + tone.tail(innerLength) -
                 static_cast<float>(2 * std::cos(step)) * tone.segment(1, innerLength))
                    .abs()
                    .maxCoeff() < 2e-4F);
        VERIFY_NEAR(computeRms(tone), 0.3536, 0.001);
    }

    void testEventAlignsWithLabeledClip()
    {
        // 25 s into "other;2017-01-30 08:29:11.868", nearly four hours into the streams.
        const double time = toTimestamp(QDateTime({2017, 1, 30}, {8, 29, 36, 868}, Qt::UTC));
        for (const int node : {2, 4, 6, 8})
            writeStream(node, estimateSampleIndex(node, time), Signal::Constant(100, 0.9F));
        const Dataset dataset = openSinsDataset(Layout::Distributed);
        const Clip& clip = *std::ranges::find(dataset.clips, QString("2017-01-30 08:29:31"), &Clip::name);
        QCOMPARE(clip.label, "other");
        QCOMPARE(clip.session, "sins/2017-01-30 08:29:11");
        const AudioBuffer samples = clip.openAudio()->readSamples({0, 160000});
        for (Index node = 0; node < 4; ++node) {
            Index peakIndex = 0;
            QVERIFY(samples.col(node).maxCoeff(&peakIndex) > 0.8F);
            VERIFY_NEAR(static_cast<double>(peakIndex) / actualSampleRate, 5.0, 0.3);
        }
    }

    void testLabelsParseSpreadsheetExports()
    {
        const QString path = m_directory.filePath("labels.csv");
        writeFile(path,
                  "\xEF\xBB\xBFSaved;01/30/2017 12:30:00;\r\nclass;start;stop\r\nWatching TV;30.01.2017 "
                  "5:00:00,5;30.01.2017 05:01:00\r\n"
                  "dont use;2017/01/30 05:01:00;2017-01-30T05:02:00\r\n");
        const Dataset dataset = openSinsDataset(Layout::Distributed, {}, path);
        QCOMPARE(dataset.clips.size(), 5U);
        QCOMPARE(dataset.classes, QStringList{"watching_tv"});
        writeFile(path, "other;01/02/2017 05:00:00;01/02/2017 05:01:00\n");
        VERIFY_THROWS_ERROR("line 1", openSinsDataset(Layout::Distributed, {}, path));
        writeFile(path, "Saved at 12:30\nother;5 am;2017-01-30 05:01:00\nother;2017-01-30 "
                        "05:01:00;2017-01-30 05:02:00\n");
        VERIFY_THROWS_ERROR("“5 am” is not a time", openSinsDataset(Layout::Distributed, {}, path));
        writeFile(path, "dont use;2017-01-30 05:00:00;2017-01-30 05:01:00\n");
        VERIFY_THROWS_ERROR("Every row", openSinsDataset(Layout::Distributed, {}, path));
        writeFile(path, "living;2017-01-30 05:00:00;2017-01-30 06:00:00\ncooking;2017-01-30 "
                        "05:10:00;2017-01-30 05:20:00\n");
        VERIFY_THROWS_ERROR("living_labels.csv", openSinsDataset(Layout::Distributed, {}, path));
    }

    /// 02:30 on 26 March 2017 did not exist in Belgium.
    void testLabelParsingIsIndependentOfFormatLocaleAndTimeZone()
    {
        const auto parseLabels = [&](const QByteArray& text) {
            writeFile(m_directory.filePath("labels.csv"), text);
            QStringList lines;
            for (const auto& [label, start, end] : readSinsLabels(m_directory.filePath("labels.csv")))
                lines << QString("%1 %2 %3").arg(label, formatTimestamp(start)).arg(end - start);
            return lines;
        };
        const auto restoreGuard = qScopeGuard([zone = qgetenv("TZ")] {
            qputenv("TZ", zone);
            QLocale::setDefault(QLocale::system());
        });
        qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
        QLocale::setDefault(QLocale::German);
        for (const QByteArray text :
             {"other;2017-03-26 02:30:00;2017-03-26 14:00:00.5",
              "Saved at 12:30\nStop,Start,Class\n2017-03-26T14:00:00.5,2017-03-26T02:30:00,Other",
              "#\tClass\tFrom\tTo\n1\tother\t26/03/2017 02:30:00\t26/03/2017 14:00:00,5",
              "other,3/26/2017 2:30:00 AM,\"3/26/2017, 2:00:00.5 pm\"",
              "other;26-Mar-2017 02:30:00.000;26 MAR 2017 14:00:00.500"})
            QCOMPARE(parseLabels(text), QStringList{"other 2017-03-26 02:30:00 41400.5"});
        VERIFY_THROWS_ERROR("could come first", parseLabels("other;1/2/2017 5:00:00;1/2/2017 6:00:00"));
        VERIFY_THROWS_ERROR("line 2: “30.01.2017 08:29” is not",
                            parseLabels("Class;Start;Stop\nother;30.01.2017 08:29;30.01.2017 08:31:00"));
        VERIFY_THROWS_ERROR(
            "line 2: A row needs",
            parseLabels(
                "other;2017-01-30 5:00:00;2017-01-30 6:00:00\nother;2017-01-30 8:00:00;2017-01-30 7:00:00"));
    }

    void testMissingFileCreatesGapWithoutTimeShift()
    {
        const std::size_t before = openSinsDataset(Layout::Distributed).clips.size();
        QVERIFY(QFile::remove(m_nodes[6][200].path));
        const Dataset dataset = openSinsDataset(Layout::Distributed);
        VERIFY_CONTAINS(dataset.missingData.join('|'), "Node6 2017-01-30 08:04");
        QVERIFY(IndexRange({6, 9}).containsIndex(static_cast<Index>(before - dataset.clips.size())));
        VERIFY_THROWS_ERROR("Nothing was recorded",
                            dataset.getSegmentAt(toDateTime(m_nodes[6][200].fileNameTime + 20)));
        testEventAlignsWithLabeledClip();
    }
};

REGISTER_TEST(SinsTest)

} // namespace micmend::test

#include "SinsTest.moc"
