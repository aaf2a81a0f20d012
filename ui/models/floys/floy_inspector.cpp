#include "ui/models/floys/floy_inspector.h"

#include "core/models/floys/floy_simulation.h"
#include "core/models/floys/keys.h"
#include "ui/charts/figure/run_figure.h"
#include "ui/document/session.h"
#include "ui/models/floys/gene_strip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <cmath>

namespace lifebench::floys {
namespace {

double shownValue(const GeneSpec& spec, int level) {
    return std::round(spec.valueAt(level) * 1e6) / 1e6;
}

QString stripHelp() {
    return FloyInspector::tr(
        "How this gene is spread over the flock. The line is the selected Floy, and the rings are its parents.");
}

} // namespace

FloyInspector::FloyInspector(Session& session)
    : m_session(session),
      m_number(new NumberBox({.key = {}, .label = {}, .help = {}, .type = ValueType::Integer, .maximum = maxCount})),
      m_follow(new QCheckBox(tr("Follow"))), m_state(new QLabel), m_genes(createGenes()) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_number->setObjectName("floy");
    describe(m_number, tr("Floy"), tr("The number of the selected Floy. A click on a Floy selects it too."));
    describe(m_follow, tr("Follow"), tr("Keep the camera on the selected Floy. Zoom in to see it move with it."));
    m_state->setObjectName("state");
    m_state->setWordWrap(true);
    m_state->setMinimumHeight(3 * fontMetrics().lineSpacing() + 2);
    m_state->setAlignment(Qt::AlignTop);
    auto* top = new QHBoxLayout;
    top->addWidget(new QLabel(tr("Floy")));
    top->addWidget(m_number);
    top->addWidget(m_follow, 1);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 0, 4, 0);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_state);
    column->addWidget(m_genes);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    column->addLayout(buttons);
    column->addStretch();
    setWidget(page);

    for (const bool breeds : {true, false}) {
        QToolButton* button = breeds ? textButton(tr("Breed"), tr("End this generation now."))
                                     : textButton(tr("Scramble"), tr("Draw three in ten of all genes afresh."));
        buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, breeds] {
            m_session.perform(breeds ? FloySimulation::breedEvent() : FloySimulation::scrambleEvent());
        });
        const auto showIfEvolving = [this, button] {
            button->setVisible(m_session.document().parameters().flag(keys::evolving));
        };
        connect(&session.document(), &Document::changed, button, showIfEvolving);
        showIfEvolving();
    }
    connect(&session, &Session::frameChanged, &m_refreshSoon, &Throttle::request);
    connect(m_follow, &QCheckBox::clicked, this, &FloyInspector::followingWanted);
    connect(m_number, &NumberBox::committed, this, [this](double id) {
        if (flock() != nullptr) {
            Q_EMIT selectionWanted(std::min(static_cast<std::size_t>(id), flock()->floys.size() - 1));
        }
    });
    refresh();
}

QWidget* FloyInspector::createGenes() {
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(2, 1);
    for (int column = 0; const QString& title : {tr("Gene"), tr("This Floy"), tr("Flock")}) {
        grid->addWidget(new QLabel("<b>" + title + "</b>"), 0, column++);
    }
    for (std::size_t gene = 0; const GeneSpec& spec : geneSpecs) {
        const GeneRow row{new NumberBox({.key = spec.key,
                                         .label = spec.label,
                                         .help = {},
                                         .minimum = spec.low,
                                         .maximum = spec.high,
                                         .increment = spec.increment()}),
                          new GeneStrip(metricColor(m_session.document().model(), spec.key))};
        row.value->setObjectName(spec.key);
        row.value->setFixedSize(fontMetrics().horizontalAdvance("000000000"), fontMetrics().height() + 6);
        describe(row.value, spec.label.text(),
                 tr("From %L1 to %L2, in steps of %L3.").arg(spec.low).arg(spec.high).arg(spec.increment()));
        describe(row.strip, spec.label.text(), stripHelp());
        const int line = static_cast<int>(gene) + 1;
        grid->addWidget(new QLabel(spec.label.text()), line, 0);
        grid->addWidget(row.value, line, 1);
        grid->addWidget(row.strip, line, 2);
        connect(row.value, &NumberBox::committed, this, [this, gene](double value) { setGene(gene, value); });
        connect(row.value, &NumberBox::rejected, this, [row](const QString& message) { pointOut(row.value, message); });
        m_rows << row;
        ++gene;
    }
    return table;
}

const Flock* FloyInspector::flock() const {
    return m_session.frame() ? &static_cast<const FlockFrame&>(*m_session.frame()).flock : nullptr;
}

void FloyInspector::select(std::optional<std::size_t> id) {
    m_selected = id;
    refresh();
}

void FloyInspector::setFollowing(bool following) {
    m_follow->setChecked(following);
}

void FloyInspector::setGene(std::size_t gene, double value) {
    // Just after a restart, the flock on show is still that of the last run.
    const Parameters& now = m_session.document().parameters();
    if (flock() == nullptr || !m_selected || *m_selected >= flock()->heredity.size() || !now.flag(keys::evolving) ||
        std::cmp_greater_equal(*m_selected, now.integer(keys::count))) {
        return;
    }
    const GeneSpec& spec = geneSpecs.at(gene);
    const int before = flock()->heredity[*m_selected].genes.at(gene);
    const int after = static_cast<int>(std::round((value - spec.low) / spec.increment()));
    m_rows[static_cast<qsizetype>(gene)].value->setValue(shownValue(spec, after));
    if (after != before) {
        m_session.performUndoably(tr("Change a gene"), FloySimulation::geneEvent(*m_selected, gene, after),
                                  FloySimulation::geneEvent(*m_selected, gene, before));
    }
}

