#pragma once

#include "app/gui/state/ViewStateStore.h"

#include <QWidget>

namespace micmend {

/// Creates the buttons that select the original, the repair or their difference.
QWidget* createSignalSelector(ViewStateStore& viewState);

/// Creates the controls of the lanes: their content, frequency axis, window length and level range.
QWidget* createDisplayToolBar(ViewStateStore& viewState);

} // namespace micmend
