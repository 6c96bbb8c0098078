#include "core/models/ModelWeights.h"

#include "core/base/Error.h"
#include "core/base/StringFormat.h"

#include <algorithm>
#include <cmath>

namespace micmend {
namespace {

QString formatTensorShape(const std::vector<Index>& shape)
{
    QStringList dimensions;
    for (const Index dimension : shape)
        dimensions.append(QString::number(dimension));
    return '[' + dimensions.join(", ") + ']';
}

void rejectUnexpectedTensors(const Model& model, const std::vector<TensorSpec>& specs)
{
    QStringList names;
    for (const auto& [name, tensor] : model.weights) {
        if (name != "expected_logits" && !std::ranges::contains(specs, name, &TensorSpec::name))
            names.append(name);
    }
    if (!names.isEmpty())
        throw Error(
            Tr::tr("Tensors that the architecture %1 does not have: %2 (%3).")
                .arg(model.architecture.name, QString::number(names.size()), formatTruncatedList(names)));
}

} // namespace

TensorMap normalizeTensorNames(TensorMap tensors)
{
    TensorMap normalized;
    for (auto& [name, tensor] : tensors) {
        QStringList components = name.split('.');
        if (components.last() == "num_batches_tracked")
            continue;
        components.removeAll("module");
        components.removeAll("_orig_mod");
        if (!normalized.try_emplace(components.join('.'), std::move(tensor)).second)
            throw Error(
                Tr::tr("The tensor “%1” occurs twice, with different prefixes.").arg(components.join('.')));
    }
    return normalized;
}

void checkWeights(const Model& model)
{
    const std::vector<TensorSpec> specs = model.architecture.isNetwork()
                                              ? model.buildFullGraph().getTensorSpecs()
                                              : getKernelRidgeTensorSpecs(model);
    rejectUnexpectedTensors(model, specs);
    for (const TensorSpec& spec : specs) {
        const auto found = model.weights.find(spec.name);
        if (found == model.weights.end())
            throw Error(Tr::tr("The tensor “%1” is missing.").arg(spec.name));
        if (found->second.shape != spec.shape) {
            throw Error(
                Tr::tr("The tensor “%1” has shape %2; expected %3.")
                    .arg(spec.name, formatTensorShape(found->second.shape), formatTensorShape(spec.shape)));
        }
        const Eigen::Map<const Eigen::ArrayXf> values(found->second.values.data(), spec.getElementCount());
        if (std::isnan((0 * values).sum())) // unlike allFinite(), this vectorizes
            throw Error(Tr::tr("The tensor “%1” contains NaN or infinite values.").arg(spec.name));
    }
}

} // namespace micmend
