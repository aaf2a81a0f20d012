#include "core/formats/peers/code_parade.h"

#include "core/formats/peers/imported.h"
#include "core/models/particles/design/recipes.h"
#include "core/text/number_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace lifebench {
namespace {

using particles::Recipe;

const QRegularExpression& headingPattern() {
    static const QRegularExpression pattern(R"(^[ \t"]*(attract|minr|maxr)[ \t]*:[ \t",;]*$)",
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::MultilineOption);
    return pattern;
}

struct PrintedRules {
    Table attract;
    Table inner;
    Table outer;
};

/// The table under the last such heading.
Table printedTable(const QString& text, const QList<QRegularExpressionMatch>& headings, const QString& name) {
    for (qsizetype index = headings.size() - 1; index >= 0; --index) {
        if (headings[index].captured(1).compare(name, Qt::CaseInsensitive) != 0) {
            continue;
        }
        const qsizetype start = headings[index].capturedEnd();
        const qsizetype end = index + 1 < headings.size() ? headings[index + 1].capturedStart() : text.size();
        // Empty lines stand in for what is above, so that a message counts lines as the user's editor does.
        const QString section = QString(text.left(start).count(u'\n'), u'\n') + text.sliced(start, end - start);
        return atPlace(name, [&] {
            Table table = matrixFromText(section).numbers;
            requireSquare(table);
            return table;
        });
    }
    throw InputError(Core::tr("it looks like CodeParade's printed rules, but lacks the table under \"%1:\"").arg(name));
}

/// The chance that a uniform draw, raised to at least `least`, gives `value`: a density, except at `least` itself.
double chanceOfRadius(double value, Recipe::Range range, double least) {
    constexpr double printed = 1e-3;
    const double width = range.high - range.low;
    if (std::abs(value - least) < printed) {
        return width > 0 ? std::clamp((least - range.low) / width, 0.0, 1.0) : 1;
    }
    return width > 0 && value > range.low - printed && value < range.high + printed ? 1 / width : 0;
}

double logLikelihood(const Recipe& recipe, const PrintedRules& rules) {
    constexpr double diameter = 10;
    double sum = 0;
    for (int a = 0; a < recipe.species; ++a) {
        for (int b = 0; b < recipe.species; ++b) {
            const auto density = [&](double strength) {
                const double z = (strength - recipe.meanStrength) / recipe.strengthDeviation;
                return portable::exp(-std::min(z * z / 2, 700.0)) / recipe.strengthDeviation;
            };
            // The diagonal has lost its sign. The radii are symmetric, so each counts once.
            const double strength = rules.attract.at(a, b);
            double chance = density(strength) + (a == b ? density(-strength) : 0);
            chance *= a < b ? chanceOfRadius(rules.inner.at(a, b), recipe.innerRadius, diameter) : 1;
            chance *= a <= b ? chanceOfRadius(rules.outer.at(a, b), recipe.radius, rules.inner.at(a, b)) : 1;
            if (chance < 1e-300) {
                return -std::numeric_limits<double>::infinity();
            }
            sum += portable::log(chance);
        }
    }
    return sum;
}

/// Null if no recipe could have drawn these tables.
const Recipe* likeliestRecipe(const PrintedRules& rules) {
    const Recipe* best = nullptr;
    double bestFit = -std::numeric_limits<double>::infinity();
    for (const Recipe& recipe : particles::codeParadeRecipes()) {
        const double fit = recipe.species == rules.attract.rows() ? logLikelihood(recipe, rules) : bestFit;
        if (fit > bestFit) {
            bestFit = fit;
            best = &recipe;
        }
    }
    return best;
}

} // namespace

bool isCodeParade(const QString& text) {
    return text.size() <= maxMatrixCharacters && headingPattern().match(text).hasMatch();
}

Opened importCodeParade(const QString& text, Seed seed) {
    QList<QRegularExpressionMatch> headings;
    for (const QRegularExpressionMatch& heading : headingPattern().globalMatch(text)) {
        headings << heading;
    }
    // A console may hold several sets, and tables of two of them must never be mixed.
    constexpr qsizetype inASet = 3;
    const bool several = headings.size() > inASet;
    if (several && headings.size() % inASet != 0) {
        throw InputError(Core::tr("it holds several sets of CodeParade's printed rules, and one is incomplete"));
    }
    headings = several ? headings.last(inASet) : headings;
    const PrintedRules rules{printedTable(text, headings, "Attract"), printedTable(text, headings, "MinR"),
                             printedTable(text, headings, "MaxR")};
    if (rules.inner.rows() != rules.attract.rows() || rules.outer.rows() != rules.attract.rows()) {
        throw InputError(Core::tr("Attract, MinR and MaxR have %1, %2 and %3 rows, but must be of one size")
                             .arg(rules.attract.rows())
                             .arg(rules.inner.rows())
                             .arg(rules.outer.rows()));
    }

    const Recipe* likeliest = likeliestRecipe(rules);
    const Recipe& recipe = likeliest != nullptr ? *likeliest : particles::codeParadeRecipes().front();
    QStringList notices{
        Core::tr("CodeParade's printed rules hold no world, count, friction or shape of the force."),
        (likeliest != nullptr
             ? Core::tr(
                   "They fit its recipe \"%1\" best, so that was assumed: %2 particles, friction %3, law %4, and 1600 x 900 px with bouncing walls.")
             : Core::tr(
                   "They fit none of its recipes, so \"%1\" was assumed: %2 particles, friction %3, law %4, and 1600 x 900 px with bouncing walls."))
            .arg(recipe.name.text(), QString::number(recipe.count), formatNumber(tidied(1 - recipe.friction)),
                 recipe.flat ? "soft_core_flat" : "soft_core")};
    if (several) {
        notices << Core::tr("Of several sets of rules, the last was taken.");
    }
    return importedWorld(particles::codeParadePhysics(recipe.friction, recipe.flat),
                         {{"count", static_cast<double>(recipe.count)},
                          {"rules", rules.attract},
                          {"inner_radii", rules.inner},
                          {"radii", rules.outer}},
                         seed, notices);
}

} // namespace lifebench
