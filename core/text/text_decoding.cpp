#include "core/text/text_decoding.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/translatable.h"

#include <QHash>
#include <QStringDecoder>

#include <uchardet/uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <memory>
#include <optional>
#include <span>

namespace lifebench {
namespace {

/// Qt and uchardet know UTF-16 only by its byte-order mark. ICU names it from the first characters.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& head) {
    constexpr int confidenceWithoutEvidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), head.data(), static_cast<int>(head.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        const QByteArray name = ucsdet_getName(match, &status);
        if (name.startsWith("UTF-16") && ucsdet_getConfidence(match, &status) > confidenceWithoutEvidence) {
            return QStringConverter::encodingForName(name.data());
        }
    }
    return std::nullopt;
}

/// ICU's name for the code page that uchardet finds. Its other answers are mostly wrong ones for Western text.
const char* codePageOf(const QByteArray& bytes) {
    static const QHash<QByteArray, const char*> codePages{{"GB18030", "GB18030"},
                                                          {"BIG5", "windows-950"},
                                                          {"SHIFT_JIS", "windows-31j"},
                                                          {"UHC", "windows-949"},
                                                          {"WINDOWS-1251", "windows-1251"}};
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), static_cast<std::size_t>(bytes.size()));
    uchardet_data_end(detector.get());
    return codePages.value(uchardet_get_charset(detector.get()), "windows-1252");
}

QString fromCodePage(const QByteArray& bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(codePageOf(bytes), &status));
    // A byte with no meaning is spelt out, so that labels that differ still do in the wrong code page.
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_ESCAPE, nullptr, nullptr, nullptr, &status);
    // UnicodeString's own constructor never returns if such an escape overflows its buffer at the end of the text.
    const auto convert = [&](QString& into) {
        status = U_ZERO_ERROR;
        return ucnv_toUChars(converter.getAlias(), reinterpret_cast<UChar*>(into.data()), static_cast<int>(into.size()),
                             bytes.data(), static_cast<int>(bytes.size()), &status);
    };
    QString text;
    text.resize(convert(text));
    convert(text);
    return text;
}

QString charactersOf(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const auto encoding = marked ? *marked : unmarkedUtf16(bytes.left(64)).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8 && !bytes.isValidUtf8()) {
        return fromCodePage(bytes);
    }
    return QStringDecoder(encoding, QStringConverter::Flag::Stateless)(bytes);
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
    QString text = charactersOf(bytes);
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
