#include "app/cli/Commands.h"
#include "app/common/Arguments.h"
#include "app/common/Translation.h"
#include "core/base/Files.h"
#include "core/repair/RepairAlgorithm.h"

#include <map>

namespace micmend::cli {
namespace {

IndexRange parseFrames(const QString& text)
{
    bool hasFirst = false;
    const IndexRange frames{text.section('-', 0, 0).toLongLong(&hasFirst), text.section('-', 1).toLongLong()};
    if (!hasFirst || frames.isEmpty())
        throw Error(Tr::tr("“%1” is not a frame range; expected FIRST-END, as in 0-497.").arg(text));
    return frames;
}

/// Parses a list such as "2-5,7". Returns the channels from 0.
std::vector<int> parseChannels(const QString& text)
{
    std::vector<int> channels;
    for (const QString& item : text.split(',')) {
        const int first = item.section('-', 0, 0).toInt();
        const int last = item.contains('-') ? item.section('-', 1).toInt() : first;
        if (first < 1 || last < first || last > maxChannels)
            throw Error(Tr::tr("“%1” is not a list of channels; expected numbers from 1 to %2, as in 2-5,7.")
                            .arg(text, QString::number(maxChannels)));
        for (int number = first; number <= last; ++number)
            channels.push_back(number - 1);
    }
    return channels;
}

class CommandLine {
public:
    CommandLine()
    {
        m_options.request.classifier.clear(); // the default depends on the input
        m_app.require_subcommand(1);
        addRecordingCommands();
        addDatasetCommands();
        addCommand("models", "List the bundled models and their cards", runModelsCommand);
    }

    int runCommand(int argc, char** argv)
    {
        return runProgram(m_app, argc, argv, [this] {
            const CLI::App* command = m_app.get_subcommands().front();
            // A run over a directory of takes locks each of its outputs, so that shards can share --out.
            const bool writesOneFile = !m_options.outputPath.isEmpty() && !isDirectoryInput(m_options) &&
                                       command->get_option_no_throw("--out") != nullptr;
            const auto lock = writesOneFile ? acquireWriteLock(m_options.outputPath) : nullptr;
            m_actions.at(command)(m_options);
            return 0;
        });
    }

private:
    using Action = void (*)(const Options&);

