#pragma once

#include "core/lab/screening/atlas.h"
#include "core/lab/screening/ranking.h"
#include "ui/document/safety_copy.h"

#include <QHash>
#include <QImage>

namespace lifebench::screening {

/// One screening or atlas in the window, with as many results as it has so far. A find goes by its number: that of
/// a candidate, or its id in the atlas.
struct Round {
    Screening screening{}; ///< Its options are those that `ranking` was made with.
    std::vector<Candidate> candidates{};
    Ranking ranking{};
    /// An atlas and then its control, if it has one. They take the place of the three members above.
    std::vector<Atlas> atlases{};
    QHash<std::size_t, QImage> pictures{};
    std::optional<std::size_t> chosen{};
    qint64 milliseconds = 0;
    bool saved = false;
    std::shared_ptr<SafetyCopy> copy{}; ///< Until it is saved.

    /// Null in a screening.
    [[nodiscard]] const Atlas* atlas() const { return atlases.empty() ? nullptr : &atlases.front(); }
    [[nodiscard]] const Preset& world() const { return atlases.empty() ? screening.world : atlas()->plan().world; }
    [[nodiscard]] bool hasResults() const { return atlases.empty() ? !candidates.empty() : !atlas()->log().empty(); }

    /// Of a find that there is.
    [[nodiscard]] Subject::Specimen specimenOf(std::size_t number) const;
};

/// A find as it looks when it is judged. It runs the find again, so call it on a background thread.
QImage pictureOf(const Subject::Specimen& specimen, QSize size, const Interrupt& interrupt);

} // namespace lifebench::screening
