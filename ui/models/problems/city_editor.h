#pragma once

#include "ui/models/problems/tour_map.h"
#include "ui/widgets/tasks/task.h"

#include <QWidget>

namespace lifebench {
class Banner;
class Session;
} // namespace lifebench

namespace lifebench::problems {

/// Lets the mouse add, move and remove the cities on a view's map. As a widget, it is the line of buttons over that.
class CityEditor : public QWidget {
    Q_OBJECT

public:
    CityEditor(Session& session, Banner& banner, QWidget* view);

    /// The map as it is shown, with the city that is being dragged. Empty unless the run has cities.
    [[nodiscard]] std::optional<TourMap> map() const;
    /// Lets the map fit the cities again. It holds still while they are edited.
    void fit();

    /// Reads a TSPLIB file or a table in the background, as one undo step.
    void open(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::optional<int> cityAt(QPointF point) const;
    void press(const QMouseEvent& event);
    void dragTo(QPointF point);
    void commit(const QString& text, const Value& cities);

    Session& m_session;
    Banner& m_banner;
    std::optional<QTransform> m_held;
    std::optional<int> m_dragged;
    std::optional<Table> m_moved; ///< The cities during a drag, which the run takes on at its end.
    QPointF m_grip;               ///< From the pointer to the dragged city.
    Task m_reading;
};

} // namespace lifebench::problems
