#include "ui/evolution/front_figure.h"

#include "core/formats/tables/data_csv.h"
#include "core/text/delimited_text.h"
#include "ui/charts/drawing/axis.h"

#include <QRegularExpression>

namespace lifebench {
namespace {

class FrontFigure {
    Q_DECLARE_TR_FUNCTIONS(lifebench::FrontFigure)
};

constexpr std::size_t mostEarlierFronts = 6;
constexpr std::size_t mostLivingDots = 2000;

QByteArray frontsCsv(const evolution::Fronts& fronts) {
    DataTable table{.columns = {"generation"}, .cells = {}};
    for (const QString& formula : fronts.objectives().names) {
        table.columns << textCell(formula);
    }
    const auto add = [&](const evolution::Front& front) {
        for (const evolution::ObjectivePoint& point : front.points) {
            table.cells.push_back(static_cast<double>(front.generation));
            std::copy_n(point.begin(), fronts.objectives().count(), std::back_inserter(table.cells));
        }
    };
    for (const auto& front : fronts.earlier()) {
        add(*front);
    }
    add(fronts.living());
    return dataToCsv(table);
}

Chart frontChart(const evolution::Fronts& fronts, const ObjectiveAxis& across, const ObjectiveAxis& up,
                 const std::optional<evolution::ObjectivePoint>& marked) {
    const auto placeOf = [&](const evolution::ObjectivePoint& point) {
        return QPointF(across.of(point), up.of(point));
    };
    const auto textOf = [&](const evolution::ObjectivePoint& point) {
        return QStringLiteral("%1: %2\n%3: %4")
            .arg(across.title, charts::numberText(across.of(point), 4), up.title, charts::numberText(up.of(point), 4));
    };
    Chart chart{.key = QStringLiteral("front_%1_%2").arg(across.index + 1).arg(up.index + 1),
                .title = {},
                .unit = {},
                .xTitle = across.title,
                .series = {},
                .yTitle = up.title};
    QColor faded = seriesColor(0);
    faded.setAlphaF(0.65F);
    for (auto front = fronts.earlier().rbegin();
         front != fronts.earlier().rend() && std::cmp_less(chart.clouds.size(), mostEarlierFronts); ++front) {
        Cloud cloud{.color = faded, .radius = 2, .name = FrontFigure::tr("Earlier fronts")};
        const QString when = FrontFigure::tr("Generation %L1").arg((*front)->generation);
        for (const evolution::ObjectivePoint& point : (*front)->points) {
            cloud.dots << Dot{placeOf(point), -1, when};
        }
        chart.clouds << cloud;
        faded.setAlphaF(faded.alphaF() * 0.75F);
    }
    const std::vector<evolution::ObjectivePoint>& points = fronts.living().points;
    Cloud living{.color = seriesColor(1), .radius = 3, .name = FrontFigure::tr("The living front")};
    const std::size_t shown = std::min(points.size(), mostLivingDots);
    for (std::size_t dot = 0; dot < shown; ++dot) {
        const std::size_t index = dot * (points.size() - 1) / std::max<std::size_t>(shown - 1, 1);
        living.dots << Dot{placeOf(points[index]), static_cast<qint64>(index), textOf(points[index])};
    }
    Cloud mark{seriesColor(2), 6};
    if (marked) {
        mark.dots << Dot{placeOf(*marked), -1, textOf(*marked)};
    }
    chart.clouds << living << mark;
    return chart;
}

} // namespace

ObjectiveAxis::ObjectiveAxis(const QString& formula, std::size_t number, const ObjectiveTitle& titleOf)
    : index(number) {
    static const QRegularExpression negated(R"(^\s*-\s*([A-Za-z]\w*)\s*$)");
    const QRegularExpressionMatch cost = negated.match(formula);
    isCost = cost.hasMatch();
    const QString name = isCost ? cost.captured(1) : formula.simplified();
    title = excerpt(titleOf ? titleOf(name) : name);
}

Figure frontFigure(const evolution::Fronts& fronts, const ObjectiveTitle& titleOf,
                   const std::optional<evolution::ObjectivePoint>& marked) {
    Figure figure{.title = FrontFigure::tr("The front in generation %L1").arg(fronts.living().generation),
                  .charts = {},
                  .csv = [fronts] { return frontsCsv(fronts); },
                  .arrangement = Arrangement::Panels};
    std::vector<ObjectiveAxis> axes;
    for (const QString& formula : fronts.objectives().names) {
        axes.emplace_back(formula, axes.size(), titleOf);
    }
    for (const ObjectiveAxis& up : axes) {
        for (const ObjectiveAxis& across : std::span(axes).first(up.index)) {
            figure.charts << frontChart(fronts, across, up, marked);
        }
    }
    return figure;
}

} // namespace lifebench
