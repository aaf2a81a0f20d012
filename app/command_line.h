#pragma once

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace lifebench {

/// A flag (`--steps`) or a positional argument (`PRESET`).
struct Option {
    enum class Takes : std::uint8_t { One, Required, Many, Nothing, Two };

    QString name;
    QString valueName;
    QString help;
    Takes takes = Takes::One;
};

/// What was given, by the name of the option.
class Arguments {
public:
    Arguments(QMap<QString, QStringList> values, QStringList pathOptions)
        : m_values(std::move(values)), m_pathOptions(std::move(pathOptions)) {}

    [[nodiscard]] bool has(const QString& name) const { return m_values.contains(name); }
    [[nodiscard]] QString text(const QString& name) const { return texts(name).value(0); }
    [[nodiscard]] QStringList texts(const QString& name) const { return m_values.value(name); }

    /// The options that name files or folders: the positional ones, and those that take a FILE or a DIR.
    [[nodiscard]] const QStringList& pathOptions() const { return m_pathOptions; }

    /// Empty if it was not given. Throws InputError unless it is a whole number in the range.
    [[nodiscard]] std::optional<qint64> wholeNumber(const QString& name, qint64 minimum, qint64 maximum) const;

private:
    QMap<QString, QStringList> m_values;
    QStringList m_pathOptions;
};

struct Command {
    QString name;
    QString help;
    std::vector<Option> options;
    std::function<void(const Arguments&)> run;
};

/// Parses the arguments, runs the chosen verb (or `program` if there are none), and returns the exit status:
/// 0 when done, 2 for bad input or usage, 1 for any other failure. CLI11 is slow to compile, so it stays behind this.
int runCommandLine(const Command& program, const std::vector<Command>& verbs, int argc, char** argv);

/// Writes results to standard output. Throws Error if they cannot be delivered.
void printResult(const QByteArray& bytes);

/// Writes messages to standard error, a line each.
void printMessages(const QStringList& messages);

} // namespace lifebench
