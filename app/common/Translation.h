#pragma once

#include <QString>

namespace micmend {

/// Installs the translators for the language `code` (e.g. "de"), or for the system locale if `code` is empty.
/// Prints a warning and keeps English if a non-empty `code` has no translation.
void installTranslations(const QString& code);

} // namespace micmend
