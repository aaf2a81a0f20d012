#include "core/formats/lab/observation_table.h"

#include "core/formats/tables/records.h"

#include <QHash>
#include <QMap>

#include <limits>

namespace lifebench {
namespace {

std::optional<double> observedValue(const Record& record, qsizetype column, std::optional<double> whenEmpty) {
    const QString& cell = record.cells[column];
    if (cell.isEmpty()) {
        return whenEmpty;
    }
    if (cell.back().isDigit()) {
        return record.number(column);
    }
    if (saysMissing(cell)) {
        return std::nullopt;
    }
    const QString word = cell.toUpper().replace(u'−', u'-');
    if (QStringList{"INF", "INFINITY", "∞"}.contains(
            word.mid(word.startsWith(u'-') || word.startsWith(u'+') ? 1 : 0))) {
        return (word.startsWith(u'-') ? -1 : 1) * std::numeric_limits<double>::infinity();
    }
    return record.number(column);
}

/// A group has appeared even if its first row was left out.
std::vector<lab::Observation> inOrderOfGroups(std::vector<lab::Observation> observations,
                                              const QHash<QString, qsizetype>& placeOfGroup) {
    std::vector<std::vector<lab::Observation>> byGroup(static_cast<std::size_t>(placeOfGroup.size()));
    for (lab::Observation& each : observations) {
        byGroup[static_cast<std::size_t>(placeOfGroup[each.group])].push_back(std::move(each));
    }
    observations.clear();
    for (std::vector<lab::Observation>& group : byGroup) {
        std::move(group.begin(), group.end(), std::back_inserter(observations));
    }
    return observations;
}

} // namespace

std::vector<lab::Observation> observationsFromText(const QString& text, const ObservationColumns& columns,
                                                   QStringList& notices) {
    const bool isWide = !columns.wide.isEmpty();
    QStringList wanted = isWide ? columns.wide : QStringList{columns.group, columns.value};
    wanted << columns.pair << columns.by;
    wanted.removeAll(QString());
    const qsizetype pairColumn = wanted.indexOf(columns.pair);
    const qsizetype byColumn = wanted.indexOf(columns.by);
    std::vector<lab::Observation> observations;
    QHash<QString, qsizetype> placeOfGroup;
    constexpr qsizetype mostRows = 10'000'000;
    int skipped = 0;
    notices +=
        forEachRecord(text, {wanted, mostRows, {columns.group, columns.pair, columns.by}}, [&](const Record& record) {
            const auto label = [&](qsizetype column) {
                return column < 0 ? QString() : record.text(column).normalized(QString::NormalizationForm_C);
            };
            const auto take = [&](const QString& group, qsizetype column) {
                if (!placeOfGroup.contains(group)) {
                    placeOfGroup.insert(group, placeOfGroup.size());
                }
                if (const std::optional<double> value = observedValue(record, column, columns.whenEmpty)) {
                    observations.push_back({isWide ? group : label(0), label(byColumn), label(pairColumn), *value});
                } else {
                    ++skipped;
                }
            };
            for (qsizetype column = 0; column < columns.wide.size(); ++column) {
                take(columns.wide[column], column);
            }
            if (!isWide) {
                take(record.cells[0].normalized(QString::NormalizationForm_C), 1);
            }
        });
    static const QStringList summaries{"total", "sum", "mean", "average", "合計", "合计", "平均"};
    if (!isWide && !observations.empty() && summaries.contains(observations.back().group, Qt::CaseInsensitive)) {
        notices << Core::tr("The last row, \"%1\", was taken as a group. If it sums up the others, delete it.")
                       .arg(observations.back().group);
    }
    if (skipped > 0) {
        notices << Core::tr("Rows left out for having no value: %1.").arg(skipped);
        if (!columns.whenEmpty) {
            notices << Core::tr("If an empty cell is a run that never got there, add --empty-is-worst.");
        }
        observations = inOrderOfGroups(std::move(observations), placeOfGroup);
    }
    return observations;
}

QList<QStringList> unifyLetterCase(std::vector<lab::Observation>& observations) {
    QList<QStringList> joined;
    for (const auto label : {&lab::Observation::group, &lab::Observation::stratum, &lab::Observation::pair}) {
        QMap<QString, QStringList> spellings;
        QHash<QString, QString> firstSpelling;
        for (lab::Observation& each : observations) {
            auto first = firstSpelling.constFind(each.*label);
            if (first == firstSpelling.constEnd()) {
                QStringList& known = spellings[(each.*label).normalized(QString::NormalizationForm_KC).toCaseFolded()];
                known << each.*label;
                first = firstSpelling.insert(each.*label, known.front());
            }
            each.*label = *first;
        }
        std::copy_if(spellings.cbegin(), spellings.cend(), std::back_inserter(joined),
                     [](const QStringList& known) { return known.size() > 1; });
    }
    return joined;
}

} // namespace lifebench
