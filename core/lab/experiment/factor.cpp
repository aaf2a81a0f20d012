#include "core/lab/experiment/factor.h"

#include "core/lab/experiment/size_limits.h"
#include "core/parameters/foreign_name.h"
#include "core/support/error.h"
#include "core/text/number_text.h"

#include <QHash>

#include <array>
#include <cmath>

namespace lifebench::lab {
namespace {

/// Splits at the commas that are outside brackets and parentheses.
QStringList splitValues(const QString& text) {
    QStringList values{QString()};
    int depth = 0;
    for (const QChar character : text) {
        depth += (QStringView(u"[(").contains(character) ? 1 : 0) - (QStringView(u"])").contains(character) ? 1 : 0);
        if (character == u',' && depth == 0) {
            values << QString();
        } else {
            values.back() += character;
        }
    }
    return values;
}

/// One of the values in the text of a factor, or the first of a range.
struct Term {
    Change first;
    std::optional<std::array<double, 3>> range{};
};

std::vector<Term> termsOf(const ParameterTable& table, const QString& text) {
    if (!text.contains(u'=')) {
        throw InputError(Core::tr("\"%1\" is not of the form KEY=A,B,... or KEY=LO:HI:STEP").arg(excerpt(text)));
    }
    const QString assignment = text.section(u'=', 0, 0) + u'=';
    const QString key = assignment.chopped(1).trimmed();
    const bool holdsText = table.contains(key) && table.at(key).type == ValueType::Text;
    std::vector<Term> terms;
    for (const QString& value : splitValues(text.section(u'=', 1))) {
        const QStringList range = value.split(u':');
        // In a formula, a colon belongs to a condition.
        if (range.size() == 1 || holdsText || isForeign(value)) {
            terms.push_back({changeFromText(table, assignment + value)});
            continue;
        }
        const std::array numbers{parseNumber(range[0]), parseNumber(range[1]), parseNumber(range.value(2))};
        if (range.size() != 3 || !numbers[0] || !numbers[1] || !numbers[2]) {
            throw InputError(Core::tr("the range \"%1\" must be three numbers, as LO:HI:STEP").arg(excerpt(value)));
        }
        // The values are checked with their arms, once the experiment is known not to be too large.
        terms.push_back(
            {changeFromText(table, assignment + range[0]), std::array{*numbers[0], *numbers[1], *numbers[2]}});
    }
    return terms;
}

} // namespace

Factor Factor::of(const Changes& values) {
    Factor factor{values.empty() ? QString() : values.front().address(), {}};
    QHash<QString, int> seen;
    for (const Change& value : values) {
        // The same value twice is a fair control, so it is told apart rather than refused.
        const QString label = valueToText(value.value);
        const int times = ++seen[label];
        factor.levels.push_back({times == 1 ? label : label + QStringLiteral(" (%1)").arg(times), {value}});
    }
    return factor;
}

bool Factor::isNumeric() const {
    return !key.isEmpty() && std::holds_alternative<double>(levels.front().changes.front().value);
}

double countOfRange(double start, double end, double stride) {
    if (stride == 0 || (stride < 0 && end > start)) {
        throw InputError(Core::tr("the step of a range must not be 0, nor lead away from its end"));
    }
    const double count = std::floor(std::abs((end - start) / stride) + 1e-9) + 1;
    if (count > maxRuns) {
        throw InputError(Core::tr("the range has %1 values, but an experiment may have at most %2 runs")
                             .arg(formatNumber(count))
                             .arg(maxRuns));
    }
    return count;
}

NumberList numberRange(double start, double end, double stride) {
    const double count = countOfRange(start, end, stride);
    const double step = std::copysign(stride, end - start);
    NumberList numbers;
    for (int index = 0; index < count; ++index) {
        const double number = start + index * step;
        numbers.push_back(std::abs(number) < std::abs(step) * 1e-9 ? 0 : QString::number(number, 'g', 12).toDouble());
    }
    return numbers;
}

Extent extentOfFactor(const ParameterTable& table, const QString& text) {
    const std::vector<Term> terms = termsOf(table, text);
    double count = 0;
    for (const Term& term : terms) {
        count += term.range ? std::apply(countOfRange, *term.range) : 1;
    }
    return {terms.front().first.address(), count};
}

Factor factorFromText(const ParameterTable& table, const QString& text) {
    Changes values;
    for (const Term& term : termsOf(table, text)) {
        if (!term.range) {
            values.push_back(term.first);
            continue;
        }
        for (const double number : std::apply(numberRange, *term.range)) {
            values.emplace_back(term.first).value = number;
        }
    }
    return Factor::of(values);
}

} // namespace lifebench::lab
