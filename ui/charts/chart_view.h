#pragma once

#include "ui/charts/drawing/figure_layout.h"

#include <QAbstractScrollArea>

namespace lifebench {

/// A figure on screen: hovering reads values out, the wheel zooms along x, a drag pans, a double click fits, and a
/// click in the legend hides a name. It scrolls only if the figure cannot be legible otherwise.
class ChartView : public QAbstractScrollArea {
    Q_OBJECT
public:
    ChartView();

    /// The zoom outlasts a figure with the same axes, and the hidden names outlast any.
    void setFigure(Figure figure);
    /// The same, but only what the new figure hides is hidden.
    void replaceFigure(Figure figure);
    /// As it is shown, with its zoom and hidden names.
    [[nodiscard]] Figure figure() const;

    /// One chart, whose owner shows the legend and keeps the zoom, as the chart's range of x.
    void setChart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return m_first; }

    void setHidden(const QStringList& names);
    [[nodiscard]] QStringList hidden() const { return m_figure.hidden; }

    [[nodiscard]] const charts::Drawing& drawing() const { return m_drawing; }
    [[nodiscard]] QRectF plotArea(qsizetype panel = 0) const;
    [[nodiscard]] QPointF placeOf(QPointF point, qsizetype panel = 0) const;

    /// The values, and any change, at this x in the widget.
    [[nodiscard]] QString readOut(double position, qsizetype panel = 0) const;

    [[nodiscard]] QSize sizeHint() const override { return {200, 100}; }

Q_SIGNALS:
    /// Unset means all of the data. It lets the owner move several views together.
    void xRangeWanted(std::optional<lifebench::Range> range);

    void dotClicked(qint64 id);

    /// Only when the user changed them.
    void hiddenChanged(const QStringList& names);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] QPointF inDrawing(QPointF position) const { return toWidget().inverted().map(position); }
    [[nodiscard]] QStringList hideableNames() const;
    [[nodiscard]] QString legendNameAt(QPointF position) const;
    void toggle(const QString& name);

    /// Where all of the active plot's data lie along its x axis.
    [[nodiscard]] Range allDistances() const;
    /// Shows this part of the active plot's x axis, given in distances along it.
    void zoomTo(Range distances);
    void zoom(double factor, double around);
    void setZoom(std::optional<Range> range);
    void redraw();

    Figure m_figure;
    Chart m_first;
    charts::Medium m_medium = charts::Medium::BareScreen;
    std::optional<Range> m_zoom;
    std::optional<charts::FigureLayout> m_layout;
    charts::Drawing m_drawing;
    QSize m_room; ///< For which the drawing was made.
    std::deque<charts::Canvas> m_canvases;
    qsizetype m_active = 0; ///< The plot that was last pointed at.
    double m_grabbedX = 0;
};

} // namespace lifebench
