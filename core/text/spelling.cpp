#include "core/text/spelling.h"

#include "core/support/translatable.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace lifebench {
namespace {

qsizetype editDistance(const QString& from, const QString& to) {
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (character == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString nearestWord(const QString& word, const QStringList& known) {
    const QString wanted = excerpt(word).toLower();
    QString nearest;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const QString& candidate : known) {
        const qsizetype edits = editDistance(wanted, candidate);
        if (edits < fewest) {
            fewest = edits;
            nearest = candidate;
        }
    }
    return nearest;
}

InputError unknownKey(const QString& key, const QStringList& known) {
    return InputError(
        Core::tr("unknown key \"%1\"; the nearest known one is \"%2\"").arg(excerpt(key), nearestWord(key, known)));
}

} // namespace lifebench
