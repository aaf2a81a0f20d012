#pragma once

#include "core/formats/lab/search_tables.h"
#include "core/support/folder_lock.h"

namespace lifebench {

/// The folder for the results of one screening or atlas, which no other can take while this object lives.
class SearchFolder {
public:
    /// Makes the folder. Throws InputError if it cannot be written, is in use, or holds an earlier result.
    explicit SearchFolder(QString path);
    /// The same, but it may hold the atlas of this plan, which `atlas` then is.
    SearchFolder(QString path, screening::Atlas& atlas);

    /// Throws Error and leaves none of the files, unless it can write all.
    void write(const screening::Screening& screening, const screening::Ranking& ranking) const;

    /// Adds to the journal, from which the atlas can go on whatever becomes of this program.
    void note(const screening::Atlas::Entry& entry) const;
    /// Brings the journal, the table and the cells' files up to date.
    void write(const screening::Atlas& atlas) const;

private:
    void refuseAnEarlierScreening() const;
    void refuseAnyOf(const QStringList& patterns, const QString& message) const;

    QString m_path;
    FolderLock m_lock;
};

/// Where the window keeps an atlas's control, within the atlas's folder.
constexpr const char* controlFolderName = "control";

/// The atlas in the folder that `path` is, or is the table or the journal of, and then its control if it has one.
/// Empty if there is none. Throws InputError if it is damaged.
std::vector<screening::Atlas> readAtlases(const QString& path);

} // namespace lifebench
