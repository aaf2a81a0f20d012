#pragma once

#include <QLocale>
#include <QStringList>

#include <array>
#include <functional>

namespace lifebench {

struct Language {
    QStringView code;    ///< As in the name of its catalogue.
    QStringView ownName; ///< Never translated, so that its speakers find it whatever is being shown.
    QStringView font;    ///< Chinese and Japanese share characters, but draw many of them differently.
};

constexpr std::array<Language, 3> allLanguages{{
    {u"en", u"English", {}},
    {u"zh_CN", u"简体中文", u"Noto Sans CJK SC"},
    {u"ja", u"日本語", u"Noto Sans CJK JP"},
}};

/// The first of these locales' languages that the program speaks, or else English.
const Language& languageFor(const QStringList& localeNames);

/// Replaces the program's catalogue, and Qt's own. An empty code follows the system. It needs an application object.
const Language& useLanguage(const QString& code = {});

/// Calls `compose` with this thread's translations turned off. For text that goes into a file.
QString inEnglish(const std::function<QString()>& compose);

/// How numbers are written in text: as the user does, but within inEnglish as English does.
QLocale textLocale();

} // namespace lifebench
