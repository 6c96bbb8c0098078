#pragma once

#include <QCoreApplication>

namespace micmend {

/// The translation context of all text outside QObject classes: `Tr::tr("…")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Returns the ISO 639-1 code of the active translation, such as "de".
inline QString getUiLanguageCode()
{
    //: Not a word: the ISO 639-1 code of this translation's language.
    return Tr::tr("en", "language code");
}

} // namespace micmend
