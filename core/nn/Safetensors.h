#pragma once

#include "core/base/IndexRange.h"

#include <QByteArray>
#include <QMap>
#include <QString>

#include <map>
#include <vector>

namespace micmend {

struct Tensor {
    std::vector<Index> shape;
    std::vector<float> values; ///< row-major

    bool operator==(const Tensor&) const = default;
};

using TensorMap = std::map<QString, Tensor>;

/// The contents of a safetensors file. fromBytes() converts F16, BF16, F64 and I64 tensors to float, and
/// throws Error if the header, a dtype or a tensor's offsets are invalid.
struct Safetensors {
    QMap<QString, QString> metadata;
    TensorMap tensors;

    static Safetensors fromBytes(const QByteArray& bytes);
    [[nodiscard]] QByteArray toBytes() const;
};

} // namespace micmend
