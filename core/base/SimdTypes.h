// Vector type aliases for SIMD kernels. The toggle guard lets Highway include this once per instruction set.
#if defined(MICMEND_VECTORS) == defined(HWY_TARGET_TOGGLE)
#ifdef MICMEND_VECTORS
#undef MICMEND_VECTORS
#else
#define MICMEND_VECTORS
#endif

#include "core/base/Simd.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace micmend::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
inline constexpr hn::CappedTag<float, CacheLine::floatCount> floats;
using Vector = hn::Vec<decltype(floats)>;
inline constexpr std::ptrdiff_t lanes = hn::MaxLanes(floats);

} // namespace micmend::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
