#pragma once

#include "app/gui/mainwindow/MainWindow.h"
#include "tests/app/FakeAudioOutput.h"
#include "tests/support/TestUtils.h"
#include "widgets/ConfusionView.h"
#include "widgets/DataTable.h"

#include <functional>
#include <memory>

#define REQUIRE_TRAINER()                                                                                    \
    if (!QFile::exists(micmend::test::getProgramPath("micmend-train")))                                      \
        QSKIP("micmend-train is not built");

namespace micmend::test {

/// Deletes or preserves the settings, user models and autosaves before AppState reads them.
struct SettingsFixture {
    enum class SettingsMode { Reset, Preserve };

    explicit SettingsFixture(SettingsMode mode);

    static QString getDataDirectory();
};

/// Operates a MainWindow with synthetic mouse and key events. Each action waits until its jobs finish.
class GuiDriver : public SettingsFixture {
public:
    /// `answers` are the responses to the dialogs that open at startup; see runWithDialogAnswers().
    explicit GuiDriver(SettingsMode mode = SettingsMode::Reset, const QStringList& answers = {});

    AppState appState;
    FakeAudioOutput* audioOutput = new FakeAudioOutput; ///< owned by the player

    MainWindow& getWindow() { return *m_window; }

    /// Returns the first visible `Widget` with the object name `name` (any if omitted), or throws Error.
    template <typename Widget>
    Widget& findWidget(const QString& name = {})
    {
        for (Widget* widget : m_window->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return *widget;
        }
        throw Error(QString(R"(No visible widget has the object name "%1")").arg(name));
    }

    void waitUntilIdle();
    void openDemo();

    /// Drops `paths` on the window, which selects the tab for them.
    void dropPaths(const QStringList& paths);

    /// Like dropPaths(), but then leaves the Repair tab for the Recording tab.
    void dropFiles(const QStringList& paths);

    void clickWidget(const QString& name);
    void clickWidget(QWidget& widget, QPoint point);

    /// Double-clicks at a fixed position of the window, so that the second click hits whatever is there by
    /// then. Calls `betweenClicks` after the first click's layout changes.
    void
    doubleClickAt(const QWidget& widget, QPoint point, const std::function<void()>& betweenClicks = [] {});

    /// Moves the pointer to `point` of `widget`, and returns the text of the readout there.
    QString hoverForReadout(QWidget& widget, QPoint point);

    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void typeText(const QString& name, const QString& text);
    void selectComboItem(const QString& comboName, const QString& item);
    void showTab(const QString& tabWidgetName, const QString& title);
    void clickRow(const QString& viewName, int row);
    void activateRow(const QString& viewName, int row);
    void dragOverChannelRow(int rowIndex, double startSeconds, double endSeconds);
    void dragMouse(QWidget& widget, QPoint from, QPoint to);

    /// Triggers a menu action. Each element of `menuPath` is a substring of the text at that menu level.
    void triggerMenuAction(const QStringList& menuPath);

    enum class WaitMode { UntilIdle, None };

    /// Runs `action`, and answers each modal dialog with the next of `answers`: a button text or the text to
    /// enter. Throws Error if an answer is unused.
    void runWithDialogAnswers(QStringList answers, const std::function<void()>& action,
                              WaitMode waitMode = WaitMode::UntilIdle);

    /// Presses `key` with `modifiers`, and enters `path` in the file dialog that opens.
    void saveFileAs(Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& path);

    /// Returns the next `sampleCount` samples written to the audio output. Throws Error after 20 s.
    Signal captureAudio(Index sampleCount);

    /// Returns the text at `row` in the last column of `tableName` whose header is `header`.
    QString getCellText(const QString& tableName, int row, const QString& header);

    /// Returns the texts of all visible labels, one per line.
    QString getVisibleText();
    QString getErrorText();

    /// Copies the command line of the current tab, runs it in a shell with --json, and returns its output.
    QJsonObject runCopiedCommand();

    /// Saves the active modal dialog, or else the window, as $MICMEND_PICTURES/`name`.png if that variable is
    /// set.
    void saveScreenshot(const QString& name);

    [[nodiscard]] const Faults& getFaults() const { return appState.document.getState().faults; }
    [[nodiscard]] const IterationHistory& getIterationHistory() const
    {
        return *appState.recoveryController.getHistory();
    }

private:
    std::unique_ptr<MainWindow> m_window;
};

} // namespace micmend::test
