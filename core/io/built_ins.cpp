#include "core/io/built_ins.h"

#include "core/io/envelope.h"
#include "core/io/files.h"
#include "core/io/json_text.h"

namespace lifebench {

const QStringList& builtInNames() {
    static const QStringList names = QString::fromUtf8(readFile(":/presets/index.txt")).simplified().split(u' ');
    return names;
}

Preset builtInPreset(const QString& name, std::optional<Seed> seed) {
    return presetFromJson(parseJsonObject(QString::fromUtf8(readFile(":/presets/" + name + ".json"))), {}, seed);
}

} // namespace lifebench
