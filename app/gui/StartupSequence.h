#pragma once

#include "app/gui/mainwindow/MainWindow.h"
#include "core/study/RecordingLocator.h"

namespace micmend {

/// The command-line options of the GUI.
struct GuiOptions {
    QStringList paths;
    Faults faults;
    QString faultsPath;
    RecordingLocator clip;
    DatasetRequest data;
    std::optional<Layout> layout;
    std::optional<Method> method;
    RecoveryRequest recovery;
    QString classifier;
    QString geometryPath;

    std::optional<int> iteration;
    std::optional<ValueRange> seconds;
    std::optional<Tab> tab;
    std::optional<ComparisonMode> comparisonMode;
    std::optional<DiagnosticsTab> diagnosticsTab;
    std::optional<TestSplit> split;
    bool isEnlarged = false;
    bool hidesGroundTruth = false;
    bool isPresentationMode = false;
    std::optional<int> lesson;
    std::optional<bool> isDark;
    QString language;

    QString screenshot;
    std::vector<ExportRequest> exports;
    ExportRequest exportDefaults; ///< size, preset and overwrite flag of all exports
    std::optional<double> exportScale;

    /// Returns true if the target clip is not the first one that opens, so that `faults` must be applied
    /// later.
    [[nodiscard]] bool requiresReopening() const
    {
        return !clip.clipName.isEmpty() || clip.startTime.isValid() || !data.nodes.isEmpty() || layout;
    }
    [[nodiscard]] bool isHeadless() const { return !screenshot.isEmpty() || !exports.empty(); }
};

/// Applies `options` in steps, each after the previous step's jobs have finished. A headless run throws the
/// first error.
void runStartupSequence(const GuiOptions& options, AppState& appState, MainWindow& window);

} // namespace micmend
