#include "core/formats/lab/outside/observation_table.h"

#include "core/formats/lab/outside/summary_row.h"
#include "core/formats/lab/outside/table_shape.h"
#include "core/formats/tables/records.h"
#include "core/lab/experiment/arm_names.h"

#include <QHash>

#include <cmath>
#include <limits>
#include <map>

namespace lifebench {
namespace {

/// The cells of a table that have a value, and what else is known of each.
class CellCollector {
public:
    CellCollector(const TableReading& reading, bool pairsRows) : m_reading(reading), m_pairsRows(pairsRows) {
        m_layout.labels = QStringList{reading.group, reading.pair, reading.run} + reading.by;
        for (const auto& [column, value] : reading.where) {
            m_layout.labels << column;
        }
        m_layout.columns = reading.wide.isEmpty() ? QStringList{reading.group, reading.value} : reading.wide;
        m_layout.columns << m_layout.labels << reading.time;
        m_layout.columns.removeAll(QString());
        m_layout.columns.removeDuplicates();
        m_layout.valuesInRow = std::max<qsizetype>(1, reading.wide.size());
    }

    QStringList read(const QString& text) {
        return forEachRecord(text, m_layout, [this](const Record& record) {
            if (!isKept(record)) {
                return;
            }
            for (const QString& column : m_reading.wide) {
                take(record, column, column);
            }
            if (m_reading.wide.isEmpty()) {
                take(record, record.cells[0].normalized(QString::NormalizationForm_C), m_reading.value);
            }
        });
    }

    std::vector<lab::Observation> cells; ///< One that is empty is NaN.
    std::vector<double> times;
    QStringList runs;
    QHash<QString, std::size_t> placeOfGroup; ///< A group has appeared even if its first row is left out.
    std::size_t missing = 0;

private:
    [[nodiscard]] qsizetype placeOf(const QString& column) const { return m_layout.columns.indexOf(column); }

    [[nodiscard]] QString label(const Record& record, const QString& column) const {
        return column.isEmpty() ? QString() : record.text(placeOf(column)).normalized(QString::NormalizationForm_C);
    }

    [[nodiscard]] bool matches(const Record& record, const QString& column, const QString& wanted) const {
        const QString cell = record.cells[placeOf(column)].normalized(QString::NormalizationForm_C);
        const std::optional<double> number = parseNumber(wanted, DecimalMark::Point);
        if (cell == wanted.normalized(QString::NormalizationForm_C) ||
            (number && number == record.source.number(cell))) {
            return true;
        }
        const bool isAlike = m_reading.letterCase != LetterCase::Match && withoutCase(cell) == withoutCase(wanted);
        if (isAlike && m_reading.letterCase == LetterCase::Refuse) {
            throw differOnlyInCase({wanted, cell});
        }
        return isAlike;
    }

    /// Of several values for one column, any will do.
    [[nodiscard]] bool isKept(const Record& record) const {
        return std::ranges::all_of(m_reading.where, [&](const auto& rule) {
            return std::ranges::any_of(m_reading.where, [&](const auto& any) {
                return any.first == rule.first && matches(record, any.first, any.second);
            });
        });
    }

    void take(const Record& record, const QString& group, const QString& column) {
        if (!placeOfGroup.contains(group)) {
            placeOfGroup.insert(group, static_cast<std::size_t>(placeOfGroup.size()));
        }
        const QString& cell = record.cells[placeOf(column)];
        const bool isWord = !cell.isEmpty() && !cell.back().isDigit();
        if ((isWord && saysMissing(cell)) || (cell.isEmpty() && group.isEmpty())) {
            ++missing;
            return;
        }
        const std::optional<double> infinity = isWord ? infinityIn(cell) : std::nullopt;
        const double value = cell.isEmpty() ? std::nan("") : (infinity ? *infinity : record.number(placeOf(column)));
        QString panel;
        for (const QString& by : m_reading.by) {
            panel += (panel.isEmpty() ? "" : " ") + label(record, by);
        }
        cells.push_back({m_reading.wide.isEmpty() ? label(record, m_reading.group) : group, panel,
                         m_pairsRows ? QString::number(record.line) : label(record, m_reading.pair), value});
        if (!m_reading.time.isEmpty()) {
            times.push_back(record.number(placeOf(m_reading.time)));
            runs << label(record, m_reading.run);
        }
    }

