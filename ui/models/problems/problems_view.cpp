#include "ui/models/problems/problems_view.h"

#include "core/models/problems/problem_model.h"
#include "ui/document/session.h"
#include "ui/models/problems/population_picture.h"
#include "ui/models/problems/solution_inspector.h"
#include "ui/view/footage.h"
#include "ui/widgets/tasks/background.h"
#include "ui/widgets/tasks/throttle.h"

#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>
#include <QPainter>

namespace lifebench::problems {
namespace {

QImage drawnOn(QImage image, const Frame& frame, const QImage& landscape) {
    QPainter painter(&image);
    PopulationPicture(static_cast<const ProblemFrame&>(frame), landscape, image.deviceIndependentSize()).paint(painter);
    painter.end();
    return image;
}

QImage picture(const Frame& frame, const Preset& /*preset*/, QSize size) {
    return drawnOn({size, QImage::Format_RGB32}, frame,
                   landscapeImage(*static_cast<const ProblemFrame&>(frame).problem, {}));
}

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    return picture(*frameAfter(preset, 5, interrupt), preset, size);
}

class PopulationFootage : public Footage {
public:
    PopulationFootage(const Facts& facts, std::shared_ptr<const ProblemFrame> frame)
        : Footage(facts), m_frame(std::move(frame)) {}

    [[nodiscard]] QImage still(const Framing& framing, Job& job) const override {
        const QImage landscape = landscapeImage(*m_frame->problem, job.interrupt());
        return job.isCancelled() ? QImage()
                                 : drawnOn(blankImage(framing.size, QImage::Format_RGB32), *m_frame, landscape);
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
    explicit ProblemsView(Session& session)
        : m_session(session), m_inspector(new SolutionInspector), m_inspecting(
                                                                      100, [this] { inspect(); }, m_inspector) {
        setAccessibleName(tr("The population"));
        setAttribute(Qt::WA_OpaquePaintEvent);
        setFocusPolicy(Qt::StrongFocus);
        setMinimumSize(200, 140);
        connect(&session, &Session::runReplaced, this, [this] { m_needsLandscape = true; });
        connect(&session, &Session::frameChanged, this, [this] { showFrame(); });
        connect(m_inspector, &SolutionInspector::placeChanged, this, [this] { update(); });
    }

    std::vector<ModelDock> createDocks() override {
        return {{"individual", tr("Individual"), m_inspector, DockPlace::BesideParameters}};
    }
    void fitWorld() override {} // It always shows the whole.

    [[nodiscard]] std::shared_ptr<const Footage> footage() const override {
        return std::make_shared<PopulationFootage>(
            Footage::Facts{size(), m_session.transport().pace() > 0 ? m_session.transport().pace() : 60}, frame());
    }

    [[nodiscard]] QString status() const override {
        const Solutions& search = frame()->population;
        QStringList parts{tr("%L1 evaluations").arg(search.evaluations),
                          tr("best %1").arg(fitnessText(search.bestSoFar->score))};
        if (search.solvedAt > 0) {
            parts << tr("solved at %L1").arg(search.solvedAt);
        } else if (const std::optional<double> goal = frame()->problem->landscape().goal()) {
            parts << tr("%1 solves it").arg(fitnessText(*goal));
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
        if (const auto shown = frame()) {
            PopulationPicture(*shown, m_landscape, size())
                .paint(painter, isOnScreen(*m_inspector) ? std::optional(m_inspector->place()) : std::nullopt);
        } else {
            painter.fillRect(rect(), Qt::black);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const auto shown = frame();
        if (const auto place =
                shown ? PopulationPicture(*shown, {}, size()).placeAt(event->position()) : std::nullopt) {
            inspect();
            m_inspector->setPlace(*place);
            m_inspector->parentWidget()->show(); // Its dock, which may be closed or behind a tab.
            m_inspector->parentWidget()->raise();
            update();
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

    void showFrame() {
        if (std::exchange(m_needsLandscape, false)) {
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
    SolutionInspector* m_inspector;
    Throttle m_inspecting;
    QImage m_landscape;
    bool m_needsLandscape = true;
    Task m_survey{shownAs(tr("A picture could not be drawn."), this)};
};

} // namespace

ModelUi modelUi() {
    return {.model = &model(),
            .firstPreset = "problems",
            .pace = 10,
            .startsRunning = false,
            .createView = [](Session& session, Banner& /*banner*/) -> ModelView* { return new ProblemsView(session); },
            .thumbnail = thumbnail,
            .picture = picture,
            .footage = footageOf,
            .evaluationsWorthKeeping = 1'000'000};
}

} // namespace lifebench::problems
