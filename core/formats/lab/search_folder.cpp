#include "core/formats/lab/search_folder.h"

#include "core/formats/lab/atlas_journal.h"
#include "core/support/files.h"

#include <QDir>

namespace lifebench {
namespace {

constexpr const char* atlasJournalName = "atlas.journal";

std::optional<screening::Atlas> atlasIn(const QDir& folder) {
    const QString journal = folder.filePath(atlasJournalName);
    if (!QFileInfo::exists(journal)) {
        return std::nullopt;
    }
    return atPlace(journal, [&] { return atlasFromJournal(readFile(journal)); });
}

QString holdsAnotherAtlas() {
    return Core::tr("%1: it already holds %2 from another atlas; choose another folder");
}

} // namespace

SearchFolder::SearchFolder(QString path) : m_path(std::move(path)), m_lock(m_path) {
    refuseAnEarlierScreening();
    refuseAnyOf({atlasJournalName}, holdsAnotherAtlas());
}

SearchFolder::SearchFolder(QString path, screening::Atlas& atlas) : m_path(std::move(path)), m_lock(m_path) {
    refuseAnEarlierScreening();
    if (std::optional<screening::Atlas> earlier = atlasIn(m_path)) {
        if (const QString key = earlier->plan().differenceFrom(atlas.plan()); !key.isEmpty()) {
            throw InputError(Core::tr("%1: it holds another atlas, which differs in \"%2\"; choose another folder")
                                 .arg(m_path, key));
        }
        atlas = std::move(*earlier);
    } else {
        refuseAnyOf({atlasTableName, "cell-*.json"}, holdsAnotherAtlas());
    }
    // This drops a line that was cut short, which would hide all that follow it.
    writeFile(QDir(m_path).filePath(atlasJournalName), atlasJournal(atlas));
}

void SearchFolder::refuseAnEarlierScreening() const {
    refuseAnyOf({rankingName, screeningOptionsName, "rank-*.json"},
                Core::tr("%1: it already holds %2 from an earlier screening; choose another folder"));
}

void SearchFolder::refuseAnyOf(const QStringList& patterns, const QString& message) const {
    for (const QString& pattern : patterns) {
        if (const QStringList held = QDir(m_path).entryList({pattern}); !held.isEmpty()) {
            throw InputError(message.arg(m_path, held.front()));
        }
    }
}

void SearchFolder::write(const screening::Screening& screening, const screening::Ranking& ranking) const {
    QDir folder(m_path);
    QStringList written;
    try {
        for (const NamedFile& file : filesOf(screening, ranking)) {
            writeFile(folder.filePath(file.name), file.bytes);
            written << file.name;
        }
    } catch (const Error&) {
        for (const QString& name : std::as_const(written)) {
            folder.remove(name);
        }
        throw;
    }
}

void SearchFolder::note(const screening::Atlas::Entry& entry) const {
    appendToFile(QDir(m_path).filePath(atlasJournalName), atlasJournalLine(entry));
}

void SearchFolder::write(const screening::Atlas& atlas) const {
    const QDir folder(m_path);
    writeFile(folder.filePath(atlasJournalName), atlasJournal(atlas));
    for (const NamedFile& file : filesOf(atlas)) {
        writeFile(folder.filePath(file.name), file.bytes);
    }
}

std::vector<screening::Atlas> readAtlases(const QString& path) {
    const QFileInfo given(path);
    const QDir folder =
        given.fileName() == atlasTableName || given.fileName() == atlasJournalName ? given.dir() : QDir(path);
    const std::optional<screening::Atlas> atlas = path.isEmpty() ? std::nullopt : atlasIn(folder);
    if (!atlas) {
        return {};
    }
    const std::optional<screening::Atlas> control = atlasIn(folder.filePath(controlFolderName));
    const screening::AtlasPlan ofControl{atlas->plan().world, atlas->plan().options, true};
    if (control && control->plan().differenceFrom(ofControl).isEmpty()) {
        return {*atlas, *control};
    }
    return {*atlas};
}

} // namespace lifebench
