#pragma once

#include "app/gui/state/RepairViewState.h"
#include "core/analysis/ErrorMaps.h"
#include "core/dataset/DatasetSplit.h"

#include <array>
#include <optional>

namespace micmend {

enum class Tab { Recording, Study, Repair, Models };

template <>
inline constexpr std::array enumNames<Tab>{"recording", "study", "repair", "models"};

/// Selects the content of the comparison panes below the channel spectrograms.
enum class ComparisonMode {
    Error,
    Change,
    BestIteration,
    Occlusion,
    Reference,
    Separation,
    Regression,
    Stages
};

template <>
inline constexpr std::array enumNames<ComparisonMode>{"error", "change", "best-iteration", "occlusion",
                                                      "held",  "beam",   "regression",     "stages"};

/// The diagnostics tabs beside the MSE plot.
enum class DiagnosticsTab { Classes, Bands, Regions, Cause, Validation, Separation };

template <>
inline constexpr std::array enumNames<DiagnosticsTab>{"classes", "bands", "regions",
                                                      "cause",   "trust", "beam"};

/// The normalization of the confusion matrix cells.
enum class ConfusionNormalization { Counts, Recall, Precision };

template <>
inline constexpr std::array enumNames<ConfusionNormalization>{"counts", "recall", "precision"};

/// The table tabs below the confusion matrices.
enum class StudyPage { Classes, Clips, Rules, Runs, Channels, Published };

template <>
inline constexpr std::array enumNames<StudyPage>{"classes", "clips", "rules", "runs", "channels", "paper"};

/// The plot tabs below the study's F1 plot.
enum class StudyPlot { Clips, ClassF1, ClassMse, RunMse };

template <>
inline constexpr std::array enumNames<StudyPlot>{"clips", "class-f1", "class-mse", "run-mse"};

/// The method and iteration that serve as the reference of an A/B comparison.
struct ComparisonReference {
    RecoveryRequest recovery;
    int iteration = 0;

    bool operator==(const ComparisonReference&) const = default;
};

/// The color scale of all spectrograms of levels.
struct LevelSettings {
    static constexpr ValueRange limitsDb{-200, 100};
    static constexpr ValueRange contrastLimits{0.3, 3};

    std::optional<ValueRange> rangeDb; ///< unset selects LoadedRecording::levelRangeDb
    double contrast = 1;               ///< see ColorScale::contrast

    bool operator==(const LevelSettings&) const = default;
};

/// Display state. It does not affect any computed result.
struct ViewState {
    Tab tab = Tab::Recording;

    int channel = 0; ///< 0-based index of the selected channel
    ComparisonMode comparisonMode = ComparisonMode::Error;
    DiagnosticsTab diagnosticsTab = DiagnosticsTab::Classes;
    bool isEnlarged = false; ///< the comparison panes replace the channel spectrograms
    bool hidesGroundTruth = false;
    std::optional<TimeFrequencyRegion> region;
    std::optional<ComparisonReference> reference;
    bool showsReference = false; ///< shows `reference` instead of the current estimate
    LevelSettings levels = {};

    TestSplit split = TestSplit::None;
    QString firstCondition = "clean";
    QString secondCondition = "current";
    ConfusionNormalization normalization = ConfusionNormalization::Counts;
    StudyPage studyPage = StudyPage::Classes;
    StudyPlot studyPlot = StudyPlot::Clips;

    RepairViewState repair = {};

    bool operator==(const ViewState&) const = default;
};

} // namespace micmend
