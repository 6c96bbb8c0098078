#include "core/base/Simd.h"

#include <oneapi/dnnl/dnnl.h>

namespace micmend {

InstructionSet detectInstructionSet()
{
    static const auto features = static_cast<unsigned>(dnnl_get_effective_cpu_isa());
    const auto hasFeatures = [](unsigned required) { return (features & required) == required; };
    if (hasFeatures(dnnl_cpu_isa_avx512_core))
        return InstructionSet::Avx512;
    return hasFeatures(dnnl_cpu_isa_avx2) ? InstructionSet::Avx2 : InstructionSet::Baseline;
}

} // namespace micmend
