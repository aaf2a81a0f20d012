#include "core/text/number_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace lifebench {
namespace {

/// The text in ASCII, with '?' for whatever cannot be part of a number.
std::string asciiNumber(QStringView text) {
    constexpr char16_t fullWidthFirst = 0xff01;
    constexpr char16_t fullWidthLast = 0xff5e;
    std::string ascii;
    for (const QChar character : text.trimmed()) {
        const char16_t code = character.unicode();
        if (code < 0x80) {
            ascii += static_cast<char>(code);
        } else if (code >= fullWidthFirst && code <= fullWidthLast) {
            ascii += static_cast<char>(code - fullWidthFirst + '!');
        } else if (code == u'−' || character.category() == QChar::Punctuation_Dash) {
            ascii += '-';
        } else if (character.isSpace()) {
            ascii += ' ';
        } else if (character.category() != QChar::Other_Format) {
            ascii += '?';
        }
    }
    return ascii;
}

/// Removes `separator` where it groups the whole part in threes, as in 12,345.6.
void removeGrouping(std::string& number, char separator) {
    const std::size_t first = number.find(separator);
    const std::size_t start = number.find_first_not_of("+-");
    if (first == std::string::npos || first <= start || first - start > 3 || number[start] == '0' ||
        number.find_first_not_of("0123456789", start) != first) {
        return;
    }
    for (std::size_t at = first; at < number.size() && number[at] == separator; at += 3) {
        if (std::min(number.find_first_not_of("0123456789", at + 1), number.size()) != at + 4) {
            return;
        }
        number.erase(at, 1);
    }
}

template <typename Real> QString shortest(Real value) {
    std::array<char, 40> buffer{};
    char* const end = buffer.data() + buffer.size();
    // Left to itself, to_chars writes 100000 as 1e+05.
    const bool plain = std::abs(value) >= Real(1e-4) && std::abs(value) < Real(1e16);
    const auto written = plain ? std::to_chars(buffer.data(), end, value, std::chars_format::fixed)
                               : std::to_chars(buffer.data(), end, value);
    return QString::fromLatin1(buffer.data(), written.ptr - buffer.data());
}

} // namespace

std::optional<double> parseNumber(QStringView text, DecimalMark mark) {
    std::string number = asciiNumber(text);
    removeGrouping(number, ' ');
    if (mark != DecimalMark::Either) {
        const char grouping = mark == DecimalMark::Point ? ',' : '.';
        removeGrouping(number, grouping);
        if (number.find(grouping) != std::string::npos) {
            return std::nullopt;
        }
    }
    std::replace(number.begin(), number.end(), ',', '.');
    bool read = false;
    const double value = QByteArrayView(number).toDouble(&read);
    if (!read || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

QString formatNumber(double value) {
    return shortest(value);
}

QString metricCell(double value) {
    return std::isfinite(value) ? shortest(value) : QString();
}

QString formatNumber(float value) {
    return shortest(value);
}

} // namespace lifebench
