#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace lifebench {

QString askForFileToOpen(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileName(parent, title);
}

QString fileStem(const QString& text) {
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = text.left(60).replace(unsafe, " ").trimmed().replace(u' ', u'-');
    return stem.isEmpty() ? "lifebench" : stem;
}

QString freshFolder(const QDir& parent, const QString& stem) {
    QString name = stem;
    for (int number = 2; parent.exists(name); ++number) {
        name = stem + u'-' + QString::number(number);
    }
    return parent.filePath(name);
}

QString askForEmptyFolder(QWidget* parent, const QString& title, const QString& name) {
    const QString chosen = QFileDialog::getExistingDirectory(parent, title);
    return chosen.isEmpty() || QDir(chosen).isEmpty() ? chosen : freshFolder(chosen, fileStem(name));
}

SaveTarget askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QList<FileType>& types) {
    QStringList filters;
    QStringList suffixes;
    for (const FileType& type : types) {
        filters << QStringLiteral("%1 (*.%2)").arg(type.label, type.suffix);
        suffixes << type.suffix;
    }
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.front());
    dialog.selectFile(fileStem(name) + u'.' + suffixes.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = dialog.selectedFiles().value(0);
    const qsizetype chosen = std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()));
    const QString typed = QFileInfo(path).suffix().toLower();
    const qsizetype type = typed != suffixes[chosen] && suffixes.contains(typed) ? suffixes.indexOf(typed) : chosen;
    const bool isSafe = attempt(parent, QCoreApplication::translate("lifebench::FileDialogs", "Nothing was saved."),
                                [&] { checkSaveTarget(path, types[type].content); });
    return isSafe ? SaveTarget{path, type} : SaveTarget();
}

} // namespace lifebench
