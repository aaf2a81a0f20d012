#include "core/formats/own/migration_of_formulas.h"

#include <QRegularExpression>
#include <QStringList>

namespace lifebench {
namespace {

/// Operands and operators in turn, split at those of `operators` that stand outside all parentheses.
QStringList splitAt(const QString& text, const QStringList& operators) {
    QStringList parts{QString()};
    for (qsizetype at = 0, depth = 0; at < text.size(); ++at) {
        depth += static_cast<int>(text[at] == u'(') - static_cast<int>(text[at] == u')');
        const auto standsHere = [&](const QString& each) { return QStringView(text).sliced(at).startsWith(each); };
        const auto found = depth == 0 ? std::ranges::find_if(operators, standsHere) : operators.end();
        if (found == operators.end()) {
            parts.back() += text[at];
        } else {
            parts << *found << QString();
            at += found->size() - 1;
        }
    }
    return parts;
}

const QStringList& comparisons() {
    static const QStringList operators{"<=", ">=", "==", "!=", "<", ">"};
    return operators;
}

/// False only for short polynomials, which can neither overflow nor leave a function's domain.
bool mayLackAValue(QString text) {
    static const QRegularExpression smallPower(R"(\b[a-z]\w*\s*\^\s*[234](?![\w.]|\s*\^))");
    static const QRegularExpression risk(R"([/^×·]|sqrt|ln|log|pow|exp|tan|[\d.][eE]|\d{10})");
    text.replace(smallPower, "x*x*x*x");
    return text.count(u'*') > 24 || text.contains(risk);
}

QString withFallback(const QString& text, const char* fallback) {
    return mayLackAValue(text) ? QStringLiteral(" ifnan(%1, %2) ").arg(text.trimmed(), fallback) : text;
}

QString rewrittenComparison(const QString& text) {
    const QStringList parts = splitAt(text, comparisons());
    QString left = parts.front();
    for (qsizetype place = 1; place < parts.size(); place += 2) {
        left = (place > 1 ? u'(' + left.trimmed() + ") " : left) + parts[place] + parts[place + 1];
        left = withFallback(left, parts[place] == u"!=" ? "1" : "0");
    }
    return left;
}

/// As a truth, a part without a value counted as true.
QString rewrittenLogic(const QString& text, bool isCondition) {
    QStringList parts = splitAt(text, {"&&", "||"});
    for (qsizetype place = 0; place < parts.size(); place += 2) {
        const bool isTruth = (isCondition || parts.size() > 1) && splitAt(parts[place], comparisons()).size() == 1;
        parts[place] = rewrittenComparison(parts[place]);
        parts[place] = isTruth ? withFallback(parts[place], "1") : parts[place];
    }
    return parts.join(QString());
}

QString rewrittenChoice(const QString& text) {
    QStringList parts = splitAt(text, {"?", ":"});
    for (qsizetype place = 0; place < parts.size(); place += 2) {
        parts[place] = rewrittenLogic(parts[place], parts.value(place + 1) == u"?");
    }
    return parts.join(QString());
}

QString rewrittenCall(const QString& name, const QString& inside) {
    QStringList arguments = splitAt(inside, {","});
    for (qsizetype place = 0; place < arguments.size(); place += 2) {
        arguments[place] = rewrittenChoice(arguments[place]);
        if (place > 0 && (name == u"min" || name == u"max")) {
            arguments[place] = withFallback(arguments[place], name == u"min" ? "1/0" : "-1/0");
        }
    }
    const QString group = u'(' + arguments.join(QString()) + u')';
    if (name == u"log2" || name == u"log10") {
        return QStringLiteral("(ln%1 / %2)").arg(group, name == u"log2" ? "0.6931471805599453" : "2.302585092994046");
    }
    return name == u"sign" ? withFallback(name + group, "0") : name + group;
}

/// Each group in parentheses is rewritten as it closes, so the rules above need not look inside one.
QString rewrittenFormula(const QString& text) {
    QStringList open{QString()};
    for (const QChar character : text) {
        if (character == u'(') {
            open << QString();
        } else if (character != u')') {
            open.back() += character;
        } else if (open.size() > 1) {
            const QString inside = open.takeLast();
            QString name;
            for (QString& before = open.back(); !before.isEmpty() && before.back().isLetterOrNumber(); before.chop(1)) {
                name.prepend(before.back());
            }
            open.back() += rewrittenCall(name, inside);
        } else {
            return text;
        }
    }
    return open.size() == 1 ? rewrittenChoice(open.front()) : text;
}

} // namespace

QString migratedFormula(const QString& formula) {
    constexpr qsizetype longestOfVersionOne = 4000;
    const QString rewritten = formula.size() <= longestOfVersionOne ? rewrittenFormula(formula) : formula;
    return rewritten == formula ? formula
                                : rewritten.simplified().replace(" )", ")").replace("( ", "(").replace(" ,", ",");
}

} // namespace lifebench
