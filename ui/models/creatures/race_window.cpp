#include "ui/models/creatures/race_window.h"

#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/trial/keys.h"
#include "core/run/evolving.h"
#include "core/support/files.h"
#include "core/text/delimited_text.h"
#include "core/text/number_text.h"
#include "ui/models/creatures/arena/body_painter.h"
#include "ui/models/creatures/arena/replay_bar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/tasks/background.h"

#include <QFileDialog>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::creatures {
namespace {

constexpr std::size_t mostEntrants = 30;

} // namespace

RaceWindow::RaceWindow(const Document& document, const Inspection& inspection, QWidget* parent)
    : QDialog(parent), m_document(document), m_inspection(inspection), m_notice(new Banner), m_physics(new ChoiceBox),
      m_venue(new ChoiceBox), m_arena(new Arena), m_replay(new ReplayBar), m_table(new TableView) {
    setWindowTitle(tr("Race"));
    resize(1040, 600);
    m_table->setAccessibleName(tr("Distances"));
    auto* above = new QWidget;
    auto* stage = new QVBoxLayout(above);
    stage->setContentsMargins({});
    stage->addWidget(m_arena, 1);
    stage->addWidget(m_replay);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(above);
    rows->addWidget(m_table);
    rows->setSizes({6200, 3800});
    auto* column = new QVBoxLayout(this);
    column->addLayout(createControls());
    column->addWidget(m_notice);
    column->addWidget(rows, 1);
    column->addWidget(
        new QLabel(tr("The table gives the metres that each body travels. The best of each column is in bold.")));
    connect(m_replay, &ReplayBar::timeChanged, m_arena, &Arena::setTime);
    connect(&document, &Document::changed, this, &RaceWindow::refresh);
}

QLayout* RaceWindow::createControls() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const QString& help, const std::function<void()>& work) {
        QToolButton* button = textButton(text, help);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, work);
    };
    addButton(tr("Add the Inspected Body"), tr("Enter the body that the inspector shows."), [this] { addInspected(); });
    addButton(tr("Add Files…"), tr("Enter the bodies of genome files, and the champions of saved runs."),
              [this] { addFiles(QFileDialog::getOpenFileNames(this, tr("Open Genomes"))); });
    addButton(tr("Remove"), tr("Take the selected body out of the race."), [this] { removeSelected(); });
    addButton(tr("Save Table…"), tr("Save the distances as CSV."), [this] { saveTable(); });
    row->addStretch();
    for (const Choice& choice : m_document.model().info().parameters.at(keys::physics).choices) {
        m_physics->addItem(choice.label.text(), choice.key);
    }
    m_physics->setCurrentIndex(m_physics->findData(m_document.parameters().choice(keys::physics)));
    m_physics->setObjectName("racePhysics");
    m_venue->setObjectName("venue");
    m_venue->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    describe(m_physics, tr("Physics"), tr("Terrains need strict physics."));
    describe(m_venue, tr("Ground"), tr("Where the race is run. Terrains take their size and seed from this run."));
    for (QComboBox* box : {m_physics, m_venue}) {
        row->addWidget(new QLabel(box->accessibleName()));
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &RaceWindow::refresh);
    }
    return row;
}

void RaceWindow::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    refresh();
}

void RaceWindow::addInspected() {
    if (m_inspection.recording()) {
        add({{m_inspection.name(), m_inspection.genome()}});
    }
}

std::vector<RaceWindow::Entrant> RaceWindow::entrantsIn(const QString& path) {
    const Opened opened = openInput(path);
    return atPlace(path, [&] {
        std::vector<Genome> genomes =
            genomesFromJson(opened.run ? genomesOf(Run(*opened.run).simulation()) : opened.genomes);
        genomes.resize(opened.run ? 1 : genomes.size());
        const QString name = QFileInfo(path).completeBaseName();
        std::vector<Entrant> entrants;
        entrants.reserve(genomes.size());
        for (const Genome& genome : genomes) {
            entrants.push_back(
                {genomes.size() == 1 ? name : tr("%1 (%2)").arg(name, QString::number(entrants.size())), genome});
        }
        return entrants;
    });
}

void RaceWindow::addFiles(const QStringList& paths) {
    const auto found = std::make_shared<std::vector<Entrant>>();
    const auto refuse = [this, found](const QString& error) {
        add(*found);
        showError(this, tr("The file was not opened."), error);
    };
    taskWithDialog(this, tr("Opening…"), refuse)
        .start(
            [found, paths](Job& /*job*/) {
                for (const QString& path : paths) {
                    std::ranges::move(entrantsIn(path), std::back_inserter(*found));
                }
            },
            [this, found] { add(*found); });
}

