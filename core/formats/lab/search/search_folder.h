#pragma once

#include "core/lab/search/atlas.h"
#include "core/support/folder_lock.h"

namespace lifebench {

/// The folder for the results of one search, which no other can take while this object lives.
class SearchFolder {
public:
    /// Makes the folder, or takes up what it holds of this search. Throws InputError if it cannot be written, is in
    /// use, or holds another result.
    SearchFolder(QString path, const search::SearchPlan& plan);

    [[nodiscard]] search::Search& search() const { return *m_search; }
    /// What the user should know about damage to what the folder held.
    [[nodiscard]] const QStringList& notices() const { return m_notices; }

    /// Takes the search on to the budget, and writes its files, also if it is cancelled. Each piece of work goes into a
    /// journal, from which it can go on whatever becomes of this program. Returns whether all is done.
    bool goOn(std::int64_t budget, Job& job) const;

    /// Brings the files up to date with a search of this plan. A screening that is whole needs no journal.
    void write(const search::Search& search, bool isWhole) const;

private:
    void removeAll(const QStringList& patterns, const QSet<QString>& except = {}) const;

    QString m_path;
    QStringList m_notices;
    FolderLock m_lock;
    std::shared_ptr<search::Search> m_search;
    QString m_journal;
};

/// The options of the screening that the folder holds a part of, if any. Throws InputError if they are damaged.
std::optional<Parameters> optionsOfBegunScreening(const QString& path);

/// Writes the first search into the folder, and any control beneath it.
void writeSearches(const QString& path, const search::Searches& searches);

/// The atlas in the folder that `path` is, or is the table or the journal of, and then its control if it has one.
/// Empty if there is none. Throws InputError if its plan is damaged; lesser faults are added to `notices`.
std::vector<search::Atlas> readAtlases(const QString& path, QStringList* notices = nullptr);

} // namespace lifebench
