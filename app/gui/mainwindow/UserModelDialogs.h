#pragma once

#include <QString>

class QWidget;

namespace micmend {

class UserModelController;

/// Returns true if the user agrees to run the model file at `path`.
bool confirmRunningModel(QWidget& parent, const QString& path);

/// Asks for the Python interpreter, applies it and stores it in the preferences.
void promptForInterpreter(QWidget& parent, UserModelController& controller);

} // namespace micmend
