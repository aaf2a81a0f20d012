#include "ui/window/lessons/lesson_editor.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/labels.h"
#include "core/run/lesson_run.h"
#include "core/support/files.h"
#include "ui/document/lesson_guide.h"
#include "ui/document/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"
#include "ui/widgets/tasks/task_bar.h"
#include "ui/window/lessons/step_form.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace lifebench {

void LessonEditor::showFor(LessonGuide& guide, QWidget* parent) {
    // It belongs to the main window, so that it outlasts a presentation.
    while (parent->parentWidget() != nullptr) {
        parent = parent->parentWidget();
    }
    const QList<LessonEditor*> open = parent->findChildren<LessonEditor*>();
    const auto own = std::ranges::find_if(
        open, [&](const LessonEditor* each) { return &each->m_guide == &guide && each->isVisible(); });
    LessonEditor* editor = own != open.end() ? *own : new LessonEditor(guide, parent);
    editor->show();
    editor->raise();
    editor->activateWindow();
}

LessonEditor::LessonEditor(LessonGuide& guide, QWidget* parent)
    : QDialog(parent), m_guide(guide), m_start(guide.session().document().preset()), m_name(new QLineEdit),
      m_list(new QListWidget), m_form(new StepForm(guide.session().document())), m_problem(problemLabel(this)),
      m_report(new QLabel), m_checking(new TaskBar) {
    setWindowTitle(tr("Write a Lesson"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_start = m_start.lesson ? atLessonStart(m_start) : relabelled(m_start);
    m_steps = m_start.lesson ? m_start.lesson->steps : std::vector<LessonStep>(1);
    m_name->setObjectName("lessonName");
    m_name->setText(shownText(m_start.name));
    describe(m_name, tr("Name"), tr("What the lesson is called."));
    m_report->setObjectName("lessonReport");
    m_report->setTextFormat(Qt::PlainText);
    m_report->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    for (QPushButton* button :
         {pushButton(tr("Check"), tr("Take all the steps, with this seed and two others."), this, [this] { check(); }),
          pushButton(tr("Save…"), tr("Write the lesson to a file, to hand out."), this, [this] { save(); }),
          pushButton(tr("Open It"), tr("Open the lesson in the window, at its first step."), this,
                     [this] { accept(); })}) {
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    }
    for (QAbstractButton* button : buttons->buttons()) {
        static_cast<QPushButton*>(button)->setAutoDefault(false);
    }
    auto* top = new QHBoxLayout;
    top->addWidget(new QLabel(tr("Name")));
    top->addWidget(m_name, 1);
    auto* middle = new QHBoxLayout;
    middle->addLayout(createStepList(), 1);
    middle->addWidget(m_form, 3);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_checking, 1);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addLayout(middle, 1);
    column->addWidget(m_problem);
    column->addWidget(m_report);
    column->addLayout(bottom);
    resize(880, 480);

    connect(&guide, &QObject::destroyed, this, [this] { delete this; });
    connect(buttons, &QDialogButtonBox::rejected, this, &LessonEditor::reject);
    connect(m_name, &QLineEdit::textEdited, this, [this] { m_isModified = true; });
    connect(m_form, &StepForm::edited, this, [this] {
        m_isModified = true;
        m_checking->cancel();
        m_report->clear();
        m_problem->hide();
    });
    connect(m_checking, &TaskBar::failed, this, &LessonEditor::showFault);
    connect(m_checking, &TaskBar::succeeded, this, [this] {
        const bool expects =
            std::ranges::any_of(m_steps, [](const LessonStep& step) { return !step.expect.isEmpty(); });
        m_report->setText(!m_failures->isEmpty() ? m_failures->mid(0, 4).join(u'\n')
                          : expects              ? tr("Every expectation held, with this seed and with two others.")
                                                 : tr("No step has an expectation, so nothing was checked."));
    });
    showStep(guide.index());
}

QLayout* LessonEditor::createStepList() {
    m_list->setObjectName("lessonSteps");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    describe(m_list, tr("Steps of the lesson"), tr("The steps of the lesson, in their order."));
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const QString& help, const std::function<std::size_t()>& change) {
        QToolButton* button = textButton(text, help);
        connect(button, &QToolButton::clicked, this, [this, change] { rearrange(change); });
        row->addWidget(button);
    };
    const auto swapWith = [this](std::size_t other) {
        if (other >= m_steps.size()) {
            return m_shown;
        }
        std::swap(m_steps[m_shown], m_steps[other]);
        return other;
    };
    add(tr("Add"), tr("Add a step after this one."), [this] {
        if (m_steps.size() == mostLessonSteps) {
            return m_shown;
        }
        m_steps.emplace(m_steps.begin() + static_cast<std::ptrdiff_t>(m_shown) + 1);
        return m_shown + 1;
    });
    add(tr("Remove"), tr("Remove this step."), [this] {
        m_steps.erase(m_steps.begin() + static_cast<std::ptrdiff_t>(m_shown));
        m_steps.resize(std::max<std::size_t>(m_steps.size(), 1));
        return std::min(m_shown, m_steps.size() - 1);
    });
    add(tr("Move Up"), tr("Move this step up."), [this, swapWith] { return swapWith(m_shown - 1); });
    add(tr("Move Down"), tr("Move this step down."), [this, swapWith] { return swapWith(m_shown + 1); });
    connect(
        m_list, &QListWidget::currentRowChanged, this,
        [this](int wanted) {
            if (storeStep()) {
                showStep(std::min(static_cast<std::size_t>(wanted), m_steps.size() - 1));
            } else {
                const QSignalBlocker quiet(m_list);
                m_list->setCurrentRow(static_cast<int>(m_shown));
            }
        },
        Qt::QueuedConnection); // The list is filled anew, which must not be from within its own event.
    auto* column = new QVBoxLayout;
    column->addWidget(m_list);
    column->addLayout(row);
    return column;
}

