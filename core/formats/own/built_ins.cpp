#include "core/formats/own/built_ins.h"

#include "core/formats/own/envelope.h"
#include "core/support/files.h"
#include "core/text/json_text.h"

#include <QCoreApplication>

namespace lifebench {

const QStringList& builtInNames() {
    static const QStringList names = QString::fromUtf8(readFile(":/presets/index.txt")).simplified().split(u' ');
    return names;
}

bool isLesson(const QString& name) {
    return name == u"blank" || name.startsWith(u"lesson-");
}

Preset builtInPreset(const QString& name, std::optional<Seed> seed) {
    return presetFromJson(parseJsonObject(QString::fromUtf8(readFile(":/presets/" + name + ".json"))), {}, seed);
}

QString shownText(const QString& stored) {
    // Qt's look-up would cut a user's text at a null character.
    return stored.contains(QChar::Null) ? stored : QCoreApplication::translate("Preset", stored.toUtf8().constData());
}

} // namespace lifebench
