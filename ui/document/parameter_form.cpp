#include "ui/document/parameter_form.h"

#include "core/parameters/foreign_name.h"
#include "core/support/error.h"
#include "core/text/formula.h"
#include "ui/document/look_menu.h"
#include "ui/document/seed_edits.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_slider.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace lifebench {
namespace {

constexpr QChar restartMark(u'↻');

/// Parted by semicolons, or by commas outside parentheses.
QStringList typedTexts(const QString& typed) {
    QStringList texts{QString()};
    int depth = 0;
    for (const QChar character : typed) {
        depth += static_cast<int>(character == u'(') - static_cast<int>(character == u')');
        if (character == u';' || (character == u',' && depth <= 0)) {
            texts << QString();
        } else {
            texts.back() += character;
        }
    }
    std::ranges::transform(texts, texts.begin(), [](const QString& text) { return text.trimmed(); });
    texts.removeAll(QString());
    return texts;
}

QString shownText(const Value& value) {
    if (const auto* texts = std::get_if<QStringList>(&value)) {
        return texts->join(", ");
    }
    return std::holds_alternative<std::monostate>(value) ? QString() : valueToText(value);
}

/// A text, or else a number or a list that is unset if nothing is typed.
Value typedValue(const QString& typed, const ParameterSpec& spec, const ParameterTable& table) {
    const QString text = typed.trimmed();
    if (spec.type == ValueType::Text) {
        return typed;
    }
    if (spec.type == ValueType::Color) {
        return text.toLower();
    }
    if (text.isEmpty()) {
        return {};
    }
    if (spec.type == ValueType::Integer || spec.type == ValueType::Real) {
        return typedNumber(text, spec, spec.label.text());
    }
    if (spec.type == ValueType::TextList && !text.startsWith(u'[')) {
        return typedTexts(text);
    }
    return changeFromText(table, spec.key + u'=' + (text.startsWith(u'[') ? text : u'[' + text + u']')).value;
}

} // namespace

