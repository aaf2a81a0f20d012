#include "core/io/zip_archive.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDateTime>
#include <zip.h>

#include <memory>

namespace lifebench {
namespace {

void require(bool succeeded) {
    if (!succeeded) {
        throw Error(Core::tr("the ZIP archive could not be built"));
    }
}

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

void add(zip_t* archive, const ZipEntry& entry) {
    Source source(zip_source_buffer(archive, entry.bytes.data(), static_cast<zip_uint64_t>(entry.bytes.size()), 0),
                  zip_source_free);
    require(source != nullptr);
    const zip_int64_t index = zip_file_add(archive, entry.name.constData(), source.get(), ZIP_FL_ENC_UTF_8);
    require(index >= 0);
    std::ignore = source.release(); // The archive owns it now.
    const qint64 fixedTime = QDateTime(QDate(2000, 1, 1), QTime(12, 0)).toSecsSinceEpoch();
    require(zip_file_set_mtime(archive, static_cast<zip_uint64_t>(index), fixedTime, 0) == 0);
}

} // namespace

QByteArray zipArchive(const std::vector<ZipEntry>& entries) {
    const Source memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    require(memory != nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    require(archive != nullptr);
    zip_source_keep(memory.get()); // Closing the archive would free it before it is read.
    for (const ZipEntry& entry : entries) {
        add(archive.get(), entry);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t status;
    require(zip_source_stat(memory.get(), &status) == 0 && zip_source_open(memory.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(status.size), 0);
    const zip_int64_t read = zip_source_read(memory.get(), bytes.data(), status.size);
    zip_source_close(memory.get());
    require(read == bytes.size());
    return bytes;
}

} // namespace lifebench
