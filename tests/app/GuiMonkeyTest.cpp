#include "tests/app/GuiDriver.h"
#include "widgets/IterationSlider.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QPointer>
#include <QTimer>

#include <algorithm>
#include <array>

namespace micmend::test {

/// Sends seeded random clicks, drags and keys, mostly without waiting for the jobs that they start.
/// MICMEND_WALK_STEPS sets the seed and the number of steps (at least 300).
class GuiMonkeyTest : public QObject {
    Q_OBJECT

    RandomGenerator m_random{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MICMEND_WALK_STEPS"))};

    QPoint pickRandomPoint(const QWidget& widget)
    {
        return {static_cast<int>(m_random.drawIndex(widget.width())),
                static_cast<int>(m_random.drawIndex(widget.height()))};
    }

    void pressRandomShortcut(MainWindow& window)
    {
        QList<QKeyCombination> keys;
        for (const QAction* action : window.findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && action->shortcut() != QKeySequence(Qt::CTRL | Qt::Key_Q))
                keys.append(action->shortcut()[0]);
        }
        const QKeyCombination key = m_random.drawElement(keys);
        QTest::keyClick(&window, key.key(), key.keyboardModifiers());
    }

    void operateRandomWidget(MainWindow& window)
    {
        QList<QWidget*> targets = window.centralWidget()->findChildren<QWidget*>();
        targets.removeIf([](const QWidget* candidate) {
            const bool isControl = candidate->focusPolicy() != Qt::NoFocus || candidate->hasMouseTracking() ||
                                   candidate->objectName() == "qt_scrollarea_viewport";
            return !isControl || !candidate->isVisible() || !candidate->isEnabled() ||
                   candidate->size().isEmpty() || candidate->objectName() == "train";
        });
        if (targets.isEmpty()) // a change of theme has just rebuilt the window
            return;
        const QPointer<QWidget> target = m_random.drawElement(targets);
        if (qobject_cast<QComboBox*>(target) != nullptr) {
            QTest::keyClick(target, m_random.drawElement(
                                        std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End}));
            return;
        }
        const QPoint from = pickRandomPoint(*target);
        const QPoint to = m_random.drawIndex(3) == 0 ? pickRandomPoint(*target) : from;
        QTest::mousePress(target, Qt::LeftButton, {}, from);
        if (target)
            QTest::mouseMove(target, to);
        if (target)
            QTest::mouseRelease(target, Qt::LeftButton, {}, to);
    }

    static void dismissDialogs()
    {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(window); dialog != nullptr && dialog->isVisible())
                dialog->reject();
        }
    }

private slots:
    void testWindowIsFunctionalAfterRandomInput()
    {
        GuiDriver driver;
        driver.openDemo();
        QTimer dismissTimer;
        connect(&dismissTimer, &QTimer::timeout, dismissDialogs);
        dismissTimer.start(20);
        const int stepCount = std::max(300, qEnvironmentVariableIntValue("MICMEND_WALK_STEPS"));
        for (int step = 0; step < stepCount; ++step) {
            driver.getWindow().activateWindow();
            QTest::qWait(m_random.drawIndex(10) == 0 ? 200 : 1);
            if (m_random.drawIndex(3) == 0)
                pressRandomShortcut(driver.getWindow());
            else
                operateRandomWidget(driver.getWindow());
        }
        dismissDialogs();
        driver.appState.runs.getJobRunner().cancelJob();
        driver.appState.resetSettings();
        driver.waitUntilIdle();
        driver.appState.viewState.setField(&ViewState::tab, Tab::Recording);
        driver.appState.faultEditor.addFault(parseFault("hum:1@2-4"));
        driver.waitUntilIdle();
        QVERIFY(driver.getFaults().back().getSimulatedKind() == FaultKind::Hum);
        QVERIFY(driver.appState.analysisController.getCurrentIteration().hasRecovery());
        QVERIFY(driver.findWidget<IterationSlider>().isEnabled());
    }
};

REGISTER_TEST(GuiMonkeyTest)

} // namespace micmend::test

#include "GuiMonkeyTest.moc"
