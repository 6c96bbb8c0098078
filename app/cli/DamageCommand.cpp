#include "app/cli/Commands.h"
#include "app/common/Console.h"
#include "core/audio/AudioWriter.h"
#include "core/base/Files.h"
#include "core/export/RepairedAudio.h"
#include "core/faults/AudacityLabels.h"
#include "core/faults/FaultParameterInfo.h"

namespace micmend::cli {

void runDamageCommand(const Options& options)
{
    const RecordingPtr original = openInputs(options);
    const QString labelsPath = getLabelsPath(options.outputPath);
    for (const QString& path : {options.outputPath, labelsPath})
        requireWritablePath(path, options.inputs, options.canOverwrite);
    const AnnotatedRecording source = withFaults(original, options.request.faults, options.request.seed);
    Faults labels = source.faults;
    for (Fault& label : labels) // a marked fault has no default source channel
        label.parameters.sourceChannel = getSourceChannel(label);
    const auto saveLabels = [&] {
        saveFileAtomically(
            labelsPath, formatAudacityLabels(labels, original->getDurationSeconds(), describeInjectedFault));
    };
    saveAudio(options.outputPath,
              {original->getFormat(), [&](AudioWriter& writer) { writer.writeRecording(*source.observed); },
               saveLabels});
    if (options.isJson)
        printJson({{"labels", labelsPath}});
    else
        printLine(Tr::tr("The simulated faults are listed in %1.").arg(labelsPath));
}

} // namespace micmend::cli
