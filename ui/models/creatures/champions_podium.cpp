#include "ui/models/creatures/champions_podium.h"

#include "core/models/creatures/genome/genome_json.h"
#include "ui/models/creatures/arena/arena.h"
#include "ui/models/creatures/arena/replay_bar.h"

#include <QVBoxLayout>

namespace lifebench::creatures {
namespace {

class ChampionsPodium : public Podium {
public:
    ChampionsPodium() : m_columns(new QHBoxLayout), m_replay(new ReplayBar) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addLayout(m_columns, 1);
        column->addWidget(m_replay);
        m_columns->setSpacing(4);
        connect(m_replay, &ReplayBar::timeChanged, this, [this](double seconds) {
            for (const Stall& stall : std::as_const(m_stalls)) {
                stall.arena->setTime(seconds);
            }
        });
    }

    void setContestants(const std::vector<Contestant>& contestants) override {
        while (m_stalls.size() > std::ssize(contestants)) {
            delete m_stalls.takeLast().frame;
        }
        bool anyNew = false;
        for (qsizetype index = 0; const Contestant& contestant : contestants) {
            if (index == m_stalls.size()) {
                addStall();
            }
            anyNew = fill(m_stalls[index++], contestant) || anyNew;
        }
        if (anyNew && !m_replay->isPlaying() && !m_replay->isHeld()) {
            m_replay->playFromStart();
        }
    }

private:
    struct Stall {
        QWidget* frame;
        Arena* arena;
    };

    void addStall() {
        const Stall stall{new QWidget, new Arena};
        stall.frame->setAutoFillBackground(true);
        stall.arena->setMinimumSize(60, 90);
        stall.arena->setTime(m_replay->time());
        auto* inside = new QVBoxLayout(stall.frame);
        inside->setContentsMargins(0, 5, 0, 0); // A stripe in the arm's colour.
        inside->addWidget(stall.arena);
        m_columns->addWidget(stall.frame, 1);
        m_stalls << stall;
    }

    /// Returns whether the stall has a new body.
    static bool fill(const Stall& stall, const Contestant& contestant) {
        QPalette stripe;
        stripe.setColor(QPalette::Window, contestant.color);
        stall.frame->setPalette(stripe);
        const Conditions conditions = Conditions::from(contestant.preset.parameters);
        if (contestant.genome.isEmpty()) {
            stall.arena->setEmpty(conditions, contestant.name);
            return false;
        }
        const Genome genome = genomesFromJson({contestant.genome}).front();
        const std::vector<Racer>& shown = stall.arena->racers();
        if (!shown.empty() && shown.front().recording->genome == genome &&
            shown.front().recording->conditions == conditions && shown.front().name == contestant.name) {
            return false;
        }
        stall.arena->setRacers({{std::make_shared<Recording>(genome, conditions), contestant.name}});
        return true;
    }

    QHBoxLayout* m_columns;
    ReplayBar* m_replay;
    QList<Stall> m_stalls;
};

} // namespace

Podium* createPodium() {
    return new ChampionsPodium;
}

} // namespace lifebench::creatures