ParameterForm::ParameterForm(Document& document, Subject subject)
    : m_document(document), m_subject(subject), m_grid(new QGridLayout), m_problem(problemLabel(this)) {
    m_problem->setTextFormat(Qt::PlainText);
    setAccessibleName(tr("Parameters"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_grid->setContentsMargins(8, 0, 8, 6);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    auto* page = new QWidget;
    page->setLayout(m_grid);
    addRows(document.model().info().parameters, false);
    if (subject == Subject::World) {
        addRows(document.model().info().view, true);
        addFixture(Page::All, new QLabel(tr("%1 A change restarts the run.").arg(restartMark)), nextLine(), 0, 2);
    }
    m_grid->setRowStretch(nextLine(), 1);
    setWidget(page);
    refresh();
    connect(&document, &Document::changed, this, &ParameterForm::refresh);
}

ParameterForm::ParameterForm(Document& document, const QStringList& onlyKeys) : ParameterForm(document) {
    m_onlyKeys = onlyKeys;
    setPage(Page::Main);
}

void ParameterForm::setVaried(const QStringList& keys, std::vector<Parameters> variants) {
    m_variedKeys = keys;
    m_variants = std::move(variants);
    refresh();
}

void ParameterForm::addRows(const ParameterTable& table, bool areViewSettings) {
    const auto leads = [this](const ParameterSpec& spec) { return spec.leads && m_subject == Subject::World; };
    for (const ParameterSpec& spec : table) {
        if (leads(spec)) {
            addRow(spec, areViewSettings);
        }
    }
    if (m_subject == Subject::World && !areViewSettings) {
        addSeed();
    } else if (areViewSettings && hasLooks(m_document)) {
        QToolButton* looks = textButton(tr("Ready Looks"), tr("Set the trails, the glow and the background at once."));
        looks->setPopupMode(QToolButton::InstantPopup);
        looks->setMenu(new QMenu(looks));
        looks->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        addReadyLooks(*looks->menu(), m_document);
        addFixture(Page::Look, looks, nextLine(), 0, 2);
    }
    QLabel* heading = nullptr;
    for (const ParameterSpec& spec : table) {
        if (spec.group.text().isEmpty() || leads(spec)) {
            continue;
        }
        if (!areViewSettings && (heading == nullptr || heading->text() != spec.group.text())) {
            heading = headingLabel(spec.group.text());
            m_grid->addWidget(heading, nextLine(), 0, 1, 2);
        }
        addRow(spec, areViewSettings);
        m_rows.back().heading = heading;
    }
}

void ParameterForm::addFixture(Page page, QWidget* widget, int line, int column, int span) {
    m_grid->addWidget(widget, line, column, 1, span);
    m_fixtures.emplace_back(widget, page);
}

void ParameterForm::addSeed() {
    auto* box =
        new NumberBox({.key = tr("Seed"), .label = {}, .help = {}, .type = ValueType::Integer, .maximum = maxSeed});
    box->setObjectName("seed");
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    describe(box, tr("Seed"),
             tr("Decides the start and the noise: the same seed gives the same run. A change restarts the run."));
    QToolButton* die = textButton(tr("New Seed"), tr("Restart with a random seed and the same rules"));
    die->setIcon(themedIcon("dice"));
    auto* field = new QWidget;
    auto* both = new QHBoxLayout(field);
    both->setContentsMargins({});
    both->setSpacing(4);
    both->addWidget(box, 1);
    both->addWidget(die);
    const int line = nextLine();
    addFixture(Page::All, new QLabel(tr("Seed") + u' ' + restartMark), line, 0);
    addFixture(Page::All, field, line, 1);

    const auto showSeed = [this, box] { box->setValue(static_cast<double>(m_document.preset().seed)); };
    showSeed();
    connect(&m_document, &Document::changed, box, showSeed);
    connect(box, &NumberBox::committed, this, [this](double seed) { setSeed(m_document, static_cast<Seed>(seed)); });
    connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
    connect(die, &QToolButton::clicked, this, [this] { takeNewSeed(m_document); });
}

void ParameterForm::setPage(Page page) {
    m_page = page;
    refresh();
    ensureVisible(0, 0);
}

bool ParameterForm::hasLook() const {
    return std::ranges::any_of(m_rows, &Row::isViewSetting);
}

void ParameterForm::addRow(const ParameterSpec& spec, bool isViewSetting) {
    QString title = labelWithUnit(spec.label, spec.unit);
    QString help = spec.help.text();
    if (spec.effect == Effect::Restart && m_subject == Subject::World) {
        title += u' ' + QString(restartMark);
        help += u' ' + tr("A change restarts the run.");
    }
    help += u'\n' + tr("%1: %2").arg(spec.key, spec.expectation());
    help += spec.unit.text().isEmpty() ? QString() : tr(", in %1").arg(spec.unit.text());
    Row& row = m_rows.emplace_back(Row{&spec, isViewSetting, new QLabel(title), nullptr, {}});
    createEditor(row);
    row.editor->setObjectName(spec.key);
    describe(row.editor, spec.label.text(), help);
    row.label->setToolTip(row.editor->toolTip());
    row.field = row.editor;
    if (m_subject == Subject::World && qobject_cast<NumberBox*>(row.editor) != nullptr) {
        addSlider(row);
    }
    row.line = nextLine();
    m_grid->addWidget(row.label, row.line, 0);
    m_grid->addWidget(row.field, row.line, 1);
}

/// Every second line of the grid is left empty, for a problem with the line above.
int ParameterForm::nextLine() const {
    return m_grid->rowCount() + 1;
}

void ParameterForm::addSlider(Row& row) {
    auto* slider = new NumberSlider(*row.spec);
    slider->setObjectName(row.spec->key + "Slider");
    describe(slider, row.spec->label.text(), row.spec->help.text());
    connect(slider, &NumberSlider::committed, this, [this, &row](double value, Gesture gesture) {
        commit(
            row, [value] { return value; }, gesture);
    });
    row.show = [slider, showInBox = row.show](const Value& value) {
        showInBox(value);
        slider->setNumber(std::get<double>(value));
    };
    row.field = new QWidget;
    auto* both = new QHBoxLayout(row.field);
    both->setContentsMargins({});
    both->setSpacing(4);
    both->addWidget(slider, 1);
    both->addWidget(row.editor);
}

void ParameterForm::createEditor(Row& row) {
    const ParameterSpec& spec = *row.spec;
    const bool isNumber = spec.type == ValueType::Integer || spec.type == ValueType::Real;
    if (isNumber && std::holds_alternative<double>(spec.defaultValue)) {
        auto* box = new NumberBox(spec);
        connect(box, &NumberBox::committed, this, [this, &row](double value, Gesture gesture) {
            commit(
                row, [value] { return value; }, gesture);
        });
        connect(box, &NumberBox::rejected, this, [this, &row](const QString& message) { showProblem(row, message); });
        row.editor = box;
        row.show = [box](const Value& value) { box->setValue(std::get<double>(value)); };
    } else if (spec.type == ValueType::Boolean) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this, &row](bool checked) {
            commit(
                row, [checked] { return checked; }, Gesture::None);
        });
        row.editor = box;
        row.show = [box](const Value& value) { box->setChecked(std::get<bool>(value)); };
    } else if (spec.type == ValueType::Choice) {
        auto* box = new ChoiceBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon); // A narrow dock cuts nothing off.
        for (const Choice& choice : spec.choices) {
            box->addItem(choice.label.text(), choice.key);
        }
        connect(box, &QComboBox::activated, this, [this, &row, box] {
            commit(
                row, [box] { return box->currentData().toString(); }, Gesture::None);
        });
        row.editor = box;
        row.show = [box](const Value& value) {
            box->setPlaceholderText(foreignNameIn(std::get<QString>(value)));
            box->setCurrentIndex(box->findData(std::get<QString>(value)));
        };
    } else {
        auto* line = new QLineEdit;
        // What says which problem is meant, such as its optimum, is never worked out.
        const bool isWords = std::holds_alternative<QString>(spec.defaultValue);
        const bool isFact = spec.effect == Effect::Restart && !spec.isWhole();
        line->setPlaceholderText(isWords ? QString() : (isFact ? tr("not set") : tr("automatic")));
        const auto read = [this, &spec, line] {
            return typedValue(line->text(), spec, m_document.model().info().parameters);
        };
        connect(line, &QLineEdit::editingFinished, this, [this, &row, read] { commit(row, read, Gesture::None); });
        if (!spec.choices.empty()) {
            offerChoices(*line, row);
        }
        row.editor = line;
        row.show = [line](const Value& value) {
            line->setText(shownText(value));
            line->setCursorPosition(0);
        };
    }
}

