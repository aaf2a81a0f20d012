#include "ui/models/particles/species_panel.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/particle.h"
#include "ui/document/session.h"
#include "ui/models/particles/matrix/species_edits.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include <array>

namespace lifebench::particles {
namespace {

constexpr QChar aboutSign(u'≈');

} // namespace

SpeciesPanel::SpeciesPanel(Session& session)
    : m_session(session), m_table(new QTableWidget(0, 4)), m_problem(problemLabel(this)) {
    m_table->setObjectName("speciesTable");
    describe(m_table, tr("Species"),
             tr("Double-click a name, a mass or a starting count to change it. A new count restarts the run."));
    m_table->setHorizontalHeaderLabels({tr("Name"), tr("Mass"), tr("At the start"), tr("Now")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);

    Document& document = session.document();
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& text, const QString& help, const std::function<void()>& work) {
        QToolButton* button = textButton(text, help);
        connect(button, &QToolButton::clicked, this, work);
        buttons->addWidget(button);
    };
    add(tr("Colour…"), tr("Choose a colour for the selected species."),
        [this, &document] { askForSpeciesColor(document, std::max(m_table->currentRow(), 0), this); });
    add(tr("Palette's Colours"), tr("Forget the colours that were chosen for single species."), [&document] {
        document.changeView(tr("Use the palette's colours"), {"species_colors", QStringList()});
    });
    add(tr("Random Mix"), tr("Forget the starting counts, and draw each particle's species at random."), [&document] {
        document.change(tr("Mix the species at random"), {{keys::speciesCounts, {}}});
    });
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 4, 2);
    column->setSpacing(3);
    column->addWidget(m_table, 1);
    column->addWidget(m_problem);
    column->addLayout(buttons);

    connect(m_table, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) { commit(*item); });
    connect(&document, &Document::changed, this, &SpeciesPanel::showSettings);
    connect(&session, &Session::frameChanged, this, [this] { m_recount.request(); });
    showSettings();
}

void SpeciesPanel::commit(const QTableWidgetItem& item) {
    Document& document = m_session.document();
    try {
        if (item.column() == NameColumn) {
            renameSpecies(document, item.row(), item.text());
        } else if (item.column() == MassColumn) {
            const ParameterSpec& spec = document.model().info().parameters.at(keys::masses);
            document.change(tr("Change a mass"),
                            {{spec.key, typedNumber(item.text(), spec, tr("The mass")), item.row()}});
        } else {
            const ParameterSpec& spec = document.model().info().parameters.at(keys::speciesCounts);
            document.change(
                tr("Change a starting count"),
                {{spec.key, typedNumber(item.text().remove(aboutSign), spec, tr("The count")), item.row()}});
        }
        showSettings();
    } catch (const InputError& error) {
        showSettings();
        m_problem->setText(asSentence(error.message()));
        m_problem->show();
    }
}

void SpeciesPanel::showSettings() {
    const QSignalBlocker notAnEdit(m_table);
    const Preset& preset = m_session.document().preset();
    const QList<QColor> colors = speciesColors(preset);
    const auto counts = std::get<NumberList>(preset.model->effectiveValue(preset.parameters, keys::speciesCounts));
    const auto masses = std::get<NumberList>(preset.model->effectiveValue(preset.parameters, keys::masses));
    const bool exact = preset.parameters.has(keys::speciesCounts);
    m_problem->hide();
    m_table->setRowCount(static_cast<int>(colors.size()));
    for (int row = 0; row < colors.size(); ++row) {
        if (m_table->item(row, NameColumn) == nullptr) {
            for (const Column column : {NameColumn, MassColumn, StartColumn, NowColumn}) {
                auto* item = new QTableWidgetItem;
                item->setTextAlignment(Qt::AlignVCenter | (column == NameColumn ? Qt::AlignLeft : Qt::AlignRight));
                item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column != NowColumn));
                m_table->setItem(row, column, item);
            }
        }
        m_table->item(row, NameColumn)->setText(speciesName(preset, row));
        m_table->item(row, NameColumn)->setIcon(swatchIcon(colors[row]));
        m_table->item(row, MassColumn)->setText(displayNumber(masses[static_cast<std::size_t>(row)], locale()));
        QTableWidgetItem* start = m_table->item(row, StartColumn);
        start->setText((exact ? QString() : QString(aboutSign)) +
                       QString::number(counts[static_cast<std::size_t>(row)], 'f', 0));
        QFont font = m_table->font();
        font.setItalic(!exact);
        start->setFont(font);
        start->setToolTip(exact ? QString() : tr("On average: each particle's species is drawn at random."));
    }
    m_recount.request();
}

void SpeciesPanel::showCounts() {
    if (!m_session.frame()) {
        return;
    }
    std::array<int, maxSpecies> counts{};
    for (const ParticleFrame::Dot& dot : static_cast<const ParticleFrame&>(*m_session.frame()).dots) {
        ++counts[dot.species];
    }
    const QSignalBlocker notAnEdit(m_table);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->item(row, NowColumn)->setText(QString::number(counts[static_cast<std::size_t>(row)]));
    }
}

} // namespace lifebench::particles
