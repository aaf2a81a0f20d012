#include "ui/models/creatures/creatures_view.h"

#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/creature_simulation.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/trial/goal.h"
#include "core/models/creatures/trial/keys.h"
#include "core/support/files.h"
#include "ui/document/session.h"
#include "ui/evolution/front_panel.h"
#include "ui/models/creatures/arena/body_painter.h"
#include "ui/models/creatures/arena/small_pictures.h"
#include "ui/models/creatures/arena/terrain_pen.h"
#include "ui/models/creatures/champions_podium.h"
#include "ui/models/creatures/inspector/inspector.h"
#include "ui/models/creatures/population_grid.h"
#include "ui/models/creatures/race_window.h"
#include "ui/models/creatures/showcase.h"
#include "ui/models/creatures/species_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"

#include "ui/models/creatures/inspector/body_editor.h"
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::creatures {
namespace {

QString quantityTitle(const QString& name) {
    const auto known = std::ranges::find_if(quantities(), [&](const Quantity& each) { return name == each.key; });
    return known != quantities().end() ? labelWithUnit(known->label, known->unit) : name;
}

class CreaturesView : public ModelView {
    Q_DECLARE_TR_FUNCTIONS(lifebench::creatures::CreaturesView)
public:
    CreaturesView(Session& session, Banner& banner)
        : m_session(session), m_banner(banner), m_inspection(new Inspection(session.document())),
          m_showcase(new Showcase(*m_inspection)), m_grid(new PopulationGrid),
          m_inspector(new Inspector(session, *m_inspection, *m_edit)),
          m_ten(new QAction(themedIcon("step"), tr("Ten Generations"), this)),
          m_draw(new QAction(themedIcon("terrain"), tr("Draw Terrain"), this)),
          m_race(new QAction(themedIcon("race"), tr("Race…"), this)),
          m_pen(new TerrainPen(m_showcase->arena(), session.document())) {
        m_inspection->setParent(this);
        m_key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_key->setIndent(3);
        auto* below = new QWidget;
        auto* belowColumn = new QVBoxLayout(below);
        belowColumn->setContentsMargins({});
        belowColumn->setSpacing(1);
        belowColumn->addWidget(m_key);
        belowColumn->addWidget(m_grid);
        auto* lower = new QSplitter(Qt::Horizontal);
        lower->addWidget(createFrontPanel());
        lower->addWidget(below);
        lower->setSizes({7300, 2700});
        m_splitter->addWidget(m_showcase);
        m_splitter->addWidget(lower);
        makeRoom(false);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_splitter);
        setFocusProxy(&m_showcase->arena());
        m_ten->setToolTip(tr("Pause, and breed ten generations"));
        m_draw->setToolTip(tr("Draw the ground with the mouse, which turns strict physics on"));
        m_draw->setCheckable(true);
        m_race->setToolTip(tr("Race saved bodies, and see how far each gets on every ground"));

        connect(m_draw, &QAction::toggled, this, [this](bool draws) { setDrawing(draws); });
        m_edit->setCheckable(true);
        m_edit->setToolTip(tr("Edit this body, or draw a new one, in place of the arena"));
        connect(m_edit, &QAction::toggled, this, [this](bool edits) { setEditing(edits); });
        connect(&session.document(), &Document::replaced, m_edit, [this] { m_edit->setChecked(false); });
        connect(m_race, &QAction::triggered, this, [this] { showRace(); });
        connect(m_ten, &QAction::triggered, this, [this] { m_session.transport().step(10); });
        connect(&session, &Session::runReplaced, this, [this] { m_afresh = true; });
        connect(&session, &Session::frameChanged, this, [this] { showFrame(); });
        connect(m_grid, &PopulationGrid::chosen, this, [this](const CreaturePtr& creature) {
            m_inspection->show(creature, frame()->problem->conditions());
            m_showcase->playInspected();
        });
        connect(m_inspection, &Inspection::changed, this,
                [this] { m_grid->mark(m_inspection->showsDraft() ? nullptr : m_inspection->creature()); });
        connect(m_showcase, &Showcase::timeChanged, m_inspector, &Inspector::setTime);
        connect(m_inspector, &Inspector::tryWanted, this, [this] { playInspected(); });
        connect(m_inspector, &Inspector::openWanted, this, [this] {
            const QString path = askForFileToOpen(this, tr("Open Genomes"));
            if (!path.isEmpty()) {
                take(tr("The file was not opened."), [&] { return openInput(path); });
            }
        });
    }

    std::vector<ModelDock> createDocks() override {
        return {{"genome", tr("Genome"), m_inspector},
                {"species", tr("Body Plans"), createSpeciesPanel(m_session), DockPlace::BesideCharts}};
    }
    QList<QAction*> toolActions() override { return {m_ten, m_draw, m_race}; }
    QList<QAction*> commands() override { return {m_edit}; }
    void setButtonsShown(bool shown) override { m_showcase->setControlsShown(shown); }

    void fitWorld() override { m_showcase->arena().resetZoom(); }
    [[nodiscard]] std::shared_ptr<const Footage> footage() const override { return m_showcase->arena().footage(); }

    [[nodiscard]] QString status() const override {
        const Lineage& lineage = frame()->population;
        return tr("%L1 evaluations   |   best %2").arg(lineage.evaluations).arg(scoreText(lineage.bestSoFar->score));
    }

    void copy() override {
        QApplication::clipboard()->setText(
            genomesFile(m_session.document().preset(), {genomeToJson(m_inspection->genome())}));
    }

    void paste() override {
        take(tr("Nothing was pasted."), [] { return openBytes(QApplication::clipboard()->text().toUtf8(), {}); });
    }

    [[nodiscard]] QJsonValue ownGenome() const override { return genomeToJson(m_inspection->genome()); }

    [[nodiscard]] std::any belongings() const override {
        return m_raceWindow != nullptr ? std::any(m_raceWindow->card()) : std::any();
    }

    void takeBelongings(const std::any& belongings) override {
        if (const auto* card = std::any_cast<RaceWindow::Card>(&belongings)) {
            m_raceWindow = new RaceWindow(m_session.document(), *m_inspection, this);
            m_raceWindow->setCard(*card);
        }
    }

    void openGenomes(const QJsonArray& genomes, const Preset& home) override {
        m_inspection->adopt(tr("Open a genome"), genomesFromJson(genomes).front());
        m_showcase->playInspected();
        const Conditions theirs = Conditions::from(home.parameters);
        if (genomes.size() > 1) {
            m_banner.offer(tr("The inspector shows the first of %L1 bodies.").arg(genomes.size()),
                           tr("Start a Run from Them"), [this, genomes, theirs] {
                               attempt(this, tr("The run was not started."), [&] { startFrom(genomes, theirs); });
                           });
        } else if (theirs != m_inspection->conditions()) {
            m_banner.offer(tr("This body was saved under other conditions than those of this run."),
                           tr("Use Its Conditions"), [this, theirs] {
                               m_session.document().change(tr("Change the conditions"),
                                                           theirs.changesFrom(m_session.document().parameters()));
                           });
        }
    }

private:
    [[nodiscard]] std::shared_ptr<const CreatureFrame> frame() const {
        return std::static_pointer_cast<const CreatureFrame>(m_session.frame());
    }

    QWidget* createFrontPanel() {
        auto* panel = new FrontPanel(m_session, quantityTitle);
        QToolButton* save = textButton(tr("Save Front…"), tr("Save all bodies of the front as one genome file."));
        panel->addButton(save);
        connect(save, &QToolButton::clicked, this, [this] { saveFront(); });
        connect(panel, &FrontPanel::pointed, this,
                [this](const std::shared_ptr<const Frame>& shown, std::size_t place) {
                    const auto& then = static_cast<const CreatureFrame&>(*shown);
                    m_inspection->show(then.population.ranked[place], then.problem->conditions());
                    m_showcase->playInspected();
                });
        return panel;
    }

    void saveFront() {
        // Evolution goes on behind the dialog, so the bodies are taken first.
        QJsonArray bodies;
        for (const std::size_t place : frame()->fronts().living().places) {
            bodies << genomeToJson(frame()->population.ranked[place]->genome);
        }
        const QByteArray bytes = genomesFile(m_session.document().preset(), bodies);
        const QString path =
            askWhereToSave(this, tr("Save Front"), "front", {{tr("Lifebench genomes"), "json", Content::Population}})
                .path;
        if (!path.isEmpty()) {
            attempt(this, tr("The front was not saved."), [&] { writeFile(path, bytes); });
        }
    }

    void makeRoom(bool forFront) {
        if (std::exchange(m_showsFront, forFront) != forFront) {
            m_splitter->setSizes(forFront ? QList{4600, 5400} : QList{6300, 3700});
            m_key->setText(
                forFront ? tr("The living, by the first objective")
                         : tr("The population, best first, with their fitness. ★ is newborn; the others survived."));
        }
    }

    void showFrame() {
        makeRoom(frame()->fronts().objectives().count() > 0);
        m_grid->setLineage(frame()->population);
        const bool afresh = std::exchange(m_afresh, false);
        m_showcase->setFrame(frame(), afresh);
        if (afresh && m_session.document().preset().view.flag(keys::bothPhysics)) {
            m_inspection->showDraft();
            m_showcase->playUnderBothPhysics();
        }
    }

    void playInspected() {
        m_edit->setChecked(false);
        m_showcase->playInspected();
    }

    void setEditing(bool edits) {
        m_splitter->setVisible(!edits);
        if (edits) {
            m_draw->setChecked(false);
            m_showcase->playInspected(); // So that the next champion does not take this body's place.
            m_editor = new BodyEditor(*m_inspection);
            layout()->addWidget(m_editor);
            m_editor->show();
            connect(m_editor, &BodyEditor::tryWanted, this, [this] { playInspected(); });
        }
        setFocusProxy(edits ? static_cast<QWidget*>(m_editor) : &m_showcase->arena());
        setFocus();
        if (!edits) {
            m_editor->hide();
            std::exchange(m_editor, nullptr)->deleteLater();
        }
    }

    void setDrawing(bool draws) {
        m_pen->setActive(draws);
        if (!draws) {
            m_banner.withdrawOffer();
            return;
        }
        m_edit->setChecked(false);
        m_banner.offer(tr("Drag to draw the ground, with Shift to pull it, or with the right button to move along."),
                       tr("Remove the Drawing"), [this] {
                           m_session.document().change(tr("Remove the drawn terrain"), {{keys::terrain, Value()}});
                       });
        // The notice is all that says how to draw, so the two go together.
        connect(
            &m_banner, &Banner::ended, this, [this] { m_draw->setChecked(false); }, Qt::SingleShotConnection);
    }

    void showRace() {
        if (m_raceWindow == nullptr) {
            m_raceWindow = new RaceWindow(m_session.document(), *m_inspection, this);
            m_raceWindow->addInspected();
        }
        m_raceWindow->show();
        m_raceWindow->raise();
    }

    void take(const QString& failure, const std::function<Opened()>& read) {
        attempt(this, failure, [&] {
            const Opened opened = read();
            openGenomes(opened.genomes, opened.preset);
        });
    }

    void startFrom(const QJsonArray& genomes, const Conditions& conditions) {
        const Replacement replacement = model().info().replacementByGenomes(genomes);
        Preset next = m_session.document().preset();
        next.change(replacement.changes);
        next.change(conditions.changesFrom(next.parameters));
        next.view.set(keys::draft, QString());
        m_session.transport().setRunning(false);
        m_session.openRun().restart(tr("Start from genomes"), next);
        m_session.perform(replacement.event);
    }

    Session& m_session;
    Banner& m_banner;
    QAction* m_edit = new QAction(tr("Edit Body"), this);
    BodyEditor* m_editor = nullptr; ///< Only while it is open.
    Inspection* m_inspection;
    Showcase* m_showcase;
    PopulationGrid* m_grid;
    Inspector* m_inspector;
    QAction* m_ten;
    QAction* m_draw;
    QAction* m_race;
    TerrainPen* m_pen;
    QSplitter* m_splitter = new QSplitter(Qt::Vertical);
    QLabel* m_key = new QLabel;
    std::optional<bool> m_showsFront;
    RaceWindow* m_raceWindow = nullptr;
    bool m_afresh = true;
};

} // namespace

ModelUi modelUi() {
    const auto footage = [](const RunRecord& record, QSize size) {
        const std::unique_ptr<Frame> frame = Run(record).simulation().frame();
        const auto& last = static_cast<const CreatureFrame&>(*frame);
        return Arena::footageOf(
            {std::make_shared<Recording>(last.population.ranked.front()->genome, last.problem->conditions()),
             record.step == 0 && !record.events.empty() ? shownText(record.start.name)
                                                        : CreaturesView::tr("Generation %L1").arg(record.step)},
            size);
    };
    return {
        .model = &model(),
        .firstPreset = "creatures",
        .pace = 5,
        .startsRunning = false,
        .createView = [](Session& session, Banner& banner) -> ModelView* { return new CreaturesView(session, banner); },
        .thumbnail = thumbnail,
        .picture = picture,
        .portrait = portrait,
        .footage = footage,
        .createPodium = createPodium,
        .rescores = [](const Parameters& before,
                       const Parameters& after) { return Conditions::from(before) != Conditions::from(after); }};
}

} // namespace lifebench::creatures
