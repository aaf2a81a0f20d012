#include "ui/models/creatures/inspector/inspector.h"

#include "core/formats/own/envelope.h"
#include "core/models/creatures/creature_simulation.h"
#include "core/models/creatures/genome/genes.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/support/files.h"
#include "core/text/language.h"
#include "ui/document/session.h"
#include "ui/models/creatures/inspector/blueprint.h"
#include "ui/models/creatures/inspector/footfall_diagram.h"
#include "ui/models/creatures/inspector/gene_table.h"
#include "ui/models/creatures/inspector/reports.h"
#include "ui/models/creatures/inspector/timing_diagram.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include "ui/widgets/fold.h"
#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::creatures {
namespace {

enum InspectorTab : std::uint8_t { MusclesTab, JointsTab, GaitTab, FamilyTab, AuditTab };

} // namespace

Inspector::Inspector(Session& session, Inspection& inspection, QAction& edit)
    : m_session(session), m_inspection(inspection), m_title(new QLabel), m_problem(problemLabel(this)),
      m_backToDraft(textButton(tr("Your Body"), tr("Go back to the body that you edited."))),
      m_timing(new TimingDiagram(inspection)), m_footfalls(new FootfallDiagram(inspection)), m_tabs(new QTabWidget),
      m_gait(new QTextBrowser), m_family(new QTextBrowser), m_audit(new QTextBrowser),
      m_period(new NumberBox(periodGene.spec())) {
    m_title->setObjectName("title");
    m_title->setWordWrap(true);
    m_title->setMinimumHeight(m_backToDraft->sizeHint().height());
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_backToDraft);
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(new Blueprint(inspection), 1);
    auto* diagrams = new QStackedWidget;
    diagrams->addWidget(m_timing);
    diagrams->addWidget(m_footfalls);
    pictures->addWidget(diagrams, 1);
    createTabs();
    auto* details = new QWidget;
    auto* folded = new QVBoxLayout(details);
    folded->setContentsMargins({});
    folded->setSpacing(2);
    QHBoxLayout* editRow = createEditRow();
    folded->addLayout(editRow);
    folded->addWidget(m_tabs, 1);
    folded->addLayout(createActionRow(*editRow));
    auto* editButton = new QToolButton;
    editButton->setDefaultAction(&edit);
    QWidget* period = createPeriod();
    auto* fold = new Fold(tr("Details"), tr("Show the genes, the gait, the family and the audit of this body."));
    fold->add(period);
    fold->add(details);
    // Without the details there is height to spare.
    const auto arrange = [pictures](bool open) {
        pictures->setDirection(open ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        pictures->setStretch(0, open ? 1 : 2);
    };
    connect(fold, &Fold::toggled, this, arrange);
    arrange(fold->isChecked());
    auto* always = new QHBoxLayout;
    always->setSpacing(2);
    always->addWidget(editButton);
    always->addWidget(fold);
    always->addStretch();
    always->addWidget(period);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 4, 2);
    column->setSpacing(3);
    column->addLayout(top);
    column->addLayout(pictures, 1);
    column->addLayout(always);
    column->addWidget(m_problem);
    column->addWidget(details, 1);

    connect(m_tabs, &QTabWidget::currentChanged, diagrams,
            [diagrams](int tab) { diagrams->setCurrentIndex(tab == GaitTab ? 1 : 0); });
    connect(m_family, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showAncestor(link.fragment().toLongLong()); });
    connect(m_backToDraft, &QToolButton::clicked, &inspection, &Inspection::showDraft);
    connect(&inspection, &Inspection::changed, this, &Inspector::refresh);
    connect(&inspection, &Inspection::selectionChanged, this, &Inspector::followSelection);
    m_backToDraft->hide();
}

