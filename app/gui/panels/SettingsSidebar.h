#pragma once

#include "app/gui/state/AppState.h"

#include <QScrollArea>

namespace micmend {

/// Holds the fault, method and classifier panels beside the Recording and Study tabs. `isTeachingMode` omits
/// the fault panel.
class SettingsSidebar : public QScrollArea {
    Q_OBJECT

public:
    SettingsSidebar(AppState& appState, bool isTeachingMode);
};

} // namespace micmend
