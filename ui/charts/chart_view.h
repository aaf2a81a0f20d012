#pragma once

#include "ui/charts/plot.h"

#include <QGraphicsView>

namespace lifebench {

/// A chart on screen: hovering reads values out, the wheel zooms along x, a drag pans, a double click fits.
class ChartView : public QGraphicsView {
    Q_OBJECT
public:
    ChartView();

    void setChart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return m_chart; }
    [[nodiscard]] QRectF plotArea() const { return m_plot.plotArea(); }

    /// The values, and any change, at this x in the widget.
    [[nodiscard]] QString readOut(double position) const;

    [[nodiscard]] QPointF placeOf(QPointF point) const { return m_plot.placeOf(point); }

    [[nodiscard]] QSize sizeHint() const override { return {200, 100}; }

Q_SIGNALS:
    /// Unset means all of the data. The owner decides, so that several charts can move together.
    void xRangeWanted(std::optional<lifebench::Range> range);

    void dotClicked(qint64 id);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double xAt(double position) const;
    [[nodiscard]] const Dot* dotAt(QPointF position) const;
    [[nodiscard]] QString textAt(QPointF position) const;
    void zoom(double factor, double aroundX);
    void request(Range range);
    void redraw();

    QGraphicsScene m_scene;
    Plot m_plot;
    Chart m_chart;
    double m_grabbedX = 0;
};

} // namespace lifebench
