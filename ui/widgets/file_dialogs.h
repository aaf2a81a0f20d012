#pragma once

#include <QList>
#include <QString>

class QWidget;

namespace lifebench {

struct FileType {
    QString label;
    QString suffix;
};

struct SaveTarget {
    QString path; ///< Empty if the user cancelled.
    qsizetype type = 0;
};

/// Empty if the user cancelled. Every file is offered, since files are recognised by their content.
QString askForFileToOpen(QWidget* parent, const QString& title);

/// Any text as a safe part of a file name.
QString fileStem(const QString& text);

/// `name` is any text, and is made safe as a file name. A typed suffix overrides the chosen type.
SaveTarget askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QList<FileType>& types);

} // namespace lifebench
