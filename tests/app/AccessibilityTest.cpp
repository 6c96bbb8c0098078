#include "tests/app/GuiDriver.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QTextBrowser>

namespace micmend::test {

/// Tab order, accessible names, shortcuts, the help browser and themes.
class AccessibilityTest : public QObject {
    Q_OBJECT

    static bool isControl(const QWidget& widget)
    {
        const bool isSubcontrol = qobject_cast<QAbstractSpinBox*>(widget.parent()) != nullptr ||
                                  qobject_cast<QTabBar*>(widget.parent()) != nullptr;
        return widget.isVisible() && widget.isEnabled() &&
               (widget.focusPolicy() & Qt::ClickFocus) + (widget.focusPolicy() & Qt::TabFocus) > 0 &&
               widget.focusProxy() == nullptr && !isSubcontrol &&
               qobject_cast<const QLabel*>(&widget) == nullptr;
    }

    static void verifyControlsAreAccessible(GuiDriver& driver)
    {
        QSet<const QWidget*> focusedWidgets;
        for (int pressCount = 0; pressCount < 120; ++pressCount) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            focusedWidgets.insert(QApplication::focusWidget());
        }
        for (const QWidget* widget : driver.getWindow().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const QString description = widget->metaObject()->className() + (' ' + widget->objectName());
            if (isControl(*widget)) {
                QVERIFY2(focusedWidgets.contains(widget),
                         qPrintable(description + " is not in the tab order"));
                QVERIFY2(!widget->accessibleName().isEmpty() ||
                             (button != nullptr && button->text().size() > 1),
                         qPrintable(description + " has no accessible name"));
            }
        }
        QVERIFY(driver.getWindow().minimumSizeHint().width() <= 1366 &&
                driver.getWindow().minimumSizeHint().height() <= 768);
    }

private slots:
    void testEveryControlHasAccessibleNameAndTabFocus()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.clickWidget("channel3");
        driver.typeText("iterations", "2");
        for (const QString page : {"Regions", "Hold-out validation"}) {
            driver.showTab("checks", page);
            verifyControlsAreAccessible(driver);
        }
        driver.pressKey(Qt::Key_R, Qt::ControlModifier);
        verifyControlsAreAccessible(driver);
        driver.pressKey(Qt::Key_3, Qt::ControlModifier);
        driver.pressKey(Qt::Key_Period);
        verifyControlsAreAccessible(driver);
        driver.pressKey(Qt::Key_4, Qt::ControlModifier);
        for (const QString page : {"Cards", "Classifiers side by side", "Train"}) {
            driver.showTab("modelPages", page);
            verifyControlsAreAccessible(driver);
        }
        driver.triggerMenuAction({"Teach", "Lesson 2"});
        verifyControlsAreAccessible(driver);
    }

    void testSpaceActivatesFocusedButton()
    {
        GuiDriver driver;
        driver.openDemo();
        while (QApplication::focusWidget()->objectName() != "channel2")
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        driver.waitUntilIdle();
        QVERIFY(driver.getFaults().size() == 2 && !driver.appState.player.isPlaying());
        driver.runWithDialogAnswers({"hum:2@1,5-3"}, [&] { driver.pressKey(Qt::Key_A); });
        QCOMPARE(driver.getFaults().back(), parseFault("hum:2@1.5-3"));
    }

    void testShortcutsAreNoOpsWithoutRecording()
    {
        GuiDriver driver;
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_1, Qt::Key_S, Qt::Key_H, Qt::Key_N, Qt::Key_M,
                                  Qt::Key_I, Qt::Key_T, Qt::Key_F5, Qt::Key_F})
            driver.pressKey(key);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_S, Qt::Key_A, Qt::Key_B, Qt::Key_R})
            driver.pressKey(key, Qt::ControlModifier);
        QVERIFY(!driver.appState.document.getState().loadedRecording &&
                QApplication::activeModalWidget() == nullptr);
    }

    void testShortcutsAreUnique()
    {
        GuiDriver driver;
        QList<QKeySequence> keys;
        for (const QAction* action : driver.getWindow().findChildren<QAction*>())
            keys.append(action->shortcuts());
        QVERIFY(keys.size() > 50);
        QCOMPARE(QSet(keys.begin(), keys.end()).size(), keys.size());
    }

    void testHelpBrowserOpensOfflineAndFollowsLinks()
    {
        GuiDriver driver;
        driver.pressKey(Qt::Key_F1);
        auto& manual = driver.findWidget<QTextBrowser>("manual");
        const auto clickLink = [&](const QString& linkText) {
            QVERIFY(manual.find(linkText, QTextDocument::FindCaseSensitively));
            QTest::mouseClick(manual.viewport(), Qt::LeftButton, {},
                              manual.cursorRect().center() - QPoint(8, 0));
        };
        clickLink("Find and repair");
        VERIFY_CONTAINS(manual.toPlainText(), "Detected faults appear in amber");
        QCOMPARE(manual.loadResource(QTextDocument::ImageResource, {"../pictures/trust.png"})
                     .value<QImage>()
                     .deviceIndependentSize()
                     .width(),
                 900);
        driver.clickWidget("manualBack");
        clickLink("Teach in ten minutes");
        clickLink("Plays the scene");
        QVERIFY(manual.source().fileName() == "window.md" && manual.verticalScrollBar()->value() > 100);
    }

    void testThemeChangePreservesState()
    {
        GuiDriver driver;
        driver.openDemo();
        driver.pressKey(Qt::Key_M);
        driver.pressKey(Qt::Key_Comma);
        const Workspace before = driver.appState.createWorkspace();
        for (const bool isDark : {true, false}) {
            driver.triggerMenuAction({"View", "Theme", isDark ? "Dark" : "Light"});
            driver.triggerMenuAction({"View", "Color map", isDark ? "Cividis" : "Grayscale"});
            QCOMPARE(driver.getWindow().grab().toImage().pixelColor(600, 3).lightnessF() < 0.5F, isDark);
            QCOMPARE(driver.findWidget<QComboBox>("map").currentText(), "Last change");
            QVERIFY(driver.appState.createWorkspace().view == before.view &&
                    driver.appState.cursor.getIteration() == before.iteration);
            driver.saveScreenshot(isDark ? "cividis" : "grey");
        }
    }
};

REGISTER_TEST(AccessibilityTest)

} // namespace micmend::test

#include "AccessibilityTest.moc"