    void addRecordingCommands()
    {
        CLI::App& infoCommand = addCommand("info", "Describe a recording or a data set", runInfoCommand);
        addInputFileOption(infoCommand);
        addLayoutOption(infoCommand, "For a directory; default: array");
        addDatasetOptions(infoCommand, m_options.request.data);

        CLI::App& featuresCommand = addCommand(
            "features", "Save log-mel features: float32 dB, channels × bands × frames", runFeaturesCommand);
        addInputFileOption(featuresCommand);
        addOutputOption(featuresCommand, "A .npy file")->required();
        addPathOption(featuresCommand, "--classifier", m_options.featureClassifier,
                      "Save this classifier's own features, and print its logits for them");
        addUserModelOptions(featuresCommand);
        addLayoutOption(featuresCommand,
                        "Picks the bundled classifier; estimated from the signal unless given");

        CLI::App& checkCommand = addCommand("check", "Detect channel faults", runCheckCommand);
        addInputFileOption(checkCommand);
        addChannelOptions(checkCommand);
        addLayoutOption(checkCommand,
                        "States that every channel is a microphone, so a silent one is a fault");
        addOutputOption(checkCommand,
                        "A .txt file of Audacity labels; a directory if the input is a directory");
        addTakeOptions(checkCommand);

        CLI::App& damageCommand = addCommand("damage", "Save a copy with simulated faults", runDamageCommand);
        addInputFileOption(damageCommand);
        addSimulatedFaultOption(damageCommand, m_options.request.faults)->required();
        addSeedOption(damageCommand);
        addOutputOption(damageCommand, "A .wav or .flac file")->required();

        CLI::App& recoverCommand =
            addCommand("recover", "Repair faults, and report the expected SNR and the MSE of each iteration",
                       runRecoverCommand);
        addInputFileOption(recoverCommand);
        CLI::App& faultGroup = *recoverCommand.add_option_group("Faults")->require_option(1, 0);
        addMarkedFaultOption(faultGroup, m_options.request.faults);
        addSimulatedFaultOption(faultGroup, m_options.request.faults);
        addFaultsFileOption(faultGroup, m_options.faultsPath);
        faultGroup.add_flag("--detect", m_options.detectsFaults, "Repair the faults that check detects");
        addRecoveryAndSeedOptions(recoverCommand);
        addRepairOptions(recoverCommand);
        addChannelOptions(recoverCommand);
        addLayoutOption(recoverCommand, "Picks the bundled model, and states that every channel is a "
                                        "microphone; estimated from the signal unless given");
        addOutputOption(recoverCommand, "Repaired audio (the input's suffix, .wav or .flac) or features "
                                        "(.npy) at the selected iteration; a "
                                        "directory if the input is a directory");
        addPathOption(recoverCommand, "--mask", m_options.maskPath,
                      "A .npy file, channels × frames, that is true where a frame was recovered");
        addTakeOptions(recoverCommand);
        addTraceCommand();

        CLI::App& classifyCommand =
            addCommand("classify", "Classify the activity in a recording", runClassifyCommand);
        addInputFileOption(classifyCommand);
        addClassifierOption(classifyCommand);
        addMarkedFaultOption(classifyCommand, m_options.request.faults)
            ->description("A channel for dcase-baseline to skip");
        addLayoutOption(classifyCommand, "Picks the bundled model; estimated from the signal unless given");

        SeparationSettings& separation = m_options.separation;
        CLI::App& separateCommand = addCommand(
            "separate", "Locate sources by MUSIC, and separate them by GHDSS-AS", runSeparateCommand);
        addInputFileOption(separateCommand);
        addOutputOption(separateCommand, "A .wav or .flac file at 16 kHz, with one channel per direction");
        addPathOption(
            separateCommand, "--geometry", m_options.geometryPath,
            "A table of x, y and z in meters, one row per channel; default: a SINS node's linear array");
        addLayoutOption(separateCommand, "Estimated from the signal unless given");
        addEnumOption<GeometricConstraint>(separateCommand, "--constraint", separation.constraint,
                                           "The terms of WD − I that are constrained to zero")
            ->default_str(getEnumName(separation.constraint).toStdString());
        separateCommand
            .add_option("--eta", separation.eta, "The scale inside tanh, for 16-bit sample values")
            ->check(CLI::Range(1e-9, 1e3))
            ->capture_default_str();
    }

    void addRepairOptions(CLI::App& app)
    {
        QStringList names;
        QString help = "Use this algorithm, instead of the one that hold-out validation selects";
        for (const RepairAlgorithm& algorithm : getRepairAlgorithms()) {
            names.append(algorithm.name);
            help += QString("\n%1: %2").arg(algorithm.name, algorithm.description);
        }
        names.append(noRepairName);
        addTextOption(
            app, "--algorithm",
            [this](const QString& name) {
                m_options.repair.algorithm = name;
                checkRepairOptions(m_options.repair);
            },
            help.toStdString())
            ->type_name(names.join('|').toStdString());
        for (const RepairAlgorithm& algorithm : getRepairAlgorithms()) {
            for (const AlgorithmOption& option : algorithm.options) {
                double& value = m_options.repair.values[option.name] = option.defaultValue;
                app.add_option("--" + option.name.toStdString(), value, option.description)
                    ->check(CLI::Range(option.limits.low, option.limits.high))
                    ->capture_default_str();
            }
        }
        addPathOption(app, "--healthy-audio", m_options.healthyAudioPath,
                      "Healthy audio of the same array, to fit the cross-channel predictor on");
    }

    void addChannelOptions(CLI::App& app)
    {
        addTextOption(
            app, "--channels", [this](const QString& text) { m_options.channels = parseChannels(text); },
            "The channels to process, as in 2-5,7. The others pass through unchanged")
            ->type_name("LIST");
        addTextOption(
            app, "--exclude-channels",
            [this](const QString& text) { m_options.excludedChannels = parseChannels(text); },
            "Channels that pass through unchanged, and are not compared with")
            ->type_name("LIST");
    }

    void addTakeOptions(CLI::App& app)
    {
        app.get_option("FILE")->description("One file, one mono file per channel, or a directory of takes");
        addShardOption(app, "Process every Nth take of the directory");
        addPathOption(app, "--report", m_options.reportPath,
                      "An .html report of what was found and changed, with pictures");
    }

    CLI::Option* addShardOption(CLI::App& app, const std::string& help)
    {
        return addTextOption(
                   app, "--shard", [this](const QString& text) { m_options.shard = parseShard(text); }, help)
            ->type_name("I/N");
    }

