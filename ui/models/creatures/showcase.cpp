#include "ui/models/creatures/showcase.h"

#include "ui/models/creatures/arena/replay_bar.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/messages.h"

#include "ui/widgets/fold.h"
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSlider>
#include <QVBoxLayout>

namespace lifebench::creatures {
namespace {

constexpr std::size_t mostRacers = 10;

/// A champion is shown for at least this long before a better one takes its place.
constexpr double leastSecondsShown = 3;

} // namespace

Showcase::Showcase(Inspection& inspection)
    : m_inspection(inspection), m_arena(new Arena), m_replay(new ReplayBar), m_mode(new ChoiceBox),
      m_generation(new QSlider(Qt::Horizontal)), m_generationLabel(new QLabel), m_racingGenerations(new QLineEdit) {
    m_mode->setObjectName("mode");
    m_mode->addItems({tr("Latest champion"), tr("Inspected body"), tr("Under both physics"), tr("Race the top ten"),
                      tr("Race champions")});
    describe(m_mode, tr("Shown in the arena"), tr("Who is replayed in the arena."));
    m_generation->setObjectName("generation");
    m_generation->setRange(0, 0);
    describe(m_generation, tr("Generation"), tr("Go back to the champion of any generation."));
    m_generationLabel->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Generation %L1").arg(1000)));
    m_racingGenerations->setObjectName("racing");
    m_racingGenerations->setPlaceholderText(tr("Generations, such as 0, 10, 50"));
    describe(
        m_racingGenerations, tr("Generations to race"),
        tr("Up to ten generations whose champions race under the present conditions. Empty spreads five over the run."));
    m_racingGenerations->hide();
    m_racingGenerations->setMinimumWidth(12 * fontMetrics().height());
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_replay->speedChoice());
    row->addWidget(m_mode);
    row->addWidget(m_generationLabel);
    row->addWidget(m_generation, 1);
    row->addWidget(m_racingGenerations, 1);
    auto* fold = new Fold(tr("Replay"), tr("Choose who is replayed and how fast, or start a race."));
    fold->add(choices);
    auto* folded = new QHBoxLayout(m_choices);
    folded->setContentsMargins({});
    folded->addWidget(choices, 1);
    folded->addWidget(fold);
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(2, 2, 2, 0);
    controls->setSpacing(6);
    controls->addWidget(m_replay, 1);
    controls->addWidget(m_choices);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_arena, 1);
    column->addLayout(controls);

    connect(m_replay, &ReplayBar::timeChanged, this, &Showcase::showTime);
    connect(m_generation, &QSlider::valueChanged, this, &Showcase::goToGeneration);
    connect(m_racingGenerations, &QLineEdit::editingFinished, this, &Showcase::startRace);
    connect(&inspection, &Inspection::changed, this, &Showcase::followInspection);
    connect(&inspection, &Inspection::selectionChanged, this, [this] {
        // Whoever picks a part is studying this body.
        if (mode() == Mode::Latest && m_inspection.selected().kind != Part::Kind::None) {
            setMode(Mode::Inspected);
        }
    });
    connect(m_mode, &QComboBox::activated, this, [this] {
        setMode(mode());
        if (mode() == Mode::Latest) {
            goToGeneration(m_generation->maximum());
        } else if (mode() == Mode::Inspected) {
            playInspected();
        } else if (mode() == Mode::BothPhysics) {
            playUnderBothPhysics();
        } else {
            startRace();
        }
    });
}

void Showcase::setControlsShown(bool shown) {
    m_replay->setControlsShown(shown);
    m_choices->setVisible(shown);
}

Showcase::Mode Showcase::mode() const {
    return static_cast<Mode>(m_mode->currentIndex());
}

void Showcase::setMode(Mode mode) {
    m_mode->setCurrentIndex(static_cast<int>(mode));
    m_racingGenerations->setVisible(mode == Mode::Champions);
    m_generation->setVisible(mode != Mode::Champions);
    m_generationLabel->setVisible(mode != Mode::Champions);
}

void Showcase::setFrame(std::shared_ptr<const CreatureFrame> frame, bool afresh) {
    const bool otherWorld = !m_frame || m_frame->problem->conditions() != frame->problem->conditions();
    m_frame = std::move(frame);
    m_mode->setItemText(static_cast<int>(Mode::TopTen),
                        m_frame->fronts().objectives().count() > 0 ? tr("Race the front") : tr("Race the top ten"));
    const QSignalBlocker quiet(m_generation);
    m_generation->setMaximum(static_cast<int>(std::min<Step>(m_frame->step, std::numeric_limits<int>::max())));
    if (afresh) {
        showGeneration(m_generation->maximum());
    }
    const std::vector<CreaturePtr>& living = m_frame->population.ranked;
    const auto inspected = std::find_if(living.begin(), living.end(), [this](const CreaturePtr& each) {
        return m_inspection.creature() && each->id == m_inspection.creature()->id;
    });
    if (otherWorld && !afresh && mode() == Mode::Inspected && !m_inspection.showsDraft() && inspected != living.end()) {
        m_inspection.show(*inspected, m_frame->problem->conditions());
        m_replay->playFromStart();
    } else if ((afresh || otherWorld) && !m_inspection.showsDraft()) {
        // Where no one is sure to survive, the best of a run may be long dead.
        const Lineage& lineage = m_frame->population;
        goToGeneration(lineage.bestSoFar->id == lineage.ranked.front()->id ? m_generation->maximum()
                                                                           : static_cast<int>(lineage.bestSoFar->born));
    } else {
        followEvolution();
    }
}

