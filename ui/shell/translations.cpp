#include "ui/shell/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lifebench {

void installTranslations() {
    auto* own = new QTranslator(qApp);
    if (own->load(QLocale(), "lifebench", "_", ":/i18n") || own->load(":/i18n/lifebench_en.qm")) {
        QCoreApplication::installTranslator(own);
    }
    auto* qt = new QTranslator(qApp);
    if (qt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qt);
    }
}

} // namespace lifebench
