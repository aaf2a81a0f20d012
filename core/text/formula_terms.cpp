#include "core/text/formula_terms.h"

#include <QRegularExpression>
#include <span>

namespace lifebench {
namespace {

/// A stretch of a formula's tokens.
struct Addend {
    std::span<const QString> tokens;
    double sign;
};

/// The places of those tokens that stand outside all parentheses. An opening one counts, and its closing one does not.
std::vector<std::size_t> outerPlaces(std::span<const QString> tokens) {
    std::vector<std::size_t> places;
    int depth = 0;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        if (depth == 0) {
            places.push_back(place);
        }
        depth += static_cast<int>(tokens[place] == u"(") - static_cast<int>(tokens[place] == u")");
    }
    return places;
}

/// Cuts it at the outermost operators, if those are commas, or else pluses and minuses.
std::vector<Addend> addendsOf(const Addend& whole) {
    const std::vector<std::size_t> outer = outerPlaces(whole.tokens);
    const auto hasAny = [&](QStringView marks) {
        return std::ranges::any_of(outer, [&](std::size_t place) { return marks.contains(whole.tokens[place][0]); });
    };
    const bool isList = hasAny(u",");
    if (!isList && hasAny(u"<>=!&|?")) {
        return {whole};
    }
    std::vector<Addend> parts;
    std::size_t start = 0;
    double sign = whole.sign;
    for (const std::size_t place : outer) {
        const QChar mark = whole.tokens[place][0];
        const bool followsValue = place > 0 && !QStringView(u"+-*/^").contains(whole.tokens[place - 1][0]);
        if (isList ? mark == u',' : followsValue && (mark == u'+' || mark == u'-')) {
            parts.push_back({whole.tokens.subspan(start, place - start), sign});
            start = place + 1;
            sign = mark == u'-' ? -whole.sign : whole.sign;
        }
    }
    parts.push_back({whole.tokens.subspan(start), sign});
    return parts;
}

/// What is inside, if it is nothing but parentheses or a call of `sum`, perhaps after a sign.
std::optional<Addend> opened(Addend term) {
    if (term.tokens.front() == u"-" || term.tokens.front() == u"+") {
        term = {term.tokens.subspan(1), term.tokens.front() == u"-" ? -term.sign : term.sign};
    }
    term.tokens = term.tokens.subspan(term.tokens.front() == u"sum" ? 1 : 0);
    if (term.tokens.front() != u"(" || outerPlaces(term.tokens).size() > 1) {
        return std::nullopt;
    }
    return Addend{term.tokens.subspan(1, term.tokens.size() - 2), term.sign};
}

} // namespace

QString plainFormula(QString formula) {
    static const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
    return formula.replace(space, " ").replace(u'−', u'-').replace(u'×', u'*').replace(u'·', u'*');
}

std::vector<Term> termsOf(const QString& formula) {
    static const QRegularExpression token(R"([\d.]+(?:[eE][+-]?\d+)?|\w+|\S)");
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(plainFormula(formula))) {
        tokens << match.captured();
    }
    std::vector<Term> terms;
    for (std::vector<Addend> left{{{tokens.constData(), tokens.constData() + tokens.size()}, 1}}; !left.empty();) {
        const Addend next = left.back();
        left.pop_back();
        if (const std::vector<Addend> parts = addendsOf(next); parts.size() > 1) {
            left.insert(left.end(), parts.rbegin(), parts.rend());
        } else if (const std::optional<Addend> inside = opened(next)) {
            left.push_back(*inside);
        } else {
            terms.push_back({QStringList(next.tokens.begin(), next.tokens.end()).join(QString()), next.sign});
        }
    }
    return terms;
}

} // namespace lifebench
