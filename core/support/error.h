#pragma once

#include <QString>

#include <stdexcept>

namespace lifebench {

/// A failure whose message is meant for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// A fault in what the user supplied. The command line exits with status 2.
class InputError : public Error {
public:
    using Error::Error;
};

/// Runs `work`, and puts `place` (a file, a line, a flag) in front of any input error.
template <typename Work> auto atPlace(const QString& place, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(place + QStringLiteral(": ") + error.message());
    }
}

/// Shortens a piece of input so that a message can quote it.
inline QString excerpt(const QString& text) {
    constexpr qsizetype longest = 40;
    return text.size() <= longest ? text : text.left(longest) + QChar(u'…');
}

} // namespace lifebench