void Inspector::createTabs() {
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Details of the body"));
    for (const Part::Kind kind : {Part::Kind::Muscle, Part::Kind::Joint}) {
        auto* table = new GeneTable(m_inspection, kind);
        m_tabs->addTab(table, table->accessibleName());
        connect(table, &GeneTable::rejected, this, &Inspector::showProblem);
    }
    for (const auto& [page, name] :
         {std::pair(m_gait, tr("Gait")), std::pair(m_family, tr("Family")), std::pair(m_audit, tr("Audit"))}) {
        page->setAccessibleName(name);
        page->setFrameShape(QFrame::NoFrame);
        m_tabs->addTab(page, name);
    }
    m_gait->setObjectName("gait");
    m_family->setObjectName("family");
    m_family->setOpenLinks(false);
    m_audit->setObjectName("audit");
    m_audit->setPlaceholderText(tr("Press Audit to see whether this body walks, or exploits a gap in the simulation."));
}

QWidget* Inspector::createPeriod() {
    describe(m_period, periodGene.label.text(), periodGene.help.text());
    m_period->setObjectName("period");
    connect(m_period, &NumberBox::rejected, this, &Inspector::showProblem);
    connect(m_period, &NumberBox::committed, this, [this](double period, Gesture gesture) {
        Genome next = m_inspection.genome();
        next.period = period;
        m_inspection.edit(tr("Change the period"), next, gesture);
    });
    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(new QLabel(tr("Period (s)")));
    row->addWidget(m_period);
    return field;
}

QHBoxLayout* Inspector::createEditRow() {
    m_addJoint = textButton(tr("+ Joint"), tr("Add a joint. You can also double-click in the blueprint."));
    QToolButton* addMuscle =
        textButton(tr("+ Muscle"), tr("Link two joints. You can also drag from one to the other with Shift."));
    m_remove = textButton(tr("Remove"), tr("Remove the selected joint or muscle."));
    auto* pairs = new QMenu(addMuscle);
    addMuscle->setMenu(pairs);
    addMuscle->setPopupMode(QToolButton::InstantPopup);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QToolButton* button : {m_addJoint, addMuscle, m_remove}) {
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        row->addWidget(button);
    }

    connect(m_addJoint, &QToolButton::clicked, this, &Inspector::addJointInAGap);
    connect(m_remove, &QToolButton::clicked, &m_inspection, &Inspection::removeSelected);
    connect(&m_inspection, &Inspection::changed, pairs, &QMenu::close); // Its entries are for the body before.
    connect(pairs, &QMenu::aboutToShow, this, [this, pairs] {
        pairs->clear();
        const Genome& genome = m_inspection.genome();
        for (std::size_t a = 0; a < genome.joints.size(); ++a) {
            for (std::size_t b = a + 1; b < genome.joints.size(); ++b) {
                if (genome.muscleBetween(a, b) == nullptr) {
                    pairs->addAction(tr("Joints %1 and %2").arg(a).arg(b), this,
                                     [this, a, b] { m_inspection.addMuscle(a, b); });
                }
            }
        }
        if (pairs->isEmpty()) {
            pairs->addAction(tr("All joints are linked"))->setEnabled(false);
        }
        m_inspection.select(
            {Part::Kind::Joint, 0}); // A selection keeps the next champion from taking this body's place.
    });
    return row;
}

QLayout* Inspector::createActionRow(QHBoxLayout& editRow) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    int placed = 0;
    const auto add = [&](const QString& text, const QString& help, const std::function<void()>& work) {
        QToolButton* button = textButton(text, help);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        (placed++ < 2 ? &editRow : row)->addWidget(button);
        connect(button, &QToolButton::clicked, this, work);
        return button;
    };
    m_needValidBody = {
        add(tr("Try"), tr("Replay this body in the arena."), [this] { Q_EMIT tryWanted(); }),
        add(tr("Audit"), tr("Check this body for cheats."),
            [this] {
                Q_EMIT tryWanted();
                m_audit->setHtml(auditReport(m_inspection.genome(), m_inspection.conditions()));
                m_tabs->setCurrentIndex(AuditTab);
            }),
        add(tr("Add to Population"), tr("Put this body in place of the worst of the living."), [this] { inject(); }),
        add(tr("Save…"), tr("Save this body as a genome file."), [this] { save(); }),
    };
    add(tr("Open…"), tr("Open a genome file."), [this] { Q_EMIT openWanted(); });
    return row;
}

