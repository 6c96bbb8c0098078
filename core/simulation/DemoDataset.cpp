#include "core/simulation/DemoDataset.h"

#include "core/models/Architecture.h"
#include "core/simulation/SimulatedDataset.h"

namespace micmend {

Dataset createDemoDataset()
{
    return createSyntheticDataset(8, 2022);
}

DemoClip getDemoClip()
{
    return {"ex3_1", {.channel = 0, .kind = FaultKind::Dead, .isSimulated = true}, paperAutoencoderName};
}

} // namespace micmend
