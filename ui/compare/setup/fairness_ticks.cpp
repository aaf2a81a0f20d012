#include "ui/compare/setup/fairness_ticks.h"

#include "core/lab/experiment/grounds.h"
#include "ui/compare/setup/value_editors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace lifebench::lab {

FairnessTicks::FairnessTicks()
    : m_tune(new QCheckBox(tr("Tune each method first"))),
      m_runs(countBox("tuningRuns", TuningPlan::fewestRuns, TuningPlan::mostRuns, 20)),
      m_runsLabel(new QLabel(tr("runs"))), m_perRepeat(new QCheckBox(tr("A new landscape in each repeat"))),
      m_untilClear(new QCheckBox(tr("Stop when it is clear"))) {
    describe(m_tune, m_tune->text(),
             tr("Give every arm the same number of runs, on other seeds, to find its best settings."));
    describe(m_runs, tr("Tuning runs"), tr("How many runs each arm is tuned with."));
    describe(m_perRepeat, m_perRepeat->text(),
             tr("Each repeat gets its own instance or terrain, which is the same in every arm."));
    describe(m_untilClear, m_untilClear->text(),
             tr("Add repeats in stages, until each panel has one clear winner or all repeats are made."));
    m_runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(m_tune, 0, 0);
    grid->addWidget(m_runs, 0, 1);
    grid->addWidget(m_runsLabel, 0, 2);
    grid->addWidget(m_perRepeat, 1, 0, 1, 3);
    grid->addWidget(m_untilClear, 2, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    for (const QCheckBox* tick : {m_tune, m_perRepeat, m_untilClear}) {
        connect(tick, &QCheckBox::clicked, this, &FairnessTicks::changed);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_runs, m_runsLabel}) {
        part->hide();
        connect(m_tune, &QCheckBox::toggled, part, &QWidget::setVisible);
    }
    connect(m_runs, &NumberBox::committed, this, &FairnessTicks::changed);
}

void FairnessTicks::setExperiment(const Experiment& experiment) {
    constexpr int usualRuns = 60;
    m_keys = experiment.tuning.keys;
    m_landscapeKey = experiment.perRepeat;
    m_tune->setChecked(experiment.tuning.runs > 0);
    m_runs->setValue(m_tune->isChecked() ? experiment.tuning.runs : usualRuns);

    m_perRepeat->setChecked(!experiment.perRepeat.isEmpty());
    m_untilClear->setChecked(experiment.repeatLimit.has_value());
}

void FairnessTicks::follow(const Preset& world, const std::vector<Parameters>& variants) {
    Preset arm = world;
    bool evolves = false;
    m_landscapeKey.clear();
    for (const Parameters& variant : variants) {
        arm.parameters = variant;
        evolves = evolves || arm.evolves();
        m_landscapeKey = m_landscapeKey.isEmpty() ? landscapeKeyOf(arm) : m_landscapeKey;
    }
    m_tune->setVisible(evolves || m_tune->isChecked());
    m_perRepeat->setVisible(!m_landscapeKey.isEmpty());
}

void FairnessTicks::applyTo(Experiment& experiment) const {
    experiment.tuning = m_tune->isChecked() ? TuningPlan{static_cast<int>(m_runs->value()), m_keys} : TuningPlan();
    experiment.perRepeat = m_perRepeat->isChecked() ? m_landscapeKey : QString();
    experiment.repeatLimit = m_untilClear->isChecked() ? std::optional(experiment.repeats) : std::nullopt;
}

} // namespace lifebench::lab