    void addTraceCommand()
    {
        CLI::App& traceSubcommand = addCommand(
            "trace",
            "Report each iteration's MSE and class probabilities for one segment, as the GUI shows them",
            runTraceCommand);
        CLI::App& inputGroup = *traceSubcommand.add_option_group("Input")->require_option(1);
        addPathListOption(inputGroup, "FILE", m_options.inputs,
                          "One file, one mono file per channel, or a data set directory");
        addDemoFlag(inputGroup);
        addRawPcmOptions(traceSubcommand, m_options.rawFormat);
        addClipOptions(traceSubcommand, m_options.locator);
        addDatasetOptions(traceSubcommand, m_options.request.data);
        addEnumOption<TestSplit>(traceSubcommand, "--split", m_options.locator.fitSplit,
                                 "Fit ridge on the other sessions of this split, as in a study");
        addLayoutOption(traceSubcommand, "How a clip is built, and which bundled models are used");
        addEnumOption<Layout>(traceSubcommand, "--model-layout", m_options.modelLayout,
                              "The bundled models' layout, if it is not the clip's");
        addTextOption(
            traceSubcommand, "--frames",
            [this](const QString& text) { m_options.frames = parseFrames(text); },
            "The segment, in frames of 20 ms; default: all frames")
            ->type_name("FIRST-END");
        addMarkedFaultOption(traceSubcommand, m_options.request.faults);
        addSimulatedFaultOption(traceSubcommand, m_options.request.faults);
        addFaultsFileOption(traceSubcommand, m_options.faultsPath);
        addRecoveryAndSeedOptions(traceSubcommand);
        addClassifierOption(traceSubcommand);
        addOutputOption(traceSubcommand, "A .npy file: float32 dB, iterations × channels × bands × frames");
    }

    void addDatasetCommands()
    {
        SimulationSettings& simulation = m_options.simulation;
        CLI::App& simulateCommand = addCommand(
            "simulate", "Write a simulated home as a data set in DCASE's form", runSimulateCommand);
        addPathOption(simulateCommand, "FOLDER", m_options.outputPath, "The output directory, new or empty")
            ->required();
        CLI::App& sizeGroup = *simulateCommand.add_option_group("What to simulate")->require_option(1);
        sizeGroup
            .add_option("--clips-per-class", simulation.clipsPerClass,
                        "Scenes of each of the nine activities")
            ->check(CLI::Range(1, 100000));
        sizeGroup
            .add_option("--arrays", m_options.arraySceneCount,
                        "In place of the home: this many random arrays in random rooms")
            ->check(CLI::Range(1, 1000000));
        simulateCommand.add_option("--seed", simulation.seed, "The same seed gives the same files")
            ->capture_default_str();
        CLI::Option* soundsOption = addPathOption(
            simulateCommand, "--sounds", simulation.soundDirectory,
            "A directory with one subdirectory of recordings per kind; other kinds are synthesized");
        simulateCommand
            .add_flag("--vary-widely", simulation.hasWideVariation,
                      "Distort and shuffle those sounds, to train recovery; the labels are then unreliable")
            ->needs(soundsOption);

        CLI::App& fitCommand = addDatasetCommand(
            "fit", "Fit the kernel-ridge classifier on a data set's labels, and cross-validate it",
            runFitCommand);
        addLayoutOption(fitCommand, "How clips are built from the files; detected unless given");
        addOutputOption(fitCommand, "A .safetensors file for --classifier, fitted on all folds");
        fitCommand
            .add_option("--max-clips", m_options.fit.maxClipCount,
                        "A larger data set is subsampled, with balanced classes")
            ->check(CLI::Range(10, 20000))
            ->capture_default_str();

        CLI::App& studySubcommand =
            addStudyCommand("study", "Score a method and a classifier over a data set", runStudyCommand);
        addLayoutOption(studySubcommand, "How clips are built from the files")->required();
        addSimulatedFaultOption(studySubcommand, m_options.request.faults)->required();
        addRecoveryAndSeedOptions(studySubcommand);
        addStudyReportOptions(studySubcommand);
        CLI::Option* outputOption =
            addOutputOption(studySubcommand, "A .mmstudy file for the GUI. An interrupted run resumes");
        addShardOption(studySubcommand, "Run every Nth clip, for merge")->needs(outputOption);

        CLI::App& mergeCommand =
            addCommand("merge", "Merge the shards of a study, or report a saved one", runMergeCommand);
        addPathListOption(mergeCommand, "STUDY", m_options.inputs, "Every shard's file")->required();
        addStudyReportOptions(mergeCommand);
        addOutputOption(mergeCommand, "A .mmstudy file for the whole study");

        CLI::App& sweepSubcommand = addStudyCommand(
            "sweep", "Run one study per dead channel, and report the F1 recovery rate", runSweepCommand);
        addLayoutOption(sweepSubcommand, "How clips are built from the files")->required();
        addRecoveryAndSeedOptions(sweepSubcommand);

        CLI::App& table3Command = addStudyCommand(
            "table3", "Compute Table III of Shiroma et al. on your data, beside the published values",
            runTable3Command);
        addSimulatedFaultOption(table3Command, m_options.request.faults);
        addPathOption(table3Command, "--model", m_options.request.recovery.modelPath,
                      "An autoencoder's file, in place of the bundled one");
    }

