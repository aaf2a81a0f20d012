#pragma once

#include "core/lab/search/atlas.h"
#include "core/lab/search/ranked_list.h"
#include "core/lab/search/shortlist.h"
#include "ui/document/safety_copy.h"

#include <QHash>
#include <QImage>

namespace lifebench::search {

/// One screening or atlas in the window, with as many results as it has so far. A find goes by its number: that of
/// a candidate, or its id in the atlas.
struct Round {
    Searches searches{};
    Shortlist ranking{}; ///< Of a ranked list, under its present options.
    QHash<std::size_t, QImage> pictures{};
    std::optional<std::size_t> chosen{};
    qint64 milliseconds = 0;
    bool saved = false;
    std::uint64_t revision = 0;         ///< Counts its changes.
    std::shared_ptr<SafetyCopy> copy{}; ///< Until it is saved.
    QStringList notices{};              ///< About the folder that it was read from.

    void markChanged() {
        saved = false;
        ++revision;
    }

    [[nodiscard]] const Search& search() const { return *searches.front(); }
    [[nodiscard]] const Preset& world() const { return search().plan().world; }
    [[nodiscard]] bool hasResults() const { return search().evaluations() > 0; }

    // For the parts of the window that show one kind alone. The other kind gives null, or none.
    [[nodiscard]] RankedList* list() const { return dynamic_cast<RankedList*>(searches.front().get()); }
    [[nodiscard]] const Atlas* atlas() const { return dynamic_cast<const Atlas*>(searches.front().get()); }
    [[nodiscard]] std::vector<Atlas> atlases() const;
};

/// A find as it looks when it is judged. It runs the find again, so call it on a background thread.
QImage pictureOf(const Specimen& specimen, QSize size, const Interrupt& interrupt);

} // namespace lifebench::search
