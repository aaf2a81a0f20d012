#include "ui/models/problems/problems_view.h"

#include "core/models/problems/problem_model.h"
#include "ui/document/session.h"
#include "ui/evolution/front_panel.h"
#include "ui/models/problems/city_editor.h"
#include "ui/models/problems/population_picture.h"
#include "ui/models/problems/solution_inspector.h"
#include "ui/view/footage.h"
#include "ui/widgets/tasks/background.h"
#include "ui/widgets/tasks/throttle.h"

#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace lifebench::problems {
namespace {

QImage drawnOn(QImage image, const Frame& frame, const QImage& landscape) {
    QPainter painter(&image);
    PopulationPicture::of(static_cast<const ProblemFrame&>(frame), landscape, image.deviceIndependentSize())
        ->paint(painter, std::nullopt, !image.hasAlphaChannel());
    painter.end();
    return image;
}

QImage picture(const Frame& frame, const Preset& /*preset*/, QSize size) {
    return drawnOn({size, QImage::Format_RGB32}, frame,
                   landscapeImage(*static_cast<const ProblemFrame&>(frame).problem, {}));
}

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    return picture(
        *frameAfter(preset,
                    shapeOf(preset.parameters).kind == GeneKind::Permutation || aimOf(preset.parameters).objectives > 1
                        ? 100
                        : 5,
                    interrupt),
        preset, size);
}

class PopulationFootage : public Footage {
public:
    PopulationFootage(const Facts& facts, std::shared_ptr<const ProblemFrame> frame)
        : Footage(facts), m_frame(std::move(frame)) {}

    [[nodiscard]] QImage still(const Framing& framing, Job& job) const override {
        const QImage landscape = landscapeImage(*m_frame->problem, job.interrupt());
        const QImage::Format format = framing.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
        return job.isCancelled() ? QImage() : drawnOn(blankImage(framing.size, format), *m_frame, landscape);
    }

    [[nodiscard]] Reel reel(const Framing& framing, const RunRecord& present, const Passage& passage) const override {
        return [this, framing, next = framesOf(present, passage),
                landscape = QImage()](const Interrupt& interrupt) mutable {
            const std::unique_ptr<Frame> frame = next(interrupt);
            if (!frame) {
                return QImage();
            }
            if (landscape.isNull()) {
                landscape = landscapeImage(*static_cast<const ProblemFrame&>(*frame).problem, {});
            }
            return drawnOn(blankImage(framing.size, QImage::Format_RGB32), *frame, landscape);
        };
    }

private:
    std::shared_ptr<const ProblemFrame> m_frame;
};

std::shared_ptr<const Footage> footageOf(const RunRecord& record, QSize size) {
    const std::shared_ptr<const Frame> frame = framesOf(record, {record.step})({});
    return std::make_shared<PopulationFootage>(Footage::Facts{size, usualFilmRate},
                                               std::static_pointer_cast<const ProblemFrame>(frame));
}

class ProblemsView : public ModelView {
    Q_DECLARE_TR_FUNCTIONS(lifebench::problems::ProblemsView)

public:
    ProblemsView(Session& session, Banner& banner)
        : m_session(session), m_cities(new CityEditor(session, banner, this)), m_inspector(new SolutionInspector),
          m_inspecting(
              100, [this] { inspect(); }, m_inspector) {
        setAccessibleName(tr("The population"));
        setAttribute(Qt::WA_OpaquePaintEvent);
        setFocusPolicy(Qt::StrongFocus);
        setMinimumSize(200, 140);
        setContextMenuPolicy(Qt::PreventContextMenu);
        m_cities->hide();
        m_cities->move(4, 4);
        // With several objectives, the chart of the front covers the picture.
        auto* front = new FrontPanel(session);
        front->setAutoFillBackground(true);
        front->setAttribute(Qt::WA_NoMousePropagation);
        (new QVBoxLayout(this))->addWidget(front);
        layout()->setContentsMargins({});
        connect(front, &FrontPanel::pointed, this,
                [this](const std::shared_ptr<const Frame>& shown, std::size_t place) {
                    m_inspector->setFrame(std::static_pointer_cast<const ProblemFrame>(shown));
                    m_inspector->setPlace(place);
                    if (QApplication::mouseButtons() != Qt::NoButton) {
                        raiseInspector();
                    }
                });
        connect(&session, &Session::runReplaced, this, [this] { m_needsLandscape = true; });
        connect(&session, &Session::frameChanged, this, [this] { showFrame(); });
        connect(m_inspector, &SolutionInspector::placeChanged, this, [this] { update(); });
    }

