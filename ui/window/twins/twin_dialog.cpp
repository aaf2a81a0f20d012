#include "ui/window/twins/twin_dialog.h"

#include "ui/document/session.h"
#include "ui/document/twin_keeper.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace lifebench {

void askForTwin(Session& session, QWidget* parent) {
    auto* dialog = new TwinDialog(session.document().preset(), parent);
    QObject::connect(dialog, &TwinDialog::chosen, &session, [&session, parent](const Difference& difference) {
        attempt(parent, TwinDialog::tr("The twin was not made."), [&] { session.twins().start(difference); });
    });
    dialog->open();
}

TwinDialog::TwinDialog(Preset preset, QWidget* parent)
    : QDialog(parent), m_preset(std::move(preset)), m_what(new QComboBox), m_cell(new QComboBox),
      m_choice(new QComboBox), m_text(new QLineEdit), m_note(new QLabel), m_problem(problemLabel(this)),
      m_cellLabel(new QLabel(tr("Cell"))), m_valueLabel(new QLabel(tr("In the twin"))) {
    setWindowTitle(tr("Twin"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_what->addItem(tr("A nudge to one individual"), Event::nudgeAction.toString());
    m_what->addItem(tr("Seed"), "seed");
    int leading = 1;
    for (const ParameterSpec& spec : m_preset.model->info().parameters) {
        const bool isUsual = spec.glides || spec.key == u"selection";
        const bool isWritten = *spec.group.source != '\0' && !spec.isTable();
        if ((isUsual || isWritten) && spec.movesWorld && spec.isUsed(m_preset.parameters)) {
            m_what->insertItem(isUsual ? leading++ : m_what->count(), labelWithUnit(spec.label, spec.unit), spec.key);
        }
    }
    m_what->setObjectName("what");
    m_cell->setObjectName("cell");
    m_choice->setObjectName("choice");
    m_text->setObjectName("value");
    describe(m_what, tr("What is changed"), tr("The one thing in which the copy differs from the world."));
    describe(m_cell, m_cellLabel->text(), tr("The cell of the table that differs."));
    for (QWidget* field : std::initializer_list<QWidget*>{m_choice, m_text}) {
        describe(field, m_valueLabel->text(), tr("The value that the twin has."));
    }
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* grid = new QGridLayout(this);
    grid->addWidget(new QLabel(tr("What is changed")), 0, 0);
    grid->addWidget(m_what, 0, 1);
    grid->addWidget(m_cellLabel, 1, 0);
    grid->addWidget(m_cell, 1, 1);
    grid->addWidget(m_valueLabel, 2, 0);
    grid->addWidget(m_choice, 2, 1);
    grid->addWidget(m_text, 2, 1);
    grid->addWidget(m_note, 3, 0, 1, 2);
    grid->addWidget(m_problem, 4, 0, 1, 2);
    grid->addWidget(buttons, 5, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(3, 1);
    resize(30 * fontInfo().pixelSize() + 60, 14 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::accepted, this, &TwinDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &TwinDialog::reject);
    connect(m_what, &QComboBox::currentIndexChanged, this, &TwinDialog::offerCells);
    connect(m_cell, &QComboBox::currentIndexChanged, this, &TwinDialog::offerValues);
    offerCells();
}

const ParameterSpec* TwinDialog::chosenSpec() const {
    const ParameterTable& table = m_preset.model->info().parameters;
    const QString key = m_what->currentData().toString();
    return table.contains(key) ? &table.at(key) : nullptr;
}

QString TwinDialog::address() const {
    const QString key = m_what->currentData().toString();
    const QPoint cell = m_cell->currentData().toPoint();
    return m_cell->count() > 0 ? cellKey(key, cell.y(), cell.x()) : key;
}

Value TwinDialog::presentValue() const {
    const ParameterSpec* spec = chosenSpec();
    if (spec == nullptr) {
        return static_cast<double>(m_preset.seed);
    }
    const Value value = m_preset.model->effectiveValue(m_preset.parameters, spec->key);
    const QPoint cell = m_cell->currentData().toPoint();
    return m_cell->count() > 0 ? Value(double{std::get<Table>(value).at(cell.y(), cell.x())}) : value;
}

void TwinDialog::offerCells() {
    const QSignalBlocker quiet(m_cell);
    m_cell->clear();
    if (const ParameterSpec* spec = chosenSpec(); spec != nullptr && spec->isTable()) {
        const Value value = m_preset.model->effectiveValue(m_preset.parameters, spec->key);
        const auto* table = std::get_if<Table>(&value);
        const CellNamer nameCell = cellNamerOf(m_preset);
        for (int row = 0; table != nullptr && row < table->rows(); ++row) {
            for (int column = 0; column < table->columns(); ++column) {
                const Setting cell(m_preset.model->info().parameters, cellKey(spec->key, row, column));
                m_cell->addItem(cell.name(nameCell), QPoint(column, row));
            }
        }
    }
    m_cell->setVisible(m_cell->count() > 0);
    m_cellLabel->setVisible(m_cell->count() > 0);
    offerValues();
}

void TwinDialog::offerValues() {
    const ParameterSpec* spec = chosenSpec();
    const bool isNudge = m_what->currentIndex() == 0;
    const QString present = valueToText(presentValue());
    m_choice->clear();
    if (spec != nullptr && spec->type == ValueType::Boolean) {
        m_choice->addItem(present == u"true" ? tr("Off") : tr("On"), present == u"true" ? "false" : "true");
    } else if (spec != nullptr && spec->type == ValueType::Choice) {
        for (const Choice& choice : spec->choices) {
            if (choice.key != present) {
                m_choice->addItem(choice.label.text(), choice.key);
            }
        }
    }
    m_text->setText(spec != nullptr ? present : QString::number((m_preset.seed + 1) % maxSeed));
    m_valueLabel->setVisible(!isNudge);
    m_choice->setVisible(m_choice->count() > 0);
    m_text->setVisible(!isNudge && m_choice->count() == 0);
    m_problem->hide();
    if (isNudge) {
        m_note->setText(tr("A copy of the world runs beside it, with the least change to one individual. If their "
                           "divergence rises in a straight line, the world is chaotic."));
        return;
    }
    const Setting setting(m_preset.model->info().parameters, address());
    QString note =
        tr("The original has %1.").arg(spec != nullptr ? setting.text(valueToJson(presentValue())) : present);
    if (spec == nullptr || spec->effect == Effect::Restart) {
        note +=
            u' ' + tr("This cannot change during a run, so both begin at step 0. Undo brings the present run back.");
    }
    m_note->setText(note);
}

Difference TwinDialog::difference() const {
    if (m_what->currentIndex() == 0) {
        return {};
    }
    const QString value = m_choice->count() > 0 ? m_choice->currentData().toString() : m_text->text();
    Difference typed = Difference::fromText(*m_preset.model, address() + u'=' + value);
    if (typed.appliedTo(m_preset) == m_preset) {
        throw InputError(tr("The original has this value too"));
    }
    return typed;
}

void TwinDialog::accept() {
    try {
        Q_EMIT chosen(difference());
        QDialog::accept();
    } catch (const InputError& error) {
        m_problem->setText(asSentence(error.message()));
        m_problem->show();
    }
}

} // namespace lifebench