void Showcase::showGeneration(int generation) {
    const QSignalBlocker quiet(m_generation);
    m_generation->setValue(generation);
    m_generationLabel->setText(tr("Generation %L1").arg(generation));
}

void Showcase::goToGeneration(int generation) {
    if (!m_frame) {
        return;
    }
    showGeneration(generation);
    m_inspection.select({});
    setMode(generation == m_generation->maximum() ? Mode::Latest : Mode::Inspected);
    const Champion& champion = m_frame->population.championOf(generation);
    m_inspection.show(champion.creature, champion.conditions);
    m_replay->playFromStart();
}

void Showcase::followEvolution() {
    if (!m_frame || mode() != Mode::Latest) {
        return;
    }
    if (m_frame->population.champions.back().creature == m_inspection.creature()) {
        showGeneration(m_generation->maximum());
    } else if (m_replay->time() >= leastSecondsShown && !m_replay->isHeld()) {
        goToGeneration(m_generation->maximum());
    }
}

void Showcase::followInspection() {
    if (mode() != Mode::BothPhysics && (m_inspection.showsDraft() || mode() > Mode::Inspected)) {
        setMode(Mode::Inspected);
    }
    if (!m_inspection.recording()) {
        return; // An invalid body cannot run, so the last valid one stays.
    }
    if (mode() != Mode::BothPhysics) {
        m_arena->setRacers({{m_inspection.recording(), m_inspection.name()}});
        return;
    }
    Conditions original = m_inspection.conditions();
    original.strict = original.robust = false;
    original.ground = {};
    Conditions strict = original;
    strict.strict = true;
    m_arena->setRacers({{std::make_shared<Recording>(m_inspection.genome(), original), tr("Original physics")},
                        {std::make_shared<Recording>(m_inspection.genome(), strict), tr("Strict physics")}});
}

void Showcase::playUnderBothPhysics() {
    setMode(Mode::BothPhysics);
    followInspection();
    m_replay->playFromStart();
}

void Showcase::playInspected() {
    setMode(Mode::Inspected);
    followInspection();
    m_replay->playFromStart();
}

std::vector<Step> Showcase::chosenGenerations() {
    static const QRegularExpression separators(R"([\s,;]+)");
    std::vector<Step> generations;
    for (const QString& word : m_racingGenerations->text().split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const Step generation = word.toLongLong(&isNumber);
        if (!isNumber || generation < 0 || generation > m_frame->step || generations.size() == mostRacers) {
            pointOut(m_racingGenerations, tr("List up to ten generations from 0 to %1").arg(m_frame->step));
            break;
        }
        generations.push_back(generation);
    }
    if (generations.empty()) {
        generations = {0, m_frame->step / 10, m_frame->step / 4, m_frame->step / 2, m_frame->step};
    }
    generations.erase(std::unique(generations.begin(), generations.end()), generations.end());
    return generations;
}

void Showcase::startRace() {
    if (!m_frame || mode() < Mode::TopTen) {
        return;
    }
    const Lineage& lineage = m_frame->population;
    std::vector<Racer> racers;
    const auto enter = [&](const Creature& creature, const QString& name) {
        racers.push_back({std::make_shared<Recording>(creature.genome, m_frame->problem->conditions()), name});
    };
    if (const std::vector<std::size_t>& front = lineage.fronts.living().places;
        mode() == Mode::TopTen && !front.empty()) {
        const std::size_t count = std::min(mostRacers, front.size());
        for (std::size_t racer = 0; racer < count; ++racer) {
            const Creature& creature =
                *lineage.ranked[front[racer * (front.size() - 1) / std::max<std::size_t>(count - 1, 1)]];
            enter(creature, tr("Creature %1").arg(creature.id));
        }
    } else if (mode() == Mode::TopTen) {
        for (std::size_t rank = 0; rank < std::min(mostRacers, lineage.ranked.size()); ++rank) {
            enter(*lineage.ranked[rank], tr("Rank %1").arg(rank + 1));
        }
    } else {
        for (const Step generation : chosenGenerations()) {
            enter(*lineage.championOf(generation).creature, tr("Generation %L1").arg(generation));
        }
    }
    m_arena->setRacers(std::move(racers));
    m_replay->playFromStart();
}

void Showcase::showTime(double seconds) {
    m_arena->setTime(seconds);
    Q_EMIT timeChanged(mode() <= Mode::Inspected ? std::optional(seconds) : std::nullopt);
    if (m_replay->isPlaying()) {
        followEvolution();
    }
}

} // namespace lifebench::creatures
