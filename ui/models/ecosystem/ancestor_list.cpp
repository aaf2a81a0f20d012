#include "ui/models/ecosystem/ancestor_list.h"

#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/world.h"
#include "ui/document/session.h"
#include "ui/models/ecosystem/genome_table.h"
#include "ui/widgets/messages.h"

#include <QPointer>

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

} // namespace

AncestorList::AncestorList(Session& session, Specimen& specimen) : m_session(session) {
    describe(this, tr("Ancestors"),
             tr("Choose an ancestor to see it in the tank, with the cells that changed at its birth marked."));
    setUniformItemSizes(true);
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
        QString text = tr("Generation %L1").arg(birth.generation);
        QStringList details{tr("Organism %L1, born at step %L2").arg(birth.id).arg(birth.step)};
        if (row + 1 < line.size()) {
            const QStringList changes = changesBetween(line[row + 1].genome, birth.genome);
            text = changes.isEmpty() ? tr("%1: unchanged").arg(text)
                                     : tr("%1: %n change(s)", nullptr, static_cast<int>(changes.size())).arg(text);
            details << changes;
        } else if (birth.parent == 0) {
            text = tr("%1: the founder").arg(text);
        }
        (new QListWidgetItem(text, this))->setToolTip(plainToolTip(details.join(u'\n')));
    }
    m_line = std::move(line);
}

} // namespace lifebench::ecosystem
