#pragma once

#include "core/dataset/Dataset.h"

namespace micmend {

/// Adds `text`, which has the form FROM=TO, to `classMap`. Throws Error for another form, or if FROM is
/// already mapped.
void addClassMapping(ClassMap& classMap, const QString& text);

/// Renames the classes of `dataset`. Classes with the same new name are merged. Throws Error if a key of
/// `classMap` is not one of its classes.
Dataset applyClassMap(Dataset dataset, const ClassMap& classMap);

} // namespace micmend
