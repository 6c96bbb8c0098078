#include "app/common/Arguments.h"
#include "app/common/Translation.h"
#include "app/train/TrainCommand.h"

int main(int argc, char** argv)
{
    using namespace micmend;
    const QCoreApplication application(argc, argv);
    TrainOptions options;
    bool isCrossValidation = false;
    CLI::App app("Trains a MicMend model. Run the same command again to resume after a stop.",
                 "micmend-train");
    addTextOption(
        app, "ARCHITECTURE",
        [&](const QString& name) {
            isCrossValidation = name == "table2";
            options.architecture = findArchitecture(isCrossValidation ? "cnn" : name);
        },
        getArchitectureNames().join(", ").toStdString() +
            "; or table2, for the four folds of Nakadai and Onishi")
        ->required();
    addPathListOption(app, "FOLDER", options.directories, "One or more data sets")->required();
    addPathOption(app, "--out", options.outputPath, "The model's .safetensors file; for table2, a directory")
        ->required();
    app.add_flag("--force", options.canOverwrite, "Replace the model if it exists");
    addEnumOption<Layout>(app, "--layout", options.data.layout, "How clips are built from the files")
        ->default_str("array");
    addDatasetOptions(app, options.data);
    addSplitOptions(app, options.split);
    addEnumOption<TrainingPreset>(
        app, "--preset", options.preset,
        "Sized for two cores; the paper's settings; or, for a classifier, quick with wide augmentation")
        ->default_str("quick");
    app.add_option("--steps", options.stepCount,
                   "The step count; default: the preset's. 0 keeps the weights of --from, and refits its "
                   "out-of-distribution test")
        ->check(CLI::Range(0, 1000000000));
    app.add_option("--batch", options.batchSize, "The batch size in clips; default: the preset's")
        ->check(CLI::Range(2, 4096));
    app.add_option("--rate", options.learningRate, "The peak learning rate; default: the preset's")
        ->check(CLI::Range(1e-9, 1.0));
    app.add_option("--jitter", options.jitterDb,
                   "Smooth noise on an autoencoder's input, in dB; default: the preset's (0 in the paper)")
        ->check(CLI::Range(0.0, 20.0));
    app.add_option("--seed", options.seed, "The random seed for weights, crops and validation sessions")
        ->capture_default_str();
    app.add_option("--report-every", options.reportInterval,
                   "Steps between validations and checkpoints; default: 1/20 of the steps, at most 1000")
        ->check(CLI::Range(1, 1000000000));
    addTextListOption(
        app, "--augment",
        [&](const QString& text) {
            for (const QString& name : text.split(','))
                options.augmentations.push_back(parseEnum<Augmentation>(name));
        },
        "Train a classifier for missing channels; one or more, with commas")
        ->type_name("mask,overwrite,swap");
    addPathOption(app, "--geometry", options.geometryPath,
                  "The microphones' positions, for ps-cnn's targets; a SINS node's unless given");
    app.add_flag("--drop-regression", options.dropsRegression, "Save ps-cnn without its regression branch");
    app.add_flag("--no-regression", options.skipsRegression,
                 "Train and save ps-cnn without that branch, which requires no source separation");
    addPathOption(app, "--from", options.initialModel,
                  "A model to fine-tune: a file, or a bundled model's name");
    addPathOption(app, "--classifier", options.classifier,
                  "Choose an autoencoder's stopping rule by this classifier's F1, not by true MSE");
    addPathOption(app, "--teacher", options.teacher,
                  "For masked: a convmixer whose predictions the estimate should preserve");
    addPathOption(app, "--cache", options.cacheDirectory, "The feature cache directory, kept between runs");
    addTextOption(
        app, "--credits", [&](const QString& text) { options.credits = text; },
        "Attribution of the training data, for the model card");
    app.add_flag("--json", options.isJson, "Print one JSON object at the end");
    app.add_flag("--report-json", options.reportsJson, "Print progress as one JSON object per line");
    addLanguageOption(app, installTranslations);
    return runProgram(app, argc, argv, [&] {
        if (isCrossValidation && (options.split != TestSplit::None || !options.initialModel.isEmpty()))
            throw Error(Tr::tr(
                "table2 trains from scratch on every fold, so it takes no --fold, --split or --from."));
        (isCrossValidation ? runCrossValidationCommand : runTrainCommand)(options);
        return 0;
    });
}
