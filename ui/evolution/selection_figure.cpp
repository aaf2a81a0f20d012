#include "ui/evolution/selection_figure.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/algorithms/genetic.h"
#include "core/formats/tables/data_csv.h"

namespace lifebench {
namespace {

class OutlookFigure {
    Q_DECLARE_TR_FUNCTIONS(lifebench::OutlookFigure)
};

QByteArray selectionCsv(const evolution::SelectionPreview& preview, bool pooled) {
    DataTable table{.columns = {"rank", "fitness", "expected_children", "children", "survives"}, .cells = {}};
    for (double rank = 1; const evolution::Prospect& each : preview) {
        table.cells.insert(table.cells.end(), {rank++, each.fitness, each.expectedChildren,
                                               pooled ? std::nan("") : each.children, each.survives ? 1.0 : 0.0});
    }
    return dataToCsv(table);
}

Label methodLabel(const Parameters& parameters) {
    if (!evolution::isGenetic(parameters)) {
        return evolution::algorithmKindOf(parameters).label;
    }
    return evolution::heedsSelection(parameters) ? evolution::selectionMethodOf(parameters).label
                                                 : evolution::survivalSchemeOf(parameters)->label;
}

/// As under CMA-ES, where the children come from all the living at once.
bool poolsParents(const evolution::SelectionPreview& preview, const Parameters& parameters) {
    return !evolution::isGenetic(parameters) &&
           std::ranges::all_of(preview, [](const evolution::Prospect& each) { return each.children == 0; });
}

} // namespace

Figure selectionFigure(const evolution::SelectionPreview& preview, const Parameters& parameters) {
    const auto series = [](const QString& name, const QColor& color, Trace trace) {
        return Series{.name = name, .color = color, .points = {}, .trace = trace};
    };
    Series leaving = series(OutlookFigure::tr("Is replaced"), QColor(0x99, 0x99, 0x99), Trace::Dots);
    Series staying = series(OutlookFigure::tr("Survives"), seriesColor(2), Trace::Dots);
    Series actual = series(OutlookFigure::tr("Actual"), seriesColor(0), Trace::Bars);
    Series expected = series(OutlookFigure::tr("Expected"), seriesColor(1), Trace::Line);

    constexpr std::size_t mostBars = 250;
    const std::size_t ranksInABar = (preview.size() + mostBars - 1) / mostBars;
    for (std::size_t first = 0; first < preview.size(); first += ranksInABar) {
        const auto group = std::span(preview).subspan(first, std::min(ranksInABar, preview.size() - first));
        const auto count = static_cast<double>(group.size());
        actual.points << QPointF(static_cast<double>(first) + (count + 1) / 2, 0);
        expected.points << actual.points.back();
        for (auto rank = static_cast<double>(first + 1); const evolution::Prospect& each : group) {
            actual.points.back().ry() += each.children / count;
            expected.points.back().ry() += each.expectedChildren / count;
            // One dot of each kind stands for its bar.
            QList<QPointF>& dots = (each.survives ? staying : leaving).points;
            if (dots.isEmpty() || dots.back().x() <= static_cast<double>(first)) {
                dots << QPointF(rank, each.fitness);
            }
            ++rank;
        }
    }

    const Chart blank{.key = {},
                      .title = {},
                      .unit = {},
                      .xTitle = OutlookFigure::tr("Rank, best first"),
                      .series = {},
                      .xScale = Scale::Whole};
    Chart fitness = blank;
    fitness.key = "fitness";
    fitness.yTitle = OutlookFigure::tr("Fitness");
    fitness.series = {staying, leaving};
    Chart children = blank;
    children.key = "children";
    children.yTitle = OutlookFigure::tr("Children");
    const bool pooled = poolsParents(preview, parameters);
    expected.trace = pooled || preview.size() == 1 ? Trace::Dots : Trace::Line;
    children.series = pooled ? QList{expected} : QList{actual, expected};
    children.caption =
        pooled
            ? OutlookFigure::tr("No child has parents of its own. Each of the living counts by its weight in the mean.")
            : OutlookFigure::tr("A child of two parents counts half for each.");
    if (ranksInABar > 1) {
        children.caption += u' ' + OutlookFigure::tr("A bar is the mean of %L1 ranks.").arg(ranksInABar);
    }
    return {.title = methodLabel(parameters).text(),
            .charts = {fitness, children},
            .csv = [preview, pooled] { return selectionCsv(preview, pooled); },
            .arrangement = Arrangement::Stacked};
}

QString strategySummary(const Parameters& parameters) {
    if (!evolution::isGenetic(parameters)) {
        return evolution::algorithmKindOf(parameters).summary.text();
    }
    QStringList sentences;
    if (evolution::heedsSelection(parameters)) {
        sentences << evolution::selectionMethodOf(parameters).summary.text();
    }
    if (const evolution::SurvivalScheme* scheme = evolution::survivalSchemeOf(parameters)) {
        sentences << scheme->summary.text();
    }
    return sentences.join(u' ');
}

} // namespace lifebench
