#include "core/formats/lab/outside/reading_guess.h"

#include <QRegularExpression>

namespace lifebench {
namespace {

// The usual names of each part, in order of preference.
constexpr QStringView groupNames =
    u"algorithm|algo|alg|method|optimi[sz]er|solver|classifier|selection|strategy|arm|treatment|group|variant|model|算法|方法|手法";
constexpr QStringView repeatNames = u"repeat|seed|run|rep|replicate|trial|fold|pair|subject|id";
constexpr QStringView taskNames =
    u"task|problem|function|func|dataset|data|benchmark|instance|environment|env|dimension|dim";
constexpr QStringView timeNames = u"evaluations?|evals?|generations?|gen|iterations?|iter|epochs?|steps?|time";
constexpr QStringView valueNames = u"value|score|result|best|fitness|accuracy|reward|error|loss|cost";
constexpr QStringView costNames = u"error|err|loss|cost|regret|r?mse|mae|time|runtime|seconds|evaluations|evals|solved";

/// Whether one of the words of a name, in any letter case, is one of these.
bool hasWord(const QString& name, QStringView words) {
    return name.contains(QRegularExpression("(^|[\\W_])(" + words.toString() + ")($|[\\W_\\d])",
                                            QRegularExpression::CaseInsensitiveOption));
}

/// Hands out each column once.
class ColumnPool {
public:
    explicit ColumnPool(std::vector<TableColumn> columns) : left(std::move(columns)) {}

    std::optional<TableColumn> take(const std::function<bool(const TableColumn&)>& suits) {
        const auto found = std::ranges::find_if(left, suits);
        if (found == left.end()) {
            return std::nullopt;
        }
        TableColumn column = std::move(*found);
        left.erase(found);
        return column;
    }

    std::optional<TableColumn> takeNamed(QStringView names, const std::function<bool(const TableColumn&)>& suits) {
        for (const QStringView name : names.split(u'|')) {
            if (auto found =
                    take([&](const TableColumn& column) { return hasWord(column.name, name) && suits(column); })) {
                return found;
            }
        }
        return std::nullopt;
    }

    std::vector<TableColumn> left;
};

bool isNumeric(const TableColumn& column) {
    return column.holdsNumbers;
}

/// A column for each group. Its rows are pairs if they have names or numbers of their own.
TableReading wideReading(ColumnPool& pool, const TableShape& shape) {
    const auto namesRow = [&](const TableColumn& column) {
        return column.distinct == shape.rowCount &&
               (!column.holdsNumbers || hasWord(column.name, repeatNames) || hasWord(column.name, taskNames));
    };
    TableReading reading{.pair = pool.take(namesRow).value_or(TableColumn()).name,
                         .rows = shape.namesRows ? RowPairing::Paired : RowPairing::Unpaired};
    for (const TableColumn& column : pool.left) {
        if (!column.holdsNumbers && column.distinct > 1) {
            reading.by << column.name;
        } else if (column.holdsNumbers && !hasWord(column.name, repeatNames)) {
            reading.wide << column.name;
        }
    }
    return reading;
}

} // namespace

TableReading guessedReading(const TableShape& shape) {
    ColumnPool pool(shape.columns);
    const auto repeats = [&](const TableColumn& column) {
        return column.distinct > 1 && column.distinct < shape.rowCount;
    };
    const auto repeatsWords = [&](const TableColumn& column) { return repeats(column) && !column.holdsNumbers; };
    std::optional<TableColumn> group = pool.takeNamed(groupNames, repeatsWords);
    group = group ? group : pool.take([&](const TableColumn& column) {
        return repeatsWords(column) && !hasWord(column.name, taskNames);
    });
    // A lone arm may be meant to join an experiment.
    group = group ? group : pool.takeNamed(groupNames, [](const TableColumn& column) { return column.distinct == 1; });
    if (!group) {
        return wideReading(pool, shape);
    }
    // A column tells rows apart only if the table has about enough of them for every combination.
    qsizetype combinations = group->distinct;
    const auto divides = [&](const TableColumn& column) {
        return repeats(column) && 2 * combinations * column.distinct <= 3 * shape.rowCount;
    };
    const auto nameOf = [&](const std::optional<TableColumn>& column) {
        combinations *= column ? column->distinct : 1;
        return column ? column->name : QString();
    };
    TableReading reading{.group = group->name, .pair = nameOf(pool.takeNamed(repeatNames, divides))};
    while (const auto task = pool.take([&](const TableColumn& column) {
        return divides(column) && (!column.holdsNumbers || hasWord(column.name, taskNames));
    })) {
        reading.by << nameOf(task);
    }
    std::optional<TableColumn> value = pool.takeNamed(valueNames, isNumeric);
    std::ranges::reverse(pool.left);
    reading.value = (value ? value : pool.take(isNumeric)).value_or(TableColumn()).name;
    reading.lower = hasWord(reading.value, costNames);
    if (2 * combinations <= shape.rowCount) {
        reading.time =
            pool.takeNamed(timeNames, [&](const TableColumn& column) { return column.holdsNumbers && divides(column); })
                .value_or(TableColumn())
                .name;
    } else if (reading.pair.isEmpty() && !reading.by.isEmpty()) {
        reading.pair = reading.by.takeFirst(); // With one value for each arm and task, the tasks are the pairs.
    }
    return reading;
}

} // namespace lifebench
