#include "ui/charts/drawing/canvas.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>

namespace lifebench::charts {
namespace {

/// Qt Charts clips to its plot area, which would halve a line that runs along the edge.
constexpr double bleed = 1;

/// A category axis is the only kind whose grid lines may stand anywhere.
void setGrid(QCategoryAxis& grid, const Axis& axis, const QColor& ink) {
    QList<double> wanted;
    for (const Tick& tick : axis.hasCategories ? QList<Tick>() : axis.ticks) {
        wanted << axis.distanceOf(tick.value);
    }
    const QStringList names = grid.categoriesLabels();
    const auto endsAt = [&](const QString& name, double distance) { return grid.endValue(name) == distance; };
    if (!std::equal(names.begin(), names.end(), wanted.cbegin(), wanted.cend(), endsAt)) {
        for (const QString& name : names) {
            grid.remove(name);
        }
        grid.setStartValue(-10 * bleed);
        for (const double distance : std::as_const(wanted)) {
            grid.append(QString::number(grid.count()), distance);
        }
    }
    grid.setRange(-bleed, axis.length + bleed);
    grid.setGridLinePen(QPen(faded(ink, 0.12F), 0.8));
    grid.setGridLineVisible(!wanted.isEmpty());
}

} // namespace

Canvas::Canvas() : m_chart(new QChart), m_across(new QCategoryAxis), m_up(new QCategoryAxis) {
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMargins({});
    m_chart->setMinimumSize(1, 1);
    m_chart->addAxis(m_across, Qt::AlignBottom);
    m_chart->addAxis(m_up, Qt::AlignLeft);
    for (QCategoryAxis* axis : {m_across, m_up}) {
        axis->setLabelsVisible(false);
        axis->setLineVisible(false);
    }
}

void Canvas::paint(QPainter& painter, const Plot& plot, const QList<Band>& bands, const QList<Curve>& curves,
                   const QColor& ink) {
    const QRectF area = plot.area + (QMarginsF() + bleed);
    setGrid(*m_across, plot.sideways ? plot.y : plot.x, ink);
    setGrid(*m_up, plot.sideways ? plot.x : plot.y, ink);
    const QRectF own({}, area.size()); // So that it suits every plot of a grid.
    fitTo(own);
    showBands(bands);
    showCurves(curves);
    m_scene.render(&painter, area, own);
}

/// The chart keeps some room round its plot area even with no labels.
void Canvas::fitTo(const QRectF& area) {
    if (m_chart->plotArea().translated(m_chart->pos()) == area) {
        m_chart->layout()->activate();
        return;
    }
    const auto place = [this](const QRectF& geometry) {
        m_chart->setGeometry(geometry);
        m_chart->layout()->invalidate();
        m_chart->layout()->activate();
    };
    place({0, 0, 500, 500});
    const QRectF inner = m_chart->plotArea();
    place(area + QMarginsF(inner.left(), inner.top(), 500 - inner.right(), 500 - inner.bottom()));
}

void Canvas::showBands(const QList<Band>& bands) {
    while (m_areas.size() < bands.size()) {
        // An area does not own its edges.
        m_areas << new QAreaSeries(new QLineSeries(m_chart), new QLineSeries(m_chart));
        m_chart->addSeries(m_areas.back());
        m_areas.back()->attachAxis(m_across);
        m_areas.back()->attachAxis(m_up);
        m_areas.back()->setPen(Qt::NoPen);
    }
    for (qsizetype index = 0; index < m_areas.size(); ++index) {
        m_areas[index]->setVisible(index < bands.size());
        if (index < bands.size()) {
            m_areas[index]->setBrush(bands[index].color);
            m_areas[index]->upperSeries()->replace(bands[index].upper);
            m_areas[index]->lowerSeries()->replace(bands[index].lower);
        }
    }
}

void Canvas::showCurves(const QList<Curve>& curves) {
    while (m_lines.size() < curves.size()) {
        m_lines << new QLineSeries;
        m_chart->addSeries(m_lines.back());
        m_lines.back()->attachAxis(m_across);
        m_lines.back()->attachAxis(m_up);
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        m_lines[index]->setVisible(index < curves.size());
        if (index < curves.size()) {
            m_lines[index]->setPen(curves[index].pen);
            m_lines[index]->replace(curves[index].points); // Appending to a shown series takes quadratic time.
        }
    }
}

} // namespace lifebench::charts
