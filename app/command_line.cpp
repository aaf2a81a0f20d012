#include "app/command_line.h"

#include "app/manual_page.h"
#include "app/stop_signals.h"
#include "app/usage_fault.h"
#include "core/support/files.h"
#include "core/support/simd.h"
#include "core/support/translatable.h"
#include "core/text/number_text.h"
#include "core/text/spelling.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <system_error>

namespace lifebench {
namespace {

constexpr int failed = 1;
constexpr int badInput = 2;

void declare(CLI::App& parser, const std::vector<Option>& options) {
    using Takes = Option::Takes;
    for (const Option& option : options) {
        if (option.takes == Takes::Nothing) {
            parser.add_flag(option.name.toStdString())->description(option.help.toStdString());
            continue;
        }
        CLI::Option* added = parser.add_option(option.name.toStdString())->description(option.help.toStdString());
        added->type_name(option.valueName.toStdString())->required(option.takes == Takes::Required);
        if (option.takes == Takes::Two) {
            added->expected(2)->option_text(option.valueName.toStdString()); // Or the help adds "x 2".
        } else if (option.takes == Takes::Many) {
            added->take_all()->allow_extra_args(!option.name.startsWith(u'-'));
        }
    }
}

/// The words that CLI11 adds to the help by itself. Verbs inherit them.
void translateHelp(CLI::App& parser) {
    parser.option_defaults()->group(Core::tr("Options").toStdString());
    parser.group(Core::tr("Verbs").toStdString());
    parser.set_help_flag("-h,--help", Core::tr("Prints this help").toStdString());
    parser.set_version_flag("--version", "Lifebench " LIFEBENCH_VERSION, Core::tr("Prints the version").toStdString());
    for (const auto& [key, text] :
         {std::pair("Usage", Core::tr("Usage")), std::pair("OPTIONS", Core::tr("OPTIONS")),
          std::pair("SUBCOMMAND", Core::tr("VERB")), std::pair("REQUIRED", Core::tr("REQUIRED")),
          std::pair("Positionals", Core::tr("Arguments"))}) {
        parser.get_formatter()->label(key, text.toStdString());
    }
}

Arguments collect(const CLI::App& parser, const std::vector<Option>& options) {
    QMap<QString, QStringList> values;
    QStringList pathOptions;
    for (const Option& option : options) {
        if (!option.name.startsWith(u'-') || option.valueName == u"FILE" || option.valueName == u"DIR") {
            pathOptions << option.name;
        }
        for (const std::string& value : parser.get_option(option.name.toStdString())->results()) {
            values[option.name] << QString::fromStdString(value);
        }
    }
    return {values, pathOptions};
}

int parseAndRun(const Command& program, const std::vector<Command>& verbs, int argc, char** argv) {
    if (argc == 2 && QByteArrayView(argv[1]) == "--manual-page") { // Installing asks for it.
        printResult(manualPage(program, verbs));
        return 0;
    }
    CLI::App parser(program.help.toStdString(), program.name.toStdString());
    translateHelp(parser);
    parser.require_subcommand(0, 1);
    declare(parser, program.options);
    QStringList names;
    for (const Command& verb : verbs) {
        CLI::App& verbParser = *parser.add_subcommand(verb.name.toStdString(), verb.help.toStdString());
        verbParser.get_help_ptr()->group(parser.get_help_ptr()->get_group());
        declare(verbParser, verb.options);
        names << verb.name;
    }
    if (!verbs.empty() && argc > 1 && argv[1][0] != '-' && !names.contains(argv[1])) {
        throw InputError(Core::tr("there is no verb \"%1\"; the nearest is \"%2\"")
                             .arg(excerpt(argv[1]), nearestWord(argv[1], names)));
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream help;
        parser.exit(request, help);
        printResult(QByteArray::fromStdString(help.str()));
        return 0;
    } catch (const CLI::ExtrasError&) {
        // Some releases of CLI11 list them backwards.
        const std::string extras = CLI::detail::join(parser.remaining(true), " ");
        throw InputError(usageFault("The following arguments were not expected: " + QString::fromStdString(extras)));
    } catch (const CLI::ParseError& error) {
        throw InputError(usageFault(QString::fromUtf8(error.what())));
    }
    for (const Command& verb : verbs) {
        const CLI::App* chosen = parser.get_subcommand(verb.name.toStdString());
        if (chosen->parsed()) {
            verb.run(collect(*chosen, verb.options));
            return 0;
        }
    }
    if (!program.run) {
        printMessages({QString::fromStdString(parser.help())});
        return badInput;
    }
    program.run(collect(parser, program.options));
    return 0;
}

} // namespace

std::optional<qint64> Arguments::wholeNumber(const QString& name, qint64 minimum, qint64 maximum) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const std::optional<double> number = parseNumber(text(name), DecimalMark::Point);
    if (!number || *number != std::floor(*number) || *number < static_cast<double>(minimum) ||
        *number > static_cast<double>(maximum)) {
        throw InputError(
            Core::tr("%1 is %2, but must be %3")
                .arg(name, excerpt(text(name)), Core::tr("a whole number from %1 to %2").arg(minimum).arg(maximum)));
    }
    return static_cast<qint64>(*number);
}

int runCommandLine(const Command& program, const std::vector<Command>& verbs, int argc, char** argv) {
    handleSignals(program.name);
    applySimdEnvironment();
    const auto report = [&](const QString& message, int status) {
        printMessages({program.name + QStringLiteral(": ") + message});
        return status;
    };
    try {
        return parseAndRun(program, verbs, argc, argv);
    } catch (const InputError& error) {
        return report(error.message(), badInput);
    } catch (const std::bad_alloc&) {
        return report(Core::tr("there is not enough memory"), failed);
    } catch (const std::exception& error) {
        return report(QString::fromUtf8(error.what()), failed);
    }
}

void printResult(const QByteArray& bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.data(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
        const QString reason = lastSystemError();
        throw Error(Core::tr("standard output cannot be written: %1").arg(reason));
    }
}

void printMessages(const QStringList& messages) {
    for (QString message : messages) {
        // A message may quote a file, whose control characters a terminal would obey.
        std::replace_if(
            message.begin(), message.end(),
            [](QChar character) {
                return character.category() == QChar::Other_Control && character != u'\n' && character != u'\t';
            },
            QChar(QChar::ReplacementCharacter));
        std::cerr << message.toStdString() + '\n';
    }
}

} // namespace lifebench