void LessonEditor::showFault(const QString& message) {
    m_problem->setText(asSentence(message));
    m_problem->show();
}

bool LessonEditor::storeStep() {
    if (QWidget* field = focusWidget(); field != nullptr && m_form->isAncestorOf(field)) {
        field->clearFocus(); // This commits a number that is still being typed.
    }
    try {
        m_steps[m_shown] = m_form->step();
        return true;
    } catch (const InputError& error) {
        showFault(error.message());
        return false;
    }
}

void LessonEditor::rearrange(const std::function<std::size_t()>& change) {
    if (storeStep()) {
        m_isModified = true;
        m_checking->cancel();
        m_report->clear();
        showStep(change());
    }
}

void LessonEditor::showStep(std::size_t index) {
    m_shown = index;
    Preset before = m_start;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (std::size_t place = 0; const LessonStep& step : m_steps) {
        m_list->addItem(QString::number(++place) + ". " + shownText(step.caption).simplified().left(80));
        if (place <= index) { // An edit that does not fit is pointed out when the lesson is used.
            errorOf([&] { before = StepPlan({.caption = {}, .set = step.set}, before).settings; });
        }
    }
    m_list->setCurrentRow(static_cast<int>(index));
    m_form->setStep(m_steps[index], before);
    m_problem->hide();
}

std::optional<Preset> LessonEditor::written() {
    if (!storeStep()) {
        return std::nullopt;
    }
    Preset settings = m_start;
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        if (const QString fault = errorOf([&] { settings = checkStep(m_steps[index], settings); }); !fault.isEmpty()) {
            showStep(index);
            showFault(fault);
            return std::nullopt;
        }
    }
    showStep(m_shown);
    Preset preset = m_start;
    preset.name = m_name->text() == shownText(preset.name) ? preset.name : m_name->text();
    preset.lesson = SharedLesson({preset.parameters, m_steps});
    return preset;
}

void LessonEditor::check() {
    const std::optional<Preset> preset = written();
    if (!preset) {
        return;
    }
    m_report->clear();
    m_failures = std::make_shared<QStringList>();
    m_checking->start([start = *preset, failures = m_failures](Job& job) mutable {
        constexpr std::size_t seeds = 3;
        const std::vector<LessonStep>& steps = start.lesson->steps;
        for (std::size_t taken = 0; taken < seeds * steps.size(); start.seed = (start.seed + 1) % maxSeed) {
            LessonRun run(start);
            for (std::size_t index = 0; index < steps.size(); ++index, ++taken) {
                const std::optional<StepOutcome> outcome = run.take(steps[index], job.interrupt(), [&](double share) {
                    job.report(static_cast<double>(taken) + share, static_cast<double>(seeds * steps.size()));
                });
                if (!outcome) {
                    return false;
                }
                if (!outcome->held) {
                    *failures << tr("Step %1 did not hold with the seed %2: %3")
                                     .arg(QString::number(index + 1), QString::number(start.seed), outcome->text());
                }
            }
        }
        return true;
    });
}

void LessonEditor::save() {
    const std::optional<Preset> preset = written();
    const QString path = preset ? askWhereToSave(this, tr("Save Lesson"), preset->name,
                                                 {{tr("Lifebench lesson"), "json", Content::Preset}})
                                      .path
                                : QString();
    if (preset && !path.isEmpty()) {
        writeInBackground(
            this, tr("The lesson was not saved."), [path, bytes = presetFile(*preset)] { writeFile(path, bytes); },
            [this, path, steps = m_steps] {
                m_isModified = !storeStep() || m_steps != steps;
                m_report->setText(tr("Saved %1").arg(path));
            });
    }
}

void LessonEditor::accept() {
    if (const std::optional<Preset> preset = written()) {
        Session& session = m_guide.session();
        session.openRun().open(*preset);
        if (m_isModified) {
            session.document().setSaved(std::nullopt);
        }
        QDialog::accept();
    }
}

void LessonEditor::reject() {
    if (m_checking->isBusy()) {
        m_checking->cancel();
    } else if (!m_isModified ||
               QMessageBox::question(this, windowTitle(), tr("Drop the changes to this lesson?"),
                                     QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard) {
        QDialog::reject();
    }
}

} // namespace lifebench
