#include "app/gui/tutorial/Lesson.h"
#include "app/gui/tutorial/LessonText.h"
#include "core/base/Files.h"
#include "tests/support/TestUtils.h"

#include <QDir>
#include <QRegularExpression>

namespace micmend::test {

/// The lesson file format and the placeholders of its texts.
class LessonFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_path = m_directory.filePath("lesson.mmlesson");

    static QStringList findPlaceholders(const QString& text)
    {
        QStringList names;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(\{\w+\})").globalMatch(text))
            names.append(match.captured());
        names.sort();
        names.removeDuplicates();
        return names;
    }

    static bool areStepsEqual(const LessonStep& first, const LessonStep& second)
    {
        const auto getFields = [](const LessonStep& step) {
            return std::tie(step.text, step.question, step.choices, step.highlight, step.namedIteration,
                            step.stage, step.state.iteration, step.state.source, step.state.dataset,
                            step.state.settings, step.state.view, step.state.viewport);
        };
        return getFields(first) == getFields(second);
    }

private slots:
    void testFormatVersion1Loads()
    {
        const QDir directory(SOURCE_DIRECTORY "/tests/data/lesson");
        const Lesson lesson = loadLesson(directory.filePath("version-1.mmlesson"));
        QCOMPARE(lesson.title.getText(), "Zero start");
        QCOMPARE(lesson.nextPath, directory.filePath("part-2.mmlesson"));
        QCOMPARE(lesson.steps.size(), 2U);
        const LessonStep& first = lesson.steps[0];
        QVERIFY(first.state.source.clipName == "ex30_2" && first.namedIteration == NamedIteration::Best &&
                first.state.view == ViewState() && first.choices.at(1).getText() == "Contrast");
        const LessonStep& second = lesson.steps[1];
        QCOMPARE(second.state.source.files, QStringList{directory.filePath("audio/take.wav")});
        QCOMPARE(second.state.settings.faults, Faults{parseSimulatedFault("dead:3")});
        QVERIFY(second.state.settings.recovery ==
                RecoveryRequest({.initialization = Initialization::Zero, .iterations = 5}));
        QVERIFY(!second.namedIteration && second.state.iteration == 2 &&
                second.stage == IterationCursor::Stage::ForwardPass);
        QVERIFY(second.state.view.levels == LevelSettings({ValueRange{-60, -20}, 1.5}));
    }

    void testSavedLessonLoadsUnchanged()
    {
        for (const QString& path : getBundledLessonPaths()
                                       << SOURCE_DIRECTORY "/tests/data/lesson/version-1.mmlesson") {
            const Lesson lesson = loadLesson(path);
            saveLesson(lesson, m_path);
            const Lesson copy = loadLesson(m_path);
            QVERIFY(copy.title == lesson.title);
            QCOMPARE(QFileInfo(copy.nextPath).fileName(), QFileInfo(lesson.nextPath).fileName());
            QVERIFY2(std::ranges::equal(copy.steps, lesson.steps, areStepsEqual), qPrintable(path));
        }
    }

    void testInvalidLessonIsRejectedWithStepAndField()
    {
        const QByteArray prefix = R"({"format": "micmend-lesson", "format_version": 1,)"
                                  R"("state": {"recording": {"clip": "a"}}, "steps": )";
        const QByteArray longText = '"' + QByteArray(601, 'a') + '"';
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"[]", "“steps” has 0 entries"},
            {R"([{}, {"run": "script.py"}])", "Step 2: Field “run” is unknown"},
            {R"([{"state": {"view": {"enlarge": true}}}])", "“state.view.enlarge” is unknown"},
            {R"([{"state": {"runs": []}}])", "“state.runs” is unknown"},
            {R"([{"state": {"view": {"enlarged": "yes"}}}])", "expected a value such as false"},
            {R"([{"state": {"recording": {"clip": ""}}}])", "neither a clip nor files"},
            {R"([{"iteration": "first"}])", "“first” is not one of: best, stop, last"},
            {R"([{"question": 7}])", "“question” is not a text"},
            {R"([{"text": )" + longText + "}]", "at most 600 characters"},
            {"[", "Invalid JSON"}};
        for (const auto& [steps, expectedMessage] : cases) {
            writeFile(m_path, prefix + steps + '}');
            VERIFY_THROWS_ERROR(expectedMessage, loadLesson(m_path));
        }
        writeFile(m_path, R"({"format": "micmend-lesson", "format_version": 2})");
        VERIFY_THROWS_ERROR("version", loadLesson(m_path));
        VERIFY_THROWS_ERROR("“steps” has 0 entries", saveLesson({}, m_path));
        QVERIFY(readFile(m_path).contains(R"("format_version": 2)"));
    }

    void testBundledLessonsAreTranslatedAndLinked()
    {
        const QStringList paths = getBundledLessonPaths();
        QCOMPARE(paths.size(), bundledLessonCount);
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const Lesson lesson = loadLesson(paths[index]);
            QCOMPARE(lesson.nextPath, paths.value(index + 1));
            std::vector texts{lesson.title};
            for (const LessonStep& step : lesson.steps) {
                texts.push_back(step.text);
                texts.append_range(step.choices);
                if (!step.question.translations.isEmpty())
                    texts.push_back(step.question);
            }
            for (const LocalizedText& text : texts) {
                QCOMPARE(text.translations.keys(), QStringList({"de", "en", "ja"}));
                for (const QString& translation : text.translations)
                    QCOMPARE(findPlaceholders(translation), findPlaceholders(text.getText()));
            }
        }
    }

    void testPlaceholdersAreSubstitutedOnce()
    {
        QCOMPARE(substituteValues("{a} {b} {c} {{a}} %1", {{"a", "{b}"}, {"b", "2"}}), "{b} 2 {c} {{b}} %1");
    }
};

REGISTER_TEST(LessonFileTest)

} // namespace micmend::test

#include "LessonFileTest.moc"
