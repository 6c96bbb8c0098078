#include "tests/app/GuiDriver.h"

#include "core/base/StringFormat.h"
#include "widgets/Banner.h"
#include "widgets/Theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStandardPaths>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

#include <algorithm>

namespace micmend::test {

namespace {

/// Clicks the button that starts with `text`, or enters `text`. Returns false if `dialog` accepts neither.
bool answerDialog(QWidget& dialog, const QString& text)
{
    if (const auto* box = qobject_cast<QMessageBox*>(&dialog)) {
        for (QAbstractButton* button : box->buttons()) {
            if (button->text().startsWith(text))
                QTest::mouseClick(button, Qt::LeftButton);
        }
        return true;
    }
    auto* field = dialog.findChild<QLineEdit*>(
        qobject_cast<QInputDialog*>(&dialog) != nullptr ? QString() : "fileNameEdit");
    if (field != nullptr) {
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
    }
    return field != nullptr;
}

} // namespace

SettingsFixture::SettingsFixture(SettingsMode mode)
{
    if (mode == SettingsMode::Reset) {
        for (const auto location : {QStandardPaths::AppDataLocation, QStandardPaths::AppConfigLocation})
            QDir(QStandardPaths::writableLocation(location)).removeRecursively();
    }
}

QString SettingsFixture::getDataDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

GuiDriver::GuiDriver(SettingsMode mode, const QStringList& answers) : SettingsFixture(mode)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    theme::applySettings(
        {qEnvironmentVariableIsSet("MICMEND_DARK") ? theme::ColorScheme::Dark : theme::ColorScheme::Light});
    appState.player.setOutput(std::unique_ptr<AudioOutput>(audioOutput));
    m_window = std::make_unique<MainWindow>(appState);
    m_window->enableInteractiveMode();
    m_window->show();
    runWithDialogAnswers(answers, [this] { waitUntilIdle(); });
    if (!QTest::qWaitForWindowActive(m_window.get()))
        throw Error("Timed out waiting for the main window to become active");
}

void GuiDriver::waitUntilIdle()
{
    for (int idleCount = 0; idleCount < 8;
         idleCount =
             appState.reporter.isBusy() ? 0 : idleCount + 1) { // layouts and plots update in separate passes
        if (!QTest::qWaitFor([this] { return !appState.reporter.isBusy(); }, 400'000))
            throw Error("Background jobs did not finish within 400 s");
        QApplication::processEvents();
    }
}

void GuiDriver::openDemo()
{
    m_window->openPaths({});
    waitUntilIdle();
}

void GuiDriver::dropFiles(const QStringList& paths)
{
    dropPaths(paths);
    if (appState.viewState.getState().tab == Tab::Repair) {
        appState.viewState.setField(&ViewState::tab, Tab::Recording);
        waitUntilIdle();
    }
}

void GuiDriver::dropPaths(const QStringList& paths)
{
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    data.setUrls(urls);
    QDragEnterEvent enterEvent({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropEvent({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &enterEvent);
    QApplication::sendEvent(m_window.get(), &dropEvent);
    waitUntilIdle();
}

void GuiDriver::clickWidget(const QString& name)
{
    auto& widget = findWidget<QWidget>(name);
    clickWidget(widget, {std::min(8, widget.width() / 2),
                         widget.height() / 2}); // a check box accepts clicks only at its left
}

void GuiDriver::clickWidget(QWidget& widget, QPoint point)
{
    QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
    waitUntilIdle();
}

void GuiDriver::doubleClickAt(const QWidget& widget, QPoint point, const std::function<void()>& betweenClicks)
{
    const QPoint position = widget.mapTo(m_window.get(), point);
    const auto sendButtonEvent = [&](QEvent::Type type, Qt::MouseButtons buttons) {
        QWidget* target = m_window->childAt(position);
        QMouseEvent event(type, target->mapFrom(m_window.get(), position), m_window->mapToGlobal(position),
                          Qt::LeftButton, buttons, {});
        QApplication::sendEvent(target, &event);
    };
    sendButtonEvent(QEvent::MouseButtonPress, Qt::LeftButton);
    sendButtonEvent(QEvent::MouseButtonRelease, {});
    QApplication::processEvents();
    betweenClicks();
    sendButtonEvent(QEvent::MouseButtonDblClick, Qt::LeftButton);
    sendButtonEvent(QEvent::MouseButtonRelease, {});
    waitUntilIdle();
}

QString GuiDriver::hoverForReadout(QWidget& widget, QPoint point)
{
    QTest::mouseMove(m_window->windowHandle(), widget.mapTo(m_window.get(), point));
    return findWidget<QLabel>("pointerReadout").text();
}

void GuiDriver::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window.get(), key, modifiers);
    waitUntilIdle();
}

void GuiDriver::typeText(const QString& name, const QString& text)
{
    const QPointer field = &findWidget<QWidget>(name);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Enter);
    if (field) // Enter may have closed its dialog
        field->clearFocus();
    waitUntilIdle();
}

void GuiDriver::selectComboItem(const QString& comboName, const QString& item)
{
    auto& combo = findWidget<QComboBox>(comboName);
    const int index = combo.findText(item, Qt::MatchStartsWith);
    if (index < 0)
        throw Error(QString(R"(Combo box "%1" has no item "%2")").arg(comboName, item));
    QTest::mouseClick(&combo, Qt::LeftButton);
    QTest::keyClick(combo.view(), Qt::Key_Home);
    for (int step = 0; step < index && combo.view()->currentIndex().row() < index;
         ++step) // rows may be hidden
        QTest::keyClick(combo.view(), Qt::Key_Down);
    QTest::keyClick(combo.view(), Qt::Key_Enter);
    m_window->activateWindow();
    waitUntilIdle();
}

void GuiDriver::showTab(const QString& tabWidgetName, const QString& title)
{
    QTabBar& bar = *findWidget<QTabWidget>(tabWidgetName).tabBar();
    for (int index = 0; index < bar.count(); ++index) {
        if (bar.tabText(index) == title) {
            clickWidget(bar, bar.tabRect(index).center());
            return;
        }
    }
    throw Error(QString(R"(Tab widget "%1" has no tab "%2")").arg(tabWidgetName, title));
}

void GuiDriver::clickRow(const QString& viewName, int row)
{
    auto& list = findWidget<QAbstractItemView>(viewName);
    list.scrollTo(list.model()->index(row, 0));
    clickWidget(*list.viewport(), list.visualRect(list.model()->index(row, 0)).center());
}

void GuiDriver::activateRow(const QString& viewName, int row)
{
    clickRow(viewName, row);
    QTest::keyClick(&findWidget<QAbstractItemView>(viewName), Qt::Key_Return);
    waitUntilIdle();
}

void GuiDriver::dragOverChannelRow(int rowIndex, double startSeconds, double endSeconds)
{
    auto& view = findWidget<SpectrogramView>("lanes");
    const auto getPointAt = [&](double seconds) {
        return QPoint(view.getPixelX(rowIndex, seconds), view.getPaneRect(rowIndex).center().y());
    };
    dragMouse(view, getPointAt(startSeconds), getPointAt(endSeconds));
}

void GuiDriver::dragMouse(QWidget& widget, QPoint from, QPoint to)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(&widget, to);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    waitUntilIdle();
}

void GuiDriver::triggerMenuAction(const QStringList& menuPath)
{
    const auto findAction = [](const QWidget& container, const QString& text) {
        for (QAction* action : container.actions()) {
            if (action->iconText().contains(text) && action->isEnabled())
                return action;
        }
        throw Error(QString(R"(No enabled menu action contains "%1")").arg(text));
    };
    QMenuBar* bar = m_window->menuBar();
    QAction* action = findAction(*bar, menuPath.first());
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(action).center());
    for (const QString& step : menuPath.mid(1)) {
        QMenu* currentMenu = action->menu();
        action = findAction(*currentMenu, step);
        currentMenu->setActiveAction(action);
        QTest::keyClick(currentMenu, Qt::Key_Return);
    }
    if (QApplication::activeModalWidget() == nullptr)
        m_window->activateWindow();
    waitUntilIdle();
}

