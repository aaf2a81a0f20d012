#include "ui/lab/screening/gallery.h"

#include "core/support/parallel.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/background_pool.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QPainter>

namespace lifebench::screening {
namespace {

constexpr QSize pictureSize(136, 98);

QIcon iconOf(const QImage& picture) {
    QPixmap face = picture.isNull() ? QPixmap(pictureSize) : QPixmap::fromImage(picture);
    if (picture.isNull()) {
        face.fill(Qt::black);
    }
    return pictureIcon(face);
}

} // namespace

Gallery::Gallery() {
    setAccessibleName(tr("The best tables"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(pictureSize);
    setGridSize(pictureSize + QSize(12, fontMetrics().height() + 12));
    const auto choose = [this](const QListWidgetItem* item) { Q_EMIT chosen(item->data(Qt::UserRole).toULongLong()); };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        const std::shared_ptr<Round> round = std::exchange(m_drawingFor, {});
        if (!m_interrupt.requested()) {
            round->pictures.insert(m_drawing, m_watcher.result());
        }
        if (round == m_round) {
            showPicture(m_drawing);
        }
        drawNextPicture();
    });
}

Gallery::~Gallery() {
    m_interrupt.request();
    m_watcher.waitForFinished();
}

void Gallery::display(const std::shared_ptr<Round>& round) {
    if (m_round != round) {
        m_round = round;
        m_interrupt.request();
    }
    const Ranking& ranking = m_round->ranking;
    while (static_cast<std::size_t>(count()) > ranking.kept) {
        delete item(count() - 1);
    }
    for (int row = 0; static_cast<std::size_t>(row) < ranking.kept; ++row) {
        const Placing& placing = ranking.placings[static_cast<std::size_t>(row)];
        const std::size_t number = placing.candidate.number;
        QListWidgetItem* tile = row < count() ? item(row) : new QListWidgetItem(this);
        tile->setText(tr("%L1.  score %L2").arg(row + 1).arg(placing.score, 0, 'f', 2));
        tile->setIcon(iconOf(m_round->pictures.value(number)));
        tile->setData(Qt::UserRole, qulonglong{number});
        tile->setToolTip(plainToolTip(tr("Cohesion %L1, speed in band %L2, structure %L3, travel %L4. Click to replay.")
                                          .arg(placing.parts.cohesion, 0, 'f', 2)
                                          .arg(placing.parts.speed, 0, 'f', 2)
                                          .arg(placing.parts.structure, 0, 'f', 2)
                                          .arg(placing.parts.travel, 0, 'f', 2)));
        tile->setSelected(number == m_round->chosen);
    }
    drawNextPicture();
}

void Gallery::showPicture(std::size_t number) {
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(Qt::UserRole).toULongLong() == number) {
            item(row)->setIcon(iconOf(m_round->pictures.value(number)));
        }
    }
}

/// A table is run again for its picture: other weights may keep any table, and not all pictures would fit in memory.
void Gallery::drawNextPicture() {
    for (std::size_t place = 0; place < m_round->ranking.kept && !m_drawingFor; ++place) {
        m_drawing = m_round->ranking.placings[place].candidate.number;
        if (!m_round->pictures.contains(m_drawing)) {
            m_drawingFor = m_round;
            m_interrupt.clear();
            m_watcher.setFuture(
                inBackground([this, preset = m_round->screening.presetOf(m_drawing), steps = m_round->screening.steps(),
                              size = pictureSize * devicePixelRatioF()] {
                    QImage picture;
                    withThreads(1, [&] {
                        picture = uiOf(*preset.model).picture(*frameAfter(preset, steps, m_interrupt), preset, size);
                    });
                    return picture;
                }));
        }
    }
}

void Gallery::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Press Start to try many rule tables in the world of the main window. The best appear "
                            "here, and a click replays one."));
    }
}

} // namespace lifebench::screening
