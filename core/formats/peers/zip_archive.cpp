#include "core/formats/peers/zip_archive.h"

#include "core/support/error.h"
#include "core/support/translatable.h"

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
using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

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

InputError damagedArchive() {
    return InputError(Core::tr("the ZIP archive is damaged or cut off"));
}

/// libzip reads the whole directory when it opens an archive, so the entries are counted first, by their mark.
void requireFewEntries(const QByteArray& archive) {
    constexpr qsizetype most = 1000;
    if (archive.count("PK\1\2") > most) {
        throw InputError(Core::tr("the ZIP archive holds more than the limit of %1 files").arg(most));
    }
}

Archive openArchive(const QByteArray& bytes) {
    Source source(zip_source_buffer_create(bytes.data(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr),
                  zip_source_free);
    Archive archive(source ? zip_open_from_source(source.get(), ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!archive) {
        throw damagedArchive();
    }
    std::ignore = source.release(); // The archive owns it now.
    return archive;
}

/// The stated size is checked before anything is unpacked, and then held to.
QByteArray unpackEntry(zip_t* archive, const zip_stat_t& entry, qint64 limit) {
    if (entry.encryption_method != ZIP_EM_NONE) {
        throw InputError(Core::tr("it needs a password; unpack the archive, and pack it again without one"));
    }
    if (entry.size > static_cast<zip_uint64_t>(limit)) {
        throw InputError(Core::tr("it would unpack to %1 MiB, but the limit in this archive is %2 MiB")
                             .arg(entry.size / mebibyte + 1)
                             .arg(limit / mebibyte));
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
    char beyond = 0; // Reading past the end is what makes libzip compare the checksum.
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw damagedArchive();
    }
    return bytes;
}

} // namespace

QMap<QString, QByteArray> unzip(const QByteArray& archive, const QMap<QString, qint64>& limits) {
    // Tables of numbers shrink to about a half. What claims to have shrunk far more would only fill the memory.
    const qint64 believable = std::max<qint64>(16 * mebibyte, 50 * archive.size());
    requireFewEntries(archive);
    const Archive opened = openArchive(archive);
    QMap<QString, QByteArray> found;
    QStringList listed;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(opened.get(), static_cast<zip_uint64_t>(index), 0, &entry) != 0) {
            throw damagedArchive();
        }
        listed << QString::fromUtf8(entry.name).replace(u'\\', u'/');
        const QString name = listed.back().section(u'/', -1).toLower();
        if (found.contains(name)) {
            throw InputError(Core::tr("the ZIP archive holds more than one %1").arg(name));
        }
        if (limits.contains(name)) {
            found[name] =
                atPlace(name, [&] { return unpackEntry(opened.get(), entry, std::min(limits[name], believable)); });
        }
    }
    // No checksum covers the directory, but each name also stands before its data. ZIP_CHECKCONS would compare the
    // two, and the sizes and times besides, in which sound archives may differ.
    for (const QString& wanted : limits.keys()) {
        if (!found.isEmpty() && listed.filter(wanted, Qt::CaseInsensitive).isEmpty() &&
            archive.contains(wanted.toUtf8())) {
            throw damagedArchive();
        }
    }
    return found;
}

QByteArray zipArchive(const std::vector<ZipEntry>& entries) {
    const Source memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    require(memory != nullptr);
    Archive archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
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
