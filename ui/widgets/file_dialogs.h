#pragma once

#include "core/formats/lab/output_check.h"

#include <QList>
#include <QString>

class QDir;
class QWidget;

namespace lifebench {

struct FileType {
    QString label;
    QString suffix;
    Content content = Content::Other;
};

struct SaveTarget {
    QString path; ///< Empty if the user cancelled, or was told that the file must not be replaced.
    qsizetype type = 0;
};

/// Empty if the user cancelled. Every file is offered, since files are recognised by their content.
QString askForFileToOpen(QWidget* parent, const QString& title);

/// Any text as a safe part of a file name.
QString fileStem(const QString& text);

/// A path in `parent` that does not exist yet: `stem`, with a number if need be.
QString freshFolder(const QDir& parent, const QString& stem);

/// The chosen folder if it is empty, or else a fresh one inside it, called after `name`. Empty if the user cancelled.
QString askForEmptyFolder(QWidget* parent, const QString& title, const QString& name);

/// `name` is any text, and is made safe as a file name. A typed suffix overrides the chosen type.
SaveTarget askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QList<FileType>& types);

} // namespace lifebench
