#include "ui/models/particles/matrix/matrix_panel.h"

#include "core/formats/open.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/rule_tables.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "ui/models/particles/matrix/force_plot.h"
#include "ui/models/particles/matrix/generator_menu.h"
#include "ui/models/particles/matrix/matrix_clipboard.h"
#include "ui/models/particles/matrix/species_edits.h"
#include "ui/models/particles/matrix/species_look.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dice.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::particles {

MatrixPanel::MatrixPanel(Document& document, const GlideWatch& glide)
    : m_model(document, &glide), m_view(new MatrixView(m_model)), m_caption(new QLabel),
      m_plot(new ForcePlot(document, glide)) {
    m_caption->setObjectName("caption");
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* fold = new Fold(tr("Tools"), tr("Radii, classic tables, changes to the whole table, and files."));
    QWidget* tabs = createTabs();
    QWidget* generate = createGeneratorButton(document);
    QWidget* tableMenu = createTableMenu();
    QWidget* tools = createTools();
    for (QWidget* part : {tabs, generate, tableMenu, tools}) {
        fold->add(part);
    }
    // With the tabs gone, nothing would say that the grid shows radii.
    connect(fold, &Fold::toggled, tabs, [tabs] { static_cast<QTabBar*>(tabs)->setCurrentIndex(0); });
    QToolButton* randomizer = textButton(tr("Randomize"), tr("Draw every cell afresh"));
    connect(randomizer, &QToolButton::clicked, this, &MatrixPanel::randomize);
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    row->addWidget(randomizer);
    row->addWidget(generate);
    row->addWidget(tableMenu);
    row->addStretch();
    row->addWidget(fold);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 4, 2);
    column->setSpacing(3);
    column->addWidget(tabs);
    column->addWidget(m_view, 1);
    column->addLayout(row);
    column->addWidget(tools);
    column->addWidget(m_caption);
    column->addWidget(m_plot);

    for (QHeaderView* header : {m_view->horizontalHeader(), m_view->verticalHeader()}) {
        connect(header, &QWidget::customContextMenuRequested, this, [this, header](QPoint position) {
            editSpecies(header->logicalIndexAt(position), header->mapToGlobal(position));
        });
    }
    connect(m_view, &MatrixView::rejected, this, [this](const QString& message) {
        m_caption->setText(fontMetrics().elidedText(asSentence(message), Qt::ElideMiddle, m_caption->width()));
        pointOut(m_caption, message);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &MatrixPanel::refresh);
    connect(&m_model, &QAbstractItemModel::dataChanged, this, &MatrixPanel::refresh);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &MatrixPanel::refresh);
    refresh();
}

MatrixPanel::~MatrixPanel() {
    delete m_view; // Before the model that it refers to.
}

QWidget* MatrixPanel::createTabs() {
    auto* tabs = new QTabBar;
    tabs->setObjectName("tables");
    tabs->setAccessibleName(tr("Table shown"));
    tabs->setExpanding(false);
    tabs->setDrawBase(false);
    for (const char* key : {"rules", "radii", "inner_radii"}) {
        const ParameterSpec& spec = m_model.document().model().info().parameters.at(key);
        const int tab = tabs->addTab(spec.label.text());
        tabs->setTabData(tab, spec.key);
        tabs->setTabToolTip(tab, plainToolTip(spec.help.text()));
    }
    const auto offerInnerRadii = [this, tabs] {
        const Document& document = m_model.document();
        const bool used = document.model().info().parameters.at(keys::innerRadii).isUsed(document.parameters());
        if (!used && tabs->currentIndex() == 2) {
            tabs->setCurrentIndex(0);
        }
        tabs->setTabVisible(2, used);
    };
    offerInnerRadii();
    connect(&m_model.document(), &Document::changed, tabs, offerInnerRadii);
    connect(tabs, &QTabBar::currentChanged, this,
            [this, tabs](int tab) { m_model.setKey(tabs->tabData(tab).toString()); });
    return tabs;
}

