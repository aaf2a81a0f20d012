#include "app/manual_page.h"

#include "core/support/translatable.h"

namespace lifebench {
namespace {

/// A line of text in which roff obeys nothing.
QString roffLine(QString text) {
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-") + u'\n';
}

QString heading(const QString& title) {
    return ".SH " + title + u'\n';
}

QString definition(const QString& term, const QString& meaning) {
    return ".TP\n.B\n" + roffLine(term.trimmed()) + roffLine(meaning);
}

QString definitionsOf(const std::vector<Option>& options) {
    QString text;
    for (const Option& option : options) {
        text += definition(option.name + u' ' + option.valueName, option.help);
    }
    return text;
}

QString synopsisOf(const QString& command, const std::vector<Option>& options) {
    QStringList words{command};
    for (const Option& option : options) {
        const QString word = (option.name + u' ' + option.valueName).trimmed();
        if (option.takes == Option::Takes::Required) {
            words << word;
        } else if (!word.startsWith(u'-')) {
            words << (option.takes == Option::Takes::Many ? word + "..." : u'[' + word + u']');
        }
    }
    return roffLine(words.join(u' ') + " [" + Core::tr("OPTIONS") + u']') + ".br\n";
}

} // namespace

QByteArray manualPage(const Command& program, const std::vector<Command>& verbs) {
    QString page = QStringLiteral(".TH %1 1 \"\" \"Lifebench %2\"\n").arg(program.name.toUpper(), LIFEBENCH_VERSION);
    page += heading("NAME") + program.name + " \\- " + program.help + u'\n' + heading("SYNOPSIS");
    page += verbs.empty() ? synopsisOf(program.name, program.options) : QString();
    for (const Command& verb : verbs) {
        page += synopsisOf(program.name + u' ' + verb.name, verb.options);
    }
    page +=
        heading("DESCRIPTION") +
        roffLine(Core::tr(
            "Lifebench runs Particle Life, Floys, spring creatures, an ecosystem and test problems, and compares their settings over many runs. A run depends only on its preset, its seed and its logged edits."));
    page += heading("OPTIONS") + definitionsOf(program.options) + definition("--help", Core::tr("Prints this help")) +
            definition("--version", Core::tr("Prints the version"));
    for (const Command& verb : verbs) {
        page += ".SS " + verb.name + u'\n' + roffLine(verb.help) + definitionsOf(verb.options);
    }
    page += heading("EXIT STATUS") +
            roffLine(Core::tr(
                "0 means that the work is done, 2 that the input or the usage was wrong, and 1 any other failure."));
    page +=
        heading("SEE ALSO") + (verbs.empty() ? ".BR lifebench\\-cli (1)\n" : ".BR lifebench (1)\n") + ".PP\n" +
        roffLine(Core::tr("The whole manual is in %1, and F1 shows it in the window.").arg("share/doc/lifebench/docs"));
    return page.toUtf8();
}

} // namespace lifebench