void ParameterForm::offerChoices(QLineEdit& line, const Row& row) {
    auto* menu = new QMenu(&line);
    for (const Choice& choice : row.spec->choices) {
        menu->addAction(tr("%1: %2").arg(choice.label.text(), choice.key), this, [this, &row, text = choice.key] {
            commit(
                row, [text] { return text; }, Gesture::None);
        });
    }
    if (row.spec->type == ValueType::Color) {
        menu->addAction(tr("Another Colour…"), this, [this, &row, &line] {
            if (const QColor color = QColorDialog::getColor(QColor(line.text()), this); color.isValid()) {
                commit(
                    row, [color] { return color.name(); }, Gesture::None);
            }
        });
    }
    QAction* opener = line.addAction(themedIcon("more"), QLineEdit::TrailingPosition);
    opener->setText(tr("Ready choices"));
    line.findChild<QToolButton*>()->setFocusPolicy(Qt::TabFocus);
    connect(opener, &QAction::triggered, menu,
            [menu, &line] { menu->popup(line.mapToGlobal(line.rect().bottomLeft())); });
}

void ParameterForm::commit(const Row& row, const std::function<Value()>& read, Gesture gesture) {
    const QString text = tr("Change %1").arg(row.spec->label.text());
    const std::optional<Change> waiting = std::exchange(m_waiting, {});
    try {
        const Change change{row.spec->key, read()};
        if (!row.isViewSetting && (row.spec->isList() || row.spec->type == ValueType::TextList)) {
            changeList(text, change, waiting);
        } else if (row.isViewSetting) {
            m_document.changeView(text, change, gesture);
        } else {
            m_document.change(text, {change}, gesture);
        }
        refresh();
    } catch (const InputError& error) {
        auto* line = qobject_cast<QLineEdit*>(row.editor);
        const auto* mistake = dynamic_cast<const FormulaError*>(&error);
        if (line != nullptr && mistake != nullptr) {
            // The text stays to be mended, while the document keeps the last good one.
            line->setSelection(static_cast<int>(mistake->position), 1);
        } else if (!m_waiting) {
            refresh();
        }
        showProblem(row, error.message());
    }
}

