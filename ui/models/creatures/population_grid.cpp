#include "ui/models/creatures/population_grid.h"

#include "ui/models/creatures/arena/body_painter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lifebench::creatures {

class PopulationGrid::RankedBodies : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setLineage(const Lineage& lineage) {
        const bool resized = lineage.ranked.size() != ranked.size();
        if (resized) {
            beginResetModel();
        }
        ranked = lineage.ranked;
        generation = lineage.generation;
        if (resized) {
            endResetModel();
        } else {
            Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
        }
    }

    [[nodiscard]] const CreaturePtr& at(const QModelIndex& place) const {
        return ranked[static_cast<std::size_t>(place.row())];
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(ranked.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& place, int role) const override {
        if (!place.isValid() || (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) {
            return {};
        }
        const Creature& creature = *at(place);
        return (creature.born == generation
                    ? PopulationGrid::tr("Rank %1: creature %2, %3. Newborn.")
                    : PopulationGrid::tr("Rank %1: creature %2, %3. A survivor from generation %4.")
                          .replace("%4", QString::number(creature.born)))
            .arg(place.row() + 1)
            .arg(creature.id)
            .arg(scoreText(creature.score));
    }

    std::vector<CreaturePtr> ranked;
    Step generation = 0;
    std::int64_t markedId = -1;
};

class PopulationGrid::Tile : public QStyledItemDelegate {
public:
    explicit Tile(RankedBodies& ranking) : QStyledItemDelegate(&ranking), m_ranking(ranking) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return QSize(7, 7) * option.fontMetrics.height() / 2;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Creature& creature = *m_ranking.at(index);
        const bool newborn = creature.born == m_ranking.generation;
        const QRect tile = option.rect.adjusted(1, 1, -1, -1);
        painter->save();
        painter->fillRect(tile, option.palette.base());
        if (newborn) {
            painter->fillRect(tile, QColor(0, 158, 115, 45));
        }
        QFont small = option.font;
        small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.78);
        painter->setFont(small);
        paintPortrait(*painter, creature.genome, tile.adjusted(9, 6, -7, -QFontMetrics(small).height()));
        painter->setPen(option.palette.color(QPalette::Text));
        const QRect text = tile.adjusted(2, 0, -2, 0);
        painter->drawText(text, Qt::AlignLeft | Qt::AlignTop, QString::number(index.row() + 1));
        painter->drawText(text, Qt::AlignRight | Qt::AlignTop, newborn ? QStringLiteral("★") : QString());
        const Score& score = creature.score;
        const QString number = score.byFormula ? fitnessText(score) : tenths(score.distance);
        painter->drawText(tile, Qt::AlignHCenter | Qt::AlignBottom, score.broken ? scoreText(score) : number);
        if (creature.id == m_ranking.markedId || option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(
                QPen(option.palette.highlight(), 2, creature.id == m_ranking.markedId ? Qt::SolidLine : Qt::DotLine));
            painter->drawRect(tile);
        }
        painter->restore();
    }

private:
    const RankedBodies& m_ranking;
};

PopulationGrid::PopulationGrid() : m_ranking(new RankedBodies(this)) {
    setAccessibleName(tr("Population"));
    setModel(m_ranking);
    setItemDelegate(new Tile(*m_ranking));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(this, &QListView::pressed, this, [this](const QModelIndex& index) { Q_EMIT chosen(m_ranking->at(index)); });
}

void PopulationGrid::setLineage(const Lineage& lineage) {
    m_ranking->setLineage(lineage);
}

void PopulationGrid::mark(const CreaturePtr& creature) {
    m_ranking->markedId = creature ? creature->id : -1;
    viewport()->update();
}

void PopulationGrid::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    QListView::keyPressEvent(event);
    if (currentIndex().isValid() && (currentIndex() != before || event->key() == Qt::Key_Return)) {
        Q_EMIT chosen(m_ranking->at(currentIndex()));
    }
}

} // namespace lifebench::creatures
