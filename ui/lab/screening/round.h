#pragma once

#include "core/lab/screening/ranking.h"
#include "ui/document/safety_copy.h"

#include <QHash>
#include <QImage>

namespace lifebench::screening {

/// One screening in the window, with as many results as it has so far.
struct Round {
    Screening screening; ///< Its options are those that `ranking` was made with.
    std::vector<Candidate> candidates{};
    Ranking ranking{};
    QHash<std::size_t, QImage> pictures{}; ///< By candidate's number.
    std::optional<std::size_t> chosen{};
    qint64 milliseconds = 0;
    bool saved = false;
    std::shared_ptr<SafetyCopy> copy{}; ///< Until it is saved.
};

} // namespace lifebench::screening
