#include "ui/search/gallery.h"

#include "core/formats/own/built_ins.h"
#include "core/support/parallel.h"
#include "ui/search/map/map_painter.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lifebench::search {
namespace {

constexpr QSize pictureSize(136, 98);
/// In a narrower cell a picture would show nothing, and the cell is only shaded by its fitness.
constexpr int narrowestPicture = 16;

/// An empty cell has none of these.
enum TileRole : std::uint16_t { NumberRole = Qt::UserRole, ShareOfBestRole };

QIcon iconOf(const QImage& picture) {
    QPixmap face = picture.isNull() ? QPixmap(pictureSize) : QPixmap::fromImage(picture);
    if (picture.isNull()) {
        face.fill(Qt::black);
    }
    return pictureIcon(face);
}

} // namespace

class Gallery::CellDelegate final : public QStyledItemDelegate {
public:
    explicit CellDelegate(Gallery& gallery) : QStyledItemDelegate(&gallery), m_gallery(gallery) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_gallery.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect cell = option.rect.adjusted(0, 0, -1, -1);
        QColor shade = option.palette.color(QPalette::Text);
        const QVariant number = index.data(NumberRole);
        shade.setAlphaF(number.isValid() ? 0.3F + 0.7F * index.data(ShareOfBestRole).toFloat() : 0.07F);
        painter->fillRect(cell, shade);
        if (number.isValid()) {
            QFont small = option.font;
            small.setPixelSize(std::max(9, QFontInfo(small).pixelSize() * 3 / 4));
            painter->setFont(small);
            paintCell(*painter, cell, m_gallery.m_round->pictures.value(number.toULongLong()), index.data().toString());
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->setPen(QPen(tint, 2));
            painter->drawRect(cell.adjusted(1, 1, -1, -1));
            tint.setAlpha(50);
            painter->fillRect(cell, tint);
        }
    }

private:
    const Gallery& m_gallery;
};

