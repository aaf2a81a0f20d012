#pragma once

#include "core/lab/search/atlas.h"
#include "core/lab/search/shortlist.h"

namespace lifebench {

struct NamedFile {
    QString name;
    QByteArray bytes;
};

constexpr const char* rankingName = "ranking.csv";
constexpr const char* screeningOptionsName = "screening.txt";
constexpr const char* atlasTableName = "atlas.csv";
constexpr const char* elitesName = "elites.json";

/// One row for each candidate, best first.
QByteArray rankingCsv(const search::Screening& screening, const search::Shortlist& ranking);

/// One row for each filled cell.
QByteArray atlasCsv(const search::Atlas& atlas);

/// A file for each find, and one with all of an atlas's bodies. The table comes last, so that it stands only beside a
/// whole result.
std::vector<NamedFile> filesOf(const search::Search& search);

} // namespace lifebench
