#include "ui/compare/analysis/verdict_cards.h"

#include "ui/compare/analysis/panels.h"

#include <cmath>

namespace lifebench::lab {
namespace {

/// It holds zero, so that the lengths of bars can be compared.
Range rangeOfBars(const PanelVerdict& panel, bool isOverall) {
    Range range{0, 0};
    for (const RankedArm& arm : panel.arms) {
        for (const double value :
             isOverall ? QList{arm.meanRank} : QList{arm.spread.lower, arm.spread.upper, arm.spread.median}) {
            if (std::isfinite(value)) {
                range = {std::min(range.low, value), std::max(range.high, value)};
            }
        }
    }
    return range.span() > 0 && std::isfinite(range.span()) ? range : Range();
}

VerdictCard cardOf(const PanelVerdict& panel, const QString& unit, const QList<QColor>& colors, bool isOverall) {
    const QString head =
        unit.isEmpty() ? ShownVerdict::tr("Median (quartiles)") : ShownVerdict::tr("Median (quartiles), %1").arg(unit);
    VerdictCard card{.title = panel.name.words,
                     .headline = panel.headline,
                     .valueHead = isOverall ? ShownVerdict::tr("Mean rank") : head,
                     .isOverall = isOverall};
    const Range all = rangeOfBars(panel, isOverall);
    const auto between = [&](double a, double b) {
        const auto share = [&](double value) { return std::fmin(std::fmax((value - all.low) / all.span(), 0), 1); };
        return Range{std::min(share(a), share(b)), std::max(share(a), share(b))};
    };
    for (const RankedArm& arm : panel.arms) {
        const double value = isOverall ? arm.meanRank : arm.spread.median;
        const bool endsInUnit = !unit.isEmpty() && arm.valueText.endsWith(u' ' + unit);
        const bool neverCame = std::isinf(arm.spread.lower) && arm.spread.lower == arm.spread.upper;
        card.hasSuccesses = card.hasSuccesses || arm.successes;
        card.rows << CardRow{
            .name = arm.name.words,
            .color = colors[static_cast<qsizetype>(arm.group)],
            .value = arm.valueText.chopped(endsInUnit ? unit.size() + 1 : 0),
            .quartiles =
                arm.quartilesText.isEmpty() || neverCame ? QString() : ShownVerdict::tr("(%1)").arg(arm.quartilesText),
            .letters = arm.letters,
            .successes = arm.successes ? QStringLiteral("%L1/%L2").arg(*arm.successes).arg(arm.runs) : QString(),
            .bar = between(0, value),
            .spread = isOverall ? Range{0, 0} : between(arm.spread.lower, arm.spread.upper),
            .isEndless = std::isinf(value),
            .wins = panel.differ && arm.winner,
            .leadsClearly = panel.leadsClearly(arm)};
    }
    return card;
}

} // namespace

ShownVerdict ShownVerdict::of(const Verdict& verdict, const QList<QColor>& colors) {
    ShownVerdict shown;
    for (const PanelVerdict& panel : verdict.panels) {
        shown.cards << cardOf(panel, verdict.unit, colors, false);
    }
    if (verdict.overall) {
        shown.cards.insert(putsOverallFirst(verdict.panels.size()) ? 0 : shown.cards.size(),
                           cardOf(*verdict.overall, {}, colors, true));
    }
    if (!shown.cards.isEmpty()) {
        shown.subject = verdict.subject + u' ' + tr("Arms that share a letter cannot be told apart.");
    }
    std::ranges::transform(verdict.explanations, std::back_inserter(shown.explanations), &Explanation::text);
    std::ranges::transform(verdict.cautions, std::back_inserter(shown.cautions), &Caution::text);
    return shown;
}

} // namespace lifebench::lab
