#include "ui/search/scatter.h"

#include <QCoreApplication>

namespace lifebench::search {
namespace {

struct Scatter {
    Q_DECLARE_TR_FUNCTIONS(lifebench::search::Scatter)
};

} // namespace

Chart scatterOf(const Round& round) {
    constexpr std::size_t mostDots = 5000; // More would take long to draw, and show no more.
    Cloud others{Qt::gray, 1.5};
    Cloud kept{seriesColor(0), 3.5};
    Cloud chosen{seriesColor(1), 6};
    for (std::size_t place = 0; place < round.ranking.placings.size(); ++place) {
        const Placing& placing = round.ranking.placings[place];
        const std::size_t number = placing.candidate.number;
        const bool isKept = place < round.ranking.kept;
        if (isKept || number < mostDots) {
            Cloud& usual = isKept ? kept : others;
            (number == round.chosen ? chosen : usual)
                .dots.append({{placing.candidate.traits.speed(), placing.merit},
                              static_cast<qint64>(number),
                              Scatter::tr("Rank %L1, score %L2").arg(place + 1).arg(placing.score, 0, 'f', 2)});
        }
    }
    return {.key = "merit",
            .title = Scatter::tr("Merit"),
            .unit = {},
            .xTitle = Scatter::tr("Mean speed (px/step)"),
            .series = {},
            .clouds = {others, kept, chosen}};
}

} // namespace lifebench::search
