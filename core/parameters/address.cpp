#include "core/parameters/address.h"

#include <QRegularExpression>

namespace lifebench {

Address Address::fromText(const QString& text) {
    static const QRegularExpression cell(R"(^(\w+)\[(\d{1,9})\](?:\[(\d{1,9})\])?$)");
    const QRegularExpressionMatch match = cell.match(text);
    if (!match.hasMatch()) {
        return {text};
    }
    return {match.captured(1), match.captured(2).toInt(), match.hasCaptured(3) ? match.captured(3).toInt() : -1};
}

} // namespace lifebench
