#include "core/formats/own/blobs.h"

#include "core/support/packed.h"
#include "core/text/json_fields.h"

namespace lifebench {
namespace {

constexpr QByteArrayView dataKey = "\"data\":";

/// The text of each value of the key "data", up to the next quote. No text holds the key, since its quotes are escaped.
std::vector<QByteArrayView> dataTextsIn(const QByteArray& json) {
    std::vector<QByteArrayView> texts;
    for (qsizetype at = json.indexOf(dataKey); at >= 0; at = json.indexOf(dataKey, at)) {
        at += dataKey.size();
        at += at < json.size() && json[at] == ' ' ? 1 : 0;
        if (const qsizetype end = json.indexOf('"', at + 1); end > 0 && json[at] == '"') {
            texts.emplace_back(json.data() + at + 1, json.data() + end);
            at = end;
        }
    }
    return texts;
}

QByteArray withoutCopying(QByteArrayView bytes) {
    return QByteArray::fromRawData(bytes.data(), bytes.size());
}

} // namespace

QJsonObject BlobWriter::add(const QByteArray& bytes) {
    const QString checksum = hashOf(bytes);
    m_byChecksum.insert(checksum.toLatin1(), bytes);
    return {{"checksum", checksum}, {"data", checksum}};
}

void BlobWriter::write(const QByteArray& json, const Sink& put) const {
    constexpr qsizetype bytesAtOnce = 3 * mebibyte / 8; // Base64 takes three at a time.
    const char* written = json.data();
    for (const QByteArrayView standIn : dataTextsIn(json)) {
        if (const auto blob = m_byChecksum.constFind(withoutCopying(standIn)); blob != m_byChecksum.constEnd()) {
            put({written, standIn.begin()});
            for (qsizetype at = 0; at < blob->size(); at += bytesAtOnce) {
                put(blob->mid(at, bytesAtOnce).toBase64());
            }
            written = standIn.end();
        }
    }
    put({written, json.data() + json.size()});
}

QByteArray BlobReader::takeFrom(const QByteArray& file) {
    constexpr qsizetype large = mebibyte / 16;
    QByteArray rest;
    const char* copied = file.data();
    for (const QByteArrayView text : dataTextsIn(file)) {
        if (text.size() < large) {
            continue;
        }
        if (const auto bytes =
                QByteArray::fromBase64Encoding(withoutCopying(text), QByteArray::AbortOnBase64DecodingErrors)) {
            m_byChecksum.insert(hashOf(*bytes), *bytes);
            rest += QByteArrayView(copied, text.begin());
            copied = text.end();
        }
    }
    return rest.isEmpty() ? file : rest.append(QByteArrayView(copied, file.data() + file.size()));
}

QByteArray BlobReader::read(const QJsonObject& blob) const {
    const QString checksum = textAt(blob, "checksum");
    if (m_byChecksum.contains(checksum)) {
        return m_byChecksum[checksum];
    }
    QByteArray bytes = QByteArray::fromBase64(textAt(blob, "data").toLatin1());
    if (hashOf(bytes) != checksum) {
        throw InputError(Core::tr("it is missing or damaged: the data does not match its checksum"));
    }
    return bytes;
}

} // namespace lifebench
