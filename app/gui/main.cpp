#include "app/common/Arguments.h"
#include "app/common/Translation.h"
#include "app/gui/StartupSequence.h"
#include "app/gui/mainwindow/Preferences.h"
#include "app/gui/tutorial/Lesson.h"
#include "core/base/Files.h"
#include "core/models/UserModel.h"

#include <QApplication>
#include <QLoggingCategory>

namespace micmend {
namespace {

/// Parses two numbers around `separator`. Throws Error, quoting `example`, if `text` is malformed.
ValueRange parseNumberPair(const QString& text, QChar separator, const QString& example)
{
    bool hasFirst = false;
    bool hasSecond = false;
    const ValueRange pair{text.section(separator, 0, 0).toDouble(&hasFirst),
                          text.section(separator, 1).toDouble(&hasSecond)};
    if (!hasFirst || !hasSecond || !std::isfinite(pair.getLength()))
        throw Error(Tr::tr("“%1” is not understood. Write it as in %2.").arg(text, example));
    return pair;
}

void addInputOptions(CLI::App& app, GuiOptions& options)
{
    addPathListOption(app, "FILE", options.paths,
                      "A recording, one mono file per channel, a directory of a data set or of takes, a "
                      "workspace, a study or a lesson");
    addMarkedFaultOption(app, options.faults);
    addSimulatedFaultOption(app, options.faults);
    addFaultsFileOption(app, options.faultsPath);
    addClipOptions(app, options.clip);
    addDatasetOptions(app, options.data);
    addEnumOption<Layout>(app, "--layout", options.layout, "Estimated unless given");
    addEnumOption<TestSplit>(app, "--split", options.split, "The clips that a study scores");
    addRecoveryOptions(app, options.recovery, options.method, Method::Autoencoder);
    addPathOption(app, "--classifier", options.classifier,
                  "A bundled classifier's name, kernel-ridge, or a model file (.safetensors, .py, .onnx)");
    addPathOption(app, "--geometry", options.geometryPath,
                  "A table of the microphones' x, y and z in meters");
}

void addViewOptions(CLI::App& app, GuiOptions& options)
{
    app.add_option("--iteration", options.iteration,
                   "The iteration to show; the stopping rule's unless given")
        ->check(CLI::Range(0, maxIterations));
    addTextOption(
        app, "--view", [&](const QString& text) { options.seconds = parseNumberPair(text, '-', "30-40"); },
        "The time range to show, in seconds")
        ->type_name("START-END");
    addTextOption(
        app, "--tab", [&](const QString& name) { options.tab = parseEnum<Tab>(name.toLower()); },
        "The tab to show")
        ->type_name("recording|study|repair|models");
    addEnumOption<ComparisonMode>(app, "--map", options.comparisonMode, "The comparison mode of the panes");
    addEnumOption<DiagnosticsTab>(app, "--check", options.diagnosticsTab,
                                  "The diagnostics tab beside the MSE plot");
    app.add_flag("--enlarge", options.isEnlarged,
                 "Show the comparison panes instead of the channel spectrograms");
    app.add_flag("--hide-truth", options.hidesGroundTruth, "Hide everything that requires ground truth");
    app.add_flag("--present", options.isPresentationMode, "Full screen, with large fonts");
    app.add_option("--lesson", options.lesson, "Start a guided lesson")
        ->check(CLI::Range(1, bundledLessonCount));
    app.add_flag("--dark,!--light", options.isDark, "The theme; the desktop's unless given");
    addLanguageOption(app, [&](const QString& code) { options.language = code; });
}

void addOutputOptions(CLI::App& app, GuiOptions& options)
{
    addPathOption(app, "--screenshot", options.screenshot,
                  "Wait for the results, save the window as a PNG and exit. Needs no display");
    const auto addExport = [&](const QString& text) {
        if (text.section('=', 1).isEmpty())
            throw Error(Tr::tr("“%1” is not understood. Write it as in %2.").arg(text, "mse=plot.svg"));
        options.exports.push_back({text.section('=', 0, 0), text.section('=', 1)});
    };
    addTextListOption(app, "--export", addExport,
                      "Save a plot or table by its name, or one of " +
                          Exporter::getFileKinds().join(", ").toStdString() +
                          ", and exit. Needs no display. Repeatable")
        ->type_name("WHAT=PATH");
    const auto readSize = [&](const QString& text) {
        const auto [width, height] = parseNumberPair(text, 'x', "900x500");
        if (std::min(width, height) < ExportPage::minSideLength ||
            std::max(width, height) > ExportPage::maxSideLength)
            throw Error(Tr::tr("The size is %1; expected a width and a height from %2 to %3.")
                            .arg(text)
                            .arg(ExportPage::minSideLength)
                            .arg(ExportPage::maxSideLength));
        options.exportDefaults.size = QSizeF(width, height).toSize();
    };
    CLI::Option* sizeOption =
        addTextOption(app, "--size", readSize, "The size of exported plots, in pixels at 96 dpi")
            ->type_name("WIDTHxHEIGHT")
            ->default_str(QString("%1x%2")
                              .arg(ExportPage::defaultSize.width())
                              .arg(ExportPage::defaultSize.height())
                              .toStdString());
    addEnumOption<PrintPreset>(app, "--preset", options.exportDefaults.preset,
                               "A page format for print, on white: 85 mm wide, 175 mm wide, or 16:9")
        ->excludes(sizeOption);
    app.add_option(
           "--scale", options.exportScale,
           "PNG pixels per pixel of --size. Default: 1, or with --preset 4 for columns and 1.5 for slides")
        ->check(CLI::Range(1.0, ExportPage::maxScale));
    app.add_flag("--force", options.exportDefaults.canOverwrite, "Overwrite existing export files");
}

int showWindow(const GuiOptions& options, int argc, char** argv)
{
    if (options.isHeadless()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules(
            "default.warning=false"); // the offscreen platform warns of unsupported calls
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("micmend");
    QApplication::setApplicationDisplayName("MicMend");
    QApplication::setApplicationVersion(MICMEND_VERSION);
    QApplication::setDesktopFileName("org.micmend.MicMend");
    QApplication::setWindowIcon(
        QIcon(getInstalledPath("share/icons/hicolor/scalable/apps/org.micmend.MicMend.svg")));
    installTranslations(options.language);
    if (!options.screenshot.isEmpty())
        requireSuffix(options.screenshot, ".png");
    theme::ThemeSettings themeSettings =
        options.isHeadless() ? theme::ThemeSettings() : preferences::loadThemeSettings();
    if (options.isDark)
        themeSettings.colorScheme = *options.isDark ? theme::ColorScheme::Dark : theme::ColorScheme::Light;
    theme::applySettings(themeSettings);

    if (getPythonInterpreter() == defaultPythonInterpreter) // --python takes precedence
        setPythonInterpreter(
            preferences::openSettings().value("python", defaultPythonInterpreter).toString());

    AppState appState;
    MainWindow window(appState);
    if (!options.isHeadless())
        window.enableInteractiveMode();
    window.show();
    runStartupSequence(options, appState, window);
    return options.isHeadless() || !window.isVisible() ? 0 : QApplication::exec();
}

} // namespace
} // namespace micmend

int main(int argc, char** argv)
{
    using namespace micmend;
    GuiOptions options;
    CLI::App app(
        "A workbench for recovering failed microphone channels. With no file, it opens a simulated demo.",
        "micmend");
    addInputOptions(app, options);
    addViewOptions(app, options);
    addOutputOptions(app, options);
    return runProgram(app, argc, argv, [&] { return showWindow(options, 1, argv); });
}