void GuiDriver::runWithDialogAnswers(QStringList answers, const std::function<void()>& action,
                                     WaitMode waitMode)
{
    QTimer pollTimer;
    QObject::connect(&pollTimer, &QTimer::timeout, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && !answers.isEmpty() && answerDialog(*dialog, answers.first()))
            answers.removeFirst();
    });
    pollTimer.start(10);
    action();
    if (!answers.isEmpty())
        throw Error(QString(R"(No dialog accepted the answer "%1")").arg(answers.first()));
    m_window->activateWindow();
    if (waitMode == WaitMode::UntilIdle)
        waitUntilIdle();
}

void GuiDriver::saveFileAs(Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& path)
{
    runWithDialogAnswers({path}, [&] { pressKey(key, modifiers); });
}

Signal GuiDriver::captureAudio(Index sampleCount)
{
    audioOutput->capturedSamples.clear();
    audioOutput->requestedSampleCount = sampleCount;
    if (!QTest::qWaitFor([this] { return audioOutput->requestedSampleCount == 0; }, 20'000))
        throw Error(QString("Playback did not deliver %1 samples within 20 s").arg(sampleCount));
    return Eigen::Map<const Signal>(audioOutput->capturedSamples.data(), sampleCount);
}

QString GuiDriver::getVisibleText()
{
    QStringList texts;
    for (const QLabel* label : m_window->findChildren<QLabel*>())
        texts.append(label->isVisible() ? label->text() : QString());
    return texts.join('\n');
}

QString GuiDriver::getErrorText()
{
    return m_window->findChild<Banner*>("problem")->getText();
}

QJsonObject GuiDriver::runCopiedCommand()
{
    pressKey(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    return runProgram("sh", {"-c", formatShellCommand({getProgramPath("")}) +
                                       QApplication::clipboard()->text() + " --json"})
        .parseJsonOutput();
}

QString GuiDriver::getCellText(const QString& tableName, int row, const QString& header)
{
    const QAbstractItemModel& model = *findWidget<DataTable>(tableName).model();
    for (int column = model.columnCount() - 1; column >= 0; --column) {
        if (model.headerData(column, Qt::Horizontal) == header)
            return model.index(row, column).data().toString();
    }
    throw Error(QString(R"(Table "%1" has no column "%2")").arg(tableName, header));
}

void GuiDriver::saveScreenshot(const QString& name)
{
    if (const QString directory = qEnvironmentVariable("MICMEND_PICTURES"); !directory.isEmpty())
        (QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : m_window.get())
            ->grab()
            .save(directory + '/' + name + ".png");
}

} // namespace micmend::test
