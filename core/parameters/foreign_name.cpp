#include "core/parameters/foreign_name.h"

#include <QRegularExpression>

namespace lifebench {

bool takesForeignChoice(const QString& key) {
    return key == u"problem" || key == u"selection" || key == u"algorithm";
}

QString foreignNameIn(const QString& choice) {
    static const QRegularExpression form(R"(\Apython:([^:\s]{1,200}):[0-9a-f]{16}\z)");
    return choice.startsWith(u"python:") ? form.match(choice).captured(1) : QString();
}

} // namespace lifebench
