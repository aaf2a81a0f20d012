#include "ui/compare/outside/outside_panel.h"

#include "ui/compare/analysis/panels.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace lifebench::lab {

OutsidePanel::OutsidePanel()
    : m_words(new QLabel), m_columns(textButton(tr("Columns…"), tr("Choose again how the table is read."))) {
    setFrameShape(QFrame::StyledPanel);
    m_words->setTextFormat(Qt::PlainText);
    m_words->setWordWrap(true);
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A file's name may be long.
    QToolButton* closer = textButton(tr("Close the Table"), tr("Show the experiment by itself again."));
    auto* grid = new QGridLayout(this);
    grid->addWidget(headingLabel(tr("Results from elsewhere")), 0, 0, 1, 3);
    grid->addWidget(m_words, 1, 0, 1, 3);
    grid->addWidget(m_columns, 2, 0);
    grid->addWidget(closer, 2, 1);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(3, 1);
    hide();

    connect(m_columns, &QToolButton::clicked, this, &OutsidePanel::columnsWanted);
    connect(closer, &QToolButton::clicked, this, &OutsidePanel::closeWanted);
}

void OutsidePanel::setTable(const OutsideTable* table, bool hasSource) {
    setVisible(table != nullptr);
    m_columns->setEnabled(hasSource);
    if (table != nullptr) {
        m_words->setText(tableInWords(*table, !table->standsFor.isEmpty()));
    }
}

} // namespace lifebench::lab
