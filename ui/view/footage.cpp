#include "ui/view/footage.h"

#include <algorithm>

namespace lifebench {
namespace {

class Pictures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Pictures)
};

} // namespace

Reel reelOfFuture(const RunRecord& present, Step stepsPerFrame, std::function<QImage(const Frame&)> draw) {
    const Preset now = present.current();
    return
        [world = std::shared_ptr(now.model->restore(now.parameters, now.seed, present.state)), draw = std::move(draw),
         step = present.step, due = present.step, stepsPerFrame](const Interrupt& interrupt) mutable {
            for (; step < due; ++step) {
                if (interrupt.requested() || !world->advance(step, interrupt)) {
                    return QImage();
                }
            }
            due += stepsPerFrame;
            const std::unique_ptr<Frame> frame = world->frame();
            frame->step = step;
            return draw(*frame);
        };
}

double Footage::magnification(QSize size) const {
    const QSizeF shown = m_facts.shownSize.expandedTo({1, 1});
    return std::max(1.0, std::min(size.width() / shown.width(), size.height() / shown.height()));
}

QImage Footage::blankImage(QSize size, QImage::Format format) const {
    QImage image(size, format);
    if (image.isNull()) {
        throw Error(
            Pictures::tr("There is not enough memory for %1 x %2 pixels.").arg(size.width()).arg(size.height()));
    }
    image.setDevicePixelRatio(magnification(size));
    image.fill(Qt::transparent);
    return image;
}

} // namespace lifebench
