#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lifebench {

const Language& languageFor(const QStringList& localeNames) {
    for (const QString& name : localeNames) {
        const QLocale wanted(name);
        for (const Language& language : allLanguages) {
            const QLocale spoken(language.code);
            if (wanted.language() == spoken.language() && wanted.script() == spoken.script()) {
                return language;
            }
        }
    }
    return allLanguages.front();
}

const Language& useLanguage(const QString& code) {
    const Language& language = languageFor(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code});
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& stem :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QStringLiteral(":/i18n/lifebench_")}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(stem + language.code.toString() + ".qm")) {
            QCoreApplication::installTranslator(translator);
        }
    }
    return language;
}

} // namespace lifebench