/// Two lists may have to change together, as objectives and their reference point do. So one that is refused stays in
/// its field, and is tried again with the next.
void ParameterForm::changeList(const QString& text, const Change& change, const std::optional<Change>& waiting) {
    const bool hasPartner = waiting && waiting->key != change.key;
    m_waiting = hasPartner ? *waiting : change;
    m_document.change(text, hasPartner ? Changes{*waiting, change} : Changes{change});
}

void ParameterForm::showProblem(const Row& row, const QString& message) {
    m_grid->removeWidget(m_problem);
    m_grid->addWidget(m_problem, row.line + 1, 0, 1, 2);
    m_problem->setText(asSentence(message));
    m_problem->show();
    QTimer::singleShot(0, this, [this] { ensureWidgetVisible(m_problem, 0, 4); }); // Once it has been laid out.
}

void ParameterForm::refresh() {
    m_problem->hide();
    m_waiting.reset();
    const Preset& preset = m_document.preset();
    for (const Row& row : m_rows) {
        row.show((row.isViewSetting ? preset.view : preset.parameters).value(row.spec->key));
    }
    showRows();
}

bool ParameterForm::isShown(const Row& row) const {
    const bool isOnPage =
        row.isViewSetting ? m_page == Page::Look : m_page == Page::All || (m_page == Page::Main && row.spec->leads);
    const auto uses = [&row](const Parameters& parameters) { return row.spec->isUsed(parameters); };
    return (m_onlyKeys ? m_onlyKeys->contains(row.spec->key) : isOnPage) && !m_variedKeys.contains(row.spec->key) &&
           (m_variants.empty() ? uses(m_document.parameters()) : std::ranges::any_of(m_variants, uses));
}

void ParameterForm::showRows() {
    // Among all the settings, one long label would leave every slider a stub.
    const bool wraps = m_subject == Subject::World && m_page == Page::All;
    const int widestLabel = 10 * fontInfo().pixelSize();
    QHash<QLabel*, bool> headings;
    for (const Row& row : m_rows) {
        const bool shown = isShown(row);
        const bool isLong = wraps && row.label->fontMetrics().horizontalAdvance(row.label->text()) > widestLabel;
        row.label->setWordWrap(isLong);
        row.label->setMaximumWidth(isLong ? widestLabel : QWIDGETSIZE_MAX);
        row.label->setVisible(shown);
        row.field->setVisible(shown);
        headings[row.heading] |= shown && m_page == Page::All;
    }
    headings.remove(nullptr);
    for (const auto& [heading, hasRows] : headings.asKeyValueRange()) {
        heading->setVisible(hasRows);
    }
    for (const auto& [widget, page] : std::as_const(m_fixtures)) {
        widget->setVisible(page == m_page);
    }
}

} // namespace lifebench
