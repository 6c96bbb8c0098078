#include "core/base/Files.h"
#include "tests/support/TestUtils.h"

#include <utility>

namespace micmend::test {

class LocalizationTest : public QObject {
    Q_OBJECT

private slots:
    void testErrorsAndReportsAreTranslatedToGermanAndJapanese()
    {
        const QTemporaryDir directory;
        for (const auto& [language, expectedMessage] :
             {std::pair("de", "existiert nicht"), std::pair("ja", "存在しません")}) {
            VERIFY_CONTAINS(
                runProgram("micmend-cli", {"info", "absent.wav", "--language", language}).standardError,
                expectedMessage);
            const QString report = directory.filePath(language + QString(".html"));
            QCOMPARE(runProgram("micmend",
                                {"--language", language, "--iterations", "2", "--export", "report=" + report})
                         .exitCode,
                     0);
            QVERIFY(readFile(report).contains(QByteArray("lang=\"") + language) &&
                    !readFile(report).contains("trained on"));
        }
    }
};

REGISTER_TEST(LocalizationTest)

} // namespace micmend::test

#include "LocalizationTest.moc"
