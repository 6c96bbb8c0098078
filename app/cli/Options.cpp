#include "app/cli/Commands.h"
#include "app/common/Console.h"
#include "app/common/RecoveryOptions.h"
#include "core/faults/LabelTable.h"
#include "core/models/BundledModels.h"
#include "core/spatial/LayoutEstimation.h"

#include <QFileInfo>

namespace micmend::cli {

bool isDirectoryInput(const Options& options)
{
    return options.inputs.size() == 1 && QFileInfo(options.inputs.first()).isDir();
}

RecordingPtr openInputs(const Options& options)
{
    RecordingPtr recording = openRecording(options.inputs, options.rawFormat);
    printWarnings(recording->getNotices());
    return recording;
}

Layout resolveLayout(const Options& options, const Recording& observed, const Faults& faults)
{
    return options.layout ? *options.layout : estimateLayout(observed, faults);
}

std::vector<int> selectChannels(const Options& options, const Recording& recording)
{
    for (const auto& [name, channels] : {std::pair("--channels", &options.channels),
                                         std::pair("--exclude-channels", &options.excludedChannels)}) {
        if (!channels->empty() && std::ranges::max(*channels) >= recording.channels())
            throw Error(Tr::tr("%1 names channel %2; expected 1 to %3.")
                            .arg(name)
                            .arg(std::ranges::max(*channels) + 1)
                            .arg(recording.channels()));
    }
    std::vector<int> selected;
    for (int channel = 0; channel < recording.channels(); ++channel) {
        if ((options.channels.empty() || std::ranges::contains(options.channels, channel)) &&
            !std::ranges::contains(options.excludedChannels, channel))
            selected.push_back(channel);
    }
    if (selected.empty())
        throw Error(Tr::tr("--exclude-channels leaves no channel to process."));
    return selected;
}

Faults collectFaults(const Options& options)
{
    Faults faults = options.request.faults;
    if (!options.faultsPath.isEmpty())
        faults.append_range(loadFaultLabels(options.faultsPath));
    return faults;
}

RecoveryRequest getRecoveryRequest(const Options& options)
{
    return resolveRecoveryOptions(options.request.recovery, options.method, Method::Auto);
}

ModelPtr findClassifier(const Options& options, Layout layout)
{
    const QString& selector = options.request.classifier;
    return findModel(selector.isEmpty() ? defaultClassifier : selector, layout, ModelTask::Classification);
}

} // namespace micmend::cli
