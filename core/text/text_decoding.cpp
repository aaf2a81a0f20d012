#include "core/text/text_decoding.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/translatable.h"

#include <QLocale>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace lifebench {
namespace {

QStringConverter::Encoding likelyEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Digits and separators in UTF-16 have a zero in every second byte.
    std::array<qsizetype, 2> zeros{};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    for (qsizetype at = 0; at < sample; ++at) {
        zeros[at % 2 == 0 ? 0 : 1] += bytes[at] == 0 ? 1 : 0;
    }
    if (std::max(zeros[0], zeros[1]) > sample / 4) {
        return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
    }
    return QStringConverter::Utf8;
}

/// Qt 6.4 knows this code page only when built with ICU. It is Latin-1 apart from 32 characters.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr QStringView upper = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0) {
            character = upper[character.unicode() - 0x80];
        }
    }
    return text;
}

/// What Windows saves plain text in, for the languages of this program and other users of their scripts.
const char* localCodePage() {
    // The system's locale would follow LANGUAGE, which must change nothing but messages.
    QLocale region = QLocale::system();
    for (const char* variable : {"LANG", "LC_CTYPE", "LC_ALL"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            region = QLocale(qEnvironmentVariable(variable));
        }
    }
    switch (region.script()) {
    case QLocale::SimplifiedHanScript:
        return "GB18030";
    case QLocale::TraditionalHanScript:
        return "Big5";
    case QLocale::JapaneseScript:
        return "windows-31j";
    case QLocale::KoreanScript:
        return "windows-949";
    case QLocale::CyrillicScript:
        return "windows-1251";
    default:
        return nullptr;
    }
}

QString fromCodePage(const QByteArray& bytes) {
    if (const char* name = localCodePage()) {
        QStringDecoder decoder(name, QStringConverter::Flag::Stateless);
        QString text = decoder.isValid() ? decoder(bytes) : QString();
        if (!text.isEmpty() && !decoder.hasError()) {
            return text;
        }
    }
    return fromWindows1252(bytes);
}

/// Text copied from a chat or a forum may come between fences. Their lines are emptied, so that the others keep their
/// numbers.
void removeCodeFence(QString& text) {
    const qsizetype firstEnd = text.startsWith(u"```") ? text.indexOf(u'\n') : -1;
    if (firstEnd > 0 && QStringView(text).trimmed().endsWith(u"\n```")) {
        text.truncate(text.lastIndexOf(u"```"));
        text.remove(0, firstEnd);
    }
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = likelyEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = fromCodePage(bytes);
    }
    // Some programs pad a file with zeros, or close it with the DOS end mark.
    while (text.endsWith(QChar(0)) || text.endsWith(QChar(0x1a))) {
        text.chop(1);
    }
    if (text.contains(QChar(0))) {
        throw InputError(isZip(bytes) ? Core::tr("it is a ZIP archive, as workbooks are; save the table as CSV")
                                      : Core::tr("it is not a text file"));
    }
    text.replace("\r\n", "\n").replace(u'\r', u'\n').remove(QChar::ByteOrderMark);
    removeCodeFence(text);
    return text;
}

QString readText(const QString& path) {
    return decodeText(readFile(path, [](const QByteArray& head) {
        if (decodeText(head).isEmpty()) {
            throw InputError(Core::tr("it is empty"));
        }
        return maxFileBytes;
    }));
}

} // namespace lifebench
