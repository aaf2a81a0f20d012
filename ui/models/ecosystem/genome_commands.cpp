#include "ui/models/ecosystem/genome_commands.h"

#include "core/formats/open.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/labels.h"
#include "core/models/ecosystem/frame.h"
#include "core/models/ecosystem/hand.h"
#include "core/support/files.h"
#include "ui/document/session.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>

namespace lifebench::ecosystem {

GenomeCommands::GenomeCommands(Session& session, Specimen& specimen, Banner& banner, QWidget& owner)
    : m_session(session), m_specimen(specimen), m_banner(banner), m_owner(owner) {
    const auto add = [this](const QString& text, const std::function<void()>& work) {
        m_actions << new QAction(text, this);
        connect(m_actions.back(), &QAction::triggered, this, work);
        return m_actions.back();
    };
    QAction* back = add(tr("Show Your &Design"), [this] { m_specimen.showDesign(); });
    const auto offerDesign = [this, back] { back->setEnabled(!m_specimen.showsDesign() && m_specimen.design()); };
    connect(&specimen, &Specimen::changed, this, offerDesign);
    offerDesign();
    add(tr("&Open…"), [this] {
        if (const QString path = askForFileToOpen(&m_owner, tr("Open a Genome")); !path.isEmpty()) {
            take(tr("The file was not opened."), [&] { return openInput(path); });
        }
    });
    add(tr("&Save…"), [this] { save("organism", {m_specimen.genome()}); });
    add(tr("Save &All the Living…"), [this] {
        std::vector<Genome> genomes;
        if (const auto frame = std::static_pointer_cast<const EcosystemFrame>(m_session.frame())) {
            std::ranges::transform(frame->organisms, std::back_inserter(genomes),
                                   [](const Organism& each) { return each.birth.genome; });
        }
        save("organisms", std::move(genomes));
    });
    add(tr("&Copy"), [this] { copy(); });
    add(tr("&Paste"), [this] { paste(); });
}

void GenomeCommands::open(const QJsonArray& genomes, const Preset& home) {
    m_specimen.edit(tr("Open a genome"), genomesFromJson({genomes.first()}).front());
    if (genomes.size() == 1) {
        return;
    }
    m_banner.offer(tr("The editor shows the first of %L1 organisms.").arg(genomes.size()), tr("Start a Run from Them"),
                   [this, genomes, home] {
                       Preset next = m_session.document().preset();
                       next.parameters = home.parameters;
                       m_session.transport().setRunning(false);
                       m_session.openRun().restart(tr("Start from genomes"), next);
                       m_session.perform(deeds::replace(genomes));
                   });
}

void GenomeCommands::copy() const {
    QApplication::clipboard()->setText(QString::fromUtf8(
        genomesFile(relabelled(m_session.document().preset()), genomesToJson({m_specimen.genome()}))));
}

void GenomeCommands::paste() {
    take(tr("Nothing was pasted."), [] { return openBytes(QApplication::clipboard()->text().toUtf8(), {}); });
}

void GenomeCommands::take(const QString& failure, const std::function<Opened()>& read) {
    attempt(&m_owner, failure, [&] {
        const Opened opened = read();
        if (opened.preset.model != &m_session.document().model() || !opened.isGenomeFile()) {
            throw InputError(tr("it is not a genome file of an ecosystem"));
        }
        open(opened.genomes, opened.preset);
    });
}

void GenomeCommands::save(const QString& name, std::vector<Genome> genomes) {
    const QString failure = tr("The genomes were not saved.");
    if (genomes.empty()) {
        showError(&m_owner, failure, tr("Life has died out."));
        return;
    }
    const QString path =
        askWhereToSave(&m_owner, tr("Save Genomes"), name, {{tr("Genome file"), "json", Content::Population}}).path;
    if (!path.isEmpty()) {
        writeInBackground(
            &m_owner, failure,
            [path, home = relabelled(m_session.document().preset()), genomes = std::move(genomes)] {
                writeFile(path, genomesFile(home, genomesToJson(genomes)));
            },
            [] {});
    }
}

} // namespace lifebench::ecosystem
