#pragma once

// A blob is packed binary in a JSON file: Base64 under "data", with a checksum, since a flipped bit would otherwise
// pass for another valid state. A large one is nearly all of its file, so it goes round the JSON library, which would
// copy it several times.

#include "core/support/files.h"

#include <QHash>
#include <QJsonObject>

namespace lifebench {

class BlobWriter {
public:
    /// The blob's object, in which its data has only a stand-in.
    QJsonObject add(const QByteArray& bytes);

    /// Hands on `json`, which holds those objects, with the data in its places.
    void write(const QByteArray& json, const Sink& put) const;

private:
    QHash<QByteArray, QByteArray> m_byChecksum;
};

class BlobReader {
public:
    /// Returns the bytes of a file without the data of its large blobs, which this keeps.
    QByteArray takeFrom(const QByteArray& file);

    /// Throws InputError if it is missing or damaged.
    [[nodiscard]] QByteArray read(const QJsonObject& blob) const;

private:
    QHash<QString, QByteArray> m_byChecksum;
};

} // namespace lifebench
