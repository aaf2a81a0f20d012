#include "ui/compare/outside/table_dialog.h"

#include "core/lab/verdict/readable_numbers.h"
#include "ui/compare/analysis/analysis.h"
#include "ui/compare/analysis/panels.h"
#include "ui/compare/outside/column_picker.h"

#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/tasks/background.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace lifebench::lab {
namespace {

/// A row for each arm of the table.
ShownTable armsOfTable(const OutsideTable& table, const Layout& layout) {
    std::vector<std::vector<double>> values(layout.ownArms.size());
    for (std::size_t run = 0; run < table.runs.size(); ++run) {
        values[layout.armsOfOutsideRuns[run]].push_back(table.runs[run].value);
    }
    ShownTable shown{{}, {TableDialog::tr("Arm"), TableDialog::tr("Runs"), TableDialog::tr("Median")}};
    for (std::size_t arm = 0; arm < values.size(); ++arm) {
        if (const auto runs = static_cast<double>(values[arm].size()); runs > 0) {
            const double median = Quartiles::of(values[arm]).median;
            shown.rows.push_back(
                {{layout.armName(arm)}, {readableNumber(runs), runs}, {readableNumber(median), median}});
        }
    }
    return shown;
}

QLabel* wrappingLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

TableDialog::TableDialog(TableSource source, std::shared_ptr<const Analysis> own, QWidget* parent)
    : QDialog(parent), m_source(std::move(source)), m_own(std::move(own)),
      m_columns(new ColumnPicker(m_source.shape, m_source.reading)), m_better(new ChoiceBox), m_summary(new ChoiceBox),
      m_case(new ChoiceBox), m_rowsArePairs(new QCheckBox(tr("Each row is a pair"))),
      m_emptyIsWorst(new QCheckBox(tr("An empty cell is a failed run"))), m_isAdded(new QCheckBox),
      m_arms(new TableView), m_notices(wrappingLabel({})), m_fault(problemLabel(this)) {
    setWindowTitle(tr("Compare the Results in %1").arg(m_source.name));
    m_arms->setAccessibleName(tr("Preview"));
    m_notices->setObjectName("notices");
    m_fault->setObjectName("fault");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Compare"), QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(headingLabel(tr("What each column means")));
    column->addWidget(wrappingLabel(tr(
        "Arm names what is compared, and Value holds its result; with no Arm, each Value column is an arm. Runs with the same Pair, such as a seed or a task, are tested against each other. Each Panel is judged by itself, and Time makes curves.")));
    column->addWidget(m_columns, 1);
    column->addLayout(createOptions());
    column->addWidget(headingLabel(tr("What will be compared")));
    column->addWidget(m_arms, 1);
    column->addWidget(m_notices);
    column->addWidget(m_fault);
    column->addWidget(buttons);
    resize(760, 640);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_columns, &ColumnPicker::changed, this, &TableDialog::read);

    read();
}

QLayout* TableDialog::createOptions() {
    const TableReading& first = m_source.reading;
    auto* grid = new QGridLayout;
    const auto addList = [&](QComboBox* list, const QString& name, const QString& help, const QStringList& items,
                             int chosen) {
        list->addItems(items);
        list->setCurrentIndex(chosen);
        describe(list, name, help);
        grid->addWidget(list, 0, grid->count());
        connect(list, &QComboBox::currentIndexChanged, this, &TableDialog::read);
    };
    addList(m_better, tr("Direction"), tr("Which way the values are better."),
            {tr("Higher is better"), tr("Lower is better")}, first.lower ? 1 : 0);
    addList(m_summary, tr("Repeats"),
            tr("How the runs of an arm in one task become one value, for the ranking over all tasks."),
            {tr("A task counts by its median"), tr("A task counts by its mean")},
            first.summary == TaskSummary::Mean ? 1 : 0);
    addList(m_case, tr("Letter case"), tr("What becomes of names that differ only in letter case."),
            {tr("Letter case must agree"), tr("Ignore letter case"), tr("Letter case tells names apart")},
            static_cast<int>(first.letterCase));
    const auto addTick = [&](QCheckBox* box, const QString& help, bool ticked) {
        box->setChecked(ticked);
        describe(box, box->text(), help);
        connect(box, &QCheckBox::toggled, this, &TableDialog::read);
    };
    addTick(m_rowsArePairs, tr("The values in one row come from one task or seed."), first.rows == RowPairing::Paired);
    addTick(m_emptyIsWorst, tr("It counts as the worst value, and is not left out."), first.emptyIsWorst);
    const QString compared = m_own ? metricTitle(m_own->findings.compared) : QString();
    m_isAdded->setText(tr("Add its arms to the experiment, unpaired, as values of “%1”").arg(compared));
    addTick(m_isAdded, tr("The names of its panels must be those of the experiment."), m_own && m_source.isAdded);
    grid->addWidget(m_rowsArePairs, 1, 0);
    grid->addWidget(m_emptyIsWorst, 1, 1, 1, 2);
    grid->addWidget(m_isAdded, 2, 0, 1, 3);
    m_isAdded->setHidden(m_own == nullptr);
    return grid;
}

