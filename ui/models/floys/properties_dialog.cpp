#include "ui/models/floys/properties_dialog.h"

#include "core/lab/experiment/experiment.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace lifebench::floys {
namespace {

struct Property {
    QString key;
    QString label;
    NumberList choices;
};

NumberList operator+(NumberList first, const NumberList& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<Property> properties() {
    using lab::numberRange;
    return {
        {"count", PropertiesDialog::tr("Number of Floys:"), numberRange(5, 100, 5)},
        {"acceleration", PropertiesDialog::tr("Acceleration:"), NumberList{0.05} + numberRange(0.1, 1, 0.1)},
        {"center_attraction", PropertiesDialog::tr("Attraction to Center:"), numberRange(0.02, 0.2, 0.02)},
        {"collision_distance", PropertiesDialog::tr("Collision Distance: (px²)"), {25, 50, 100, 200, 400}},
        {"max_speed", PropertiesDialog::tr("Max. Speed:"), numberRange(1, 10, 1)},
        {"bounce_speed", PropertiesDialog::tr("Bounce Speed:"), {0.1, 0.2, 0.4, 0.8, 1.6}},
        {"delay", PropertiesDialog::tr("Delay: (ms)"), numberRange(2, 10, 1) + numberRange(20, 200, 10)},
        {"initial_speed", PropertiesDialog::tr("Initial Speed:"), numberRange(1, 10, 1)},
        {"free_will", PropertiesDialog::tr("Free Will Factor:"), numberRange(0.01, 0.09, 0.02)},
        {"neighbors", PropertiesDialog::tr("Neighbors:"), numberRange(1, 10, 1)},
    };
}

} // namespace

QStringList propertyKeys() {
    QStringList keys;
    for (const Property& property : properties()) {
        keys << property.key;
    }
    return keys;
}

PropertiesDialog::PropertiesDialog(const Document& document, QWidget* parent) : QDialog(parent), m_document(document) {
    setWindowTitle(tr("Floy Control"));
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    auto* heading = new QLabel("<b>" + tr("Floy Properties") + "</b>");
    heading->setAlignment(Qt::AlignCenter);
    form->addRow(heading);
    for (const Property& property : properties()) {
        const Row row{&document.model().info().parameters.at(property.key), new ChoiceBox, problemLabel(this)};
        row.box->setObjectName(property.key);
        row.box->setEditable(true);
        row.box->setInsertPolicy(QComboBox::NoInsert);
        row.box->setCompleter(nullptr); // It would turn a typed 1 into 10.
        row.box->setEnabled(row.spec->isUsed(document.parameters()));
        for (const double choice : property.choices) {
            row.box->addItem(displayNumber(choice, locale()));
        }
        describe(row.box, row.spec->label.text(), row.spec->help.text());
        form->addRow(property.label, row.box);
        form->addRow(row.problem);
        m_rows << row;
        connect(row.box->lineEdit(), &QLineEdit::editingFinished, this, [this, row] { read(row); });
    }
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& text, const QString& help, const std::function<void()>& work) {
        QPushButton* button = pushButton(text, help, this, work);
        buttons->addWidget(button);
        return button;
    };
    add(tr("Cancel"), tr("Go on as before."), [this] { reject(); });
    QPushButton* ok = add(tr("OK"), tr("Start a fresh flock with these values."), [this] { accept(); });
    add(tr("Reset"), tr("Show the running values again."), [this] { showValues(m_document.parameters()); });
    add(tr("Defaults"), tr("Show Dolan's defaults."),
        [this] { showValues(m_document.model().info().parameters.defaults()); });
    form->addRow(buttons);
    ok->setDefault(true);
    showValues(document.parameters());
}

void PropertiesDialog::showValues(const Parameters& parameters) {
    m_shown = parameters;
    for (const Row& row : std::as_const(m_rows)) {
        const QString text = displayNumber(parameters.real(row.spec->key), locale());
        row.box->setCurrentIndex(row.box->findText(text));
        row.box->setEditText(text);
        row.problem->hide();
    }
}

std::optional<double> PropertiesDialog::read(const Row& row) {
    row.problem->hide();
    // A value that was left alone keeps all its digits.
    if (row.box->currentText() == displayNumber(m_shown.real(row.spec->key), locale())) {
        return m_shown.real(row.spec->key);
    }
    try {
        return typedNumber(row.box->currentText(), *row.spec, row.spec->label.text());
    } catch (const InputError& error) {
        row.problem->setText(asSentence(error.message()));
        row.problem->show();
        return std::nullopt;
    }
}

void PropertiesDialog::accept() {
    Changes changes;
    for (const Row& row : std::as_const(m_rows)) {
        const std::optional<double> value = read(row);
        if (!value) {
            row.box->setFocus();
            return;
        }
        changes.push_back({row.spec->key, *value});
    }
    m_changes = changes;
    QDialog::accept();
}

} // namespace lifebench::floys
