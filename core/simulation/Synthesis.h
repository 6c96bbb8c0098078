#pragma once

#include "core/audio/AudioTypes.h"
#include "core/base/RandomGenerator.h"

#include <QString>

namespace micmend {

/// Synthesizes 5 s of the household sound `kind`, such as "frying". The level is not normalized.
Signal synthesizeSound(const QString& kind, RandomGenerator& random);

} // namespace micmend
