#include "app/common/Translation.h"

#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace micmend {

void installTranslations(const QString& code)
{
    const QLocale locale = code.isEmpty() ? QLocale() : QLocale(code);
    const auto installCatalog = [](const QLocale& language, const QString& catalog,
                                   const QString& directory) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(language, catalog, "_", directory) &&
               QCoreApplication::installTranslator(translator);
    };
    if (locale.language() == QLocale::English)
        return;
    if (installCatalog(locale, "micmend", getInstalledPath("share/micmend/translations")))
        installCatalog(locale, "qtbase",
                       QLibraryInfo::path(QLibraryInfo::TranslationsPath)); // for Qt's own dialogs
    else if (!code.isEmpty())
        printWarnings({Tr::tr("There is no translation for “%1”, so the text is in English.").arg(code)});
}

} // namespace micmend
