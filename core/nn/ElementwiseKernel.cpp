#include "core/nn/ElementwiseOp.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/ElementwiseKernel.cpp"
#include <hwy/foreach_target.h>
// Must be included after foreach_target.h.
#include "core/base/SimdTypes.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace micmend::HWY_NAMESPACE {
namespace {

Vector applyIdentity(Vector value)
{
    return value;
}

Vector applyRelu(Vector value)
{
    return hn::Max(value, hn::Zero(floats));
}

Vector applyElu(Vector value)
{
    return applyRelu(value) + (hn::Exp(floats, hn::Min(value, hn::Zero(floats))) - hn::Set(floats, 1));
}

/// Abramowitz and Stegun, 7.1.28: erfc is a polynomial to the power −16, within 3e-7.
Vector applyGelu(Vector value)
{
    const auto broadcastScalar = [](float number) HWY_ATTR { return hn::Set(floats, number); };
    const Vector x = hn::Abs(value) * broadcastScalar(0.70710678F);
    const Vector highOrderTerms = (broadcastScalar(0.0000430638F) * x + broadcastScalar(0.0002765672F)) * x +
                                  broadcastScalar(0.0001520143F);
    const Vector polynomial =
        (((highOrderTerms * x + broadcastScalar(0.0092705272F)) * x + broadcastScalar(0.0422820123F)) * x +
         broadcastScalar(0.0705230784F)) *
            x +
        broadcastScalar(1);
    const Vector fourthPower = (polynomial * polynomial) * (polynomial * polynomial);
    return applyRelu(value) -
           x * broadcastScalar(0.70710678F) / ((fourthPower * fourthPower) * (fourthPower * fourthPower));
}

template <Vector (*activation)(Vector)>
HWY_FLATTEN void applyWithActivation(const ElementwiseOp& op, const IndexRange range)
{
    const float* source = op.source;
    const float* addend = op.addend;
    const float* gain = op.norm.gain.data();
    const float* offset = op.norm.offset.data();
    float* target = op.target;
    const Index period = op.norm.gain.size();
    for (Index index = range.begin, phase = period > 0 ? index % period : 0; index < range.end;
         index += lanes) {
        Vector value = activation(hn::Load(floats, source + index));
        if (period > 0) {
            value = hn::MulAdd(value, hn::LoadU(floats, gain + phase), hn::LoadU(floats, offset + phase));
            phase = phase + lanes < period ? phase + lanes : 0;
        }
        hn::Store(addend != nullptr ? value + hn::Load(floats, addend + index) : value, floats,
                  target + index);
    }
}

void applyElementwise(const ElementwiseOp& op, IndexRange range)
{
    using enum layer::Activation;
    if (!op.activation)
        applyWithActivation<applyIdentity>(op, range);
    else
        (op.activation == Relu  ? applyWithActivation<applyRelu>
         : op.activation == Elu ? applyWithActivation<applyElu>
                                : applyWithActivation<applyGelu>)(op, range);
}

} // namespace
} // namespace micmend::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void micmend::ElementwiseOp::applyToRange(IndexRange range) const
{
    static const auto kernel = SELECT_KERNEL(applyElementwise);
    kernel(*this, range);
}
#endif
