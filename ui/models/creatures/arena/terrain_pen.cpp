#include "ui/models/creatures/arena/terrain_pen.h"

#include "core/models/creatures/trial/keys.h"
#include "ui/widgets/messages.h"

#include <QMouseEvent>

#include <cmath>
#include <map>

namespace lifebench::creatures {
namespace {

/// Drawn points lie on a grid of this many to the metre, so that going over a place again adds none.
constexpr double pointsPerMetre = 10;

using Heights = std::map<double, double>;

/// The points, with all between the first and the last of `patch` replaced by it.
std::vector<Point> patched(const std::vector<Point>& points, Heights patch) {
    const Terrain before(points);
    // Without these two, a stroke would tilt the ground as far as the next old point.
    for (const double x : {patch.begin()->first - 1 / pointsPerMetre, patch.rbegin()->first + 1 / pointsPerMetre}) {
        patch[std::round(x * pointsPerMetre) / pointsPerMetre] = before.heightAt(x);
    }
    constexpr double margin = 0.001;
    const double left = patch.begin()->first - margin;
    const double right = patch.rbegin()->first + margin;
    for (const Point& point : points) {
        if (point.x < left || point.x > right) {
            patch[point.x] = point.y;
        }
    }
    std::vector<Point> next;
    for (const auto& [x, y] : patch) {
        next.push_back({x, std::round(y * 1e4) / 1e4});
    }
    return next;
}

std::vector<Point> withLine(const std::vector<Point>& points, QPointF from, QPointF to) {
    const auto first = static_cast<int>(std::round(from.x() * pointsPerMetre));
    const auto last = static_cast<int>(std::round(to.x() * pointsPerMetre));
    Heights patch;
    for (int column = std::min(first, last); column <= std::max(first, last); ++column) {
        const double share = first == last ? 1 : static_cast<double>(column - first) / (last - first);
        patch[column / pointsPerMetre] = std::lerp(from.y(), to.y(), share);
    }
    return patched(points, patch);
}

/// Raised by `lift` at `x`, and smoothly less to either side. Corners keep their places.
std::vector<Point> pulled(const std::vector<Point>& points, double x, double lift) {
    constexpr double reach = 1.5;
    const Terrain before(points);
    Heights heights;
    for (const Point& point : points) {
        heights[point.x] = point.y;
    }
    for (auto column = static_cast<int>((x - reach) * pointsPerMetre) - 1; column <= (x + reach) * pointsPerMetre + 1;
         ++column) {
        const double at = column / pointsPerMetre;
        if (const auto next = heights.lower_bound(at - 0.001); next == heights.end() || next->first > at + 0.001) {
            heights[at] = before.heightAt(at);
        }
    }
    std::vector<Point> next;
    for (const auto& [at, height] : heights) {
        const double nearness = std::max(0.0, 1 - std::pow((at - x) / reach, 2));
        next.push_back({at, height + std::round(lift * nearness * nearness * 1e4) / 1e4});
    }
    return next;
}

} // namespace

TerrainPen::TerrainPen(Arena& arena, Document& document) : QObject(&arena), m_arena(arena), m_document(document) {
    arena.installEventFilter(this);
    connect(&document, &Document::changed, this, &TerrainPen::followDocument);
}

void TerrainPen::setActive(bool active) {
    m_active = active;
    m_arena.setCursor(active ? Qt::CrossCursor : Qt::ArrowCursor);
    followDocument();
    m_focus = {5, Terrain(m_stored).meanHeightNear(5) + 0.4};
    show();
}

void TerrainPen::followDocument() {
    const Ground ground(m_document.parameters());
    m_points = m_stored = ground.terrain() != nullptr ? ground.terrain()->points() : std::vector<Point>(1);
    m_drag = Drag::None;
    show();
}

void TerrainPen::show() {
    m_arena.setSurvey(m_active ? std::optional(Survey{Terrain(m_points), m_focus}) : std::nullopt);
}

bool TerrainPen::eventFilter(QObject* /*target*/, QEvent* event) {
    if (!m_active) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress && m_drag == Drag::None) {
        press(*static_cast<QMouseEvent*>(event));
    } else if (event->type() == QEvent::MouseMove) {
        move(static_cast<QMouseEvent*>(event)->position());
    } else if (event->type() == QEvent::MouseButtonRelease) {
        release();
    }
    return false;
}

void TerrainPen::press(const QMouseEvent& event) {
    m_anchor = m_arena.camera().inverted().map(event.position());
    const bool pulls = event.modifiers().testFlag(Qt::ShiftModifier);
    m_drag = event.button() != Qt::LeftButton ? Drag::Pan : pulls ? Drag::Pull : Drag::Draw;
}

void TerrainPen::move(QPointF position) {
    const QPointF at = m_arena.camera().inverted().map(position);
    if (m_drag == Drag::Draw) {
        m_points = withLine(m_points, std::exchange(m_anchor, at), at);
    } else if (m_drag == Drag::Pull) {
        m_points = pulled(m_stored, m_anchor.x(), at.y() - m_anchor.y());
    } else if (m_drag == Drag::Pan) {
        m_focus += m_anchor - at;
    }
    show();
}

void TerrainPen::release() {
    if (std::exchange(m_drag, Drag::None) == Drag::None || m_points == m_stored) {
        return;
    }
    attempt(&m_arena, tr("The terrain was not changed."), [this] {
        m_document.change(tr("Draw the terrain"),
                          {{keys::terrain, tableOf(m_points)}, {keys::physics, QString("strict")}});
    });
    followDocument();
}

} // namespace lifebench::creatures
