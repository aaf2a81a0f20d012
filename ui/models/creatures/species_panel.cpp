#include "ui/models/creatures/species_panel.h"

#include "core/models/creatures/breeder.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/document/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tasks/throttle.h"

#include <QHBoxLayout>
#include <QToolButton>

#include <map>

namespace lifebench::creatures {
namespace {

using Species = std::pair<int, int>;

class SpeciesPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lifebench::creatures::SpeciesPanel)
public:
    explicit SpeciesPanel(Session& session)
        : m_session(session), m_chart(new ChartView), m_throttle(
                                                          250, [this] { refresh(); }, this) {
        m_chart->setAccessibleName(tr("Shares of the body plans"));
        QToolButton* save = textButton(tr("Export…"), tr("Save this chart as SVG, PDF, PNG or CSV, or copy it."));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(2, 2, 2, 2);
        row->addWidget(m_chart, 1);
        row->addWidget(save, 0, Qt::AlignTop);
        connect(&session, &Session::frameChanged, this, [this] { m_throttle.request(); });
        connect(save, &QToolButton::clicked, this, [this] { openExportDialog(m_chart->figure(), window()); });
        m_throttle.request();
    }

private:
    void refresh() {
        if (const auto frame = std::static_pointer_cast<const CreatureFrame>(m_session.frame())) {
            m_chart->setFigure(speciesFigure(frame->population.census));
        }
    }

    Session& m_session;
    ChartView* m_chart;
    Throttle m_throttle;
};

/// In the order of their size of body, so that their colours seldom change.
std::vector<Species> largestSpecies(const Census& census) {
    constexpr std::size_t mostShown = 6;
    std::map<Species, std::uint32_t> peaks;
    for (const auto& count : census.counts()) {
        for (const Census::Head& head : count->heads) {
            std::uint32_t& peak = peaks[{head.joints, head.muscles}];
            peak = std::max(peak, head.count);
        }
    }
    std::vector<Species> species;
    species.reserve(peaks.size());
    for (const auto& each : peaks) {
        species.push_back(each.first);
    }
    std::ranges::stable_sort(species, std::greater(), [&](Species each) { return peaks[each]; });
    species.resize(std::min(species.size(), mostShown));
    std::ranges::sort(species);
    return species;
}

} // namespace

Figure speciesFigure(const Census& census) {
    const std::vector<Species> species = largestSpecies(census);
    Chart chart{.key = "species",
                .title = {},
                .unit = QStringLiteral("%"),
                .xTitle = SpeciesPanel::tr("Generation"),
                .series = {},
                .yRange = Range{0, 100},
                .yTitle = SpeciesPanel::tr("Share"),
                .caption = SpeciesPanel::tr("A body plan is a number of joints + a number of muscles."),
                .xScale = Scale::Whole};
    for (const auto& [joints, muscles] : species) {
        chart.series << Series{QStringLiteral("%1 + %2").arg(joints).arg(muscles),
                               seriesColor(static_cast<std::size_t>(chart.series.size())),
                               {},
                               QStringLiteral("joints_%1_muscles_%2").arg(joints).arg(muscles)};
    }
    chart.series << Series{SpeciesPanel::tr("Others"), QColor(0x99, 0x99, 0x99), {}, "others"};
    for (const auto& count : census.counts()) {
        QList<double> members(chart.series.size());
        double living = 0;
        for (const Census::Head& head : count->heads) {
            members[std::ranges::find(species, Species(head.joints, head.muscles)) - species.begin()] += head.count;
            living += head.count;
        }
        for (qsizetype index = 0; index < members.size(); ++index) {
            chart.series[index].points << QPointF(static_cast<double>(count->generation),
                                                  100 * members[index] / living);
        }
    }
    return {.title = SpeciesPanel::tr("Shares of the body plans"), .charts = {chart}};
}

QWidget* createSpeciesPanel(Session& session) {
    return new SpeciesPanel(session);
}

} // namespace lifebench::creatures