void Inspector::addJointInAGap() {
    const Genome& genome = m_inspection.genome();
    QPointF best(0.5, 0.5);
    double leastMiss = 1;
    // The point of a coarse grid that is nearest to a comfortable distance from everything.
    for (int cell = 0; cell < 121; ++cell) {
        const int row = cell / 11;
        const QPointF point(cell % 11 / 10.0, row / 10.0);
        double gap = 1;
        for (const Muscle& muscle : genome.muscles) {
            gap = std::min(gap, distanceToMuscle(genome, muscle, point.x(), point.y()));
        }
        best = std::abs(gap - 0.25) < leastMiss ? point : best;
        leastMiss = std::min(leastMiss, std::abs(gap - 0.25));
    }
    m_inspection.addJoint(best.x(), best.y());
}

const Lineage* Inspector::lineage() const {
    return m_session.frame() ? &static_cast<const CreatureFrame&>(*m_session.frame()).population : nullptr;
}

void Inspector::inject() {
    const Genome& genome = m_inspection.genome();
    const CreaturePtr& origin = m_inspection.creature();
    m_session.perform(origin ? CreatureSimulation::injectionEvent(genome, *origin)
                             : CreatureSimulation::injectionEvent({genomeToJson(genome)}));
}

void Inspector::showAncestor(std::int64_t id) {
    const CreaturePtr ancestor = ancestorOf(m_inspection, lineage(), id);
    if (ancestor) {
        m_inspection.show(ancestor, m_inspection.conditions());
        Q_EMIT tryWanted();
    }
}

void Inspector::setTime(std::optional<double> seconds) {
    const std::shared_ptr<const Recording>& recording = m_inspection.recording();
    m_timing->setPhase(seconds && recording ? std::optional(recording->poseAt(*seconds).phase) : std::nullopt);
    m_footfalls->setTime(seconds);
}

void Inspector::save() {
    // Evolution goes on behind the dialog, so the body is taken first.
    Preset home = m_session.document().preset();
    home.name = inEnglish([this] { return m_inspection.name(); });
    home.notes.clear();
    home.change(m_inspection.conditions().changesFrom(home.parameters));
    const QByteArray bytes = genomesFile(home, {genomeToJson(m_inspection.genome())});
    const QString path =
        askWhereToSave(this, tr("Save Genome"), home.name, {{tr("Lifebench genomes"), "json", Content::Population}})
            .path;
    if (!path.isEmpty()) {
        attempt(this, tr("The genome was not saved."), [&] { writeFile(path, bytes); });
    }
}

void Inspector::showProblem(const QString& message) {
    m_problem->setText(asSentence(message));
    m_problem->show();
}

void Inspector::refresh() {
    const Genome& genome = m_inspection.genome();
    const std::optional<Flaw> flaw = findFlaw(genome);
    m_problem->hide();
    if (flaw) {
        showProblem(flaw->message());
    }
    const QString birth = m_inspection.showsDraft() || flaw
                              ? QString()
                              : tr(", born in generation %L1").arg(m_inspection.creature()->born);
    m_title->setText(QStringLiteral("<b>%1: %2</b>%3").arg(m_inspection.name(), m_inspection.result(), birth));
    m_backToDraft->setVisible(m_inspection.hasDraft() && !m_inspection.showsDraft());
    m_period->setValue(genome.period);
    m_addJoint->setEnabled(genome.joints.size() < maxJoints);
    for (QToolButton* button : std::as_const(m_needValidBody)) {
        button->setEnabled(!flaw);
    }
    m_gait->setHtml(flaw ? QString() : gaitReport(*m_inspection.recording()));
    m_family->setHtml(familyReport(m_inspection, lineage()));
    m_audit->clear();
}

void Inspector::followSelection() {
    const Part::Kind kind = m_inspection.selected().kind;
    m_remove->setEnabled(kind != Part::Kind::None);
    if (kind != Part::Kind::None && m_tabs->currentIndex() <= JointsTab) {
        m_tabs->setCurrentIndex(kind == Part::Kind::Joint ? JointsTab : MusclesTab);
    }
}

} // namespace lifebench::creatures
