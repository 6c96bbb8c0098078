#pragma once

#include "app/gui/state/ViewStateStore.h"

#include <QWidget>

namespace micmend {

/// Covers `page` with an opaque notice while `viewState` hides the ground truth.
void addGroundTruthCover(QWidget& page, const ViewStateStore& viewState);

} // namespace micmend