    CLI::App& addCommand(const std::string& name, const std::string& help, Action action)
    {
        CLI::App* subcommand = m_app.add_subcommand(name, help);
        subcommand->add_flag("--json", m_options.isJson, "Print one JSON object");
        addLanguageOption(*subcommand, installTranslations);
        m_actions[subcommand] = action;
        return *subcommand;
    }

    CLI::App& addDatasetCommand(const std::string& name, const std::string& help, Action action)
    {
        CLI::App& subcommand = addCommand(name, help, action);
        CLI::App& inputGroup = *subcommand.add_option_group("Input")->require_option(1);
        addTextOption(
            inputGroup, "FOLDER",
            [this](const QString& directory) {
                m_options.request.data.directory = directory.isEmpty() ? "." : directory;
            },
            "DCASE, raw SINS or your own data set")
            ->type_name("PATH");
        addDemoFlag(inputGroup);
        addDatasetOptions(subcommand, m_options.request.data);
        return subcommand;
    }

    CLI::App& addStudyCommand(const std::string& name, const std::string& help, Action action)
    {
        CLI::App& subcommand = addDatasetCommand(name, help, action);
        addSplitOptions(subcommand, m_options.request.split);
        addClassifierOption(subcommand);
        return subcommand;
    }

    static void addDemoFlag(CLI::App& app)
    {
        app.add_flag("--demo")->description("Use the simulated demo data set instead of a directory");
    }

    void addInputFileOption(CLI::App& app)
    {
        addPathListOption(app, "FILE", m_options.inputs, "One file, or one mono file per channel")
            ->required();
        addRawPcmOptions(app, m_options.rawFormat);
    }

    CLI::Option* addOutputOption(CLI::App& app, const std::string& help)
    {
        app.add_flag("--force", m_options.canOverwrite, "Replace the output if it exists");
        return addPathOption(app, "--out", m_options.outputPath, help);
    }

    CLI::Option* addLayoutOption(CLI::App& app, const std::string& help)
    {
        return addEnumOption<Layout>(app, "--layout", m_options.layout, help);
    }

    void addClassifierOption(CLI::App& app)
    {
        addPathOption(app, "--classifier", m_options.request.classifier,
                      "A bundled classifier's name, a model file, or kernel-ridge to fit on a data set. "
                      "Default: kernel-ridge for your own labeled data set, else convmixer. Your own model "
                      "is a .py or .onnx file");
        addUserModelOptions(app);
    }

    void addStudyReportOptions(CLI::App& app)
    {
        app.add_flag("--choose-rule", m_options.selectsStoppingRule,
                     "Choose a stopping rule on validation sessions, and score it on the rest");
        addPathOption(app, "--table", m_options.tablePath, "A .csv file with one row per clip and iteration");
    }

    void addRecoveryAndSeedOptions(CLI::App& app)
    {
        addRecoveryOptions(app, m_options.request.recovery, m_options.method, Method::Auto);
        addSeedOption(app);
    }

    void addSeedOption(CLI::App& app)
    {
        app.add_option("--seed", m_options.request.seed, "The random seed for simulated faults")
            ->capture_default_str();
    }

    CLI::App m_app{"Recovers failed microphone channels, and measures what that does to a scene classifier.",
                   "micmend-cli"};
    Options m_options;
    std::map<const CLI::App*, Action> m_actions;
};

} // namespace
} // namespace micmend::cli

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return micmend::cli::CommandLine().runCommand(argc, argv);
}
