#include "ui/models/particles/rule_commands.h"

#include "core/formats/own/built_ins.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/rule_tables.h"
#include "ui/document/session.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dice.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace lifebench::particles {

RuleCommands::RuleCommands(Session& session, QWidget* parent) : QObject(parent), m_session(session) {
    add(tr("New Seed and Rules"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
        tr("Restart with a random seed and the rules that it gives"), &RuleCommands::startAnew);
    add(tr("Randomize Rules"), Qt::Key_X, tr("Draw every cell afresh"), &RuleCommands::randomize);
    add(tr("Glide to Random Rules"), Qt::Key_G, tr("Change to a random table bit by bit"),
        &RuleCommands::glideToRandom);
    add(tr("Glide To…"), Qt::SHIFT | Qt::Key_G, tr("Choose a table, and the steps that it takes to get there"),
        &RuleCommands::askForGlide);
    actions().front()->setPriority(QAction::LowPriority);
    actions().back()->setPriority(QAction::LowPriority);
}

void RuleCommands::add(const QString& text, const QKeySequence& key, const QString& help,
                       void (RuleCommands::*command)()) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    action->setToolTip(tr("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, command);
}

void RuleCommands::randomize() {
    Document& document = m_session.document();
    document.change(tr("Randomize Rules"),
                    {{keys::rules, randomTable(document.parameters(), "rules", dice().generate())}});
}

void RuleCommands::startAnew() {
    Preset next = m_session.document().preset();
    next.seed = dice().bounded(10'000'000U);
    next.change({{keys::rules, randomTable(next.parameters, "rules", next.seed)}});
    m_session.document().edit(tr("New Seed and Rules"), next);
}

void RuleCommands::glideToRandom() {
    m_session.glide(m_glideSteps, [this] { randomize(); });
}

void RuleCommands::askForGlide() {
    Document& document = m_session.document();
    const Table& present = document.parameters().table(keys::rules);
    std::vector<Table> goals{randomTable(document.parameters(), "rules", dice().generate()), negated(present),
                             transposed(present), Table(present.rows(), present.rows())};
    QDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(tr("Glide"));
    auto* goal = new ChoiceBox;
    goal->setObjectName("goal");
    goal->addItems({tr("Random rules"), tr("These rules, negated"), tr("These rules, transposed"), tr("Zeros")});
    for (const QString& name : builtInNames()) {
        const Preset other = builtInPreset(name);
        if (other.model == &document.model() && other.parameters.table(keys::rules).rows() == present.rows()) {
            goal->addItem(tr("The rules of %1").arg(shownText(other.name)));
            goals.push_back(other.parameters.table(keys::rules));
        }
    }
    goal->addItem(tr("The rules in a file…"));
    describe(goal, tr("To"), tr("The table at the end. It must have as many species as this one."));
    auto* steps = new QSpinBox;
    steps->setObjectName("steps");
    steps->setRange(1, 10'000'000);
    steps->setValue(static_cast<int>(m_glideSteps));
    describe(steps, tr("Steps"), tr("How long the glide takes."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("To"), goal);
    form->addRow(tr("Steps"), steps);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    m_glideSteps = steps->value();
    attempt(dialog.parentWidget(), tr("The glide was not begun."), [&] {
        if (goal->currentIndex() == std::ssize(goals)) {
            const QString path = askForFileToOpen(dialog.parentWidget(), tr("Glide"));
            if (path.isEmpty()) {
                return;
            }
            const Opened opened = openInput(path);
            if (opened.preset.model != &document.model() ||
                opened.preset.parameters.table(keys::rules).rows() != present.rows()) {
                throw InputError(tr("%1: it has no rules for %2 species").arg(path).arg(present.rows()));
            }
            goals.push_back(opened.preset.parameters.table(keys::rules));
        }
        const Table& rules = goals[static_cast<std::size_t>(goal->currentIndex())];
        m_session.glide(m_glideSteps, [&] { document.change(tr("Glide"), {{keys::rules, rules}}); });
    });
}

} // namespace lifebench::particles
