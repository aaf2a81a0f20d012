#include "ui/models/creatures/creatures_view.h"

#include "core/formats/open.h"
#include "core/formats/own/envelope.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/creature_simulation.h"
#include "core/models/creatures/genome_json.h"
#include "ui/document/session.h"
#include "ui/models/creatures/body_painter.h"
#include "ui/models/creatures/champions_podium.h"
#include "ui/models/creatures/inspector.h"
#include "ui/models/creatures/population_grid.h"
#include "ui/models/creatures/scenery.h"
#include "ui/models/creatures/showcase.h"
#include "ui/models/creatures/timing_diagram.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPainter>
#include <QSplitter>
#include <QVBoxLayout>

namespace lifebench::creatures {
namespace {

QImage picture(const Frame& frame, const Preset& /*preset*/, QSize size) {
    const auto& first = static_cast<const CreatureFrame&>(frame);
    const Recording recording(first.lineage.ranked.front()->genome, first.conditions);
    const Recording::Pose& pose = recording.poseAt(0);
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    const QTransform toScreen = arenaTransform(first.conditions.environment, {0, pose.y[0] < 1.2 ? 0.4 : 1.3},
                                               size.height() / 1.7, image.rect());
    paintScenery(painter, first.conditions.environment, toScreen, image.rect(), false);
    painter.setTransform(toScreen);
    paintBody(painter, recording.genome, pose);
    return image;
}

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    return picture(*frameAfter(preset, 0, interrupt), preset, size);
}

class CreaturesView : public ModelView {
    Q_DECLARE_TR_FUNCTIONS(lifebench::creatures::CreaturesView)
public:
    CreaturesView(Session& session, Banner& banner)
        : m_session(session), m_banner(banner), m_inspection(new Inspection(session.document())),
          m_showcase(new Showcase(*m_inspection)), m_grid(new PopulationGrid),
          m_inspector(new Inspector(session, *m_inspection)),
          m_ten(new QAction(themedIcon("step"), tr("Ten Generations"), this)) {
        m_inspection->setParent(this);
        auto* key =
            new QLabel(tr("The population, best first, with metres travelled. ★ is newborn; the others survived."));
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        key->setIndent(3);
        auto* below = new QWidget;
        auto* belowColumn = new QVBoxLayout(below);
        belowColumn->setContentsMargins({});
        belowColumn->setSpacing(1);
        belowColumn->addWidget(key);
        belowColumn->addWidget(m_grid);
        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(m_showcase);
        splitter->addWidget(below);
        splitter->setSizes({6300, 3700});
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(splitter);
        setFocusProxy(&m_showcase->arena());
        m_ten->setToolTip(tr("Pause, and breed ten generations"));

        connect(m_ten, &QAction::triggered, this, [this] { m_session.step(10); });
        connect(&session, &Session::runReplaced, this, [this] { m_afresh = true; });
        connect(&session, &Session::frameChanged, this, [this] { showFrame(); });
        connect(m_grid, &PopulationGrid::chosen, this, [this](const CreaturePtr& creature) {
            m_inspection->show(creature, frame()->conditions);
            m_showcase->playInspected();
        });
        connect(m_inspection, &Inspection::changed, this,
                [this] { m_grid->mark(m_inspection->showsDraft() ? nullptr : m_inspection->creature()); });
        connect(m_showcase, &Showcase::phaseChanged, &m_inspector->timing(), &TimingDiagram::setPhase);
        connect(m_inspector, &Inspector::tryWanted, m_showcase, &Showcase::playInspected);
        connect(m_inspector, &Inspector::openWanted, this, [this] {
            const QString path = askForFileToOpen(this, tr("Open Genomes"));
            if (!path.isEmpty()) {
                take(tr("The file was not opened."), [&] { return openPreset(path); });
            }
        });
    }

    std::vector<ModelDock> createDocks() override { return {{"genome", tr("Genome"), m_inspector}}; }
    QList<QAction*> toolActions() override { return {m_ten}; }
    void fitWorld() override { m_showcase->arena().resetZoom(); }
    [[nodiscard]] std::shared_ptr<const Footage> footage() const override { return m_showcase->arena().footage(); }

    [[nodiscard]] QString status() const override {
        const Lineage& lineage = frame()->lineage;
        return tr("%L1 evaluations   |   best %2").arg(lineage.evaluations).arg(scoreText(lineage.bestSoFar->score));
    }

    void copy() override {
        QApplication::clipboard()->setText(
            genomesFile(m_session.document().preset(), {genomeToJson(m_inspection->genome())}));
    }

    void paste() override {
        take(tr("Nothing was pasted."), [] { return openBytes(QApplication::clipboard()->text().toUtf8(), {}); });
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
            m_banner.offer(
                tr("This body was saved under other conditions than those of this run."), tr("Use Its Conditions"),
                [this, theirs] { m_session.document().change(tr("Change the conditions"), theirs.asChanges()); });
        }
    }

private:
    [[nodiscard]] std::shared_ptr<const CreatureFrame> frame() const {
        return std::static_pointer_cast<const CreatureFrame>(m_session.frame());
    }

    void showFrame() {
        m_grid->setLineage(frame()->lineage);
        m_showcase->setFrame(frame(), std::exchange(m_afresh, false));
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
        next.change(conditions.asChanges());
        next.view.set("draft", QString());
        m_session.setRunning(false);
        m_session.restart(tr("Start from genomes"), next);
        m_session.perform(replacement.event);
    }

    Session& m_session;
    Banner& m_banner;
    Inspection* m_inspection;
    Showcase* m_showcase;
    PopulationGrid* m_grid;
    Inspector* m_inspector;
    QAction* m_ten;
    bool m_afresh = true;
};

} // namespace

ModelUi modelUi() {
    return {
        .model = &model(),
        .firstPreset = "creatures",
        .pace = 5,
        .startsRunning = false,
        .createView = [](Session& session, Banner& banner) -> ModelView* { return new CreaturesView(session, banner); },
        .thumbnail = thumbnail,
        .picture = picture,
        .createPodium = createPodium};
}

} // namespace lifebench::creatures
