#include "ui/window/twins/twin_footage.h"

#include "ui/widgets/fitted_text.h"

#include <QPainter>

namespace lifebench {
namespace {

Footage::Facts doubled(Footage::Facts facts) {
    facts.shownSize.rwidth() *= 2;
    return facts;
}

int titleHeight(const Framing& whole) {
    return std::min(whole.size.height() / 8, whole.size.width() / 32);
}

Framing halfOf(Framing framing) {
    const int gap = 1 + framing.size.width() / 400;
    framing.size = {(framing.size.width() - gap) / 2, framing.size.height() - titleHeight(framing)};
    return framing;
}

} // namespace

TwinFootage::TwinFootage(std::array<std::shared_ptr<const Footage>, 2> halves, std::array<QString, 2> titles,
                         std::shared_future<RunRecord> twinRun)
    : Footage(doubled(halves[0]->facts())), m_halves(std::move(halves)), m_titles(std::move(titles)),
      m_twinRun(std::move(twinRun)) {}

QImage TwinFootage::still(const Framing& framing, Job& job) const {
    return joined(framing, {m_halves[0]->still(halfOf(framing), job), m_halves[1]->still(halfOf(framing), job)});
}

Reel TwinFootage::reel(const Framing& framing, const RunRecord& present, const Passage& passage) const {
    return [this, framing, first = m_halves[0]->reel(halfOf(framing), present, passage),
            second = m_halves[1]->reel(halfOf(framing), m_twinRun.get(), passage)](const Interrupt& interrupt) {
        return joined(framing, {first(interrupt), second(interrupt)});
    };
}

QImage TwinFootage::joined(const Framing& framing, std::array<QImage, 2> pictures) const {
    if (pictures[0].isNull() || pictures[1].isNull()) {
        return {};
    }
    const QColor ground(0x30, 0x33, 0x3b);
    const bool isClear = pictures[0].hasAlphaChannel();
    QImage image = blankImage(framing.size, isClear ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    const double ratio = image.devicePixelRatio();
    image.setDevicePixelRatio(1);
    const int top = titleHeight(framing);
    QPainter painter(&image);
    painter.fillRect(0, 0, image.width(), isClear ? top : image.height(), ground);
    painter.setPen(Qt::white);
    QFont font;
    font.setPixelSize(std::max(1, top * 3 / 5));
    for (std::size_t side = 0; side < 2; ++side) {
        QImage& picture = pictures[side];
        picture.setDevicePixelRatio(1);
        const int left = side == 0 ? 0 : image.width() - picture.width();
        painter.drawImage(left, top, picture);
        drawFitted(painter, QRect(left, 0, picture.width(), top), font, {m_titles[side]});
    }
    painter.end();
    image.setDevicePixelRatio(ratio);
    return image;
}

} // namespace lifebench
