#include "app/gui/tutorial/LessonEditor.h"
#include "core/base/CsvReader.h"
#include "tests/app/GuiDriver.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

namespace micmend::test {

/// End-to-end workflow: a lecturer records a lesson and hands it out, and a student answers it.
class LessonEditorTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    /// Adds the current view with Ctrl+L, and types `text` into the field that then has the focus.
    static void recordStep(GuiDriver& driver, const QString& text, const QString& question)
    {
        driver.pressKey(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(driver.findWidget<LessonEditor>().focusWidget(), text);
        driver.typeText("editorQuestion", question);
    }

    static void closeEditor(GuiDriver& driver)
    {
        driver.clickWidget("editorClose");
        driver.getWindow().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.getWindow()));
    }

    QString writeLesson(const QByteArray& state)
    {
        const QString path = m_directory.filePath("written.mmlesson");
        writeFile(path, R"({"format": "micmend-lesson", "format_version": 1, "steps": [{"text": "{mse}",
                            "state": )" +
                            state + "}]}");
        return path;
    }

private slots:
    void testRecordedLessonReplaysViewsAndExportsAnswers()
    {
        const QString path = m_directory.filePath("mine.mmlesson");
        std::vector<Workspace> recordedStates;
        {
            GuiDriver lecturer;
            lecturer.openDemo();
            lecturer.pressKey(Qt::Key_F11);
            lecturer.pressKey(Qt::Key_T);
            lecturer.pressKey(Qt::Key_Plus);
            lecturer.pressKey(Qt::Key_Period);
            recordedStates.push_back(lecturer.appState.createWorkspace());
            recordStep(lecturer, "<b>Hidden</b> at {iteration}", "=1+1 <i>Stop here?</i>");
            auto& choices = lecturer.findWidget<QPlainTextEdit>("editorChoices");
            QTest::keyClicks(&choices, "Now");
            QTest::keyClick(&choices, Qt::Key_Return);
            QTest::keyClicks(&choices, "Later");
            closeEditor(lecturer);

            lecturer.pressKey(Qt::Key_T);
            lecturer.selectComboItem("clipPicker", "ex2_1");
            QCOMPARE(lecturer.appState.document.getState().loadedRecording->title, "ex2_1");
            lecturer.selectComboItem("start", "Zero");
            lecturer.selectComboItem("map", "Stages");
            recordedStates.push_back(lecturer.appState.createWorkspace());
            recordStep(lecturer, "Unwanted", "");
            lecturer.clickWidget("editorRemove");
            lecturer.clickWidget("editorAdd");
            QTest::keyClicks(lecturer.findWidget<LessonEditor>().focusWidget(), "The error is {mse}.");
            lecturer.typeText("editorQuestion", "Why?");
            lecturer.clickWidget("editorUp");
            QCOMPARE(lecturer.findWidget<QListWidget>("editorSteps").item(0)->text(),
                     "1. The error is {mse}.");
            lecturer.clickWidget("editorDown");
            lecturer.typeText("editorTitle", "Week 3");
            lecturer.runWithDialogAnswers({"Cancel"}, [&] { QVERIFY(!lecturer.getWindow().close()); });
            lecturer.runWithDialogAnswers({path}, [&] { lecturer.clickWidget("editorSave"); });
            VERIFY_CONTAINS(lecturer.findWidget<QLabel>("editorStatus").text(), "needs only this file");
            if (const QString pictures = qEnvironmentVariable("MICMEND_PICTURES"); !pictures.isEmpty())
                lecturer.findWidget<LessonEditor>().grab().save(pictures + "/lesson-editor.png");
        }

        GuiDriver student;
        student.openDemo();
        student.dropFiles({path});
        const auto verifyState = [&](const Workspace& expected) {
            QVERIFY(student.appState.document.getState().loadedRecording->locator == expected.source);
            QVERIFY(static_cast<const RecordingSettings&>(student.appState.document.getState()) ==
                    expected.settings);
            QVERIFY(student.appState.viewState.getState() == expected.view);
            QCOMPARE(student.appState.viewport.getTimeRange(), expected.viewport.seconds);
            QCOMPARE(student.appState.cursor.getIteration(), expected.iteration);
        };
        verifyState(recordedStates[0]);
        QCOMPARE(student.findWidget<QLabel>("lessonText").text(),
                 QString("<b>Hidden</b> at %1").arg(recordedStates[0].iteration));
        for (const QString name : {"lessonText", "lessonQuestion"})
            QCOMPARE(student.findWidget<QLabel>(name).textFormat(), Qt::PlainText);
        student.selectComboItem("lessonChoice", "Later");
        student.pressKey(Qt::Key_PageDown);
        verifyState(recordedStates[1]);
        const float mse = student.getIterationHistory().curves.trueMse[recordedStates[1].iteration];
        QCOMPARE(student.findWidget<QLabel>("lessonText").text(),
                 "The error is " + QString::number(mse, 'f', 1) + '.');
        student.typeText("lessonAnswer", "Silence, \"mostly\"");
        student.runWithDialogAnswers({"Cancel"}, [&] { QVERIFY(!student.getWindow().close()); });
        student.runWithDialogAnswers({m_directory.filePath("answers")},
                                     [&] { student.clickWidget("lessonSave"); });
        const auto rows = readCsv(m_directory.filePath("answers.csv"));
        QCOMPARE(rows.size(), 3U);
        QCOMPARE(rows[1].getCell(2), "'=1+1 <i>Stop here?</i>");
        QCOMPARE(rows[1].getCell(3), "Later");
        QCOMPARE(QStringList({rows[2].getCell(0), rows[2].getCell(1), rows[2].getCell(3)}),
                 QStringList({"Week 3", "2", "Silence, \"mostly\""}));
    }

    void testLessonAsksBeforeRunningItsModel()
    {
        const QString modelPath = m_directory.filePath("model.py");
        writeFile(modelPath, "open(__file__ + '.ran', 'w')");
        const QString path =
            writeLesson(R"({"recording": {"clip": "ex3_1"}, "choices": {"classifier": "model.py"}})");
        GuiDriver driver;
        driver.runWithDialogAnswers({"Do not run"}, [&] { driver.dropFiles({path}); });
        VERIFY_CONTAINS(driver.getWindow().getTutorialController().getStepText(), "could not be computed");
        QVERIFY(!QFile::exists(modelPath + ".ran"));
    }

    void testLessonOnOwnRecordingKeepsUsersMarks()
    {
        writeAudio(m_directory.filePath("own.wav"), generateArraySignal(2, 4));
        GuiDriver driver;
        driver.dropFiles({m_directory.filePath("own.wav")});
        driver.clickWidget("channel2");
        const std::vector<Annotations> marks = driver.appState.annotations.getAll();
        driver.dropFiles({writeLesson(R"({"recording": {"files": ["own.wav"]},
            "choices": {"faults": [{"fault": "1"}], "recovery": {"method": "mean"}}})")});
        QCOMPARE(driver.getFaults(), Faults{parseMarkedFault("1")});
        QVERIFY(driver.appState.annotations.getAll() == marks);
        driver.clickWidget("lessonClose");
        QCOMPARE(driver.getFaults(), Faults{parseMarkedFault("2")});

        driver.dropFiles({writeLesson(R"({"recording": {"files": ["absent.wav"]}})")});
        VERIFY_CONTAINS(driver.getErrorText(), "absent.wav");
        VERIFY_CONTAINS(driver.findWidget<QLabel>("lessonText").text(), "could not be computed");
    }
};

REGISTER_TEST(LessonEditorTest)

} // namespace micmend::test

#include "LessonEditorTest.moc"
