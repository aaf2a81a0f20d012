#include "ui/search/map/atlas_figures.h"

#include "core/formats/lab/search/search_tables.h"
#include "core/formats/own/built_ins.h"
#include "core/text/number_text.h"
#include "ui/charts/drawing/axis.h"
#include "ui/search/map/map_painter.h"
#include "ui/widgets/controls.h"

namespace lifebench::search {
namespace {

struct AtlasFigures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::search::AtlasFigures)
};

QStringList middlesOf(const DescriptorAxis& axis, int cells) {
    QStringList middles;
    for (int cell = 0; cell < cells; ++cell) {
        const double middle = axis.valueAt((cell + 0.5) / cells);
        middles << charts::numberText(middle, cells > 20 || middle >= 100 ? 4 : 2);
    }
    return middles;
}

QString offsetInWords(const Atlas& atlas) {
    return AtlasFigures::tr("The QD score adds %1 to each fitness.").arg(charts::numberText(atlas.qdOffset(), 6));
}

QByteArray progressCsv(std::span<const Atlas> atlases) {
    QStringList lines{"search,evaluations,coverage,qd_score"};
    for (const Atlas& atlas : atlases) {
        for (const Atlas::Standing& standing : atlas.course()) {
            lines << QStringList{atlas.plan().isControl() ? "random" : "atlas", QString::number(standing.evaluations),
                                 formatNumber(standing.coverage), formatNumber(standing.qdScore)}
                         .join(u',');
        }
    }
    return lines.join(u'\n').toUtf8() + '\n';
}

} // namespace

QString atlasTitle(const AtlasPlan& plan) {
    return (plan.isControl() ? AtlasFigures::tr("Random control of “%1”") : AtlasFigures::tr("Atlas of “%1”"))
        .arg(excerpt(shownText(plan.world.name)));
}

QString standingInWords(const Atlas& atlas) {
    const Atlas::Standing standing = atlas.standing();
    const QString words = AtlasFigures::tr("After %L1 evaluations, the coverage is %L2% and the QD score %L3.")
                              .arg(standing.evaluations)
                              .arg(100 * standing.coverage, 0, 'f', 0)
                              .arg(standing.qdScore, 0, 'f', 1);
    return atlas.qdOffset() == 0 ? words : words + u' ' + offsetInWords(atlas);
}

Figure heatMapOf(const Atlas& atlas) {
    const AtlasPlan& plan = atlas.plan();
    const DescriptorAxis& across = plan.axis(Qt::Horizontal);
    const DescriptorAxis& up = plan.axis(Qt::Vertical);
    Chart chart{.key = "atlas",
                .title = plan.subject().fitness.text(),
                .unit = {},
                .xTitle = labelWithUnit(across.label, across.unit),
                .series = {},
                .xCategories = middlesOf(across, plan.size().width()),
                .yCategories = middlesOf(up, plan.size().height()),
                .yCategoryTitle = labelWithUnit(up.label, up.unit),
                .caption = standingInWords(atlas)};
    for (const Atlas::ElitePtr& find : atlas.finds()) {
        chart.patches << Patch{plan.cellOf(*find), find->score, placeInWords(plan, *find)};
    }
    return {atlasTitle(plan), {chart}, [atlas] { return atlasCsv(atlas); }};
}

Figure progressOf(std::span<const Atlas> atlases) {
    const auto chartOf = [&](const QString& key, const QString& title, const QString& unit, const auto& valueOf) {
        Chart chart{.key = key, .title = title, .unit = unit, .xTitle = AtlasFigures::tr("Evaluations"), .series = {}};
        for (const Atlas& atlas : atlases) {
            const bool isControl = atlas.plan().isControl();
            const QString name = atlas.isSteered() ? AtlasFigures::tr("Atlas, steered") : AtlasFigures::tr("Atlas");
            Series series{
                isControl ? AtlasFigures::tr("Random control") : name, seriesColor(isControl ? 1 : 0), {{0, 0}}};
            for (const Atlas::Standing& standing : atlas.course()) {
                series.points << QPointF(static_cast<double>(standing.evaluations), valueOf(standing));
            }
            chart.series << series;
            chart.caption = atlas.qdOffset() == 0 ? QString() : offsetInWords(atlas);
        }
        return chart;
    };
    return {.title = {},
            .charts = {chartOf("coverage", AtlasFigures::tr("Coverage"), "%",
                               [](const Atlas::Standing& standing) { return 100 * standing.coverage; }),
                       chartOf("qd_score", AtlasFigures::tr("QD score"), {}, std::mem_fn(&Atlas::Standing::qdScore))},
            .csv = [kept = std::vector(atlases.begin(), atlases.end())] { return progressCsv(kept); },
            .arrangement = Arrangement::Stacked};
}

} // namespace lifebench::search
