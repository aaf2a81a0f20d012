#include "ui/shell/translations.h"

#include "core/base/language.h"

#include <QApplication>
#include <QFont>

namespace lifebench {

void applyLanguage(const QString& code) {
    const Language& language = useLanguage(code);
    QFont font = QApplication::font();
    QStringList families{font.family()};
    if (!language.font.isEmpty()) {
        families << language.font.toString();
    }
    // A font that is never set goes on following the desktop's.
    if (families != font.families()) {
        font.setFamilies(families);
        QApplication::setFont(font);
    }
}

} // namespace lifebench
