#pragma once

#include "ui/document/document.h"
#include "ui/models/creatures/arena/arena.h"

class QMouseEvent;

namespace lifebench::creatures {

/// Lets the mouse draw and reshape the ground in an arena. Each stroke is one undo step, made when the button is let
/// go, since a new ground has the whole population scored again.
class TerrainPen : public QObject {
    Q_OBJECT
public:
    TerrainPen(Arena& arena, Document& document);

    void setActive(bool active);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Draw, Pull, Pan };

    void press(const QMouseEvent& event);
    void move(QPointF position);
    void release();
    void followDocument();
    void show();

    Arena& m_arena;
    Document& m_document;
    bool m_active = false;
    Drag m_drag = Drag::None;
    QPointF m_focus;
    QPointF m_anchor; ///< In metres: where a pull or a pan took hold, or where a line has got to.
    std::vector<Point> m_stored;
    std::vector<Point> m_points;
};

} // namespace lifebench::creatures
