#include "core/nn/Safetensors.h"

#include "core/base/Error.h"

#include <Eigen/Core>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>

namespace micmend {
namespace {

constexpr qsizetype lengthBytes = 8;
constexpr qsizetype floatBytes = sizeof(float);
constexpr QLatin1StringView metadataKey("__metadata__");

struct TensorType {
    const char* name = nullptr;
    qsizetype elementBytes = 0;
    void (*convertToFloats)(const char* data, std::vector<float>& values) = nullptr;
};

/// `Bits` is the unsigned integer that has the size of `Element`.
template <typename Element, typename Bits>
constexpr TensorType makeTensorType(const char* name)
{
    return {name, sizeof(Bits), [](const char* data, std::vector<float>& values) {
                for (std::size_t index = 0; index < values.size(); ++index)
                    values[index] = static_cast<float>(
                        std::bit_cast<Element>(qFromLittleEndian<Bits>(data + index * sizeof(Bits))));
            }};
}

TensorType findTensorType(const QString& tensorName, const QString& dtype)
{
    static constexpr std::array types{
        makeTensorType<float, quint32>("F32"), makeTensorType<Eigen::half, quint16>("F16"),
        makeTensorType<Eigen::bfloat16, quint16>("BF16"), makeTensorType<double, quint64>("F64"),
        makeTensorType<qint64, quint64>("I64")};
    const auto* type =
        std::ranges::find_if(types, [&](const TensorType& item) { return dtype == item.name; });
    if (type == types.end())
        throw Error(Tr::tr("The tensor “%1” has dtype “%2”; expected F32, F16, BF16, F64 or I64.")
                        .arg(tensorName, dtype));
    return *type;
}

Tensor readTensor(const QString& name, const QJsonObject& entry, const TensorType& type, QByteArrayView data)
{
    const qint64 begin = entry["data_offsets"][0].toInteger(-1);
    const qint64 end = entry["data_offsets"][1].toInteger(-1);
    if (begin < 0 || end < begin || end > data.size())
        throw Error(
            Tr::tr("The tensor “%1” has data_offsets [%2, %3], outside the data section of %4 bytes. The "
                   "file may be truncated.")
                .arg(name, QString::number(begin), QString::number(end), QString::number(data.size())));

    Tensor tensor;
    qint64 bytes = type.elementBytes;
    for (const auto& dimension : entry["shape"].toArray()) {
        tensor.shape.push_back(dimension.toInteger(-1));
        if (tensor.shape.back() < 0 || qMulOverflow<qint64>(bytes, tensor.shape.back(), &bytes))
            throw Error(Tr::tr("The shape of the tensor “%1” has the invalid dimension %2.")
                            .arg(name, QString::number(tensor.shape.back())));
    }
    if (bytes != end - begin)
        throw Error(Tr::tr("The tensor “%1” has %2 bytes of data; its shape requires %3.")
                        .arg(name, QString::number(end - begin), QString::number(bytes)));
    tensor.values.resize(bytes / type.elementBytes);
    type.convertToFloats(data.data() + begin, tensor.values);
    return tensor;
}

} // namespace

Safetensors Safetensors::fromBytes(const QByteArray& bytes)
{
    const qint64 headerBytes = bytes.size() < lengthBytes ? 0 : qFromLittleEndian<qint64>(bytes.data());
    const bool headerFits = headerBytes > 0 && headerBytes <= bytes.size() - lengthBytes;
    const QJsonDocument document =
        QJsonDocument::fromJson(headerFits ? bytes.sliced(lengthBytes, headerBytes) : "");
    if (!document.isObject())
        throw Error(Tr::tr("The file does not start with a safetensors header."));

    Safetensors file;
    const QJsonObject header = document.object();
    const QJsonObject metadata = header[metadataKey].toObject();
    for (const QString& key : metadata.keys())
        file.metadata[key] = metadata[key].toString();
    const QByteArrayView data = QByteArrayView(bytes).sliced(lengthBytes + headerBytes);
    for (qsizetype totalBytes = 0; const QString& name : header.keys()) {
        if (name == metadataKey)
            continue;
        const TensorType type = findTensorType(name, header[name]["dtype"].toString());
        file.tensors[name] = readTensor(name, header[name].toObject(), type, data);
        totalBytes += std::ssize(file.tensors[name].values) * type.elementBytes;
        if (totalBytes > data.size()) // overlapping tensors would allow unbounded allocation
            throw Error(
                Tr::tr("The tensors up to “%1” overlap: they total %2 bytes, but the data section has %3.")
                    .arg(name, QString::number(totalBytes), QString::number(data.size())));
    }
    return file;
}

QByteArray Safetensors::toBytes() const
{
    QJsonObject header;
    if (!metadata.isEmpty()) {
        QJsonObject strings;
        for (const QString& key : metadata.keys())
            strings[key] = metadata[key];
        header[metadataKey] = strings;
    }
    QByteArray data;
    for (const auto& [name, tensor] : tensors) {
        const qsizetype begin = data.size();
        data.resize(begin + std::ssize(tensor.values) * floatBytes);
        qToLittleEndian<float>(tensor.values.data(), std::ssize(tensor.values), data.data() + begin);
        QJsonArray shape;
        for (const qint64 dimension : tensor.shape)
            shape.append(dimension);
        header[name] =
            QJsonObject{{"dtype", "F32"}, {"shape", shape}, {"data_offsets", QJsonArray{begin, data.size()}}};
    }
    QByteArray text = QJsonDocument(header).toJson(QJsonDocument::Compact);
    text = text.leftJustified(roundUpToMultiple(text.size(), lengthBytes), ' ');
    QByteArray length(lengthBytes, 0);
    qToLittleEndian<qint64>(text.size(), length.data());
    return length + text + data;
}

} // namespace micmend
