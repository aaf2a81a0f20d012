#include "ui/models/problems/city_editor.h"

#include "core/formats/tables/cities.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/salesman.h"
#include "ui/document/session.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace lifebench::problems {
namespace {

/// QTransform::inverted takes the scale of a map that is millions wide for zero.
QPointF placeUnder(QPointF point, const QTransform& toPicture) {
    return {(point.x() - toPicture.dx()) / toPicture.m11(), (point.y() - toPicture.dy()) / toPicture.m22()};
}

} // namespace

CityEditor::CityEditor(Session& session, Banner& banner, QWidget* view)
    : QWidget(view), m_session(session), m_banner(banner), m_reading(shownAs(tr("The cities were not read."), view)) {
    QToolButton* read =
        textButton(tr("Open Cities…"), tr("Take the cities from a TSPLIB file, or from a table of x and y."));
    QToolButton* draw = textButton(tr("Random Cities"), tr("Go back to cities that are drawn from the instance."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(read);
    row->addWidget(draw);
    setAutoFillBackground(true);
    connect(read, &QToolButton::clicked, this, [this] {
        if (const QString path = askForFileToOpen(this, tr("Open Cities")); !path.isEmpty()) {
            open(path);
        }
    });
    connect(draw, &QToolButton::clicked, this, [this] {
        commit(tr("Draw the cities"), {});
        fit();
    });
    const auto followDocument = [this, draw] {
        draw->setEnabled(m_session.document().parameters().has(keys::cities));
        m_dragged.reset();
        m_moved.reset();
        fit();
    };
    connect(&session.document(), &Document::changed, this, followDocument);
    followDocument();
    view->installEventFilter(this);
    view->setMouseTracking(true);
}

std::optional<TourMap> CityEditor::map() const {
    const auto* frame = static_cast<const ProblemFrame*>(m_session.frame().get());
    if (frame == nullptr || !hasCities(*frame->problem)) {
        return std::nullopt;
    }
    std::optional<TourMap> map(std::in_place, *frame, parentWidget()->size());
    if (m_held) {
        map->setToPicture(*m_held);
        map->moveCities(m_moved ? *m_moved : citiesOf(m_session.document().parameters()));
    }
    return map;
}

void CityEditor::fit() {
    if (!m_dragged) {
        m_held.reset();
        parentWidget()->update();
    }
}

void CityEditor::open(const QString& path) {
    const auto read = [path](Job& /*job*/) {
        QStringList notices;
        Cities cities = atPlace(path, [&] { return readCities(path, notices); });
        noteInput(path, Content::Other);
        return std::pair(std::move(cities), notices);
    };
    m_reading.start(read, [this](const std::pair<Cities, QStringList>& found) {
        Document& document = m_session.document();
        const auto take = [&] { document.edit(tr("Open cities"), withCities(document.preset(), found.first)); };
        if (attempt(this, tr("The cities were not read."), take) && !found.second.isEmpty()) {
            m_banner.tell(found.second.join(u' '));
        }
    });
}

bool CityEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (event->type() == QEvent::Resize) {
        fit();
    }
    if (mouse == nullptr ||
        !m_session.document().model().info().parameters.at(keys::cities).isUsed(m_session.document().parameters()) ||
        !map()) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        press(*mouse);
    } else if (event->type() == QEvent::MouseMove && m_dragged) {
        dragTo(mouse->position() + m_grip);
    } else if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_dragged, {}) && m_moved) {
        commit(tr("Move a city"), *std::exchange(m_moved, {}));
    }
    parentWidget()->setCursor(m_dragged ? Qt::ClosedHandCursor
                                        : (cityAt(mouse->position()) ? Qt::OpenHandCursor : Qt::CrossCursor));
    return true;
}

std::optional<int> CityEditor::cityAt(QPointF point) const {
    const QTransform toPicture = map()->toPicture();
    const Table cities = citiesOf(m_session.document().parameters());
    std::optional<int> nearest;
    double reach = 9;
    for (int city = 0; city < cities.rows(); ++city) {
        if (const double gap = QLineF(point, toPicture.map(QPointF(cities.at(city, 0), cities.at(city, 1)))).length();
            gap < reach) {
            reach = gap;
            nearest = city;
        }
    }
    return nearest;
}

void CityEditor::press(const QMouseEvent& event) {
    m_held = map()->toPicture();
    const Table cities = citiesOf(m_session.document().parameters());
    const std::optional<int> hit = cityAt(event.position());
    if (event.button() == Qt::RightButton && hit) {
        commit(tr("Remove a city"), Table::generate(cities.rows() - 1, 2, [&](int city, int axis) {
                   return cities.at(city < *hit ? city : city + 1, axis);
               }));
    } else if (event.button() == Qt::LeftButton && hit) {
        m_dragged = hit;
        m_grip = m_held->map(QPointF(cities.at(*hit, 0), cities.at(*hit, 1))) - event.position();
    } else if (event.button() == Qt::LeftButton) {
        const QPointF place = placeUnder(event.position(), *m_held);
        commit(tr("Add a city"), Table::generate(cities.rows() + 1, 2, [&](int city, int axis) {
                   return city < cities.rows() ? cities.at(city, axis) : (axis == 0 ? place.x() : place.y());
               }));
    }
}

void CityEditor::dragTo(QPointF point) {
    const QRectF room = parentWidget()->rect();
    const QPointF place = placeUnder(
        {std::clamp(point.x(), room.left(), room.right()), std::clamp(point.y(), room.top(), room.bottom())}, *m_held);
    m_moved = citiesOf(m_session.document().parameters());
    m_moved->at(*m_dragged, 0) = place.x();
    m_moved->at(*m_dragged, 1) = place.y();
    parentWidget()->update();
}

void CityEditor::commit(const QString& text, const Value& cities) {
    const std::optional<QTransform> held = m_held;
    try {
        m_session.document().change(text, {{keys::cities, cities}});
    } catch (const InputError& error) {
        m_banner.tell(asSentence(error.message()));
    }
    m_held = held;
    parentWidget()->update();
}

} // namespace lifebench::problems
