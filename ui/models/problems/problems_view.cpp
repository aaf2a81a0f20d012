#include "ui/models/problems/problems_view.h"

#include "core/models/problems/problem_model.h"
#include "ui/document/session.h"
#include "ui/models/problems/search_picture.h"
#include "ui/models/problems/solution_inspector.h"
#include "ui/view/footage.h"
#include "ui/widgets/background_pool.h"
#include "ui/widgets/task_bar.h"
#include "ui/widgets/throttle.h"

#include <QApplication>
#include <QClipboard>
#include <QFutureWatcher>
#include <QMouseEvent>
#include <QPainter>

namespace lifebench::problems {
namespace {

QImage drawnOn(QImage image, const Frame& frame, const QImage& landscape) {
    QPainter painter(&image);
    SearchPicture(static_cast<const SearchFrame&>(frame), landscape, image.deviceIndependentSize()).paint(painter);
    painter.end();
    return image;
}

QImage picture(const Frame& frame, const Preset& /*preset*/, QSize size) {
    return drawnOn({size, QImage::Format_RGB32}, frame,
                   landscapeImage(*static_cast<const SearchFrame&>(frame).solver, {}));
}

QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt) {
    return picture(*frameAfter(preset, 5, interrupt), preset, size);
}

class SearchFootage : public Footage {
public:
    SearchFootage(const Facts& facts, std::shared_ptr<const SearchFrame> frame)
        : Footage(facts), m_frame(std::move(frame)) {}

    [[nodiscard]] QImage still(const Framing& framing, TaskState& task) const override {
        const QImage landscape = landscapeImage(*m_frame->solver, task.interrupt);
        return task.interrupt.requested()
                   ? QImage()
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
                landscape = landscapeImage(*static_cast<const SearchFrame&>(*frame).solver, {});
            }
            return drawnOn(blankImage(framing.size, QImage::Format_RGB32), *frame, landscape);
        };
    }

private:
    std::shared_ptr<const SearchFrame> m_frame;
};

std::shared_ptr<const Footage> footageOf(const RunRecord& record, QSize size) {
    const std::shared_ptr<const Frame> frame = framesOf(record, {record.step})({});
    return std::make_shared<SearchFootage>(Footage::Facts{size, usualFilmRate},
                                           std::static_pointer_cast<const SearchFrame>(frame));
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
        connect(&m_survey, &QFutureWatcherBase::finished, this, [this] {
            m_landscape = m_survey.result();
            update();
        });
    }
    ~ProblemsView() override { m_surveyInterrupt->request(); }

    std::vector<ModelDock> createDocks() override {
        return {{"individual", tr("Individual"), m_inspector, DockPlace::BesideParameters}};
    }
    void fitWorld() override {} // It always shows the whole.

    [[nodiscard]] std::shared_ptr<const Footage> footage() const override {
        return std::make_shared<SearchFootage>(Footage::Facts{size(), m_session.pace() > 0 ? m_session.pace() : 60},
                                               frame());
    }

    [[nodiscard]] QString status() const override {
        const Search& search = frame()->search;
        QStringList parts{tr("%L1 evaluations").arg(search.evaluations),
                          tr("best %1").arg(fitnessText(search.bestSoFar->score))};
        if (search.solvedAt > 0) {
            parts << tr("solved at %L1").arg(search.solvedAt);
        } else if (const std::optional<double> goal = frame()->solver->landscape().goal()) {
            parts << tr("%1 solves it").arg(fitnessText(*goal));
        }
        return parts.join("   |   ");
    }

    void copy() override {
        if (const auto shown = frame(); shown && m_inspector->place() < shown->search.ranked.size()) {
            QApplication::clipboard()->setText(
                genesText(shown->search.ranked[m_inspector->place()]->genome, shown->solver->shape()));
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (const auto shown = frame()) {
            SearchPicture(*shown, m_landscape, size())
                .paint(painter, isOnScreen(*m_inspector) ? std::optional(m_inspector->place()) : std::nullopt);
        } else {
            painter.fillRect(rect(), Qt::black);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const auto shown = frame();
        if (const auto place = shown ? SearchPicture(*shown, {}, size()).placeAt(event->position()) : std::nullopt) {
            inspect();
            m_inspector->setPlace(*place);
            m_inspector->parentWidget()->show(); // Its dock, which may be closed or behind a tab.
            m_inspector->parentWidget()->raise();
            update();
        }
    }

private:
    [[nodiscard]] std::shared_ptr<const SearchFrame> frame() const {
        return std::static_pointer_cast<const SearchFrame>(m_session.frame());
    }

    void inspect() {
        if (const auto shown = frame()) {
            m_inspector->setFrame(shown);
        }
    }

    void showFrame() {
        if (std::exchange(m_needsLandscape, false)) {
            m_landscape = {};
            std::exchange(m_surveyInterrupt, std::make_shared<Interrupt>())->request();
            m_survey.setFuture(inBackground([solver = frame()->solver, interrupt = m_surveyInterrupt] {
                return landscapeImage(*solver, *interrupt);
            }));
        }
        m_inspecting.request();
        update();
    }

    Session& m_session;
    SolutionInspector* m_inspector;
    Throttle m_inspecting;
    QImage m_landscape;
    bool m_needsLandscape = true;
    std::shared_ptr<Interrupt> m_surveyInterrupt = std::make_shared<Interrupt>();
    QFutureWatcher<QImage> m_survey;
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
