#include "ui/models/particles/matrix/force_plot.h"

#include "core/models/particles/settings.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/widgets/messages.h"

#include <QPainter>

namespace lifebench::particles {

ForcePlot::ForcePlot(const Document& document, const GlideWatch& glide) : m_document(document), m_glide(glide) {
    describe(
        this, tr("Force against distance"),
        tr("The force on the selected cell's row species against its distance from the column species. The dashed line is the same pair the other way round."));
    setFixedHeight(5 * fontMetrics().height());
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&glide, &GlideWatch::moved, this, qOverload<>(&QWidget::update));
}

void ForcePlot::setPair(SpeciesPair pair) {
    m_pair = pair;
    update();
}

void ForcePlot::paintEvent(QPaintEvent* /*event*/) {
    const Settings settings = settingsOf(m_glide.passing().value_or(m_document.parameters()));
    const SpeciesPair pair{std::min(m_pair.moved, settings.species - 1), std::min(m_pair.source, settings.species - 1)};
    const SpeciesPair reverse{pair.source, pair.moved};
    const double farthest = 1.1 * std::max({settings.rule(pair).radius, settings.rule(reverse).radius, 1.0F});
    // A soft core is many times as strong as the usual rules, which it would flatten, so it runs off the plot.
    const bool soft = settings.law == Law::SoftCore || settings.law == Law::SoftCoreFlat;
    const double strongest = std::max(
        {std::abs(settings.rule(pair).strength), std::abs(settings.rule(reverse).strength), soft ? 0.1F : 1.0F});

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.85);
    painter.setFont(small);
    const QFontMetricsF metrics(small);
    const double labels =
        std::max(metrics.horizontalAdvance(tr("attract")), metrics.horizontalAdvance(tr("repel"))) + 8;
    const QRectF area = QRectF(rect()).adjusted(labels, 1, -1, -metrics.height() - 1);
    const auto place = [&](double distance, double force) {
        return QPointF(area.left() + distance / farthest * area.width(),
                       area.center().y() - force / strongest * (area.height() / 2 - 2));
    };
    painter.fillRect(area, palette().base());
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawLine(place(0, 0), place(farthest, 0));

    painter.setPen(palette().color(QPalette::WindowText));
    const QRectF side(0, area.top(), labels - 4, area.height());
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, tr("attract"));
    painter.drawText(side, Qt::AlignRight | Qt::AlignBottom, tr("repel"));
    const QRectF below(area.left(), area.bottom() + 1, area.width(), metrics.height());
    const double radius = settings.rule(pair).radius;
    const QString radiusText = tr("%L1 px").arg(radius, 0, 'g', radius < 1000 ? 3 : 7);
    const double radiusWidth = metrics.horizontalAdvance(radiusText);
    const double radiusLeft = std::clamp(place(radius, 0).x() - radiusWidth / 2, below.left() + metrics.height(),
                                         std::max(below.left() + metrics.height(), below.right() - radiusWidth));
    painter.drawText(below, Qt::AlignLeft, QLocale().toString(0));
    painter.drawText(below.translated(radiusLeft - below.left(), 0), Qt::AlignLeft, radiusText);

    painter.setClipRect(area);
    for (const bool reversed : {true, false}) {
        const SpeciesPair drawn = reversed ? reverse : pair;
        QPolygonF curve;
        const int samples = 2 * width();
        for (int sample = 1; sample <= samples; ++sample) {
            const double distance = farthest * sample / samples;
            if (distance >= settings.minDistance) {
                curve << place(distance, forceAt(settings, drawn, distance));
            }
        }
        const QColor color = speciesColors(m_document.preset()).at(drawn.moved);
        // Species colours are made for a dark ground.
        const bool tooPale = qGray(palette().color(QPalette::Base).rgb()) > 128 && qGray(color.rgb()) > 170;
        painter.setPen(
            QPen(tooPale ? color.darker(140) : color, reversed ? 1.2 : 2.2, reversed ? Qt::DashLine : Qt::SolidLine));
        painter.drawPolyline(curve);
    }
}

} // namespace lifebench::particles
