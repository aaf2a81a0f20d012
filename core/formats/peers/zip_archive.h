#pragma once

#include "core/support/files.h"

#include <QMap>

#include <vector>

namespace lifebench {

/// For an archive, and for each file in it.
constexpr qint64 maxZipBytes = 256 * mebibyte;

struct ZipEntry {
    QByteArray name;
    QByteArray bytes;
};

/// The bytes of a ZIP file. The same entries always give the same bytes.
QByteArray zipArchive(const std::vector<ZipEntry>& entries);

/// Those of the wanted files that the archive has, in any folder or letter case. `limits` holds their names, in lower
/// case, and the most bytes of each. Throws InputError if the archive is damaged, or a file is too large or there
/// twice.
QMap<QString, QByteArray> unzip(const QByteArray& archive, const QMap<QString, qint64>& limits);

} // namespace lifebench
