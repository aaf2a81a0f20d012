#include "core/text/json_text.h"

#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <set>
#include <string_view>

namespace lifebench {
namespace {

/// Qt writes every token, so escapes and numbers are its own; it only lacks a say in order and line breaks.
QByteArray compact(const QJsonValue& value) {
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.sliced(1, wrapped.size() - 2);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the object, which this program built.
QByteArray laidOut(const QJsonValue& value, const QStringList& leading, const QByteArray& indent) {
    const QByteArray deeper = indent + "  ";
    QByteArrayList lines;
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        // A small record of numbers, such as a joint, reads best on one line.
        if (indent.size() > 4 &&
            std::all_of(object.begin(), object.end(), [](const auto& member) { return member.isDouble(); })) {
            return compact(value);
        }
        QStringList keys = leading + object.keys();
        keys.removeDuplicates();
        for (const QString& key : keys) {
            if (object.contains(key)) {
                lines << deeper + compact(key) + ": " + laidOut(object[key], leading, deeper);
            }
        }
        return lines.isEmpty() ? QByteArray("{}") : "{\n" + lines.join(",\n") + '\n' + indent + '}';
    }
    const QJsonArray entries = value.toArray();
    if (entries.isEmpty() || (!entries.first().isArray() && !entries.first().isObject())) {
        return compact(value);
    }
    for (const auto& entry : entries) {
        lines << deeper + laidOut(entry, leading, deeper);
    }
    return "[\n" + lines.join(",\n") + '\n' + indent + ']';
}

/// One pass over JSON before Qt parses it, for what Qt would let pass, or notice only after using much memory.
class JsonSurvey {
public:
    JsonSurvey(const QByteArray& json, qsizetype mostValues)
        : m_json(json.constData(), static_cast<std::size_t>(json.size())) {
        qsizetype values = 0;
        while (m_at < m_json.size()) {
            if (m_json[m_at] == ',' && ++values > mostValues) {
                throw InputError(Core::tr("it holds more than the limit of %1 values").arg(mostValues));
            }
            takeToken();
        }
    }

    [[nodiscard]] QByteArray withNonFiniteQuoted() const {
        QByteArray json;
        const char* copied = m_json.data();
        for (const std::string_view word : m_nonFinite) {
            json.append(copied, word.data() - copied).append('"').append(word.data(), std::ssize(word)).append('"');
            copied = word.data() + word.size();
        }
        return json.append(copied, m_json.data() + m_json.size() - copied);
    }

    [[nodiscard]] bool hasNonFinite() const { return !m_nonFinite.empty(); }
    [[nodiscard]] bool isCutOff() const { return !m_open.empty(); }

    void requireDistinctKeys() const {
        if (!m_repeated.empty()) {
            throw InputError(Core::tr("line %1 has the key %2 a second time")
                                 .arg(lineOf(m_repeated.data()))
                                 .arg(excerpt(QString::fromUtf8(m_repeated.data(), std::ssize(m_repeated)))));
        }
    }

private:
    static constexpr std::size_t deepest = 64;
    static constexpr std::size_t mostRemembered = 2000;

    [[nodiscard]] qsizetype lineOf(const char* place) const { return std::count(m_json.data(), place, '\n') + 1; }

    void takeToken() {
        const std::size_t start = m_at++;
        const char first = m_json[start];
        if (first == '"') {
            while (m_at < m_json.size() && m_json[m_at] != '"') {
                m_at += m_json[m_at] == '\\' ? 2U : 1U;
            }
            m_lastText = m_json.substr(start, ++m_at - start);
        } else if (first == '{' || first == '[') {
            m_open.emplace_back();
            if (m_open.size() > deepest) {
                throw InputError(Core::tr("line %1 is nested deeper than the limit of %2 levels")
                                     .arg(lineOf(&m_json[start]))
                                     .arg(deepest));
            }
        } else if ((first == '}' || first == ']') && !m_open.empty()) {
            m_open.pop_back();
        } else if (first == ':' && !m_open.empty() && m_open.back().size() < mostRemembered) {
            const bool repeated = !m_open.back().insert(m_lastText).second;
            m_repeated = repeated && m_repeated.empty() ? m_lastText : m_repeated;
        } else if (isPartOfWord(first)) {
            takeWord(start);
        }
    }

    static bool isPartOfWord(char character) {
        return (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z') ||
               (character >= 'A' && character <= 'Z') || character == '-' || character == '+' || character == '.';
    }

    void takeWord(std::size_t start) {
        while (m_at < m_json.size() && isPartOfWord(m_json[m_at])) {
            ++m_at;
        }
        const std::string_view word = m_json.substr(start, m_at - start);
        if (isBeyondJson(word) && m_nonFinite.size() < mostRemembered) {
            m_nonFinite.push_back(word);
        }
    }

    /// NaN, an infinity, or a number that no double can hold.
    static bool isBeyondJson(QByteArrayView word) {
        const QByteArrayView bare = word.sliced(word.startsWith('-') ? 1 : 0);
        if (bare.isEmpty() || bare.front() < '0' || bare.front() > '9') {
            const auto is = [&](QByteArrayView name) { return bare.compare(name, Qt::CaseInsensitive) == 0; };
            return is("nan") || is("inf") || is("infinity");
        }
        bool read = false;
        std::ignore = bare.toDouble(&read);
        constexpr qsizetype mostDigits = 300;
        return !read && (bare.contains('e') || bare.contains('E') || bare.size() > mostDigits);
    }

    std::string_view m_json;
    std::size_t m_at = 0;
    std::vector<std::set<std::string_view>> m_open; ///< The keys so far of each object or list that is open.
    std::string_view m_lastText;
    std::string_view m_repeated;
    std::vector<std::string_view> m_nonFinite;
};

} // namespace

QJsonObject parseJsonObject(const QString& text, qsizetype mostValues) {
    const QByteArray given = text.toUtf8();
    const JsonSurvey survey(given, mostValues);
    const QByteArray utf8 = survey.hasNonFinite() ? survey.withNonFiniteQuoted() : given;
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(utf8.left(error.offset));
        const qsizetype line = before.count(u'\n') + 1;
        if (survey.isCutOff() && !utf8.mid(error.offset).trimmed().contains('\n') && !utf8.trimmed().endsWith('}')) {
            throw InputError(Core::tr("it is not valid JSON: it is cut off at line %1").arg(line));
        }
        throw InputError(Core::tr("it is not valid JSON: %1 at line %2, column %3")
                             .arg(error.errorString())
                             .arg(line)
                             .arg(before.size() - before.lastIndexOf(u'\n')));
    }
    if (!document.isObject()) {
        throw InputError(Core::tr("it is not a JSON object"));
    }
    survey.requireDistinctKeys();
    return document.object();
}

QByteArray formatJson(const QJsonObject& object, const QStringList& leading) {
    return laidOut(object, leading, {}) + '\n';
}

} // namespace lifebench
