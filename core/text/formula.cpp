#include "core/text/formula.h"

#include "core/support/portable_math.h"
#include "core/support/translatable.h"
#include "core/text/formula_terms.h"

#include <QRegularExpression>

#include <muParser.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <numeric>

namespace lifebench {
namespace {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

double truth(bool holds) {
    return holds ? 1 : 0;
}

template <typename Compare> double compared(double a, double b) {
    return std::isunordered(a, b) ? undefined : truth(Compare()(a, b));
}

/// Either side can settle it alone, so that `x > 0 && sqrt(x) < 2` has a value for every x.
template <bool settling> double joined(double a, double b) {
    const auto settles = [](double side) { return !std::isnan(side) && (side != 0) == settling; };
    if (settles(a) || settles(b)) {
        return truth(settling);
    }
    return std::isunordered(a, b) ? undefined : truth(!settling);
}

template <typename Compare> double extreme(const double* list, int count) {
    const bool isDefined = std::none_of(list, list + count, [](double each) { return std::isnan(each); });
    return isDefined ? *std::min_element(list, list + count, Compare()) : undefined;
}

/// Exact at the powers of the base, and on the right side of them nearby, so that floor and ceil can follow.
double logToBase(double x, double base, double logOfBase) {
    const double estimate = portable::log(x) / logOfBase;
    const double whole = std::round(estimate);
    const double power = portable::pow(base, whole);
    if (!std::isnormal(power)) {
        return estimate;
    }
    return x == power ? whole : x > power ? std::max(estimate, whole) : std::min(estimate, whole);
}

/// muParser must take one branch of `?`, and its callbacks can carry no state.
thread_local bool conditionWasUndefined = false;

double watchedCondition(double condition, double /*unused*/) {
    conditionWasUndefined = conditionWasUndefined || std::isnan(condition);
    return condition;
}

/// The position of a comparison whose left side is another, or -1.
qsizetype chainedComparison(const QString& text) {
    static const QRegularExpression token(R"([<>]=?|[=!]=|[(),?:&|])");
    std::vector<bool> comparesAtDepth{false};
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QChar first = text[match.capturedStart()];
        const bool compares = QStringView(u"<>=!").contains(first);
        if (first == u'(') {
            comparesAtDepth.push_back(false);
        } else if (first == u')') {
            comparesAtDepth.pop_back();
        } else if (compares && comparesAtDepth.back()) {
            return match.capturedStart();
        } else {
            comparesAtDepth.back() = compares;
        }
    }
    return -1;
}

QString faultOf(const mu::ParserError& error, const QString& token, const QStringList& variables) {
    switch (error.GetCode()) {
    case mu::ecUNASSIGNABLE_TOKEN:
        return Core::tr("\"%1\" is no number, operator or function, and the variables are %2")
            .arg(excerpt(token), variables.size() > 8 ? variables.first() + QStringLiteral(" … ") + variables.last()
                                                      : variables.join(", "));
    case mu::ecUNEXPECTED_EOF:
    case mu::ecEMPTY_EXPRESSION:
        return Core::tr("it ends too soon");
    case mu::ecMISSING_PARENS:
        return Core::tr("a closing parenthesis is missing");
    case mu::ecMISSING_ELSE_CLAUSE:
        return Core::tr("a \"?\" has no \":\"");
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS:
        return Core::tr("the function %1 has the wrong number of arguments").arg(token);
    default:
        return Core::tr("\"%1\" is not expected here").arg(excerpt(token));
    }
}

/// The first character that muParser would misread, or -1. It takes "0,5" for two formulas, and quotes for text.
qsizetype strayCharacter(const QString& text) {
    qsizetype depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t character = text[at].unicode();
        depth += static_cast<int>(character == u'(') - static_cast<int>(character == u')');
        if (character < u' ' || character > u'~' || character == u'"' || (character == u',' && depth == 0)) {
            return at;
        }
    }
    return -1;
}

} // namespace

/// muParser with the portable functions. Its own operators go too: its power is the C library's, and its = assigns.
class Formula::Parser final : public mu::Parser {
public:
    explicit Parser(const QStringList& variables) : values(static_cast<std::size_t>(variables.size())) {
        ClearFun();
        ClearConst();
        EnableBuiltInOprt(false);
        defineOperators();
        defineFunctions();
        DefineConst("pi", std::numbers::pi);
        DefineConst("e", std::numbers::e);
        for (auto value = values.begin(); const QString& name : variables) {
            DefineVar(name.toStdString(), &*value++);
        }
    }

