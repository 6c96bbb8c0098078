#pragma once

// Converts between the core's types and Python's. Every function requires the GIL.

#include "core/audio/Recording.h"

#include <QJsonValue>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

namespace nb = nanobind;

namespace micmend::python {

/// Frames × channels of float32 or float64, with any strides.
using SampleArray = nb::ndarray<nb::ro, nb::ndim<2>, nb::device::cpu>;

/// Returns a recording that reads `samples` in place. Throws Error if its shape or `sampleRate` is invalid.
RecordingPtr createArrayRecording(const SampleArray& samples, int sampleRate);

/// Both go through JSON text. `object` is a dict or a list.
QJsonValue toJsonValue(nb::handle object);
nb::object toPythonObject(const QJsonObject& json);

/// Returns a NumPy array in C order that takes ownership of `owner`, whose elements `getData` returns.
template <typename Owner, typename DataGetter>
nb::object toNumpyArray(Owner owner, std::initializer_list<Index> shape, DataGetter getData)
{
    auto* stored = new Owner(std::move(owner));
    const nb::capsule capsule(stored, [](void* pointer) noexcept { delete static_cast<Owner*>(pointer); });
    const std::vector<std::size_t> sizes(shape.begin(), shape.end());
    auto* data = getData(*stored);
    return nb::ndarray<nb::numpy, std::remove_pointer_t<decltype(data)>>(data, sizes.size(), sizes.data(),
                                                                         capsule)
        .cast();
}

/// Overload for a container with a data() function.
template <typename Container>
nb::object toNumpyArray(Container values, std::initializer_list<Index> shape)
{
    return toNumpyArray(std::move(values), shape, [](Container& stored) { return stored.data(); });
}

} // namespace micmend::python
