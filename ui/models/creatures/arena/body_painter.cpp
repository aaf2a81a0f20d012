#include "ui/models/creatures/arena/body_painter.h"

#include <QCoreApplication>
#include <QPainter>

#include "core/text/amount_text.h"
#include "ui/widgets/colors.h"
#include <cmath>

namespace lifebench::creatures {
namespace {

class BodyPainter {
    Q_DECLARE_TR_FUNCTIONS(lifebench::creatures::BodyPainter)
};

} // namespace

QColor frictionColor(double friction) {
    const auto share = static_cast<float>((friction - frictionRange.low) / frictionRange.span());
    return QColor::fromRgbF(std::lerp(1.0F, 0.08F, share), std::lerp(1.0F, 0.14F, share),
                            std::lerp(1.0F, 0.35F, share));
}

QColor muscleColor(bool contracted) {
    return {contracted ? 0xd9381eU : 0xf3c9a0U};
}

void paintBody(QPainter& painter, const Genome& genome, const Recording::Pose& pose, const QColor& color) {
    const auto at = [&](std::size_t joint) { return QPointF(pose.x[joint], pose.y[joint]); };
    for (const Muscle& muscle : genome.muscles) {
        const bool contracted = muscle.isContractedAt(pose.phase);
        const double width = rodThickness * (contracted ? 1.1 : 0.6);
        const QColor fill =
            color.isValid() ? blended(color, Qt::white, contracted ? 0 : 0.35F) : muscleColor(contracted);
        for (const QPen& pen : {QPen(QColor(0x4a2a1a), width + 0.014), QPen(fill, width)}) {
            painter.setPen(pen);
            painter.drawLine(at(muscle.a), at(muscle.b));
        }
    }
    for (std::size_t index = 0; const Joint& joint : genome.joints) {
        const QColor fill = frictionColor(joint.friction);
        painter.setPen(QPen(fill.lightness() < 110 ? Qt::white : Qt::black, 0.01));
        painter.setBrush(fill);
        painter.drawEllipse(at(index++), jointRadius, jointRadius);
    }
}

Recording::Pose birthPose(const Genome& genome) {
    Recording::Pose pose{};
    for (std::size_t index = 0; const Joint& joint : genome.joints) {
        pose.x[index] = joint.x;
        pose.y[index++] = joint.y;
    }
    return pose;
}

QTransform fitting(const QRectF& world, const QRectF& place) {
    const double scale = std::max(1.0, std::min(place.width() / world.width(), place.height() / world.height()));
    return QTransform::fromTranslate(place.center().x(), place.center().y())
        .scale(scale, -scale)
        .translate(-world.center().x(), -world.center().y());
}

void paintPortrait(QPainter& painter, const Genome& genome, const QRectF& place) {
    QRectF bounds;
    for (const Joint& joint : genome.joints) {
        bounds |= QRectF(joint.x - 0.08, joint.y - 0.08, 0.16, 0.16);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fitting(bounds, place), true);
    paintBody(painter, genome, birthPose(genome));
    painter.restore();
}

QString scoreText(const Score& score) {
    if (score.broken) {
        return BodyPainter::tr("broken");
    }
    const QString metres =
        BodyPainter::tr("%L1 m").arg(std::abs(score.distance) < 0.005 ? 0 : score.distance, 0, 'f', 2);
    return score.byFormula ? BodyPainter::tr("fitness %1, %2").arg(fitnessText(score), metres) : metres;
}

QString tenths(double metres) {
    return QLocale().toString(std::round(10 * metres) / 10 + 0.0, 'f', 1);
}

QString fitnessText(const Score& score) {
    const double value = score.value();
    return std::isnan(value) ? BodyPainter::tr("unfit") : localNumber(value, std::abs(value) < 1000 ? 3 : 5);
}

} // namespace lifebench::creatures