QString FloyInspector::stateText(const Flock& flock, std::size_t id) const {
    const Floy& floy = flock.floys[id];
    const auto listed = [this](const Vector& vector, int decimals) {
        QStringList parts;
        for (const float part : std::span(vector).first(
                 static_cast<std::size_t>(m_session.document().parameters().integer(keys::dimensions)))) {
            parts << locale().toString(part, 'f', decimals);
        }
        return parts.join("; ");
    };
    QStringList neighbors;
    for (const FloyId neighbor : flock.slotsOf(id)) {
        neighbors << QString::number(neighbor);
    }
    const QStringList roles{tr("Local"), tr("Stranger"), tr("Local, once a stranger")};
    const QString text = tr("%1, energy %L2, heeding %3")
                             .arg(roles[static_cast<int>(floy.role)])
                             .arg(floy.energy)
                             .arg(neighbors.join(", ")) +
                         u'\n' +
                         tr("At (%1) px, moving (%2) px/step").arg(listed(floy.position, 0), listed(floy.velocity, 1));
    return id < flock.heredity.size() ? portraitOf(flock, id) + u'\n' + text : text;
}

QString FloyInspector::portraitOf(const Flock& flock, std::size_t id) {
    const Heredity& own = flock.heredity[id];
    const QString descent = own.parents[0] < 0 ? tr("Founder of family %1.").arg(flock.families[id])
                                               : tr("Family %1, child of Floys %2 and %3.")
                                                     .arg(flock.families[id])
                                                     .arg(own.parents[0])
                                                     .arg(own.parents[1]);
    const auto bySign = [&](Gene gene, const QString& towards, const QString& neither, const QString& away) {
        const double value = shownValue(geneSpecs.at(gene), own.genes.at(gene));
        return value == 0 ? neither : value > 0 ? towards : away;
    };
    const QStringList paces{tr("Slow"), tr("Of middling speed"), tr("Fast")};
    const QString character =
        tr("%1. From afar it %2 and %3.")
            .arg(
                paces[own.genes[MaxSpeed] * paces.size() / geneLevels],
                bySign(FarStranger, tr("chases the stranger"), tr("ignores the stranger"), tr("flees the stranger")),
                bySign(FarLocal, tr("seeks its flockmates"), tr("ignores its flockmates"), tr("shuns its flockmates")));
    return descent + u' ' + tr("Bites: %L1").arg(own.bites) + u'\n' + character;
}

void FloyInspector::refresh() {
    const Flock* shown = flock();
    const bool evolving = shown != nullptr && !shown->heredity.empty();
    const bool selected = shown != nullptr && m_selected && *m_selected < shown->floys.size();
    m_genes->setVisible(evolving);
    m_follow->setEnabled(selected);
    m_state->setText(selected ? stateText(*shown, *m_selected) : tr("Click a Floy to see its state."));
    // It only grows, or the genes below would jump as the numbers change.
    if (m_state->isVisible()) {
        m_state->setMinimumHeight(std::max(m_state->minimumHeight(), m_state->heightForWidth(m_state->width())));
    }
    if (selected) {
        m_number->setValue(static_cast<double>(*m_selected));
    }
    m_state->setToolTip(selected && *m_selected < shown->heredity.size()
                            ? tr("Its genes in Dolan's letters, from A for the lowest level: %1")
                                  .arg(lettersOf(shown->heredity[*m_selected].genes))
                            : QString());
    if (evolving) {
        refreshGenes(*shown);
    }
    // The dock takes only the room that it needs, and leaves the rest to the parameters.
    setFixedHeight(widget()->layout()->sizeHint().height());
}

void FloyInspector::refreshGenes(const Flock& flock) {
    const Heredity* own = m_selected && *m_selected < flock.heredity.size() ? &flock.heredity[*m_selected] : nullptr;
    for (std::size_t gene = 0; const GeneRow& row : std::as_const(m_rows)) {
        const GeneSpec& spec = geneSpecs.at(gene);
        GeneStrip::Levels levels;
        for (const Heredity& local : flock.heredity) {
            ++levels.counts.at(local.genes[gene]);
        }
        QStringList inherited;
        if (own != nullptr) {
            levels.own = own->genes[gene];
            for (std::size_t parent = 0; parent < 2 && own->parents[0] >= 0; ++parent) {
                levels.parents.push_back(own->parentGenes[parent][gene]);
                inherited << displayNumber(shownValue(spec, levels.parents.back()), locale());
            }
        }
        row.value->setEnabled(own != nullptr);
        row.value->setValue(shownValue(spec, levels.own.value_or(spec.usualLevel)));
        row.strip->setToolTip(inherited.isEmpty() ? stripHelp()
                                                  : stripHelp() + u'\n' + tr("Parents: %1").arg(inherited.join("; ")));
        row.strip->setLevels(std::move(levels));
        ++gene;
    }
}

} // namespace lifebench::floys