    std::vector<double> values;

private:
    void defineOperators() {
        const auto define = [this](const char* name, unsigned priority, double (*operation)(double, double)) {
            DefineOprt(name, operation, priority, priority == mu::prPOW ? mu::oaRIGHT : mu::oaLEFT, true);
        };
        define("||", mu::prLOR, joined<true>);
        define("&&", mu::prLAND, joined<false>);
        define("==", mu::prCMP, compared<std::equal_to<>>);
        define("!=", mu::prCMP, compared<std::not_equal_to<>>);
        define("<", mu::prCMP, compared<std::less<>>);
        define("<=", mu::prCMP, compared<std::less_equal<>>);
        define(">", mu::prCMP, compared<std::greater<>>);
        define(">=", mu::prCMP, compared<std::greater_equal<>>);
        define("+", mu::prADD_SUB, [](double a, double b) { return a + b; });
        define("-", mu::prADD_SUB, [](double a, double b) { return a - b; });
        define("*", mu::prMUL_DIV, [](double a, double b) { return a * b; });
        define("/", mu::prMUL_DIV, [](double a, double b) { return a / b; });
        define("^", mu::prPOW, portable::pow);
    }

    void defineFunctions() {
        const auto define = [this](const char* name, double (*function)(double)) { DefineFun(name, function); };
        define("exp", portable::exp);
        define("ln", portable::log);
        define("log", portable::log);
        define("log2", [](double x) { return logToBase(x, 2, std::numbers::ln2); });
        define("log10", [](double x) { return logToBase(x, 10, std::numbers::ln10); });
        define("sin", portable::sin);
        define("cos", portable::cos);
        define("tan", [](double x) { return portable::sin(x) / portable::cos(x); });
        define("atan", portable::atan);
        define("tanh", [](double x) { return 1 - 2 / (portable::exp(2 * x) + 1); });
        define("sqrt", [](double x) { return std::sqrt(x); });
        define("abs", [](double x) { return std::abs(x); });
        define("floor", [](double x) { return std::floor(x); });
        define("ceil", [](double x) { return std::ceil(x); });
        define("round", [](double x) { return std::round(x); });
        define("sign", [](double x) { return std::isnan(x) ? x : truth(x > 0) - truth(x < 0); });
        DefineFun("pow", portable::pow);
        DefineFun(
            "ifnan", +[](double x, double otherwise) { return std::isnan(x) ? otherwise : x; });
        const auto defineForList = [this](const char* name, double (*function)(const double*, int)) {
            DefineFun(name, function);
        };
        defineForList("min", extreme<std::less<>>);
        defineForList("max", extreme<std::greater<>>);
        defineForList("sum", [](const double* list, int count) { return std::accumulate(list, list + count, 0.0); });
        defineForList("avg",
                      [](const double* list, int count) { return std::accumulate(list, list + count, 0.0) / count; });
    }
};

FormulaError::FormulaError(const QString& fault, qsizetype at)
    : InputError(Core::tr("at position %1 of the formula, %2").arg(QString::number(at + 1), fault)), position(at) {}

Formula::Formula(const QString& text, const QStringList& variables) : m_parser(std::make_unique<Parser>(variables)) {
    if (text.size() > longest) {
        throw FormulaError(Core::tr("it passes the limit of %1 characters").arg(longest), longest);
    }
    QString plain = plainFormula(text);
    // muParser wants a function's parenthesis straight after its name.
    static const QRegularExpression gap(R"((\b[a-z]\w*+)( ++)\()");
    plain.replace(gap, R"(\1(\2)");
    if (const qsizetype stray = strayCharacter(plain); stray >= 0) {
        throw FormulaError(Core::tr("\"%1\" is not expected here").arg(plain[stray]), stray);
    }
    try {
        m_parser->SetExpr(plain.toStdString());
        m_parser->Eval(); // Only now does it parse.
    } catch (const mu::ParserError& error) {
        // muParser gives a position at or after the token at fault, and none for some faults.
        const QString token = QString::fromStdString(error.GetToken()).trimmed();
        const qsizetype given = error.GetPos() < 0 ? plain.size() : std::min<qsizetype>(error.GetPos(), plain.size());
        const qsizetype start =
            token.isEmpty() ? -1 : plain.lastIndexOf(token, given - (given == plain.size() ? 1 : 0));
        const bool isAtEnd = error.GetCode() == mu::ecMISSING_PARENS;
        throw FormulaError(faultOf(error, token, variables), start < 0 || isAtEnd ? given : start);
    }
    if (const qsizetype chained = chainedComparison(plain); chained >= 0) {
        throw FormulaError(Core::tr("one comparison follows another; for a < b < c, write a < b && b < c"), chained);
    }
    if (plain.contains(u'?')) {
        m_parser->DefineOprt("#", watchedCondition, 0, mu::oaLEFT, false);
        m_parser->SetExpr(plain.replace(u'?', "#0?").toStdString());
    }
}

Formula::~Formula() = default;

double Formula::operator()(std::span<const double> values) {
    std::copy(values.begin(), values.end(), m_parser->values.begin());
    conditionWasUndefined = false;
    const double value = m_parser->Eval();
    return conditionWasUndefined ? undefined : value;
}

} // namespace lifebench
