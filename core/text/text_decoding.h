#pragma once

#include <QByteArray>
#include <QString>

namespace lifebench {

/// Whether the bytes begin as a ZIP archive does, and so are no text.
inline bool isZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6");
}

/// Text in UTF-8 or UTF-16, or else in the Windows code page that uchardet names. The locale plays no part. Every kind
/// of line end becomes '\n'. Throws InputError if the bytes are not text.
QString decodeText(const QByteArray& bytes);

/// The text of a file that may be large. One that is empty or not text is refused from its first bytes.
QString readText(const QString& path);

} // namespace lifebench
