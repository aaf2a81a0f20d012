#include "ui/view/footage.h"

#include <algorithm>

namespace lifebench {
namespace {

class Pictures {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Pictures)
};

} // namespace

FrameSource framesOf(const RunRecord& present, const Passage& passage) {
    const auto playback = passage.from >= present.step
                              ? std::make_shared<Playback>(present)
                              : std::make_shared<Playback>(Course{present.start, present.events});
    return [playback, next = passage](const Interrupt& interrupt) mutable -> std::unique_ptr<Frame> {
        if (!playback->advanceTo(next.from, interrupt)) {
            return nullptr;
        }
        std::unique_ptr<Frame> frame = playback->run().simulation().frame();
        frame->step = std::exchange(next.from, next.from + next.stepsPerFrame);
        return frame;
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