    std::vector<ModelDock> createDocks() override {
        return {{"individual", tr("Individual"), m_inspector, DockPlace::BesideParameters}};
    }
    void fitWorld() override { m_cities->fit(); }
    void setButtonsShown(bool shown) override {
        m_showsButtons = shown;
        arrange();
    }

    [[nodiscard]] std::shared_ptr<const Footage> footage() const override {
        return std::make_shared<PopulationFootage>(
            Footage::Facts{size(), m_session.transport().pace() > 0 ? m_session.transport().pace() : 60}, frame());
    }

    [[nodiscard]] QString status() const override {
        const Solutions& search = frame()->population;
        const Solver& solver = *frame()->problem;
        const QString best = fitnessText(solver.aim().shown(search.bestSoFar->score));
        QStringList parts{search.evaluations == 1 ? tr("1 evaluation") : tr("%L1 evaluations").arg(search.evaluations)};
        if (solver.aim().objectives > 1) {
            parts << tr("hypervolume %1").arg(fitnessText(search.fronts.hypervolume()));
        } else {
            parts << (solver.aim().isCost ? tr("lowest cost %1") : tr("best %1")).arg(best);
        }
        if (search.solvedAt > 0) {
            parts << tr("solved at %L1").arg(search.solvedAt);
        } else if (const std::optional<double> optimum = solver.landscape().optimum()) {
            parts << tr("%1 solves it").arg(fitnessText(solver.aim().shown(*optimum)));
        }
        return parts.join("   |   ");
    }

    void copy() override {
        if (const auto shown = frame(); shown && m_inspector->place() < shown->population.ranked.size()) {
            QApplication::clipboard()->setText(
                genesText(shown->population.ranked[m_inspector->place()]->genome, shown->problem->shape()));
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const auto marked = isOnScreen(*m_inspector) ? std::optional(m_inspector->place()) : std::nullopt;
        if (const std::optional<TourMap> map = m_cities->map()) {
            map->paint(painter, marked);
        } else if (const auto shown = frame(); shown && shown->problem->aim().objectives == 1) {
            PopulationPicture::of(*shown, m_landscape, size())->paint(painter, marked);
        } else {
            painter.fillRect(rect(), Qt::black);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const auto shown = frame();
        if (const auto place =
                shown ? PopulationPicture::of(*shown, {}, size())->placeAt(event->position()) : std::nullopt) {
            inspect();
            m_inspector->setPlace(*place);
            raiseInspector();
        }
    }

private:
    [[nodiscard]] std::shared_ptr<const ProblemFrame> frame() const {
        return std::static_pointer_cast<const ProblemFrame>(m_session.frame());
    }

    void inspect() {
        if (const auto shown = frame()) {
            m_inspector->setFrame(shown);
        }
    }

    void raiseInspector() {
        m_inspector->parentWidget()->show(); // Its dock, which may be closed or behind a tab.
        m_inspector->parentWidget()->raise();
        update();
    }

    /// Shows the controls that the run's problem has.
    void arrange() {
        const auto shown = frame();
        m_cities->adjustSize();
        m_cities->setVisible(m_showsButtons && shown && hasCities(*shown->problem));
        unsetCursor();
    }

    void showFrame() {
        if (std::exchange(m_needsLandscape, false)) {
            arrange();
            m_landscape = {};
            m_survey.start(
                [solver = frame()->problem](const Job& job) { return landscapeImage(*solver, job.interrupt()); },
                [this](const QImage& landscape) {
                    m_landscape = landscape;
                    update();
                });
        }
        m_inspecting.request();
        update();
    }

    Session& m_session;
    CityEditor* m_cities;
    SolutionInspector* m_inspector;
    Throttle m_inspecting;
    QImage m_landscape;
    bool m_needsLandscape = true;
    bool m_showsButtons = true;
    Task m_survey{shownAs(tr("A picture could not be drawn."), this)};
};

} // namespace

ModelUi modelUi() {
    return {
        .model = &model(),
        .firstPreset = "problems",
        .pace = 10,
        .startsRunning = false,
        .createView = [](Session& session, Banner& banner) -> ModelView* { return new ProblemsView(session, banner); },
        .thumbnail = thumbnail,
        .picture = picture,
        .footage = footageOf,
        .evaluationsWorthKeeping = 1'000'000};
}

} // namespace lifebench::problems