Gallery::Gallery() : m_rankDelegate(itemDelegate()), m_cellDelegate(new CellDelegate(*this)) {
    setAccessibleName(tr("The best finds"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(pictureSize);
    setMouseTracking(true);
    setSelectionRectVisible(true);
    const auto tell = [this](void (Gallery::*signal)(std::size_t)) {
        return [this, signal](const QListWidgetItem* tile) {
            // With Shift or Ctrl, the user is marking a region.
            if (tile != nullptr && tile->data(NumberRole).isValid() &&
                QApplication::keyboardModifiers() == Qt::NoModifier) {
                Q_EMIT(this->*signal)(tile->data(NumberRole).toULongLong());
            }
        };
    };
    connect(this, &QListWidget::itemClicked, this, tell(&Gallery::chosen));
    connect(this, &QListWidget::itemActivated, this, tell(&Gallery::chosen));
    connect(this, &QListWidget::itemEntered, this, tell(&Gallery::pointedAt));
}

void Gallery::setInvitation(const QString& text) {
    m_invitation = text;
    viewport()->update();
}

void Gallery::display(const std::shared_ptr<Round>& round, bool isGrowing) {
    m_isGrowing = isGrowing;
    if (m_round != round) {
        clear();
        m_round = round;
        m_drawing.cancel();
        m_isDrawing = false;
        setItemDelegate(atlas() != nullptr ? m_cellDelegate : m_rankDelegate);
        setSelectionMode(atlas() != nullptr ? ExtendedSelection : SingleSelection);
        setVerticalScrollBarPolicy(atlas() != nullptr ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
        setHorizontalScrollBarPolicy(verticalScrollBarPolicy());
        arrange();
    }
    atlas() != nullptr ? listCells() : listRanks();
    viewport()->update();
    drawNextPicture();
}

void Gallery::setTileCount(int tiles) {
    while (count() > tiles) {
        delete item(count() - 1);
    }
    insertItems(count(), QStringList(tiles - count()));
}

QListWidgetItem* Gallery::tileOf(std::size_t number) const {
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(NumberRole).toULongLong() == number) {
            return item(row);
        }
    }
    return nullptr;
}

std::vector<std::size_t> Gallery::seating() const {
    std::vector<std::size_t> kept;
    for (const Placing& placing : std::span(m_round->ranking.placings).first(m_round->ranking.kept)) {
        kept.push_back(placing.candidate.number);
    }
    const auto hasVerdict = [](const Placing& placing) { return placing.candidate.lasts.has_value(); };
    if (!m_pointer && !(m_isGrowing && std::ranges::any_of(m_round->ranking.placings, hasVerdict))) {
        return kept;
    }
    std::vector<std::size_t> seats;
    std::vector<std::size_t> vacant;
    const QListWidgetItem* pointedAt = m_pointer ? itemAt(*m_pointer) : nullptr;
    for (int row = 0; row < count(); ++row) {
        seats.push_back(item(row)->data(NumberRole).toULongLong());
        if (std::erase(kept, seats.back()) == 0 && item(row) != pointedAt) {
            vacant.push_back(seats.size() - 1);
        }
    }
    // What is left of the kept ones is new. A find that was dropped stays until one of those needs its seat.
    for (std::size_t index = 0; index < kept.size(); ++index) {
        (index < vacant.size() ? seats[vacant[index]] : seats.emplace_back()) = kept[index];
    }
    return seats;
}

void Gallery::listRanks() {
    const Screening& plan = m_round->list()->plan();
    const std::vector<Placing>& placings = m_round->ranking.placings;
    const std::vector<std::size_t> seats = seating();
    setTileCount(static_cast<int>(seats.size()));
    for (int row = 0; const std::size_t number : seats) {
        const auto found =
            std::ranges::find(placings, number, [](const Placing& each) { return each.candidate.number; });
        const Placing& placing = *found;
        const auto rank = static_cast<std::size_t>(found - placings.begin());
        QString standing = placing.candidate.lasts == false ? tr("did not last") : tr("overtaken");
        if (rank < m_round->ranking.kept) {
            standing =
                (plan.confirms() && !placing.candidate.lasts ? tr("%L1.  %L2, unconfirmed") : tr("%L1.  score %L2"))
                    .arg(rank + 1)
                    .arg(placing.score, 0, 'f', 2);
        }
        QListWidgetItem* tile = item(row++);
        tile->setText(shownText(plan.nameOf(placing.candidate)) + u'\n' + standing);
        tile->setSizeHint(gridSize() - QSize(2, 2)); // Or the picture would shift with the width of the text.
        tile->setIcon(iconOf(m_round->pictures.value(number)));
        tile->setData(NumberRole, qulonglong{number});
        tile->setToolTip(plainToolTip(tr("Cohesion %L1, speed in band %L2, structure %L3, travel %L4. Click to replay.")
                                          .arg(placing.parts.cohesion, 0, 'f', 2)
                                          .arg(placing.parts.speed, 0, 'f', 2)
                                          .arg(placing.parts.structure, 0, 'f', 2)
                                          .arg(placing.parts.travel, 0, 'f', 2)));
        tile->setSelected(number == m_round->chosen);
    }
}

void Gallery::listCells() {
    const AtlasPlan& plan = atlas()->plan();
    setTileCount(plan.size().width() * plan.size().height());
    const std::vector<Atlas::ElitePtr> finds = atlas()->finds();
    const double best = finds.empty() ? 0 : std::ranges::max(finds, {}, &Elite::score)->score;
    const QSignalBlocker oneRepaintWillDo(model());
    for (const Atlas::ElitePtr& find : finds) {
        QListWidgetItem* tile = itemOf(plan.cellOf(*find));
        tile->setData(ShareOfBestRole, best > 0 ? std::max(0.0, find->score) / best : 0);
        if (const QVariant last = tile->data(NumberRole); !last.isValid() || last.toLongLong() != find->id) {
            if (last.isValid()) {
                m_round->pictures.remove(last.toULongLong());
            }
            tile->setData(NumberRole, qint64{find->id});
            tile->setText(fitnessLabel(*find));
            tile->setToolTip(
                plainToolTip(shownText(plan.problem()->nameOf(*find)) + u'\n' + placeInWords(plan, *find)));
        }
    }
}

QListWidgetItem* Gallery::itemOf(QPoint cell) const {
    const QSize size = atlas()->plan().size();
    return item((size.height() - 1 - cell.y()) * size.width() + cell.x());
}

QRect Gallery::selectedCells() const {
    QRect block;
    for (const QModelIndex& tile : atlas() != nullptr ? selectedIndexes() : QModelIndexList()) {
        const QSize size = atlas()->plan().size();
        block |= QRect(tile.row() % size.width(), size.height() - 1 - tile.row() / size.width(), 1, 1);
    }
    return block;
}

/// The tiles of an atlas wrap after its last column because the margins leave room for no more.
void Gallery::arrange() {
    if (atlas() == nullptr) {
        // Chinese and Japanese may come from another font, whose lines are higher.
        const int line = fontMetrics().size(0, tr("overtaken")).height();
        setGridSize(pictureSize + QSize(14, 2 * line + 10));
        setViewportMargins({});
        return;
    }
    constexpr int slack = 1;
    const QSize cells = atlas()->plan().size();
    QMargins margins = axisMargins(QFontMetricsF(font())).toMargins();
    const QSize room = contentsRect().size().shrunkBy(margins) - QSize(slack, slack);
    const QSize cell = QSize(room.width() / cells.width(), room.height() / cells.height()).expandedTo({2, 2});
    margins +=
        QMargins(0, room.height() - cell.height() * cells.height(), room.width() - cell.width() * cells.width(), 0);
    setGridSize(cell);
    setViewportMargins(margins);
    update();
}

void Gallery::showPicture(std::size_t number) {
    if (QListWidgetItem* tile = atlas() == nullptr ? tileOf(number) : nullptr) {
        tile->setIcon(iconOf(m_round->pictures.value(number)));
    }
    viewport()->update();
}

/// A find is run again for its picture: other weights may keep any table, and not all pictures would fit in memory.
void Gallery::drawNextPicture() {
    for (int row = 0; row < count() && !m_isDrawing && gridSize().width() >= narrowestPicture; ++row) {
        const QVariant held = item(row)->data(NumberRole);
        const std::size_t number = held.toULongLong();
        if (held.isValid() && !m_round->pictures.contains(number)) {
            m_isDrawing = true;
            const auto work = [specimen = m_round->search().specimenOf(number),
                               size = pictureSize * devicePixelRatioF()](const Job& job) {
                QImage picture;
                withThreads(1, [&] { picture = pictureOf(specimen, size, job.interrupt()); });
                return picture;
            };
            m_drawing.start(work, [this, number](const QImage& picture) {
                m_isDrawing = false;
                m_round->pictures.insert(number, picture);
                showPicture(number);
                drawNextPicture();
            });
        }
    }
}

bool Gallery::event(QEvent* event) {
    const bool handled = QListWidget::event(event);
    if (event->type() == QEvent::Resize && m_round) {
        arrange();
        drawNextPicture();
    } else if (event->type() == QEvent::Paint && atlas() != nullptr) {
        QPainter painter(this);
        paintAxes(painter, atlas()->plan(), viewport()->geometry());
    }
    return handled;
}

bool Gallery::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Enter) {
        m_pointer = static_cast<QSinglePointEvent*>(event)->position().toPoint();
    } else if (event->type() == QEvent::Leave && std::exchange(m_pointer, {}) && m_round) {
        display(m_round, m_isGrowing);
    }
    return QListWidget::viewportEvent(event);
}

void Gallery::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    if (count() == 0) {
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_invitation);
    } else if (atlas() != nullptr && atlas()->aim()) {
        const QRect aim = atlas()->aim().value_or(QRect()) & QRect({}, atlas()->plan().size());
        painter.setPen(QPen(QColor(0xe69f00), 3));
        painter.drawRect(
            (visualItemRect(itemOf(aim.topLeft())) | visualItemRect(itemOf(aim.bottomRight()))).adjusted(1, 1, -2, -2));
    }
}

} // namespace lifebench::search
