#include "ui/models/ecosystem/duel_window.h"

#include "core/formats/lab/reports/duel_file.h"
#include "core/text/number_text.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/document/session.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/tasks/task_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace lifebench::ecosystem {
namespace {

QString sharesInWords(const lab::Shares& shares) {
    return DuelWindow::tr("%L1 (95 % interval: %L2 to %L3)")
        .arg(shares.mean, 0, 'f', 2)
        .arg(shares.low, 0, 'f', 2)
        .arg(shares.high, 0, 'f', 2);
}

Chart blankDuelChart() {
    return {.key = "duel",
            .title = {},
            .unit = {},
            .xTitle = {},
            .series = {},
            .yRange = Range{0, 1},
            .yTitle = DuelWindow::tr("Share of the living"),
            .caption = DuelWindow::tr("A dot is a repeat. A box is the mean with its 95 % interval.")};
}

void addShares(Chart& chart, const QString& name, const lab::Shares& shares) {
    if (std::isnan(shares.mean)) {
        return;
    }
    const Range interval{shares.low, shares.high};
    BoxSummary box{seriesColor(static_cast<std::size_t>(chart.boxes.size())), interval, interval, shares.mean, {}};
    for (qint64 repeat = 0; const double share : shares.each) {
        const double across = (static_cast<double>(repeat) + 0.5) / static_cast<double>(shares.each.size()) - 0.5;
        if (!std::isnan(share)) {
            box.dots << Dot{{static_cast<double>(chart.boxes.size()) + 0.4 * across, share},
                            repeat,
                            QLocale().toString(share, 'f', 2)};
        }
        ++repeat;
    }
    chart.xCategories << name;
    chart.boxes << box;
}

QByteArray duelCsv(const lab::DuelResult& result) {
    QString csv = "repeat,share,control\n";
    for (std::size_t repeat = 0; repeat < result.shares.each.size(); ++repeat) {
        csv += QStringLiteral("%1,%2,%3\n")
                   .arg(repeat)
                   .arg(metricCell(result.shares.each[repeat]),
                        result.control ? metricCell(result.control->each[repeat]) : QString());
    }
    return csv.toUtf8();
}

} // namespace

DuelWindow::DuelWindow(Session& session, Specimen& specimen, QWidget* parent)
    : QDialog(parent), m_session(session), m_specimen(specimen), m_form(new QFormLayout), m_opponent(new ChoiceBox),
      m_control(new QCheckBox(tr("Also without mutation"))), m_bar(new TaskBar),
      m_verdict(new QLabel(tr(
          "Has it adapted? Forty of the living and forty opponents are sown in a fresh world, and their descendants are counted."))),
      m_chart(new ChartView) {
    setWindowTitle(tr("Duel"));
    m_opponent->addItems(
        {tr("An earlier moment of this run"), tr("The genome in the editor"), tr("A saved run or genome file…")});
    describe(m_opponent, tr("Opponent"), tr("Whom the living are set against."));
    m_form->addRow(tr("Opponent"), m_opponent);
    const lab::DuelOptions usual;
    m_earlier = addNumber(tr("At step"), tr("The run is replayed up to this step."), 0, maxStep, 0);
    m_repeats = addNumber(tr("Repeats"), tr("How often the duel is held. More repeats narrow the interval."), 1,
                          lab::DuelOptions::mostRepeats, usual.repeats);
    m_steps = addNumber(tr("Steps"), tr("How long each repeat lasts."), 1, maxStep, usual.steps);
    m_control->setChecked(usual.withControl);
    m_control->setToolTip(plainToolTip(tr(
        "Takes the run again without mutation, and holds the same duel. That shows what sorting the founders gains alone.")));
    m_form->addRow(m_control);
    m_start = pushButton({}, tr("Start or cancel the duel. The world goes on meanwhile."), this,
                         [this] { m_bar->isBusy() ? m_bar->cancel() : begin(); });
    m_export = pushButton(tr("Export…"), tr("Save this chart as SVG, PDF, PNG or CSV, or copy it."), this,
                          [this] { openExportDialog(m_chart->figure(), this); });
    m_export->setEnabled(false);
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_verdict->setWordWrap(true);
    m_chart->setAccessibleName(tr("Duel"));
    Chart blank = blankDuelChart();
    blank.xCategories = {tr("As it ran"), tr("Without mutation")};
    m_chart->setFigure({.title = {}, .charts = {blank}});

    auto* side = new QVBoxLayout;
    side->addLayout(m_form);
    side->addWidget(m_start);
    side->addWidget(m_bar);
    side->addStretch();
    side->addWidget(m_export);
    auto* row = new QHBoxLayout;
    row->addLayout(side, 2);
    row->addWidget(m_chart, 3);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addWidget(m_verdict);
    resize(QSize(50, 28) * fontMetrics().height());

    connect(m_opponent, &QComboBox::currentIndexChanged, this, &DuelWindow::refresh);
    connect(m_bar, &TaskBar::busyChanged, this, &DuelWindow::refresh);
    connect(m_bar, &TaskBar::succeeded, this, &DuelWindow::showOutcome);
    connect(m_bar, &TaskBar::failed, this,
            [this](const QString& message) { showError(this, tr("The duel was not held."), message); });
    refresh();
}

