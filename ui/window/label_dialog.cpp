#include "ui/window/label_dialog.h"

#include "core/formats/own/built_ins.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace lifebench {
namespace {

struct LabelDialog {
    Q_DECLARE_TR_FUNCTIONS(lifebench::LabelDialog)
};

} // namespace

std::optional<Preset> askForLabels(QWidget* parent, const QString& title, Preset preset) {
    QDialog dialog(parent);
    dialog.setObjectName("labels");
    dialog.setWindowTitle(title);
    auto* name = new QLineEdit(shownText(preset.name));
    name->selectAll();
    auto* notes = new QPlainTextEdit(shownText(preset.notes));
    notes->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(LabelDialog::tr("&Name:"), name);
    form->addRow(LabelDialog::tr("N&otes:"), notes);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.resize(28 * dialog.fontMetrics().height(), 14 * dialog.fontMetrics().height());
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    // The program's own text is shown translated, and stays English unless it is changed.
    preset.name = name->text() != shownText(preset.name) ? name->text().simplified() : preset.name;
    preset.notes = notes->toPlainText() != shownText(preset.notes) ? notes->toPlainText() : preset.notes;
    return preset;
}

} // namespace lifebench