QWidget* MatrixPanel::createTools() {
    auto* tools = new QHBoxLayout(new QWidget);
    tools->setContentsMargins({});
    tools->setSpacing(1);
    const auto add = [&](const QString& text, const QString& help, const std::function<void()>& work) {
        auto* action = new QAction(text, this);
        action->setToolTip(help);
        connect(action, &QAction::triggered, this, work);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        tools->addWidget(button);
        return action;
    };
    const auto addTransform = [&](const QString& text, const QString& help, Table (*transform)(const Table&)) {
        return add(text, help, [this, text, transform] { m_model.setTable(text, transform(m_model.table())); });
    };
    m_zero = add(tr("Zero"), {}, [this] {
        const Value cleared = m_model.showsRules() ? Value(Table(m_model.rowCount(), m_model.rowCount())) : Value();
        m_model.document().change(m_zero->text(), {{m_model.spec().key, cleared}});
    });
    addTransform(tr("Symmetric"), tr("Give each pair the mean of its two cells, so that nothing chases"), symmetric);
    addTransform(tr("Transpose"), tr("Swap rows and columns, so that the chaser becomes the chased"), transposed);
    m_negate = addTransform(tr("Negate"), tr("Turn attraction into repulsion, and back"), negated);
    return tools->parentWidget();
}

QWidget* MatrixPanel::createTableMenu() {
    auto* button = new QToolButton;
    button->setText(tr("Table"));
    describe(button, tr("Table"), tr("Copy, paste, load or save the table."));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    menu->addAction(tr("&Copy Selection"), this, &MatrixPanel::copy);
    menu->addAction(tr("Copy Table with &Names"), this, [this] { copyCells(m_model, {}); });
    menu->addAction(tr("&Paste"), this, &MatrixPanel::paste);
    menu->addAction(tr("&Load from File…"), this, &MatrixPanel::load);
    menu->addAction(tr("&Save as CSV…"), this, [this] {
        const QString path =
            askWhereToSave(this, tr("Save Table"), m_model.spec().key, {{tr("CSV table"), "csv", Content::RuleTable}})
                .path;
        if (!path.isEmpty()) {
            attempt(this, tr("The table was not saved."), [&] {
                writeFile(path, matrixToText({m_model.table(), {}}, u',').toUtf8());
            });
        }
    });
    menu->addAction(tr("L&arge Cells"), m_view, &MatrixView::setLargeCells)->setCheckable(true);
    button->setMenu(menu);
    m_view->addActions(menu->actions());
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    return button;
}

void MatrixPanel::copy() {
    copyCells(m_model, m_view->selectedBlock());
}

void MatrixPanel::paste() {
    attempt(this, tr("Nothing was pasted."), [this] {
        if (const std::optional<Opened> opened = pasteWorld(m_model.document())) {
            Q_EMIT worldPasted(*opened);
        } else {
            pasteCells(m_model, *m_view);
        }
    });
}

void MatrixPanel::load() {
    const QString path = askForFileToOpen(this, tr("Load Table"));
    if (!path.isEmpty()) {
        attempt(this, tr("The table was not loaded."), [&] {
            atPlace(path, [&] {
                replaceTable(m_model, readRuleTable(path), tr("Load %1").arg(m_model.spec().label.text()));
            });
            noteInput(path, path.endsWith(u".csv", Qt::CaseInsensitive) ? Content::RuleTable : Content::Other);
        });
    }
}

void MatrixPanel::randomize() {
    const Seed seed = dice().generate();
    m_model.setTable(tr("Randomize"), randomTable(m_model.document().parameters(), m_model.spec().key, seed));
}

void MatrixPanel::editSpecies(int species, QPoint globalPosition) {
    if (species < 0) {
        return;
    }
    Document& document = m_model.document();
    QMenu menu;
    menu.addAction(tr("&Rename…"), [&] {
        bool accepted = false;
        const QString name = QInputDialog::getText(this, tr("Rename Species"), tr("Name"), QLineEdit::Normal,
                                                   speciesName(document.preset(), species), &accepted);
        if (accepted) {
            renameSpecies(document, species, name);
        }
    });
    menu.addAction(tr("&Colour…"), [&] { askForSpeciesColor(document, species, this); });
    menu.exec(globalPosition);
}

void MatrixPanel::refresh() {
    const bool rules = m_model.showsRules();
    m_zero->setText(rules ? tr("Zero") : tr("Reset"));
    m_zero->setToolTip(rules ? tr("Set every cell to 0") : tr("Go back to one value for all pairs"));
    m_negate->setEnabled(rules);
    const QModelIndex cell = m_view->currentIndex();
    m_caption->setText(cell.isValid() ? m_model.inWords(cell.row(), cell.column())
                                      : tr("Each row is moved by each column. Drag a cell."));
    m_plot->setPair(
        {static_cast<std::uint32_t>(std::max(cell.row(), 0)), static_cast<std::uint32_t>(std::max(cell.column(), 0))});
}

} // namespace lifebench::particles