TableDialog::Preview TableDialog::previewOf(const TableSource& source, const Analysis* own) {
    Preview preview;
    preview.fault = errorOf([&] {
        QStringList notices;
        OutsideTable table = outsideTableFromText(source.text, source.reading, notices);
        table.name = source.name;
        Study study = own != nullptr ? own->findings.study : Study();
        if (own != nullptr) {
            // Curves are of the metric, and give the times by themselves.
            table.standsFor = (table.curves.empty() ? own->findings.compared : own->findings.metric).key;
        }
        study.table = std::make_shared<const OutsideTable>(std::move(table));
        const Layout layout(study, own != nullptr ? own->findings.question : Question());
        if (layout.groups.size() < 2) {
            throw InputError(tr("There is only one arm, and so nothing to compare"));
        }
        preview = {study.table, armsOfTable(*study.table, layout),
                   (QStringList{tableInWords(*study.table, own != nullptr)} + notices).join(u' ')};
    });
    return preview;
}

void TableDialog::read() {
    m_accept->setEnabled(false);
    m_source.isAdded = m_isAdded->isChecked();
    m_better->setEnabled(!m_source.isAdded);
    TableReading& reading = m_source.reading;
    const QString fault = errorOf([&] { reading = m_columns->reading(); });
    if (m_source.isAdded) {
        const Findings& own = m_own->findings;
        const QSignalBlocker quiet(m_better);
        m_better->setCurrentIndex((reading.time.isEmpty() ? own.compared : own.metric).better == Better::Lower ? 1 : 0);
    }
    m_rowsArePairs->setEnabled(!reading.wide.isEmpty() && reading.pair.isEmpty() && reading.time.isEmpty());
    reading.rows =
        m_rowsArePairs->isEnabled() && m_rowsArePairs->isChecked() ? RowPairing::Paired : RowPairing::Unpaired;
    reading.lower = m_better->currentIndex() == 1;
    reading.emptyIsWorst = m_emptyIsWorst->isChecked();
    reading.letterCase = static_cast<LetterCase>(m_case->currentIndex());
    reading.summary = m_summary->currentIndex() == 1 ? std::optional(TaskSummary::Mean) : std::nullopt;
    if (constexpr qsizetype readInABlink = 1'000'000; m_source.text.size() > readInABlink) {
        showPreview({.notices = tr("Reading the table…")});
    }
    m_reading.start(
        [fault, source = m_source, own = m_source.isAdded ? m_own : nullptr](Job& /*job*/) {
            return fault.isEmpty() ? previewOf(source, own.get()) : Preview{.fault = fault};
        },
        [this](const Preview& preview) { showPreview(preview); });
}

void TableDialog::showPreview(const Preview& preview) {
    m_arms->setTable(preview.arms, {});
    m_notices->setText(preview.notices);
    m_fault->setText(preview.fault.isEmpty() ? QString() : asSentence(preview.fault));
    m_fault->setVisible(!preview.fault.isEmpty());
    m_table = preview.table;
    m_accept->setEnabled(preview.table != nullptr);
}

} // namespace lifebench::lab
