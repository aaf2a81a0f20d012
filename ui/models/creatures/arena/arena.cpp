#include "ui/models/creatures/arena/arena.h"

#include "ui/view/footage.h"

#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace lifebench::creatures {
namespace {

class ArenaFootage : public Footage {
public:
    ArenaFootage(ArenaScene scene, QSize shownSize, const QFont& font)
        : Footage({shownSize, 1 / baseTimeStep, trialSteps}), m_scene(std::move(scene)), m_font(font.toString()) {}

    [[nodiscard]] QImage still(const Framing& framing, Job& /*job*/) const override {
        return pictureAt(m_scene.seconds, framing);
    }

    [[nodiscard]] Reel reel(const Framing& framing, const RunRecord& /*present*/,
                            const Passage& passage) const override {
        return [this, framing, next = passage](const Interrupt& /*interrupt*/) mutable {
            const Step step = std::exchange(next.from, next.from + next.stepsPerFrame);
            return pictureAt(static_cast<double>(step) * baseTimeStep, framing);
        };
    }

private:
    [[nodiscard]] QImage pictureAt(double seconds, const Framing& framing) const {
        ArenaScene scene = m_scene;
        scene.seconds = seconds;
        scene.wholeCourse = framing.whole;
        scene.transparent = framing.transparent && !framing.opaque;
        QImage image =
            blankImage(framing.size, scene.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
        QFont font;
        font.fromString(m_font);
        QPainter painter(&image);
        painter.setFont(font);
        scene.paint(painter, image.deviceIndependentSize());
        return image;
    }

    ArenaScene m_scene;
    QString m_font; ///< As text, since copies of a QFont share a cache that is not safe across threads.
};

} // namespace

Arena::Arena() {
    setAccessibleName(tr("Arena"));
    setAccessibleDescription(
        tr("Red muscles are contracted. Dark joints grip, and pale ones slide. The wheel or + and - zoom."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(150, 110);
    setFocusPolicy(Qt::StrongFocus);
}

void Arena::setRacers(std::vector<Racer> racers) {
    m_scene.racers = std::move(racers);
    update();
}

void Arena::setEmpty(const Conditions& place, const QString& caption) {
    m_scene.emptyPlace = place;
    m_scene.emptyCaption = caption;
    setRacers({});
}

void Arena::setSurvey(std::optional<Survey> survey) {
    m_scene.survey = std::move(survey);
    update();
}

void Arena::setTime(double seconds) {
    m_scene.seconds = seconds;
    if (!m_scene.racers.empty()) {
        update();
    }
}

void Arena::resetZoom() {
    m_scene.zoom = 1;
    update();
}

std::shared_ptr<const Footage> Arena::footage() const {
    return std::make_shared<ArenaFootage>(m_scene, size(), font());
}

std::shared_ptr<const Footage> Arena::footageOf(Racer racer, QSize size) {
    ArenaScene scene;
    scene.racers = {std::move(racer)};
    return std::make_shared<ArenaFootage>(scene, size, QFont());
}

void Arena::zoom(double notches) {
    m_scene.zoom = std::clamp(m_scene.zoom * std::pow(1.2, notches), 0.1, 3.0);
    update();
}

void Arena::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_scene.paint(painter, size());
}

void Arena::wheelEvent(QWheelEvent* event) {
    zoom(event->angleDelta().y() / 120.0);
}

void Arena::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus) {
        zoom(event->key() == Qt::Key_Minus ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lifebench::creatures
