#pragma once

#include "core/base/Tr.h"

#include <array>
#include <utility>

namespace micmend {

/// Data sets and model cards store their provenance in English, so that files are locale-independent. Returns
/// `description` with the phrases that MicMend generates translated.
inline QString translateProvenance(QString description)
{
    const std::array<std::pair<const char*, QString>, 5> phrases{
        {{"a simulated home with recorded sounds and a simulated home with synthesised sounds",
          Tr::tr("a simulated home with recorded and synthesised sounds")},
         {"a simulated home with recorded sounds", Tr::tr("a simulated home with recorded sounds")},
         {"a simulated home with synthesised sounds", Tr::tr("a simulated home with synthesised sounds")},
         {"simulated arrays in varied rooms", Tr::tr("simulated arrays in varied rooms")},
         {", then ", Tr::tr(", then ")}}};
    for (const auto& [stored, translated] : phrases)
        description.replace(stored, translated);
    return description;
}

} // namespace micmend
