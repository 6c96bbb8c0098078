#include "core/base/Files.h"
#include "core/dataset/ClassMap.h"
#include "core/dataset/Manifest.h"
#include "core/dataset/SinsLabels.h"
#include "core/faults/LabelTable.h"
#include "core/spatial/GeometryFile.h"
#include "tests/support/TestUtils.h"

#include <QStringEncoder>

#include <numeric>

namespace micmend::test {

/// A property of every text format: reordered columns, other separators, letter case, title rows, line ends,
/// quoting and encodings give the clean file's result, or an error that names the file and a cause.
class TextFormatTest : public QObject {
    Q_OBJECT

    using Table = std::vector<QStringList>;

    struct Format {
        Table table;
        bool hasHeader = true;

        /// Parses the file at the path, and returns the result as text in lowercase.
        std::function<QString(const QString&)> describeResult;
    };

    struct Variant {
        QByteArray bytes;

        /// False if it has neither headings nor the documented column order, or has spaces as separators.
        bool mustLoad = true;
    };

    QTemporaryDir m_directory;

    static QString describeFaults(const QString& path)
    {
        QStringList lines;
        for (const Fault& fault : loadFaultLabels(path))
            lines.append(formatFault(fault) + (fault.isSimulated ? " simulated " : " marked ") + fault.note);
        return lines.join('\n').toLower();
    }

    static QString describePositions(const QString& path)
    {
        QStringList coordinates;
        for (const Eigen::Matrix3Xd positions = readMicrophonePositions(path);
             const double value : positions.reshaped())
            coordinates.append(QString::number(value));
        return coordinates.join(' ');
    }

    static QString describeIntervals(const QString& path)
    {
        QStringList lines;
        for (const SinsInterval& interval : readSinsLabels(path))
            lines.append(interval.label + formatTimestamp(interval.start) + formatTimestamp(interval.end));
        return lines.join('\n');
    }

    [[nodiscard]] QString describeManifest(const QString& path) const
    {
        QStringList lines;
        for (const ManifestEntry& file :
             readManifest(path, DirectoryListing(m_directory.filePath("audio")), {}).files)
            lines.append(
                QStringList{file.path, file.label, file.session, QString::number(file.fold)}.join(' '));
        return lines.join('\n').toLower();
    }

    [[nodiscard]] std::map<QString, Format> getFormats() const
    {
        const Table manifest{{"file", "duration", "label", "session_id", "fold"},
                             {"a.wav", "2.5", "pump", "s1", "1"},
                             {"b.wav", "2.5", "valve", "s1", "2"},
                             {"c.wav", "3.5", "pump", "s2", "1"},
                             {"d.wav", "3.5", "valve", "s3", "2"}};
        return {
            {"audacity",
             {{{"1.0", "2.5", "channel 2 simulated hum,frequency=60: a, b"},
               {"3.25", "4.0", "mic 1; loose"},
               {"5.0", "6.0", "3"}},
              false,
              describeFaults}},
            {"fault-table",
             {{{"channel", "start", "duration", "note"},
               {"1", "2.0", "3.0", "hum"},
               {"3", "4.0", "0.5", "2 clicks"}},
              true,
              describeFaults}},
            {"raven",
             {{{"Selection", "View", "Channel", "Begin Time (s)", "End Time (s)", "Low Freq (Hz)",
                "Annotation"},
               {"1", "Waveform 1", "2", "2.0", "3.0", "0.0", "dead"},
               {"1", "Spectrogram 1", "2", "2.0", "3.0", "0.0", "dead"},
               {"2", "Spectrogram 1", "4", "3.5", "3.75", "50.0", "failed (hum)"}},
              true,
              describeFaults}},
            {"geometry",
             {{{"channel", "PosX", "PosY", "z (mm)", "Gain"},
               {"3", "0.03", "-0.02", "0", "1"},
               {"1", "-0.03", "0.02", "5", "1"},
               {"2", "0.01", "0.04", "0", "0.5"}},
              true,
              describePositions}},
            {"manifest", {manifest, true, [this](const QString& path) { return describeManifest(path); }}},
            {"sins-labels",
             {{{"Class", "Start time", "Stop time", "Room"},
               {"cooking", "2017-01-30 05:00:00.5", "2017-01-30 05:10:00", "living"},
               {"watching tv", "2017-01-30 05:10:01", "2017-01-30 05:20:00", "living"}},
              true,
              describeIntervals}}};
    }

