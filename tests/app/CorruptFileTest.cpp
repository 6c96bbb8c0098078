#include "core/base/Files.h"
#include "core/faults/LabelTable.h"
#include "tests/support/ParserRegistry.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

/// Verifies that each parser either reads a corrupt file or throws Error. MICMEND_DAMAGE_ROUNDS sets the
/// number of mutations per file (at least 200).
class CorruptFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_path = m_directory.filePath("damaged");

    /// Applies one random mutation within the first 6000 bytes, where every format has its header.
    static QByteArray corruptBytes(QByteArray bytes, RandomGenerator& random)
    {
        static const QByteArrayList tokens{"0", "-1", "99999999999", "1e999", "null",
                                           "[", "\"", "\n",          ",",     "\xff"};
        const qsizetype offset = random.drawIndex(std::min<qsizetype>(bytes.size(), 6000));
        const QByteArray& token = random.drawElement(tokens);
        switch (random.drawIndex(4)) {
        case 0:
            return bytes.first(offset);
        case 1:
            return bytes.remove(offset, 1 + random.drawIndex(12));
        case 2:
            return bytes.insert(offset, token);
        default:
            return bytes.replace(offset, token.size(), token);
        }
    }

    void verifyParserHandlesCorruption(const QByteArray& validBytes, const FileParser& parser)
    {
        writeFile(m_path, validBytes);
        parser(m_path);
        RandomGenerator random(1);
        int rejectedCount = 0;
        for (int trial = std::max(200, qEnvironmentVariableIntValue("MICMEND_DAMAGE_ROUNDS")); trial > 0;
             --trial) {
            QFile file(m_path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(corruptBytes(validBytes, random)) >= 0 &&
                    file.flush());
            try {
                parser(m_path);
            } catch (const Error& error) {
                QVERIFY(!getExceptionMessage(error).isEmpty());
                ++rejectedCount;
            }
        }
        QVERIFY(rejectedCount > 0);
    }

private slots:
    void testEveryParserHandlesCorruptInput_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& [name, parser] : getParsers())
            QTest::newRow(qPrintable(name)) << name;
    }

    void testEveryParserHandlesCorruptInput()
    {
        QFETCH(QString, name);
        const FileParser& parser = getParsers().at(name);
        const QFileInfoList files = QDir(SOURCE_DIRECTORY "/tests/data/" + name).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            if (file.fileName().startsWith("found-"))
                VERIFY_THROWS_ERROR(file.fileName(), parser(file.filePath()));
            else
                verifyParserHandlesCorruption(readFile(file.filePath()), parser);
        }
    }

    void testStudyFormatVersion1Loads()
    {
        const StudyResult study = loadStudy(SOURCE_DIRECTORY "/tests/data/study/version-1.mmstudy");
        QCOMPARE(study.header.request.faults, Faults{parseSimulatedFault("dead:2")});
        QVERIFY(!study.clipResults.empty());
        QCOMPARE(study.getScoredResults().size(), study.clipResults.size());
    }

    void testOversizedInputIsRejected()
    {
        writeFile(m_path, QByteArray(100'000, '['));
        QVERIFY_THROWS_EXCEPTION(Error, loadWorkspace(m_path));
        QVERIFY(QFile::resize(m_path, 3'000'000'000));
        for (const FileParser& parser : std::array<FileParser, 3>{loadModel, loadWorkspace, loadFaultLabels})
            VERIFY_THROWS_ERROR("the limit is", parser(m_path));
    }
};

REGISTER_TEST(CorruptFileTest)

} // namespace micmend::test

#include "CorruptFileTest.moc"