void RaceWindow::add(const std::vector<Entrant>& entrants) {
    m_notice->hide();
    for (const Entrant& entrant : entrants) {
        if (m_entrants.size() == mostEntrants) {
            m_notice->tell(tr("A race has room for %L1 bodies, so the rest were left out.").arg(mostEntrants));
            break;
        }
        if (std::ranges::find(m_entrants, entrant.genome, &Entrant::genome) != m_entrants.end()) {
            m_notice->tell(tr("%1 is in the race already.").arg(entrant.name));
        } else {
            m_entrants.push_back(entrant);
        }
    }
    refresh();
}

void RaceWindow::removeSelected() {
    // The table may lag behind the list for a moment.
    if (const std::optional<std::size_t> row = m_table->selectedRow();
        row && m_table->table().rows.size() == m_entrants.size()) {
        m_entrants.erase(m_entrants.begin() + static_cast<std::ptrdiff_t>(*row));
        refresh();
    }
}

void RaceWindow::saveTable() {
    const ShownTable table = m_table->table();
    QStringList cells;
    for (const QString& title : table.header) {
        cells << textCell(title);
    }
    QString text = cells.join(u',') + u'\n';
    for (const std::vector<ShownCell>& row : table.rows) {
        text += textCell(row.front().text);
        for (const ShownCell& cell : std::span(row).subspan(1)) {
            text += u',' + (std::isfinite(cell.number) ? formatNumber(cell.number) : QString());
        }
        text += u'\n';
    }
    if (const QString path = askWhereToSave(this, tr("Save Table"), "race", {{tr("CSV table"), "csv"}}).path;
        !path.isEmpty()) {
        attempt(this, tr("The table was not saved."), [&] { writeFile(path, text.toUtf8()); });
    }
}

RaceWindow::Card RaceWindow::card() const {
    return {m_entrants, m_physics->currentIndex(), m_venue->currentIndex(), saveGeometry(), !isHidden()};
}

void RaceWindow::setCard(const Card& card) {
    m_entrants = card.entrants;
    m_physics->setCurrentIndex(card.physics);
    listVenues(card.venue);
    restoreGeometry(card.geometry);
    setVisible(card.isShown);
}

std::vector<Venue> RaceWindow::listVenues(int chosen) {
    std::vector<Venue> venues = venuesFor(m_document.parameters(), m_physics->currentData() == "strict");
    m_venue->clear();
    for (const Venue& venue : venues) {
        m_venue->addItem(venue.name);
    }
    m_venue->setCurrentIndex(chosen > 0 && chosen < m_venue->count() ? chosen : 0);
    return venues;
}

void RaceWindow::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::vector<Venue> venues = listVenues(m_venue->currentIndex());
    const Conditions place = venues[static_cast<std::size_t>(m_venue->currentIndex())].conditions;

    if (!m_racing.isNull()) {
        m_racing->cancel();
    }
    m_racing = &taskWithDialog(this, tr("Trying the bodies…"), tr("The race was not run."));
    m_racing->start(
        [venues, place, entrants = m_entrants](const Job& job) {
            std::vector<Genome> genomes;
            std::vector<Racer> racers;
            for (auto each = entrants.begin(); each != entrants.end() && !job.isCancelled(); ++each) {
                genomes.push_back(each->genome);
                racers.push_back({std::make_shared<Recording>(each->genome, place), each->name});
            }
            return std::pair(racers, scoresOn(venues, genomes, job.interrupt()));
        },
        [this, venues, place](const auto& results) {
            m_arena->setEmpty(place, tr("Add bodies to race them."));
            m_arena->setRacers(results.first);
            m_replay->playFromStart();
            showResults(venues, results.second);
        });
}

void RaceWindow::showResults(const std::vector<Venue>& venues, const std::vector<std::vector<Score>>& scores) {
    ShownTable table{{}, {tr("Body")}};
    for (const Entrant& entrant : m_entrants) {
        table.rows.push_back({{entrant.name}});
    }
    for (std::size_t venue = 0; venue < venues.size(); ++venue) {
        table.header << venues[venue].name;
        for (std::size_t body = 0; const Score& score : scores[venue]) {
            const bool isBest = score.fitness() == std::ranges::max(scores[venue], {}, &Score::fitness).fitness();
            table.rows[body++].push_back({score.broken ? scoreText(score) : tenths(score.distance), score.fitness(),
                                          isBest && m_entrants.size() > 1});
        }
    }
    m_table->setTable(table, {});
}

} // namespace lifebench::creatures
