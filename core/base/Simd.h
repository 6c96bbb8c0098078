#pragma once

// SIMD kernels are written once with Highway and compiled for each instruction set. Their source files
// include themselves through hwy/foreach_target.h.

#include <algorithm>
#include <array>
#include <memory>
#include <type_traits>
#include <utility>

namespace micmend {

/// 64 bytes of floats: a multiple of the vector width of every supported instruction set.
struct alignas(64) CacheLine {
    static constexpr int floatCount = 16;

    std::array<float, floatCount> values;
};

/// A float buffer aligned to a cache line and padded to a whole number of cache lines.
class AlignedFloatBuffer {
public:
    AlignedFloatBuffer() = default;

    /// Allocates at least `count` floats, initialized to zero.
    explicit AlignedFloatBuffer(std::size_t count) : AlignedFloatBuffer(createUninitialized(count))
    {
        std::fill_n(getData(), getSize(), 0);
    }

    /// Allocates at least `count` floats without initializing them, so that each page is mapped by the thread
    /// that first writes it.
    static AlignedFloatBuffer createUninitialized(std::size_t count)
    {
        AlignedFloatBuffer buffer;
        buffer.m_lineCount = count / CacheLine::floatCount + 1;
        buffer.m_lines = std::make_unique_for_overwrite<CacheLine[]>(buffer.m_lineCount);
        return buffer;
    }

    [[nodiscard]] std::size_t getSize() const { return m_lines ? m_lineCount * CacheLine::floatCount : 0; }
    float* getData() { return reinterpret_cast<float*>(m_lines.get()); }
    [[nodiscard]] const float* getData() const { return reinterpret_cast<const float*>(m_lines.get()); }

private:
    std::size_t m_lineCount = 0;
    std::unique_ptr<CacheLine[]> m_lines;
};

enum class InstructionSet { Baseline, Avx2, Avx512 };

/// Returns the instruction set that oneDNN selects, so that ONEDNN_MAX_CPU_ISA also limits these kernels.
/// Highway's own dispatcher needs a library that takes 10 ms to load.
InstructionSet detectInstructionSet();

template <typename Function>
Function* selectKernel(Function* baseline, std::type_identity_t<Function*> avx2,
                       std::type_identity_t<Function*> avx512)
{
    return std::array{baseline, avx2, avx512}.at(std::to_underlying(detectInstructionSet()));
}

} // namespace micmend

#define SELECT_KERNEL(name)                                                                                  \
    selectKernel(&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name))
