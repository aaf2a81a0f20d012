#include "core/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QScopedValueRollback>
#include <QTranslator>

namespace lifebench {
namespace {

thread_local bool englishWanted = false;

/// Answers nothing when English is wanted, which leaves the answer to the English catalogue below it.
class ForeignTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override {
        return englishWanted ? QString() : QTranslator::translate(context, source, disambiguation, count);
    }
};

void installCatalogue(QTranslator* translator, const QString& path) {
    translator->setParent(qApp);
    if (translator->load(path)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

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
    installCatalogue(new QTranslator, ":/i18n/lifebench_en.qm");
    if (&language != &allLanguages.front()) {
        const QString ending = language.code.toString() + ".qm";
        installCatalogue(new ForeignTranslator,
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + ending);
        installCatalogue(new ForeignTranslator, ":/i18n/lifebench_" + ending);
    }
    return language;
}

QString inEnglish(const std::function<QString()>& compose) {
    const QScopedValueRollback wanted(englishWanted, true);
    return compose();
}

QLocale textLocale() {
    return englishWanted ? QLocale(QLocale::English) : QLocale();
}

} // namespace lifebench
