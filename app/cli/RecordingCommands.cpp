#include "app/cli/Commands.h"
#include "app/cli/InputAlignment.h"
#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/classification/DistributionCheck.h"
#include "core/export/NpyWriter.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"
#include "core/recovery/ChannelSelection.h"

namespace micmend::cli {

namespace {

constexpr int maxClipSeconds = 120;

} // namespace

void runInfoCommand(const Options& options)
{
    if (isDirectoryInput(options)) {
        printDatasetInfo(options);
        return;
    }
    const RecordingPtr recording = openInputs(options);
    if (options.isJson) {
        printJson({{"channels", recording->channels()},
                   {"sample_rate", recording->getSampleRate()},
                   {"frames", qint64{recording->getLength()}}});
        return;
    }
    printTable({{Tr::tr("Channels"), QString::number(recording->channels())},
                {Tr::tr("Sample rate (Hz)"), QString::number(recording->getSampleRate())},
                {Tr::tr("Frames"), QString::number(recording->getLength())},
                {Tr::tr("Duration (s)"), formatDecimal(recording->getDurationSeconds(), 3)}});
}

void runFeaturesCommand(const Options& options)
{
    const RecordingPtr recording = openInputs(options);
    requireSuffix(options.outputPath, ".npy");
    requireWritablePath(options.outputPath, options.inputs, options.canOverwrite);
    FeatureTensor features;
    QJsonArray logits;
    if (options.featureClassifier.isEmpty()) {
        features = computeLogMel(*recording, getFullFrameRange(*recording), {},
                                 makeConsoleProgress(Tr::tr("Computing features")));
    } else {
        if (recording->getDurationSeconds() > maxClipSeconds)
            throw Error(Tr::tr("The recording is %1 s long; --classifier accepts at most %2 s.")
                            .arg(formatDecimal(recording->getDurationSeconds(), 1))
                            .arg(maxClipSeconds));
        Classifier classifier(findModel(options.featureClassifier, resolveLayout(options, *recording),
                                        ModelTask::Classification));
        const Observation observation = createObservation(*recording, {}, getFullFrameRange(*recording));
        features = classifier.computeFeatures(*recording, observation.frames);
        const Eigen::ArrayXXf logitMatrix =
            classifier.computeLogits(features, classifier.selectInputChannels(observation));
        for (const auto& column : logitMatrix.colwise())
            logits.append(toJsonArray(column));
    }
    saveNpy(features, options.outputPath);
    if (options.isJson) {
        printJson({{"out", options.outputPath},
                   {"shape", QJsonArray{qint64{features.getChannelCount()}, qint64{features.getBandCount()},
                                        qint64{features.getFrameCount()}}},
                   {"logits", logits.isEmpty() ? QJsonValue() : logits}});
    } else {
        if (!logits.isEmpty())
            printLine(serializeJson(logits));
        printLine(Tr::tr("Saved %1 channels × %2 bands × %3 frames.")
                      .arg(features.getChannelCount())
                      .arg(features.getBandCount())
                      .arg(features.getFrameCount()));
    }
}

QJsonValue serializeProbabilities(const Probabilities& probabilities, const QStringList& classes)
{
    QJsonObject json;
    for (Index index = 0; index < probabilities.size(); ++index)
        json[classes[index]] = toJsonNumber(probabilities[index]);
    return json.isEmpty() ? QJsonValue() : json;
}

void runClassifyCommand(const Options& options)
{
    Faults faults = options.request.faults;
    const RecordingPtr recording = alignInput(options, openInputs(options), faults);
    const Layout layout = resolveLayout(options, *recording, faults);
    const ModelPtr model = findClassifier(options, layout);
    if (!model->acceptsChannelCount(recording->channels()))
        printWarnings({formatChannelSelectionNotice(recording->channels(), *model)});
    printWarnings(getLayoutWarnings(*model, layout));
    if (!faults.empty() && !model->architecture.isPerChannel)
        throw Error(Tr::tr("%1 needs every channel. Recover the recording first, or use dcase-baseline.")
                        .arg(model->name));
    if (!faults.empty())
        checkRecoverableFaults(faults, *recording);
    const Probabilities probabilities = Classifier(model).predictProbabilities(
        *recording, faults, makeConsoleProgress(Tr::tr("Classifying")));
    const QString label = model->classes[getPredictedClass(probabilities)];
    const std::optional<bool> verdict =
        isInDistribution(*model, *recording, faults, getFullFrameRange(*recording));
    if (verdict == false)
        printWarnings({formatOutOfDistributionWarning(*model)});

    std::vector<QStringList> rows(probabilities.size());
    for (Index index = 0; index < probabilities.size(); ++index)
        rows[index] = {model->classes[index], formatDecimal(probabilities[index], 3)};
    if (options.isJson) {
        printJson({{"label", label},
                   {"probabilities", serializeProbabilities(probabilities, model->classes)},
                   {"in_distribution", verdict ? QJsonValue(*verdict) : QJsonValue()},
                   {"layout", getEnumName(layout)},
                   {"model", model->formatProvenance()}});
        return;
    }
    printLine((verdict == false ? Tr::tr("%1 (out of distribution)").arg(label) : label) + '\n');
    printTable(rows);
    printLine(Tr::tr("Model: %1.").arg(model->formatProvenance()));
}

} // namespace micmend::cli
