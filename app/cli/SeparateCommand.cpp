#include "app/cli/Commands.h"
#include "app/common/Console.h"
#include "core/audio/AudioWriter.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/spatial/SourceSeparator.h"

namespace micmend::cli {

void runSeparateCommand(const Options& options)
{
    const RecordingPtr recording = openInputs(options);
    if (!options.outputPath.isEmpty())
        requireWritablePath(options.outputPath, options.inputs + QStringList{options.geometryPath},
                            options.canOverwrite);
    const ArrayGeometry geometry =
        ArrayGeometry::createForChannelCount(recording->channels(), options.geometryPath);
    if (options.layout || options.geometryPath.isEmpty())
        requireArrayLayout(resolveLayout(options, *recording));

    const SourceSeparator separator(recording, geometry, options.separation,
                                    makeConsoleProgress(Tr::tr("Locating")));
    if (!options.outputPath.isEmpty()) {
        AudioFormat format = separator.getOutputFormat();
        if (options.outputPath.endsWith(".flac", Qt::CaseInsensitive))
            format.sampleFormat = {.isFloat = false, .bitDepth = 24};
        saveAudio(options.outputPath, format, [&](AudioWriter& writer) {
            separator.separateSources(
                [&](const AudioBuffer& block) { writer.writeSamples(block.cast<double>()); },
                makeConsoleProgress(Tr::tr("Separating")));
        });
    }
    if (options.isJson) {
        printJson({{"directions", toJsonArray(separator.getDirections())},
                   {"spatial_spectrum", toJsonArray(separator.getSpatialSpectrum())},
                   {"geometry", options.geometryPath.isEmpty() ? "sins-node" : options.geometryPath}});
        return;
    }
    for (int number = 1; const double degrees : separator.getDirections())
        printLine(Tr::tr("Source %1: %2°").arg(number++).arg(degrees));
    if (options.geometryPath.isEmpty())
        printLine(Tr::tr("The array is taken to be a SINS node: a line at 5 cm spacing, with 0° toward the "
                         "last channel."));
}

} // namespace micmend::cli
