#include "core/text/amount_text.h"

#include "core/text/language.h"

#include <QCoreApplication>

namespace lifebench {

QString localNumber(double value, int digits) {
    // Older versions of Qt keep the locale's capital E.
    const QLocale locale = textLocale();
    return locale.toString(value + 0.0, 'g', digits).replace(locale.exponential(), "e", Qt::CaseInsensitive);
}

QString amountText(const QString& number, const QString& unit) {
    const bool isSaid = !unit.isEmpty() && unit != QCoreApplication::translate("Label", "count") &&
                        unit != QCoreApplication::translate("Label", "share");
    return isSaid ? number + u' ' + unit : number;
}

} // namespace lifebench
