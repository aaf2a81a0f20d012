#pragma once

#include "core/lab/screening/atlas.h"
#include "core/lab/screening/ranking.h"

namespace lifebench {

struct NamedFile {
    QString name;
    QByteArray bytes;
};

constexpr const char* rankingName = "ranking.csv";
constexpr const char* screeningOptionsName = "screening.txt";
constexpr const char* atlasTableName = "atlas.csv";

/// One row for each candidate, best first.
QByteArray rankingCsv(const screening::Screening& screening, const screening::Ranking& ranking);

/// One row for each filled cell.
QByteArray atlasCsv(const screening::Atlas& atlas);

// A file for each find. The table comes last, so that it stands only beside a whole result.
std::vector<NamedFile> filesOf(const screening::Screening& screening, const screening::Ranking& ranking);
std::vector<NamedFile> filesOf(const screening::Atlas& atlas);

} // namespace lifebench
