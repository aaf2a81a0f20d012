#include "ui/models/problems/solution_inspector.h"

#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSpinBox>

namespace lifebench::problems {

SolutionInspector::SolutionInspector() : m_rank(new QSpinBox), m_facts(new QLabel), m_genes(new QPlainTextEdit) {
    m_rank->setRange(1, 1);
    describe(m_rank, tr("Rank"), tr("Whom to show, with the best at 1. A click in the picture also chooses."));
    m_facts->setWordWrap(true);
    m_genes->setReadOnly(true);
    m_genes->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_genes->setMinimumHeight(2 * fontMetrics().height());
    describe(m_genes, tr("Genes"), tr("The genes of this individual, from x1 onwards."));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(8, 4, 8, 4);
    form->addRow(tr("Rank"), m_rank);
    form->addRow(m_facts);
    form->addRow(m_genes);
    connect(m_rank, &QSpinBox::valueChanged, this, [this] {
        refresh();
        Q_EMIT placeChanged();
    });
}

void SolutionInspector::setFrame(std::shared_ptr<const ProblemFrame> frame) {
    m_frame = std::move(frame);
    // Setting it would wipe a rank that is being typed.
    if (const auto living = static_cast<int>(m_frame->population.ranked.size()); living != m_rank->maximum()) {
        m_rank->setMaximum(living);
    }
    refresh();
}

std::size_t SolutionInspector::place() const {
    return static_cast<std::size_t>(m_rank->value() - 1);
}

void SolutionInspector::setPlace(std::size_t place) {
    m_rank->setValue(static_cast<int>(place) + 1);
}

void SolutionInspector::refresh() {
    const Solution& shown = *m_frame->population.ranked[place()];
    const Aim& aim = m_frame->problem->aim();
    QStringList scores;
    for (const double each : shown.objectives.empty() ? std::vector{shown.score} : shown.objectives) {
        scores << fitnessText(aim.shown(each));
    }
    const QString fact = aim.isCost ? tr("Individual %1, born in generation %L2, costs %3.")
                                    : tr("Individual %1, born in generation %L2, has fitness %3.");
    QStringList lines{m_frame->problem->kind().summary.text(),
                      fact.arg(shown.id).arg(shown.born).arg(scores.join(" / "))};
    for (const Solution::Parent& parent : shown.parents) {
        if (parent.id >= 0) {
            lines << (aim.isCost ? tr("Its parent %1 cost %2.") : tr("Its parent %1 had fitness %2."))
                         .arg(parent.id)
                         .arg(fitnessText(aim.shown(parent.fitness)));
        }
    }
    if (shown.parents.front().id < 0) {
        lines << tr("It has no parents.");
    }
    m_facts->setText(lines.join(u'\n'));
    if (const QString genes = genesText(shown.genome, m_frame->problem->shape()); genes != m_genes->toPlainText()) {
        const int scrolled = m_genes->verticalScrollBar()->value();
        m_genes->setPlainText(genes);
        m_genes->verticalScrollBar()->setValue(scrolled);
    }
}

QString fitnessText(double fitness) {
    return std::isinf(fitness) ? SolutionInspector::tr("none (unfit)") : displayNumber(fitness, QLocale());
}

QString genesText(const Genome& genome, const Shape& shape) {
    QString text;
    for (std::size_t gene = 0; gene < shape.length; ++gene) {
        if (shape.kind == GeneKind::Permutation) {
            text += QString::number(genome.reals[gene]) + u' ';
        } else if (shape.isNumeric()) {
            text += QStringLiteral("x%1 = %2\n").arg(gene + 1).arg(displayNumber(genome.reals[gene], QLocale()));
        } else {
            text += bitAt(genome, gene) ? u'1' : u'0';
            text += QLatin1String(gene % 10 == 9 ? " " : "");
        }
    }
    return text.trimmed();
}

} // namespace lifebench::problems
