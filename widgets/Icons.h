#pragma once

#include <QIcon>

class QToolButton;

namespace micmend {

enum class IconId { Play, Pause, Previous, Next, Speaker, Loop, Enlarge };

/// Returns the icon in the theme's text color.
QIcon createIcon(IconId iconId);

/// `toolTip` is also the button's accessible name.
QToolButton* createIconButton(const QString& objectName, const QString& toolTip, IconId iconId);

} // namespace micmend
