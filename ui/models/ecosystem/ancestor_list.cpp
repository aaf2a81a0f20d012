#include "ui/models/ecosystem/ancestor_list.h"

#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/world.h"
#include "ui/document/session.h"
#include "ui/matrix/ink.h"
#include "ui/models/ecosystem/genome_table.h"
#include "ui/widgets/messages.h"

#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>

namespace lifebench::ecosystem {
namespace {

QStringList changesBetween(const Genome& parent, const Genome& child) {
    QStringList changes;
    for (std::size_t kind = 0; kind < bodyKinds; ++kind) {
        if (parent.counts[kind] != child.counts[kind]) {
            changes << QStringLiteral("%1: %2 → %3")
                           .arg(GenomeTable::kindName(kind))
                           .arg(parent.counts[kind])
                           .arg(child.counts[kind]);
        }
        for (std::size_t column = 0; column <= bodyKinds; ++column) {
            if (parent.rules[kind][column] != child.rules[kind][column]) {
                changes << QStringLiteral("%1–%2: %L3 → %L4")
                               .arg(GenomeTable::kindName(kind), GenomeTable::kindName(column))
                               .arg(parent.rules[kind][column], 0, 'f', 2)
                               .arg(child.rules[kind][column], 0, 'f', 2);
            }
        }
    }
    return changes;
}

/// Ends each row with its genome, so that a cell can be followed down the list: the rules row by row, then the counts.
/// What changed at that birth is tall or bold.
class GenomeStrip : public QStyledItemDelegate {
public:
    GenomeStrip(const std::vector<Birth>& line, QObject* parent) : QStyledItemDelegate(parent), m_line(line) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto row = static_cast<std::size_t>(index.row());
        const int cell = option.fontMetrics.horizontalAdvance(u'0');
        constexpr int cellsInStrip = 22;
        QStyleOptionViewItem words = option;
        words.rect.setRight(option.rect.right() - cellsInStrip * cell);
        QStyledItemDelegate::paint(painter, words, index);
        if (row >= m_line.size()) {
            return;
        }
        const Genome& genome = m_line[row].genome;
        const Genome& parent = m_line[std::min(row + 1, m_line.size() - 1)].genome;
        QRect place(words.rect.right() + cell / 2, option.rect.top(), cell - 1, option.rect.height() - 1);
        const int inset = place.height() / 3;
        painter->save();
        for (std::size_t kind = 0; kind < bodyKinds; ++kind) {
            for (std::size_t column = 0; column <= bodyKinds; ++column, place.translate(cell, 0)) {
                const float rule = genome.rules[kind][column];
                const QColor color = cellColor(rule, option.palette.color(QPalette::Window));
                if (rule == parent.rules[kind][column]) {
                    painter->fillRect(place.adjusted(0, inset, 0, -inset), color);
                } else {
                    painter->fillRect(place, option.palette.color(QPalette::Text));
                    painter->fillRect(place.adjusted(1, 1, -1, -1), color);
                }
            }
            place.translate(cell / 2, 0);
        }
        place.setWidth(5 * cell / 2);
        for (std::size_t kind = 0; kind < bodyKinds; ++kind, place.translate(place.width(), 0)) {
            const bool changed = genome.counts[kind] != parent.counts[kind];
            QFont font = option.font;
            font.setBold(changed);
            painter->setFont(font);
            painter->setPen(option.palette.color(changed ? QPalette::Text : QPalette::PlaceholderText));
            painter->drawText(place, Qt::AlignRight | Qt::AlignVCenter, QString::number(genome.counts[kind]));
        }
        painter->restore();
    }

private:
    const std::vector<Birth>& m_line;
};

} // namespace

AncestorList::AncestorList(Session& session, Specimen& specimen) : m_session(session) {
    describe(this, tr("Ancestors"),
             tr("Choose an ancestor to see it in the tank, with the cells that changed at its birth marked."));
    setUniformItemSizes(true);
    setItemDelegate(new GenomeStrip(m_line, this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this, &specimen] {
        if (const auto row = static_cast<std::size_t>(currentRow()); row < m_line.size()) {
            specimen.inspect(m_line[row], m_family, m_line[std::min(row + 1, m_line.size() - 1)].genome);
        }
    };
    connect(this, &QListWidget::itemSelectionChanged, this, choose);
    connect(this, &QListWidget::itemClicked, this, choose);
}

void AncestorList::showLineOf(const Organism& organism) {
    m_family = organism.family;
    fill({organism.birth});
    const auto line = std::make_shared<std::vector<Birth>>();
    m_session.withRun(
        [line, id = organism.birth.id](const Run& run) { *line = worldOf(run.simulation()).pedigree().lineOf(id); },
        [list = QPointer(this), line](const QString& /*error*/) {
            if (list && !line->empty() && !list->m_line.empty() && list->m_line.front() == line->front()) {
                list->fill(std::move(*line));
            }
        });
}

void AncestorList::forget() {
    fill({});
}

void AncestorList::fill(std::vector<Birth> line) {
    m_line.clear();
    clear();
    for (std::size_t row = 0; row < line.size(); ++row) {
        const Birth& birth = line[row];
        const bool isFounder = birth.parent == 0;
        QStringList details{tr("Organism %L1, born at step %L2").arg(birth.id).arg(birth.step)};
        if (row + 1 < line.size()) {
            details << changesBetween(line[row + 1].genome, birth.genome);
        }
        const QString text = isFounder ? tr("Founder") : tr("Generation %L1").arg(birth.generation);
        (new QListWidgetItem(text, this))->setToolTip(plainToolTip(details.join(u'\n')));
    }
    m_line = std::move(line);
}

} // namespace lifebench::ecosystem
