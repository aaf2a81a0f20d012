#include "ui/models/floys/flocks_podium.h"

#include "core/models/floys/keys.h"
#include "ui/document/worker.h"
#include "ui/models/floys/flock_scene.h"
#include "ui/view/scene_painter.h"
#include "ui/widgets/messages.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QPainter>
#include <QTimer>

namespace lifebench::floys {
namespace {

/// Makes the run as it stood a generation before its end. Only the first call has to take the steps.
Worker::MakeRun lastStretchOf(const Contestant& contestant, const std::shared_ptr<Interrupt>& interrupt) {
    return [contestant, interrupt, kept = std::make_shared<std::optional<RunRecord>>()] {
        if (!*kept) {
            Run run(contestant.preset);
            const Step start = contestant.steps - contestant.preset.parameters.integer(keys::generationSteps);
            while (run.step() < start && !interrupt->requested()) {
                run.advance(*interrupt);
            }
            *kept = run.record();
        }
        return Run(**kept);
    };
}

class FlockStall : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lifebench::floys::FlockStall)
public:
    FlockStall() {
        constexpr double stepsPerSecond = 100;
        setObjectName("flock");
        setMinimumSize(60, 90);
        m_worker.setPace(stepsPerSecond);
        m_timer.setInterval(33);
        connect(&m_timer, &QTimer::timeout, this, [this] { takeFrame(); });
    }

    ~FlockStall() override { m_interrupt->request(); }
    Q_DISABLE_COPY_MOVE(FlockStall)

    void setContestant(const Contestant& contestant) {
        const Contestant before = std::exchange(m_contestant, contestant);
        describe(this, contestant.name, contestant.name + u'\n' + tr("The end of this arm's best run."));
        if (before.preset != contestant.preset || before.steps != contestant.steps) {
            std::exchange(m_interrupt, std::make_shared<Interrupt>())->request();
            m_makeRun = lastStretchOf(contestant, m_interrupt);
            m_runNumber = 0;
            m_frame.reset();
        }
        update();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_timer.start(); }

    void hideEvent(QHideEvent* /*event*/) override {
        m_timer.stop();
        m_worker.setRunning(false);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int stripe = 5;
        const QRect caption(4, stripe, width() - 8, fontMetrics().height() + 2);
        const QRect world = rect().adjusted(0, caption.bottom(), 0, 0);
        QPainter painter(this);
        painter.fillRect(rect(), Look().surround());
        painter.fillRect(0, 0, width(), stripe, m_contestant.color);
        if (m_frame) {
            const Parameters& view = m_contestant.preset.view;
            const Camera seen = Camera::from(view);
            painter.drawImage(world,
                              pictureOf(flockScene(static_cast<const FlockFrame&>(*m_frame), view),
                                        {.yaw = seen.yaw, .pitch = seen.pitch}, world.size() * devicePixelRatio()));
        }
        painter.setPen(Qt::white);
        painter.drawText(rect().adjusted(caption.left(), stripe + 1, -caption.left(), 0), Qt::TextWordWrap,
                         m_contestant.name);
    }

private:
    void takeFrame() {
        m_worker.setRunning(m_contestant.steps > 0);
        const Worker::News news = m_worker.take();
        const bool isNew = news.frame && m_runNumber != 0 && news.runNumber == m_runNumber;
        if (isNew) {
            m_frame = news.frame;
            update();
        }
        if (m_contestant.steps > 0 && (m_runNumber == 0 || (isNew && m_frame->step >= m_contestant.steps))) {
            m_runNumber = m_worker.start(m_makeRun);
        }
    }

    Contestant m_contestant;
    std::shared_ptr<Interrupt> m_interrupt = std::make_shared<Interrupt>();
    Worker::MakeRun m_makeRun;
    std::uint64_t m_runNumber = 0; ///< 0 until the worker has been given this contestant.
    std::shared_ptr<const Frame> m_frame;
    QTimer m_timer;
    Worker m_worker{[] {}};
};

class FlocksPodium : public Podium {
public:
    FlocksPodium() : m_columns(new QHBoxLayout(this)) {
        m_columns->setContentsMargins({});
        m_columns->setSpacing(4);
    }

    void setContestants(const std::vector<Contestant>& contestants) override {
        while (m_stalls.size() > std::ssize(contestants)) {
            delete m_stalls.takeLast();
        }
        for (qsizetype index = 0; const Contestant& contestant : contestants) {
            if (index == m_stalls.size()) {
                m_stalls << new FlockStall;
                m_columns->addWidget(m_stalls.back(), 1);
            }
            m_stalls[index++]->setContestant(contestant);
        }
    }

private:
    QHBoxLayout* m_columns;
    QList<FlockStall*> m_stalls;
};

} // namespace

Podium* createPodium() {
    return new FlocksPodium;
}

} // namespace lifebench::floys
