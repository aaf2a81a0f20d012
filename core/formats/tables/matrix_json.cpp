#include "core/formats/tables/matrix_json.h"

#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QJsonArray>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace lifebench {
namespace {

/// Every list of lists, by its path.
// NOLINTNEXTLINE(misc-no-recursion): the parser has limited the nesting.
void gatherJsonTables(const QJsonObject& object, const QString& path, QMap<QString, QJsonArray>& tables) {
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        gatherJsonTables(entry->toObject(), path + entry.key() + u'.', tables);
        if (const QJsonArray rows = entry->toArray(); rows.at(0).isArray()) {
            tables[path + entry.key()] = rows;
        }
    }
}

} // namespace

std::optional<TextMatrix> matrixInJson(const QJsonObject& file) {
    static const QRegularExpression rules("rule|matri|force|attract|interact",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression other("radi|dist|range|colou?r|position|veloc",
                                          QRegularExpression::CaseInsensitiveOption);
    QMap<QString, QJsonArray> tables;
    gatherJsonTables(file, {}, tables);
    QStringList keys = tables.keys();
    keys.removeIf([](const QString& key) { return key.section(u'.', -1).contains(other); });
    if (keys.isEmpty()) {
        return std::nullopt;
    }
    const QStringList likely = keys.size() == 1 ? keys : keys.filter(rules);
    if (likely.size() != 1) {
        throw InputError(Core::tr("it holds several tables that may be the rules (%1); keep only the one that is")
                             .arg(excerpt(keys.join(", "))));
    }
    const QJsonArray rows = tables[likely.front()];
    const qsizetype width = rows.first().toArray().size();
    return atPlace(excerpt(likely.front()), [&] {
        if (width == 0 || std::any_of(rows.begin(), rows.end(),
                                      [&](const QJsonValue& row) { return row.toArray().size() != width; })) {
            throw InputError(Core::tr("its rows must be lists of numbers, all of one length"));
        }
        return TextMatrix{
            Table::generate(static_cast<int>(rows.size()), static_cast<int>(width),
                            [&](int a, int b) {
                                if (!rows[a][b].isDouble()) {
                                    throw InputError(
                                        Core::tr("row %1, column %2 is not a number").arg(a + 1).arg(b + 1));
                                }
                                return rows[a][b].toDouble();
                            }),
            {}};
    });
}

} // namespace lifebench
