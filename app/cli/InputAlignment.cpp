#include "app/cli/InputAlignment.h"

#include "app/common/Console.h"
#include "core/spatial/NodeAlignment.h"

namespace micmend::cli {

RecordingPtr alignInput(const Options& options, RecordingPtr recording, Faults& faults)
{
    QStringList warnings;
    recording = alignNodes(std::move(recording), options.layout, faults, warnings);
    printWarnings(warnings);
    return recording;
}

} // namespace micmend::cli
