#include "ui/models/particles/diagnosis_panel.h"

#include "core/models/particles/particle.h"
#include "ui/document/session.h"
#include "ui/widgets/messages.h"

#include <QDockWidget>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace lifebench::particles {

DiagnosisPanel::DiagnosisPanel(Session& session) : m_session(session), m_verdict(new QLabel) {
    setAccessibleName(title());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setColumnStretch(0, 1);
    for (Row& row : m_rows) {
        row.text = new QLabel;
        row.text->setWordWrap(true);
        row.text->setTextFormat(Qt::RichText);
        row.cure = new QPushButton;
        row.cure->setFocusPolicy(Qt::TabFocus);
        connect(row.cure, &QPushButton::clicked, this, [this, &row] { cure(row.fault); });
        const int line = grid->rowCount();
        grid->addWidget(row.text, line, 0);
        grid->addWidget(row.cure, line, 1);
    }
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    grid->addWidget(m_verdict, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(page);

    connect(&session, &Session::historyChanged, this, [this] { m_refresh.request(); });
    connect(&session.document(), &Document::changed, this, [this] { m_refresh.request(); });
    refresh();
}

QString DiagnosisPanel::title(int faults) {
    return faults == 0 ? tr("Diagnosis") : tr("Diagnosis (%1)").arg(faults);
}

RecentMetrics DiagnosisPanel::recentMetrics() const {
    const std::vector<Event>& events = m_session.events();
    return RecentMetrics(m_session.history().recent(), events.empty() ? 0 : events.back().step);
}

std::vector<Finding> DiagnosisPanel::findings() const {
    const auto* frame = static_cast<const ParticleFrame*>(m_session.frame().get());
    return diagnose(m_session.document().preset(), recentMetrics(), frame != nullptr ? frame->dots.size() : 0);
}

void DiagnosisPanel::cure(Fault fault) {
    // Found afresh, so that an edit since the last refresh is not thrown away.
    for (const Finding& finding : findings()) {
        if (finding.fault == fault) {
            m_session.document().edit(finding.remedy, finding.cured);
        }
    }
    for (const Row& row : m_rows) {
        row.cure->setEnabled(false); // A double click would cure twice, before the run has heard of the first.
    }
    m_refresh.request();
}

void DiagnosisPanel::refresh() {
    const std::vector<Finding> found = findings();
    for (std::size_t index = 0; Row & row : m_rows) {
        row.text->setVisible(index < found.size());
        row.cure->setVisible(index < found.size());
        if (index < found.size()) {
            const Finding& finding = found[index];
            row.fault = finding.fault;
            row.text->setText(
                QStringLiteral("<b>%1</b><br>%2").arg(finding.symptom.toHtmlEscaped(), finding.cause.toHtmlEscaped()));
            row.cure->setText(finding.remedy);
            row.cure->setEnabled(true);
            describe(row.cure, finding.remedy, tr("Apply this cure. Undo takes it back."));
        }
        ++index;
    }
    const bool watching = recentMetrics().size() < samplesToDiagnose;
    m_verdict->setVisible(watching || found.empty());
    m_verdict->setText(watching
                           ? tr("Watching the world. Its motion is judged once it has run undisturbed for %1 samples.")
                                 .arg(samplesToDiagnose)
                           : tr("None of the usual faults shows in this world."));
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        dock->setWindowTitle(title(static_cast<int>(found.size())));
    }
}

} // namespace lifebench::particles
