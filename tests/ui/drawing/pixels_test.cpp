#include "core/support/simd.h"
#include "tests/support/testing.h"
#include "ui/view/bands.h"

#include <QRandomGenerator>
#include <QVector2D>

namespace lifebench::testing {

/// The vector kernels against the formulas of the shaders, worked out pixel by pixel.
class PixelsTest : public QObject {
    Q_OBJECT

    static double coverOf(const Lens::Projected& mark, QPointF way, QPoint pixel) {
        const QPointF offset = QPointF(pixel) + QPointF(0.5, 0.5) - (mark.at - way);
        const double share =
            std::clamp(QPointF::dotProduct(offset, way) / std::max(QPointF::dotProduct(way, way), 1e-6), 0.0, 1.0);
        return std::clamp(mark.size / 2 + 0.5 - QVector2D(offset - way * share).length(), 0.0, 1.0);
    }

    static QImage drawn(const Lens::Projected& mark, QPointF way, QSize size) {
        const Sheet sheet({}, size, 1);
        Bands bands(sheet, 1);
        bands.add(mark, way);
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        bands.draw(image, [&](const pixels::Band& band, std::span<const pixels::Shape> shapes) {
            if (way.isNull()) {
                pixels::addDots(band, shapes, false);
            } else {
                pixels::addThreads(band, shapes, 1);
            }
        });
        return image;
    }

private Q_SLOTS:
    void cleanup() { useSimdTarget(simdTargets().front()); }

    /// Shapes cross the joints of bands and the edges of pictures, of which some are narrower than a vector.
    void everyInstructionSetDrawsAShapeWhole() {
        QRandomGenerator random(1);
        const auto about = [&](double middle, double reach) { return middle + random.bounded(2 * reach) - reach; };
        int inked = 0;
        for (int trial = 0; trial < 120; ++trial) {
            const QSize size(random.bounded(1, 45), random.bounded(60, 80));
            const Lens::Projected mark{{about(size.width() / 2.0, 25), about(50, 35)}, about(6, 5.5), 0xffffffff};
            const QPointF way = trial % 3 == 0 ? QPointF() : QPointF(about(0, 40), about(0, 40));
            useSimdTarget(simdTargets().front());
            const QImage image = drawn(mark, way, size);
            double worst = 0;
            for (int y = 0; y < size.height(); ++y) {
                for (int x = 0; x < size.width(); ++x) {
                    worst = std::max(worst, std::abs(qAlpha(image.pixel(x, y)) - 255 * coverOf(mark, way, {x, y})));
                    inked += image.pixel(x, y) != 0 ? 1 : 0;
                }
            }
            QCOMPARE_LT(worst, 2);
            for (const SimdTarget& target : simdTargets()) {
                useSimdTarget(target);
                QVERIFY2(drawn(mark, way, size) == image, target.name.c_str());
            }
        }
        QCOMPARE_GT(inked, 3000);
    }

    void aSmallPictureIsStretchedBetweenTheCentresOfItsPixels() {
        constexpr float cell = 5;
        QImage ramp(7, 16, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < ramp.height(); ++y) {
            for (int x = 0; x < ramp.width(); ++x) {
                ramp.setPixel(x, y, qRgb(40 * x, 15 * y, 0));
            }
        }
        const Sheet sheet({}, {25, 70}, 1);
        for (const SimdTarget& target : simdTargets()) {
            useSimdTarget(target);
            QImage image(sheet.size, QImage::Format_RGB32);
            image.fill(Qt::blue);
            Bands(sheet, 0).draw(image, [&](const pixels::Band& band, std::span<const pixels::Shape> /*shapes*/) {
                pixels::spread(band, {reinterpret_cast<const QRgb*>(ramp.constBits()), ramp.width(), cell});
            });
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    VERIFY_NEAR(qRed(image.pixel(x, y)), 40 * ((x + 0.5) / cell + 0.5), 1);
                    VERIFY_NEAR(qGreen(image.pixel(x, y)), 15 * ((y + 0.5) / cell + 0.5), 1);
                }
            }
        }
    }
};

LIFEBENCH_SUITE(PixelsTest)

} // namespace lifebench::testing

#include "pixels_test.moc"
