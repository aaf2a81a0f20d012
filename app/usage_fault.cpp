#include "app/usage_fault.h"

#include "core/support/translatable.h"

#include <QRegularExpression>

namespace lifebench {

QString usageFault(const QString& complaint) {
    const std::initializer_list<std::pair<QString, QString>> known{
        {R"(^(\S+) is required$)", Core::tr("%1 is required")},
        {R"(^The following arguments? \w+ not expected: (.*)$)", Core::tr("this was not expected: %1")},
        {R"(^(\S+): At [Mm]ost \d+ required)", Core::tr("%1 is given too often")},
        {R"(^(\S+): (?:At least )?\d+ required)", Core::tr("%1 lacks a value")},
    };
    QString fault = complaint;
    for (const auto& [pattern, restated] : known) {
        const QRegularExpressionMatch match =
            QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).match(complaint);
        if (match.hasMatch()) {
            fault = restated.arg(match.captured(1));
            break;
        }
    }
    return Core::tr("%1; see --help").arg(fault);
}

} // namespace lifebench
