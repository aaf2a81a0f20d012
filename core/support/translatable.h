#pragma once

#include <QCoreApplication>
#include <QString>

namespace lifebench {

/// The translation context of core's messages: `Core::tr("...")`.
class Core {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Core)
};

/// A string in a static table, marked with `QT_TRANSLATE_NOOP("Label", ...)`.
/// It is translated when shown, so the table outlives a change of language.
struct Label {
    const char* source = "";

    [[nodiscard]] QString text() const { return QCoreApplication::translate("Label", source); }
};

} // namespace lifebench
