#include "core/recovery/StoppingRule.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace micmend {

int StoppingRule::selectIteration(std::span<const float> residuals) const
{
    const int last = static_cast<int>(residuals.size()) - 1;
    if (kind == Kind::Fixed || last == 0)
        return std::min(static_cast<int>(value), last);
    const std::span steps = residuals.subspan(1);
    const auto selected = kind == Kind::MinResidual
                              ? std::ranges::min_element(steps)
                              : std::ranges::find_if(steps, [&](float mse) { return mse < value; });
    return std::min(static_cast<int>(selected - steps.begin()) + 1, last);
}

bool StoppingRule::hasStopped(std::span<const float> residuals) const
{
    if (kind == Kind::Threshold)
        return std::ranges::any_of(residuals.subspan(1), [&](float mse) { return mse < value; });
    return kind == Kind::Fixed && static_cast<double>(residuals.size()) > value;
}

QString StoppingRule::toString() const
{
    return kind == Kind::MinResidual
               ? getEnumName(kind)
               : getEnumName(kind) + ':' + QString::number(value, 'f', QLocale::FloatingPointShortest);
}

StoppingRule parseStoppingRule(const QString& text)
{
    using Kind = StoppingRule::Kind;
    bool hasValue = false;
    const StoppingRule rule{parseEnum<Kind>(text.section(':', 0, 0)),
                            text.section(':', 1).toDouble(&hasValue)};
    const bool isInRange = rule.value >= 0 && rule.value <= maxIterations;
    const bool isValid =
        rule.kind == Kind::MinResidual
            ? !text.contains(':')
            : hasValue && isInRange && (rule.kind != Kind::Fixed || rule.value == std::floor(rule.value));
    if (!isValid)
        throw Error(
            Tr::tr("“%1” is not a stopping rule. Write min-residual, fixed:7 or threshold:0.05.").arg(text));
    return rule;
}

} // namespace micmend
