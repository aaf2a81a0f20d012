#include "ui/evolution/selection_panel.h"

#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/document/session.h"
#include "ui/evolution/selection_figure.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace lifebench {

SelectionPanel::SelectionPanel(Session& session)
    : m_session(session), m_summary(new QLabel),
      m_export(textButton(tr("Export…"), tr("Save this chart as SVG, PDF, PNG or CSV, or copy it."))),
      m_chart(new ChartView), m_throttle(
                                  120, [this] { foresee(); }, this) {
    m_summary->setWordWrap(true);
    m_summary->setTextFormat(Qt::PlainText);
    m_chart->setAccessibleName(tr("Fitness, children and survival by rank"));
    m_export->setEnabled(false);
    auto* top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(m_export, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 4, 2);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_chart, 1);

    // At once, or the dock's height would depend on when the first preview comes.
    const auto showIfEvolving = [this] { m_chart->setVisible(m_session.document().preset().evolves()); };
    connect(&session.document(), &Document::changed, this, showIfEvolving);
    showIfEvolving();

    connect(&session, &Session::frameChanged, this, [this] { m_throttle.request(); });
    // What is under way may be slow, and is no longer wanted.
    connect(&session.document(), &Document::changed, this, [this] {
        m_foreseeing.cancel();
        m_throttle.request();
    });
    connect(m_export, &QToolButton::clicked, this, [this] { openExportDialog(m_chart->figure(), window()); });
}

void SelectionPanel::foresee() {
    if (const auto frame = std::dynamic_pointer_cast<const evolution::PreviewsSelection>(m_session.frame())) {
        m_foreseeing.follow(
            [frame, parameters = m_session.document().parameters()](const Job& job) {
                return selectionFigure(frame->selectionPreview(job.interrupt()), parameters);
            },
            [this](const Figure& figure) { showPreview(figure); });
    }
}

void SelectionPanel::showPreview(const Figure& figure) {
    const Preset& preset = m_session.document().preset();
    m_summary->setText(preset.evolves() ? strategySummary(preset.parameters) : tr("This world does not evolve."));
    m_chart->setFigure(figure);
    m_export->setEnabled(preset.evolves());
}

} // namespace lifebench
