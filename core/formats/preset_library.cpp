#include "core/formats/preset_library.h"

#include "core/formats/open.h"
#include "core/formats/own/envelope.h"
#include "core/support/files.h"

#include <QCollator>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace lifebench {
namespace {

Preset readLibraryFile(const QFileInfo& file) {
    // Far above any preset, but a saved run that strayed in is not read at every listing.
    constexpr qint64 mostMebibytes = 8;
    return atPlace(file.filePath(), [&] {
        if (file.size() > mostMebibytes << 20U) {
            throw InputError(Core::tr("it is larger than the limit of %1 MiB").arg(mostMebibytes));
        }
        const Opened opened = openBytes(readFile(file.filePath()), file.completeBaseName());
        if (opened.run || opened.experiment || opened.isGenomeFile()) {
            throw InputError(Core::tr("it is not a preset"));
        }
        return opened.preset;
    });
}

} // namespace

PresetLibrary PresetLibrary::ofUser() {
    return PresetLibrary(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets");
}

std::vector<PresetLibrary::Entry> PresetLibrary::entries() const {
    std::vector<Entry> found;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        try {
            found.push_back({.path = file.filePath(), .preset = readLibraryFile(file)});
        } catch (const Error& error) {
            found.push_back({.path = file.filePath(), .problem = error.message()});
        }
    }
    QCollator order;
    order.setNumericMode(true);
    std::stable_sort(found.begin(), found.end(), [&](const Entry& a, const Entry& b) {
        return a.preset && (!b.preset || order.compare(a.preset->name, b.preset->name) < 0);
    });
    return found;
}

void PresetLibrary::add(const Preset& preset) const {
    makeFolder(m_folder);
    writeFile(QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"), presetFile(preset));
}

void PresetLibrary::rename(const QString& path, const QString& name) {
    Preset preset = readLibraryFile(QFileInfo(path));
    preset.name = name;
    writeFile(path, presetFile(preset));
}

void PresetLibrary::remove(const QString& path) {
    QFile file(path);
    if (!file.remove() && file.exists()) {
        throw Error(Core::tr("%1: cannot be removed: %2").arg(path, file.errorString()));
    }
}

} // namespace lifebench
