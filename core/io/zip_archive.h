#pragma once

#include <QByteArray>

#include <vector>

namespace lifebench {

struct ZipEntry {
    QByteArray name;
    QByteArray bytes;
};

/// The bytes of a ZIP file. The same entries always give the same bytes.
QByteArray zipArchive(const std::vector<ZipEntry>& entries);

} // namespace lifebench
