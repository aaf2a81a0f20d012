#include "ui/models/ecosystem/genome_panel.h"

#include "ui/matrix/matrix_view.h"
#include "ui/models/ecosystem/tank_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/messages.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace lifebench::ecosystem {
namespace {

NumberBox* wholeNumberBox(const QString& name, const QString& help, double minimum, double maximum) {
    auto* box = new NumberBox(
        {.key = name, .label = {}, .help = {}, .type = ValueType::Integer, .minimum = minimum, .maximum = maximum});
    describe(box, name, help);
    box->setMaximumWidth(box->fontMetrics().horizontalAdvance("000000000"));
    QObject::connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
    return box;
}

} // namespace

GenomePanel::GenomePanel(Specimen& specimen, const QList<QAction*>& commands)
    : m_specimen(specimen), m_table(new GenomeTable(specimen)), m_grid(new MatrixView(*m_table)),
      m_title(headingLabel({})), m_caption(new QLabel) {
    m_table->setParent(m_grid);
    m_grid->setMinimumHeight(6 * fontMetrics().height());
    m_grid->setMaximumHeight(8 * fontMetrics().height());
    m_title->setObjectName("specimen");
    m_caption->setTextFormat(Qt::PlainText);
    for (QLabel* label : {m_title, m_caption}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    QToolButton* menuButton =
        textButton(tr("Genome"), tr("Open, save, copy or paste a genome, or go back to your design."));
    menuButton->setPopupMode(QToolButton::InstantPopup);
    menuButton->setMenu(new QMenu(menuButton));
    menuButton->menu()->addActions(commands);

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(menuButton);
    auto* fold = new Fold(tr("Edit"), tr("Change the body, release copies of it, or open and save genomes."));
    top->addWidget(fold);
    auto* counts = new QWidget;
    counts->setLayout(createCounts());
    fold->add(counts);
    fold->add(menuButton);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(new TankView(specimen), 1);
    bottom->addWidget(counts);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 4, 2);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(m_grid);
    column->addWidget(m_caption);
    column->addLayout(bottom, 1);

    connect(m_grid, &MatrixView::rejected, this, [this](const QString& message) { pointOut(m_caption, message); });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, &GenomePanel::refresh);
    connect(&specimen, &Specimen::changed, this, &GenomePanel::refresh);
    refresh();
}

QLayout* GenomePanel::createCounts() {
    auto* form = new QFormLayout;
    form->setContentsMargins(4, 0, 0, 0);
    form->setVerticalSpacing(3);
    for (std::size_t kind = 0; kind < bodyKinds; ++kind) {
        const QString name = GenomeTable::kindName(kind);
        m_counts[kind] = wholeNumberBox(name, tr("How many particles of this kind the body has."), 0, mostOfAKind);
        m_counts[kind]->setObjectName(QStringLiteral("count%1").arg(kind));
        form->addRow(name, m_counts[kind]);
        connect(m_counts[kind], &NumberBox::committed, this, [this, kind](double count, Gesture gesture) {
            Genome genome = m_specimen.asDesign();
            genome.counts[kind] = static_cast<std::uint32_t>(count);
            if (genome.isSound()) {
                m_specimen.edit(tr("Change the body"), genome, gesture);
            } else {
                refresh();
                pointOut(m_counts[kind], Core::tr("an organism needs at least %1 particles").arg(smallestGenome));
            }
        });
    }
    m_copies = wholeNumberBox(tr("Copies"), tr("How many to release."), 1, 1000);
    m_copies->setValue(10);
    QToolButton* button =
        textButton(tr("Release"), tr("Put organisms with this genome at random places in the world."));
    form->addRow(button, m_copies);
    connect(m_copies, &NumberBox::committed, m_copies, &NumberBox::setValue);
    connect(button, &QToolButton::clicked, this, &GenomePanel::release);
    return form;
}

void GenomePanel::release() {
    m_copies->clearFocus(); // What was typed counts.
    Q_EMIT releaseWanted(static_cast<int>(m_copies->value()));
}

void GenomePanel::refresh() {
    m_title->setText(m_specimen.title());
    for (std::size_t kind = 0; kind < bodyKinds; ++kind) {
        m_counts[kind]->setValue(m_specimen.genome().counts[kind]);
        QFont marked;
        marked.setBold(m_specimen.genome().counts[kind] != m_specimen.before().counts[kind]);
        m_counts[kind]->setFont(marked);
    }
    const QModelIndex cell = m_grid->currentIndex();
    m_caption->setText(cell.isValid() ? m_table->inWords(cell.row(), cell.column())
                                      : tr("Each row is moved by each column. Drag a cell."));
}

} // namespace lifebench::ecosystem
