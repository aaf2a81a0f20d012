#include "core/formats/lab/search/search_folder.h"

#include "core/formats/lab/search/search_copy.h"
#include "core/formats/lab/search/search_journal.h"
#include "core/formats/lab/search/search_tables.h"
#include "core/support/files.h"
#include "core/support/packed.h"

#include <QDir>

namespace lifebench {
namespace {

constexpr const char* atlasJournalName = "atlas.journal";
constexpr const char* controlFolderName = "control";

/// The names in the folder of one kind of search.
struct SearchFiles {
    QString journal;
    QStringList results; ///< The table comes first, so that it is the first to be removed.
    QString refusal;
};

SearchFiles searchFiles(bool hasGrid) {
    return hasGrid ? SearchFiles{atlasJournalName,
                                 {atlasTableName, elitesName, "cell-[0-9][0-9]-[0-9][0-9].json"},
                                 Core::tr("%1: it already holds %2 from another atlas; choose another folder")}
                   : SearchFiles{"screening.journal",
                                 {rankingName, screeningOptionsName, "rank-*.json"},
                                 Core::tr("%1: it already holds %2 from an earlier screening; choose another folder")};
}

void refuseAnyOf(const QString& folder, const SearchFiles& files) {
    for (const QString& pattern : files.results + QStringList{files.journal}) {
        if (const QStringList held = QDir(folder).entryList({pattern}); !held.isEmpty()) {
            throw InputError(files.refusal.arg(folder, held.front()));
        }
    }
}

std::optional<search::Atlas> atlasIn(const QDir& folder, JournalDamage& damage) {
    const QString journal = folder.filePath(atlasJournalName);
    if (!QFileInfo::exists(journal)) {
        return std::nullopt;
    }
    return atPlace(journal, [&] {
        const auto atlas = std::dynamic_pointer_cast<search::Atlas>(searchFromJournal(readFile(journal), &damage));
        requireSoundState(atlas != nullptr);
        return *atlas;
    });
}

std::optional<search::Atlas> atlasToShow(const QDir& folder, QStringList* notices) {
    JournalDamage damage;
    std::optional<search::Atlas> atlas = atlasIn(folder, damage);
    if (notices != nullptr && atlas) {
        *notices << damage.notices(folder.filePath(atlasJournalName));
        if (atlas->plan().engine != engineRevision) {
            *notices
                << Core::tr(
                       "The atlas in %1 was made by engine revision %2, and this is revision %3. It can be looked at, but cannot go on.")
                       .arg(folder.path(), QString::number(atlas->plan().engine), QString::number(engineRevision));
        }
    }
    return atlas;
}

} // namespace

SearchFolder::SearchFolder(QString path, const search::SearchPlan& plan)
    : m_path(std::move(path)), m_lock(m_path), m_search(search::Search::of(plan)),
      m_journal(QDir(m_path).filePath(searchFiles(plan.hasGrid()).journal)) {
    refuseAnyOf(m_path, searchFiles(!plan.hasGrid()));
    JournalDamage damage;
    if (!QFileInfo::exists(m_journal)) {
        refuseAnyOf(m_path, searchFiles(plan.hasGrid()));
    } else if (plan.hasGrid() || QFileInfo(m_journal).size() > 0) { // A crash can leave a screening's empty.
        const auto earlier = atPlace(m_journal, [&] { return searchFromJournal(readFile(m_journal), &damage); });
        if (const QString key = earlier->plan().differenceFrom(plan); key.isEmpty()) {
            m_search = earlier;
        } else if (earlier->evaluations() > 0) {
            throw InputError(
                (plan.hasGrid()
                     ? Core::tr("%1: it holds another atlas, which differs in \"%2\"; choose another folder")
                     : Core::tr(
                           "%1: it holds part of an earlier screening, which differs in \"%2\"; choose another folder"))
                    .arg(m_path, key));
        }
    }
    m_notices = damage.notices(m_journal);
    damage.keepBeside(m_journal);
    // A line that was cut short would spoil the next one to be added.
    writeFile(m_journal, searchJournal(*m_search));
}

void SearchFolder::removeAll(const QStringList& patterns, const QSet<QString>& except) const {
    QDir folder(m_path);
    for (const QString& pattern : patterns) {
        for (const QString& name : folder.entryList({pattern}, QDir::Files | QDir::CaseSensitive)) {
            if (!except.contains(name)) {
                folder.remove(name);
            }
        }
    }
}

bool SearchFolder::goOn(std::int64_t budget, Job& job) const {
    const bool isWhole =
        search::goOn({m_search}, budget, job, [this](std::size_t /*place*/, const search::Search::Entry& entry) {
            appendToFile(m_journal, searchJournalLine(m_search->plan(), entry));
        });
    try {
        write(*m_search, isWhole);
    } catch (const Error& error) {
        throw Error(Core::tr("%1; the scores are kept, and the same command writes the files").arg(error.message()));
    }
    return isWhole;
}

void SearchFolder::write(const search::Search& search, bool isWhole) const {
    const QStringList results = searchFiles(search.plan().hasGrid()).results;
    writeFile(m_journal, searchJournal(search));
    QSet<QString> written;
    try {
        for (const NamedFile& file : search.evaluations() > 0 ? filesOf(search) : std::vector<NamedFile>()) {
            writeFile(QDir(m_path).filePath(file.name), file.bytes);
            written << file.name;
        }
    } catch (const Error&) {
        removeAll(results); // A part must not pass for the whole, and the journal has it all.
        throw;
    }
    removeAll(results, written);
    if (isWhole && !search.plan().hasGrid()) {
        QFile::remove(m_journal);
    }
}

std::optional<Parameters> optionsOfBegunScreening(const QString& path) {
    const QString journal = QDir(path).filePath(searchFiles(false).journal);
    if (QFileInfo(journal).size() == 0) {
        return std::nullopt;
    }
    const auto begun = atPlace(journal, [&] { return searchFromJournal(readFile(journal)); });
    return begun->evaluations() > 0 && !begun->plan().hasGrid() ? std::optional(begun->plan().options) : std::nullopt;
}

void writeSearches(const QString& path, const search::Searches& searches) {
    for (const auto& search : searches) {
        SearchFolder(search == searches.front() ? path : QDir(path).filePath(controlFolderName), search->plan())
            .write(*search, true);
    }
}

std::vector<search::Atlas> readAtlases(const QString& path, QStringList* notices) {
    const QFileInfo given(path);
    const QDir folder =
        given.fileName() == atlasTableName || given.fileName() == atlasJournalName ? given.dir() : QDir(path);
    const std::optional<search::Atlas> atlas = path.isEmpty() ? std::nullopt : atlasToShow(folder, notices);
    if (!atlas) {
        return {};
    }
    const std::optional<search::Atlas> control = atlasToShow(folder.filePath(controlFolderName), notices);
    search::SearchPlan ofControl = atlas->plan();
    ofControl.method = search::Method::Control;
    if (control && control->plan().differenceFrom(ofControl).isEmpty()) {
        return {*atlas, *control};
    }
    return {*atlas};
}

} // namespace lifebench
