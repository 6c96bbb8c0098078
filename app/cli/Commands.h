#pragma once

#include "core/classification/Classifier.h"
#include "core/detection/Detect.h"
#include "core/repair/RepairOptions.h"
#include "core/simulation/SimulatedDataset.h"
#include "core/spatial/Ghdss.h"
#include "core/study/DatasetClassifier.h"
#include "core/study/StudyResult.h"

#include <optional>

namespace micmend::cli {

/// All options of micmend-cli. Each command reads only the options that it declares.
struct Options {
    QStringList inputs;
    std::optional<RawPcmFormat> rawFormat; ///< of inputs without a header
    QString outputPath;
    bool isJson = false;
    bool canOverwrite = false;
    std::optional<Layout> layout;
    StudyRequest request; ///< also holds the faults, method and classifier of single-recording commands
    std::optional<Method> method;
    bool detectsFaults = false;
    std::vector<int> channels;         ///< from 0; all if empty
    std::vector<int> excludedChannels; ///< from 0
    RepairOptions repair;
    QString healthyAudioPath;
    QString featureClassifier; ///< a classifier's name or path; empty for the recovery features
    FitOptions fit;
    Shard shard;
    bool selectsStoppingRule = false;
    QString tablePath;
    SimulationSettings simulation;
    int arraySceneCount = 0;
    SeparationSettings separation;
    QString geometryPath;
    QString faultsPath;
    QString maskPath;
    QString reportPath;
    RecordingLocator locator; ///< the clip to trace
    std::optional<IndexRange> frames;
    std::optional<Layout> modelLayout;
};

/// Returns true if `options.inputs` is a single directory.
bool isDirectoryInput(const Options& options);

RecordingPtr openInputs(const Options& options);

/// Returns `options.layout` if set, else the layout estimated from `observed`.
Layout resolveLayout(const Options& options, const Recording& observed, const Faults& faults = {});

/// Returns the faults of --fail and --simulate, followed by those of the --faults label file.
Faults collectFaults(const Options& options);

/// Returns the recovery request. Its method is Method::Auto unless --method or another option determines it.
RecoveryRequest getRecoveryRequest(const Options& options);

/// Returns the model of --classifier, or the default one, for a recording that is not part of a data set.
ModelPtr findClassifier(const Options& options, Layout layout);

void printDatasetWarnings(const Dataset& dataset);

/// Returns the channels that --channels and --exclude-channels select, from 0 and ascending.
std::vector<int> selectChannels(const Options& options, const Recording& recording);

/// Returns a warning for each channel that is silent throughout, unless --layout makes that a fault.
QStringList formatSilenceWarnings(const Options& options, const Recording& recording,
                                  const DetectionReport& report);

/// Returns the keys `advisories` and `skipped_checks`, and `faults` with whether each can be repaired.
QJsonObject serializeDetection(const DetectionReport& report);
void printDetection(const DetectionReport& report, const QString& linePrefix = {});

/// Returns an object keyed by class name, or null if `probabilities` is empty.
QJsonValue serializeProbabilities(const Probabilities& probabilities, const QStringList& classes);

// Commands on one recording.
void runInfoCommand(const Options& options);
void runFeaturesCommand(const Options& options);
void runCheckCommand(const Options& options);
void runDamageCommand(const Options& options);
void runRecoverCommand(const Options& options);
void runTraceCommand(const Options& options);
void runClassifyCommand(const Options& options);
void runSeparateCommand(const Options& options);

// Commands on a data set.
void printDatasetInfo(const Options& options);
void runSimulateCommand(const Options& options);
void runFitCommand(const Options& options);
void runStudyCommand(const Options& options);
void runMergeCommand(const Options& options);
void runSweepCommand(const Options& options);
void runTable3Command(const Options& options);

void runModelsCommand(const Options& options);

} // namespace micmend::cli
