#pragma once

#include <QByteArray>
#include <QString>

namespace lifebench {

/// Text in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else in Windows-1252.
/// Every kind of line end becomes '\n'. Throws InputError if the bytes are not text.
QString decodeText(const QByteArray& bytes);

} // namespace lifebench
