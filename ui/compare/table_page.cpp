#include "ui/compare/table_page.h"

#include "core/formats/lab/reports/latex_tables.h"
#include "core/support/files.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table_view.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::lab {

TablePage::TablePage(Viewing& viewing)
    : m_viewing(viewing), m_choice(new ChoiceBox), m_hint(new QLabel(tr("Double-click an arm to open its best run."))),
      m_export(textButton(tr("Export Table…"), tr("Save this table for LaTeX as it is shown, or its numbers as CSV."))),
      m_table(new TableView), m_caption(new QLabel) {
    m_choice->setObjectName("table");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    describe(m_choice, tr("Table"), tr("A click on the head of a column sorts by it, and Ctrl+C copies the table."));
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setWordWrap(true);
    auto* options = new QHBoxLayout;
    options->addWidget(m_choice);
    options->addWidget(m_hint);
    options->addStretch();
    options->addWidget(m_export);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(options);
    column->addWidget(m_table, 1);
    column->addWidget(m_caption);

    connect(m_choice, &QComboBox::activated, this, [this] {
        m_viewing.table = m_choice->currentData().toString();
        refresh();
    });
    connect(m_export, &QToolButton::clicked, this, &TablePage::save);
    connect(m_table, &TableView::rowChosen, this, [this](std::size_t row) {
        if (const RunResult* best = shown().listsArms ? m_analysis->bestRun(row) : nullptr) {
            Q_EMIT runChosen(best->run);
        }
    });
}

void TablePage::setAnalysis(std::shared_ptr<const Analysis> analysis, std::vector<bool> matching) {
    m_analysis = std::move(analysis);
    m_matching = std::move(matching);
    if (m_choice->count() != std::ssize(m_analysis->tables)) {
        m_choice->clear();
        for (const Analysis::Table& table : m_analysis->tables) {
            m_choice->addItem(table.title, table.key);
        }
    }
    m_choice->setCurrentIndex(std::max(0, m_choice->findData(m_viewing.table)));
    m_export->setEnabled(m_analysis->findings.hasRuns());
    refresh();
}

const Analysis::Table& TablePage::shown() const {
    return m_analysis->tables[static_cast<std::size_t>(m_choice->currentIndex())];
}

void TablePage::refresh() {
    QSet<int> outdated;
    const std::vector<std::optional<std::size_t>>& own = m_analysis->findings.layout.ownArms;
    for (std::size_t arm = 0; shown().listsArms && arm < own.size(); ++arm) {
        if (own[arm] && *own[arm] < m_matching.size() && !m_matching[*own[arm]]) {
            outdated << static_cast<int>(arm);
        }
    }
    m_table->setTable(shown().shown, outdated);
    m_table->setAccessibleName(shown().title);
    m_caption->setText(shown().shown.caption);
    m_hint->setVisible(shown().listsArms && m_analysis->findings.study.experiment);
}

void TablePage::save() {
    // Both are made now, since a newer analysis may arrive while the file is being chosen.
    const QList<QByteArray> forms{latexTable(m_table->table()), shown().csv(m_analysis->findings)};
    const SaveTarget target =
        askWhereToSave(this, tr("Save Table"), shown().key, {{tr("LaTeX table"), "tex"}, {tr("CSV table"), "csv"}});
    if (!target.path.isEmpty()) {
        attempt(this, tr("The table was not saved."), [&] { writeFile(target.path, forms[target.type]); });
    }
}

} // namespace lifebench::lab