NumberBox* DuelWindow::addNumber(const QString& name, const QString& help, Step minimum, Step maximum, Step value) {
    auto* box = new NumberBox({.key = name,
                               .label = {},
                               .help = {},
                               .type = ValueType::Integer,
                               .minimum = static_cast<double>(minimum),
                               .maximum = static_cast<double>(maximum),
                               .increment = maximum == maxStep ? 500.0 : 1.0});
    box->setValue(static_cast<double>(value));
    describe(box, name, help);
    m_form->addRow(name, box);
    connect(box, &NumberBox::committed, box, &NumberBox::setValue);
    connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
    return box;
}

void DuelWindow::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && m_session.frame()) {
        m_earlier->setValue(std::floor(static_cast<double>(m_session.frame()->step) / 500) * 100); // About a fifth.
    }
    QDialog::showEvent(event);
}

void DuelWindow::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        m_bar->cancel();
    }
    QDialog::hideEvent(event);
}

void DuelWindow::refresh() {
    m_earlier->setEnabled(m_opponent->currentIndex() == EarlierMoment);
    m_start->setText(m_bar->isBusy() ? tr("Cancel") : tr("Start"));
}

void DuelWindow::begin() {
    const bool needsFile = m_opponent->currentIndex() == File;
    const QString path = needsFile ? askForFileToOpen(this, tr("Choose the Opponent")) : QString();
    if (needsFile && path.isEmpty()) {
        return;
    }
    m_session.openRun().snapshot(m_session.document().preset(),
                                 [window = QPointer(this), path](const RunRecord& record) {
                                     if (window && window->isVisible()) {
                                         window->fight(record, path);
                                     }
                                 });
}

void DuelWindow::fight(const RunRecord& record, const QString& path) {
    const auto earlier = static_cast<Step>(m_earlier->value());
    const bool againstSpecimen = m_opponent->currentIndex() == Editor;
    m_outcome = std::make_shared<Outcome>(Outcome{tr("Step %L1").arg(record.step), tr("Step %L1").arg(earlier)});
    if (againstSpecimen || !path.isEmpty()) {
        m_outcome->second = againstSpecimen ? m_specimen.title() : QFileInfo(path).fileName();
    }
    const lab::Duelist second = againstSpecimen ? lab::Duelist::of(record.current(), std::vector{m_specimen.genome()})
                                                : lab::Duelist::of(record, earlier);
    const lab::DuelOptions options{.repeats = static_cast<int>(m_repeats->value()),
                                   .steps = static_cast<Step>(m_steps->value()),
                                   .withControl = m_control->isChecked()};
    m_bar->start([outcome = m_outcome, first = lab::Duelist::of(record), second, path, options](Job& job) {
        outcome->result = lab::duel(first, path.isEmpty() ? second : duelistOf(openInput(path)), options, job);
        return outcome->result.has_value();
    });
}

void DuelWindow::showOutcome() {
    const lab::DuelResult& result = *m_outcome->result;
    QStringList lines{result.verdict(m_outcome->first, m_outcome->second)};
    Chart chart = blankDuelChart();
    chart.title = tr("%1 against %2").arg(m_outcome->first, m_outcome->second);
    const auto add = [&](const QString& name, const lab::Shares& shares) {
        addShares(chart, name, shares);
        if (!std::isnan(shares.mean)) {
            lines << tr("%1: %2").arg(name, sharesInWords(shares));
        }
    };
    add(tr("As it ran"), result.shares);
    if (result.control) {
        add(tr("Without mutation"), *result.control);
    }
    const double end = static_cast<double>(chart.xCategories.size()) - 0.5;
    chart.series << Series{.name = {}, .color = Qt::gray, .points = {{-0.5, 0.5}, {end, 0.5}}}; // An even match.
    m_verdict->setText(lines.join(u'\n'));
    m_chart->replaceFigure({.title = tr("Duel"), .charts = {chart}, .csv = [result] { return duelCsv(result); }});
    m_export->setEnabled(true);
}

} // namespace lifebench::ecosystem
