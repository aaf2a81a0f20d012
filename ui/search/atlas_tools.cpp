#include "ui/search/atlas_tools.h"

#include "ui/search/gallery.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace lifebench::search {

AtlasTools::AtlasTools(SearchRunner& search, const Gallery& gallery, std::function<QJsonValue()> ownGenome)
    : m_search(search), m_gallery(gallery), m_ownGenome(std::move(ownGenome)),
      m_aim(pushButton(tr("Aim at Selection"),
                       tr("Drag over some cells, and parents will come from those or the nearest."), this,
                       [this] { m_search.steer(m_round, std::optional(m_gallery.selectedCells())); })),
      m_release(pushButton(tr("Aim Everywhere"), tr("Parents come from all filled cells again."), this,
                           [this] { m_search.steer(m_round, std::optional<QRect>()); })),
      m_outcome(new QLabel) {
    m_outcome->setObjectName("outcome");
    m_outcome->setWordWrap(true);
    m_outcome->hide();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_aim, 0, 0);
    grid->addWidget(m_release, 0, 1);
    grid->addWidget(pushButton(tr("Add Mine"), tr("Let the table or body in the main window compete for its cell."),
                               this, [this] { add(m_ownGenome()); }),
                    1, 0);
    grid->addWidget(pushButton(tr("Add from File…"),
                               tr("Let the table or the bodies in a file compete for their cells."), this,
                               [this] { addFile(); }),
                    1, 1);
    grid->addWidget(m_outcome, 2, 0, 1, 2);
    connect(&gallery, &QListWidget::itemSelectionChanged, this, &AtlasTools::refresh);
    connect(&search, &SearchRunner::judged, this, [this](const QString& outcome) {
        m_outcome->setText(outcome);
        m_outcome->show();
    });
    refresh();
}

void AtlasTools::display(const std::shared_ptr<Round>& round) {
    if (std::exchange(m_round, round) != round) {
        m_outcome->hide();
    }
    refresh();
}

void AtlasTools::refresh() {
    const Atlas* atlas = m_round ? m_round->atlas() : nullptr;
    setEnabled(atlas != nullptr && !atlas->plan().isControl() &&
               (!m_search.running() || m_search.running() == m_round));
    m_aim->setEnabled(m_gallery.selectionModel()->hasSelection());
    m_release->setEnabled(atlas != nullptr && atlas->aim());
}

void AtlasTools::add(const QJsonValue& genome) {
    attempt(this, tr("It was not added."), [&] {
        m_round->atlas()->plan().problem()->checkGenome(genome);
        m_search.steer(m_round, genome);
    });
}

void AtlasTools::addFile() {
    const QString path = askForFileToOpen(this, tr("Add to the Atlas"));
    if (path.isEmpty()) {
        return;
    }
    const auto read = [path, plan = m_round->atlas()->plan()](Job& /*job*/) {
        const Opened opened = openInput(path);
        QJsonArray genomes = opened.preset.model == plan.world.model
                                 ? plan.problem()->genomesIn(opened.preset, opened.genomes)
                                 : QJsonArray();
        if (genomes.isEmpty()) {
            throw InputError(tr("%1: it holds nothing of the kind that this atlas is made of").arg(path));
        }
        atPlace(path, [&] { plan.problem()->checkGenome(genomes.first()); });
        return genomes;
    };
    taskWithDialog(this, tr("Opening…"), tr("It was not added."))
        .start(read, [this, round = m_round](const QJsonArray& genomes) {
            for (qsizetype index = 0; round == m_round && isEnabled() && index < genomes.size(); ++index) {
                add(genomes.at(index));
            }
        });
}

} // namespace lifebench::search
