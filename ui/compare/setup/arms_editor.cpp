#include "ui/compare/setup/arms_editor.h"

#include "ui/compare/setup/value_editors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::lab {

ArmsEditor::ArmsEditor(Preset preset, const Factor& initial) : m_preset(std::move(preset)), m_arms(initial.levels) {
    if (m_arms.empty()) {
        m_arms.resize(1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    rebuild();
}

Factor ArmsEditor::factor() const {
    Factor factor{{}, m_arms};
    QHash<QString, int> uses;
    for (Level& arm : factor.levels) {
        QStringList values;
        for (const Change& change : arm.changes) {
            values << valueToText(change.value);
        }
        if (arm.label.trimmed().isEmpty()) {
            arm.label = values.isEmpty() ? QStringLiteral("base") : values.join(u' ');
            // A fresh copy of an arm needs a name until it is changed.
            const int times = ++uses[arm.label];
            arm.label += times > 1 ? QStringLiteral(" (%1)").arg(times) : QString();
        }
    }
    return factor;
}

void ArmsEditor::rebuild() {
    if (m_page != nullptr) {
        m_page->hide();
        m_page->setEnabled(false);
        m_page->deleteLater(); // One of its controls may have asked for this.
    }
    m_page = new QWidget;
    auto* column = new QVBoxLayout(m_page);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (std::size_t arm = 0; arm < m_arms.size(); ++arm) {
        addArm(*column, arm);
    }
    QToolButton* add = textButton(tr("+ Arm"), tr("Add an arm, as a copy of the last."));
    column->addWidget(add);
    connect(add, &QToolButton::clicked, this, [this] {
        m_arms.push_back({{}, m_arms.back().changes});
        rebuild();
    });
    layout()->addWidget(m_page);
    Q_EMIT changed();
}

void ArmsEditor::addArm(QVBoxLayout& column, std::size_t arm) {
    auto* name = new QLineEdit(m_arms[arm].label);
    name->setObjectName("arm");
    name->setPlaceholderText(tr("Name of arm %1").arg(arm + 1));
    describe(name, tr("Name of the arm"), tr("If it is empty, the arm is named after its settings."));
    QToolButton* add = textButton(tr("+ Setting"), tr("Let this arm set one more parameter."));
    QToolButton* remove = removeButton(tr("Remove this arm."));
    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(add);
    row->addWidget(remove);
    column.addLayout(row);
    for (std::size_t setting = 0; setting < m_arms[arm].changes.size(); ++setting) {
        column.addWidget(createSetting(arm, setting));
    }
    column.addSpacing(6);

    connect(name, &QLineEdit::textEdited, this, [this, arm](const QString& text) {
        m_arms[arm].label = text;
        Q_EMIT changed();
    });
    connect(add, &QToolButton::clicked, this, [this, arm] {
        // The parameter after the last one set is the likeliest, as the size of a tournament is after the method.
        Changes& changes = m_arms[arm].changes;
        AddressPicker picker(m_preset);
        const QStringList keys = m_preset.model->info().parameters.keys();
        picker.setAddress({keys.value(changes.empty() ? 0 : keys.indexOf(changes.back().key) + 1), {}});
        changes.push_back(picker.address());
        rebuild();
    });
    connect(remove, &QToolButton::clicked, this, [this, arm] {
        if (m_arms.size() == 1) {
            Q_EMIT removalWanted();
            return;
        }
        m_page->setFocus(); // A number that is still being typed is committed while its arm exists.
        m_arms.erase(m_arms.begin() + static_cast<std::ptrdiff_t>(arm));
        rebuild();
    });
}

QWidget* ArmsEditor::createSetting(std::size_t arm, std::size_t setting) {
    const Change& change = m_arms[arm].changes[setting];
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins(12, 0, 0, 0);
    auto* picker = new AddressPicker(m_preset);
    picker->setAddress(change);
    if (picker->address().address() == change.address() && !std::holds_alternative<std::monostate>(change.value)) {
        auto* editor = new ValueEditor(picker->spec(), change.value);
        row->addWidget(picker, 4);
        row->addWidget(editor, 3);
        connect(editor, &ValueEditor::changed, this, [this, arm, setting, editor] {
            m_arms[arm].changes[setting].value = editor->value();
            Q_EMIT changed();
        });
        connect(picker, &AddressPicker::changed, this, [this, arm, setting, picker] {
            m_arms[arm].changes[setting] = picker->address();
            rebuild();
        });
    } else {
        // A whole table, a list or an unset value from a file: it is kept, but not edited here.
        delete picker;
        auto* fixed = new QLineEdit(change.address() + u'=' + valueToText(change.value));
        fixed->setReadOnly(true);
        row->addWidget(fixed, 1);
    }
    QToolButton* remove = removeButton(tr("Remove this setting."));
    row->addWidget(remove);
    connect(remove, &QToolButton::clicked, this, [this, arm, setting] {
        m_page->setFocus();
        m_arms[arm].changes.erase(m_arms[arm].changes.begin() + static_cast<std::ptrdiff_t>(setting));
        rebuild();
    });
    return line;
}

} // namespace lifebench::lab
