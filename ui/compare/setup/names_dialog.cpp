#include "ui/compare/setup/names_dialog.h"

#include "core/lab/experiment/arm_names.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace lifebench::lab {

LevelNames namesIn(const Experiment& experiment) {
    LevelNames names;
    for (const Factor& factor : experiment.factors) {
        for (const Level& level : factor.levels) {
            names.insert({factor.key, level.label}, level.name);
        }
    }
    return names;
}

Experiment withNames(Experiment experiment, const LevelNames& names) {
    for (Factor& factor : experiment.factors) {
        for (Level& level : factor.levels) {
            level.name = names.value({factor.key, level.label});
        }
    }
    return experiment;
}

NamesDialog::NamesDialog(const Experiment& experiment, QWidget* parent)
    : QDialog(parent), m_problem(problemLabel(this)) {
    setWindowTitle(tr("Names of the Arms"));
    const Experiment unnamed = withNames(experiment, {});
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setVerticalSpacing(3);
    const auto plain = [](QLabel* label) {
        label->setTextFormat(Qt::PlainText);
        return label;
    };
    for (std::size_t factor = 0; factor < experiment.factors.size(); ++factor) {
        form->addRow(plain(headingLabel(factorTitle(experiment, factor))));
        for (std::size_t index = 0; const Level& level : experiment.factors[factor].levels) {
            auto* editor = new QLineEdit(level.name);
            editor->setPlaceholderText(levelName(unnamed, factor, index++));
            describe(editor, editor->placeholderText(), tr("Leave it empty for the usual name."));
            form->addRow(plain(new QLabel(excerpt(level.label.simplified()))), editor);
            m_fields << Field{{experiment.factors[factor].key, level.label}, editor};
        }
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* hint =
        new QLabel(tr("These names appear in figures, tables and the verdict. CSV files keep the labels on the left."));
    hint->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{hint, scroller, m_problem, buttons}) {
        column->addWidget(widget);
    }
    const int line = fontMetrics().height();
    resize(28 * line, std::min(page->sizeHint().height() + 7 * line, 34 * line));
    connect(buttons, &QDialogButtonBox::accepted, this, &NamesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

LevelNames NamesDialog::names() const {
    LevelNames names;
    for (const Field& field : m_fields) {
        names.insert(field.level, field.editor->text().trimmed());
    }
    return names;
}

void NamesDialog::accept() {
    QSet<std::pair<QString, QString>> taken;
    for (const Field& field : std::as_const(m_fields)) {
        const QString typed = field.editor->text().trimmed();
        const std::pair name(field.level.first, typed.isEmpty() ? field.editor->placeholderText() : typed);
        if (taken.contains(name)) {
            m_problem->setText(tr("\"%1\" comes twice, so the two could not be told apart.").arg(excerpt(name.second)));
            m_problem->show();
            field.editor->setFocus();
            return;
        }
        taken << name;
    }
    QDialog::accept();
}

} // namespace lifebench::lab
