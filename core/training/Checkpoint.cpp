#include "core/training/Checkpoint.h"

#include "core/base/Files.h"

#include <QFile>

namespace micmend {
namespace {

constexpr QLatin1StringView optimizerPrefix("optimiser.");
constexpr QLatin1StringView bestPrefix("best.");

TensorMap extractPrefixedTensors(TensorMap& tensors, QLatin1StringView prefix)
{
    TensorMap extracted;
    for (const auto& [name, tensor] : tensors) {
        if (name.startsWith(prefix))
            extracted[name.sliced(prefix.size())] = tensor;
    }
    std::erase_if(tensors, [&](const auto& entry) { return entry.first.startsWith(prefix); });
    return extracted;
}

} // namespace

void Checkpoint::saveFile(const QString& path) const
{
    Safetensors file = model.toSafetensors();
    file.metadata["step"] = QString::number(step);
    file.metadata["job"] = jobDigest;
    for (const auto& [name, tensor] : optimizerState)
        file.tensors[optimizerPrefix + name] = tensor;
    for (const auto& [name, tensor] : bestWeights)
        file.tensors[bestPrefix + name] = tensor;
    saveFileAtomically(path, file.toBytes());
}

std::optional<Checkpoint> Checkpoint::loadFile(const QString& path, const QString& jobDigest)
{
    if (!QFile::exists(path))
        return std::nullopt;
    try {
        Safetensors file = Safetensors::fromBytes(readFile(path));
        if (file.metadata["job"] != jobDigest)
            throw Error(Tr::tr("The checkpoint is from a run with other data or settings: its job digest is "
                               "“%1”; expected “%2”.")
                            .arg(file.metadata["job"], jobDigest));
        TensorMap optimizerState = extractPrefixedTensors(file.tensors, optimizerPrefix);
        TensorMap bestWeights = extractPrefixedTensors(file.tensors, bestPrefix);
        const Index step = file.metadata["step"].toLongLong();
        return Checkpoint{Model::fromSafetensors(std::move(file)), std::move(optimizerState),
                          std::move(bestWeights), step, jobDigest};
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot resume from %1. %2 Delete it to start again.")
                        .arg(path, getExceptionMessage(error)));
    }
}

} // namespace micmend
