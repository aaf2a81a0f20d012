#include "ui/window/setup/translations.h"

#include "core/text/language.h"

#include <QApplication>
#include <QFontInfo>

namespace lifebench {

void applyLanguage(const QString& code) {
    const Language& language = useLanguage(code);
    QFont font = QApplication::font();
    // A font that is never set goes on following the desktop's.
    if (language.font.isEmpty() && font.families().size() < 2) {
        return;
    }
    // The real name: an alias such as "Sans Serif" would yield to the second family even for Latin letters, whose
    // widths Qt Charts remembers.
    QStringList families{QFontInfo(font).family()};
    if (!language.font.isEmpty()) {
        families << language.font.toString();
    }
    font.setFamilies(families);
    QApplication::setFont(font);
}

} // namespace lifebench