    static QString formatCell(QString cell, QChar separator, bool hasDecimalComma, bool isAlwaysQuoted)
    {
        if (hasDecimalComma && cell.toDouble() != 0)
            cell.replace('.', ',');
        return separator != ' ' && (isAlwaysQuoted || cell.contains(separator)) ? '"' + cell + '"' : cell;
    }

    static QByteArray encodeLines(const QStringList& lines, RandomGenerator& random)
    {
        const QString lineEnd = random.drawElement(QStringList{"\n", "\r\n", "\r", "\n\n"});
        const QString text = lines.join(lineEnd) + (random.drawBernoulli(0.5) ? lineEnd : "");
        const QString cased = random.drawElement(QStringList{text, text.toUpper(), text.toLower()});
        if (random.drawBernoulli(0.6))
            return cased.toUtf8();
        return QStringEncoder(random.drawBernoulli(0.5) ? QStringEncoder::Utf8 : QStringEncoder::Utf16LE,
                              QStringEncoder::Flag::WriteBom)
            .encode(cased);
    }

    static Variant generateVariant(const Format& format, RandomGenerator& random)
    {
        std::vector<qsizetype> order(format.table.front().size());
        std::iota(order.begin(), order.end(), 0);
        const bool isReordered = random.drawBernoulli(0.5);
        if (isReordered)
            random.shuffleList(order);
        const QChar separator = random.drawElement(std::vector<QChar>{'\t', ';', ',', '|', ' '});
        const bool hasDecimalComma = random.drawBernoulli(0.3);
        const bool isAlwaysQuoted = random.drawBernoulli(0.2);
        QStringList lines =
            random.drawElement(std::vector<QStringList>{{},
                                                        {},
                                                        {"Field notes"},
                                                        {"# Exported by A. Tester", ""},
                                                        {"Site B, east wall"},
                                                        {QString("Notes") + QString(3, separator)}});
        for (const QStringList& row : format.table) {
            QStringList cells;
            for (const qsizetype column : order)
                cells.append(formatCell(row[column], separator, hasDecimalComma, isAlwaysQuoted));
            lines.append(cells.join(separator));
        }
        return {encodeLines(lines, random), separator != ' ' && (format.hasHeader || !isReordered)};
    }

private slots:
    void initTestCase()
    {
        for (const QString name : {"a", "b", "c", "d"})
            writeFile(m_directory.filePath("audio/" + name + ".wav"), "never opened");
    }

    void testVariantsMatchCleanTableOrNameCause_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& [name, format] : getFormats())
            QTest::newRow(qPrintable(name)) << name;
    }

    void testVariantsMatchCleanTableOrNameCause()
    {
        QFETCH(QString, name);
        const Format format = getFormats().at(name);
        const QString path = m_directory.filePath("table.txt");
        QStringList lines;
        for (const QStringList& row : format.table)
            lines.append(row.join('\t'));
        writeFile(path, lines.join('\n').toUtf8());
        const QString expected = format.describeResult(path);
        QVERIFY(expected.size() > 20);

        RandomGenerator random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const Variant variant = generateVariant(format, random);
            QFile file(path); // an atomic save would synchronize the disk in every trial
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(variant.bytes) > 0 && file.flush());
            const QByteArray input =
                QByteArray(variant.bytes).replace('\0', "").toPercentEncoding(" ,;|\":()");
            try {
                const QString actual = format.describeResult(path);
                QVERIFY2(actual == expected, input + " gives " + actual.toUtf8());
            } catch (const Error& error) {
                const QString message = getExceptionMessage(error);
                QVERIFY2(!variant.mustLoad && message.contains(path), input + " gives " + message.toUtf8());
            }
        }
    }

    void testClassMappingVariantsMatchOrNameCause()
    {
        const auto mapClasses = [](const QString& text) {
            Dataset dataset;
            dataset.classes = {"fan", "pump"};
            ClassMap classMap;
            addClassMapping(classMap, text);
            return applyClassMap(dataset, classMap).classes;
        };
        for (const QString text : {"pump=motor", " pump = motor ", "pump=motor\r\n", "pump\t=\tmotor\n"})
            QCOMPARE(mapClasses(text), QStringList({"fan", "motor"}));
        for (const QString text : {"pump:motor", "pump,motor", "pump\tmotor", "pump->motor"})
            VERIFY_THROWS_ERROR("expected FROM=TO", mapClasses(text));
        for (const QString text : {"motor=pump", "PUMP=motor", "pump=motor,fan=air", "Classes\npump=motor"})
            VERIFY_THROWS_ERROR("the data set's classes are [fan, pump]", mapClasses(text));
    }
};

REGISTER_TEST(TextFormatTest)

} // namespace micmend::test

#include "TextFormatTest.moc"