    const TableReading& m_reading;
    bool m_pairsRows;
    RecordLayout m_layout{.columns = {}, .mostRows = 10'000'000, .mostValues = 50'000'000};
};

bool pairsByRow(const QString& text, const TableReading& reading, QStringList& notices) {
    if (reading.wide.isEmpty() || !reading.pair.isEmpty() || !reading.time.isEmpty() ||
        reading.rows != RowPairing::IfNamed) {
        return reading.rows == RowPairing::Paired && reading.pair.isEmpty();
    }
    const bool named = shapeOfTable(text).namesRows;
    notices << (named ? Core::tr("The rows have names, so they were taken as pairs, which --unpaired prevents.")
                      : Core::tr(
                            "The columns are tested unpaired. If the cells of a row belong together, add --paired."));
    return named;
}

/// Joins cells into runs, whose value is their last.
void joinCurves(lab::OutsideTable& table, const CellCollector& read, bool namesRuns) {
    std::map<QStringList, std::size_t> latest;
    for (std::size_t index = 0; index < read.cells.size(); ++index) {
        const lab::Observation& cell = read.cells[index];
        const double time = read.times[index];
        const QStringList key{cell.group, cell.stratum, cell.pair, read.runs[static_cast<qsizetype>(index)]};
        auto run = latest.find(key);
        if (run != latest.end() && !namesRuns && time == table.curves[run->second].back().time) {
            throw InputError(
                Core::tr(
                    "the group \"%1\" has the time %2 twice in a row; name the column that tells its runs apart, with --pair or --run")
                    .arg(excerpt(cell.group), formatNumber(time)));
        }
        if (run == latest.end() || (!namesRuns && time < table.curves[run->second].back().time)) {
            run = latest.insert_or_assign(key, table.runs.size()).first;
            table.runs.push_back(cell);
            table.curves.emplace_back();
        }
        table.curves[run->second].push_back({time, cell.value});
    }
    for (std::size_t run = 0; run < table.runs.size(); ++run) {
        std::vector<lab::Moment>& curve = table.curves[run];
        std::ranges::stable_sort(curve, {}, &lab::Moment::time);
        std::erase_if(curve, [](const lab::Moment& moment) { return std::isnan(moment.value); });
        table.runs[run].value = curve.empty() ? std::nan("") : curve.back().value;
    }
}

/// The rows of one group, panel and pair become one.
void summariseRepeats(lab::OutsideTable& table) {
    std::map<QStringList, std::vector<double>> repeats;
    std::erase_if(table.runs, [&](const lab::Observation& run) {
        std::vector<double>& values = repeats[{run.group, run.stratum, run.pair}];
        values.push_back(run.value);
        return values.size() > 1;
    });
    for (lab::Observation& run : table.runs) {
        run.value = lab::summaryOf(repeats[{run.group, run.stratum, run.pair}], table.summary);
    }
}

/// Drops the runs without a value, and returns their number. The others then stand in the order of their groups.
std::size_t dropEmptyRuns(lab::OutsideTable& table, const CellCollector& read) {
    const std::size_t count = table.runs.size();
    std::erase_if(table.runs, [](const lab::Observation& run) { return std::isnan(run.value); });
    std::erase_if(table.curves, [](const auto& curve) { return curve.empty(); });
    const std::size_t dropped = read.missing + count - table.runs.size();
    if (dropped > 0 && table.curves.empty()) {
        std::ranges::stable_sort(table.runs, {},
                                 [&](const lab::Observation& run) { return read.placeOfGroup[run.group]; });
    }
    return dropped;
}

/// An empty `solved_at` is a run that never solved, unless the column says so with Inf.
void fillEmptyCells(std::vector<lab::Observation>& cells, const TableReading& reading, Better better,
                    QStringList& notices) {
    const auto isInfinite = [](const lab::Observation& cell) { return std::isinf(cell.value); };
    if (!reading.emptyIsWorst &&
        (columnName(reading.value) != lab::solvedMetric || std::ranges::any_of(cells, isInfinite))) {
        return;
    }
    std::size_t filled = 0;
    for (lab::Observation& cell : cells) {
        if (std::isnan(cell.value)) {
            cell.value = (better == Better::Lower ? 1 : -1) * std::numeric_limits<double>::infinity();
            ++filled;
        }
    }
    if (filled > 0 && !reading.emptyIsWorst) {
        notices << Core::tr("Empty cells that count as runs which never solved: %1.").arg(filled);
    }
}

} // namespace

lab::OutsideTable outsideTableFromText(const QString& text, const TableReading& reading, QStringList& notices) {
    const QString lines = withLinesUnquoted(text);
    const bool pairsRows = pairsByRow(lines, reading, notices);
    const bool isSolvedAt = columnName(reading.value) == lab::solvedMetric;
    lab::OutsideTable table{.name = {},
                            .groupTitle = reading.group,
                            .panelTitle = lab::listOf(reading.by),
                            .valueTitle = reading.wide.isEmpty() ? reading.value : QStringLiteral("value"),
                            .timeTitle = reading.time,
                            .paired = pairsRows || !reading.pair.isEmpty(),
                            .better = reading.lower || isSolvedAt ? Better::Lower : Better::Higher,
                            .summary = reading.summary.value_or(lab::TaskSummary::Median)};
    CellCollector read(reading, pairsRows);
    notices += read.read(lines);
    if (read.placeOfGroup.isEmpty() && !reading.where.isEmpty()) {
        throw InputError(Core::tr("no row has the values that --where asks for"));
    }
    if (reading.time.isEmpty()) {
        dropSummaryRow(read.cells, reading.wide, lines, notices);
    }
    settleLetterCase(read.cells, reading.letterCase, notices);
    fillEmptyCells(read.cells, reading, table.better, notices);
    if (reading.time.isEmpty()) {
        table.runs = std::move(read.cells);
    } else {
        joinCurves(table, read, !reading.pair.isEmpty() || !reading.run.isEmpty());
    }
    table.leftOut = dropEmptyRuns(table, read);
    if (table.leftOut > 0) {
        notices << Core::tr("Rows left out for having no value: %1.").arg(table.leftOut);
    }
    if (table.leftOut > read.missing) {
        notices << Core::tr("If an empty cell is a run that never got there, add --empty-is-worst.");
    }
    if (reading.summary && table.paired && table.curves.empty()) {
        summariseRepeats(table);
    }
    std::ignore = lab::groupObservations(table.paired ? table.runs : std::vector<lab::Observation>(), true);
    return table;
}

} // namespace lifebench
