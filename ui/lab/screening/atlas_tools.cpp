#include "ui/lab/screening/atlas_tools.h"

#include "core/formats/open.h"
#include "ui/lab/screening/gallery.h"
#include "ui/widgets/background.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace lifebench::screening {

AtlasTools::AtlasTools(Search& search, const Gallery& gallery, std::function<QJsonValue()> ownGenome)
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
    connect(&search, &Search::judged, this, [this](const QString& outcome) {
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
    setEnabled(atlas != nullptr && !atlas->plan().isControl && (!m_search.running() || m_search.running() == m_round));
    m_aim->setEnabled(m_gallery.selectionModel()->hasSelection());
    m_release->setEnabled(atlas != nullptr && atlas->aim());
}

void AtlasTools::add(const QJsonValue& genome) {
    attempt(this, tr("It was not added."), [&] {
        const AtlasPlan& plan = m_round->atlas()->plan();
        plan.subject().checkGenome(plan.world, genome);
        m_search.steer(m_round, genome);
    });
}

void AtlasTools::addFile() {
    const QString path = askForFileToOpen(this, tr("Add to the Atlas"));
    if (path.isEmpty()) {
        return;
    }
    const auto genomes = std::make_shared<QJsonArray>();
    const auto read = [genomes, path, plan = m_round->atlas()->plan()] {
        const Opened opened = openPreset(path);
        const bool hasRules = opened.preset.parameters.declares("rules");
        *genomes = hasRules ? QJsonArray{valueToJson(opened.preset.parameters.value("rules"))} : opened.genomes;
        if (opened.preset.model != plan.world.model || genomes->isEmpty()) {
            throw InputError(tr("%1: it holds nothing of the kind that this atlas is made of").arg(path));
        }
        atPlace(path, [&] { plan.subject().checkGenome(plan.world, genomes->first()); });
    };
    runInBackground(this, tr("Opening…"), read, [this, genomes, round = m_round](const QString& error) {
        if (!error.isEmpty()) {
            showError(this, tr("It was not added."), error);
        }
        for (qsizetype index = 0; error.isEmpty() && round == m_round && isEnabled() && index < genomes->size();
             ++index) {
            add(genomes->at(index));
        }
    });
}

} // namespace lifebench::screening
