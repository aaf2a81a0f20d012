#include "app/cli/verbs.h"
#include "core/formats/lab/experiment_tables.h"
#include "core/text/text_decoding.h"

namespace lifebench {
namespace {

void analyse(const Arguments& arguments) {
    const QString path = arguments.text("FILE");
    const ObservationColumns columns{arguments.text("--group"), arguments.text("--value"), arguments.text("--pair"),
                                     arguments.text("--by")};
    if (columns.group.isEmpty() || columns.value.isEmpty()) {
        throw InputError(Cli::tr("--group and --value must each name a column"));
    }
    atPlace(path, [&] {
        int skipped = 0;
        std::vector<lab::Observation> observations = observationsFromText(readText(path), columns, skipped);
        if (!arguments.has("--match-case")) {
            for (const QStringList& spellings : unifyLetterCase(observations)) {
                printMessages({Cli::tr("These labels were taken as one, which --match-case prevents: %1.")
                                   .arg(spellings.join(", "))});
            }
        }
        const std::vector<lab::Comparison> comparisons = lab::compareGroups(observations, !columns.pair.isEmpty());
        if (comparisons.empty()) {
            throw InputError(
                Cli::tr("there is nothing to compare: it takes two groups, which with --pair must share a pair"));
        }
        if (skipped > 0) {
            printMessages({Cli::tr("Rows left out for having no value: %1.").arg(skipped)});
        }
        QHash<QString, std::size_t> sizes;
        for (const lab::Observation& each : observations) {
            ++sizes[lab::joinedLabel(each.group, each.stratum)];
        }
        for (const lab::Comparison& row : comparisons) {
            if (row.countA < sizes[row.a] || row.countB < sizes[row.b]) {
                printMessages({Cli::tr("%1 and %2 are compared on the pairs that both have; the others are left out.")
                                   .arg(row.a, row.b)});
            }
        }
        if (comparisons.front().paired && comparisons.front().countA < lab::fewestTellingPairs) {
            printMessages({Core::tr("Fewer than six pairs can never reach p < 0.05.")});
        }
        printResult(testsCsv(comparisons));
    });
}

} // namespace

Command statsVerb() {
    return {
        "stats",
        Cli::tr("Compare the groups of any table, and print the tests as CSV"),
        {{"FILE", {}, Cli::tr("A table with a header"), Option::Takes::Required},
         {"--group", "COLUMN", Cli::tr("The column that names the groups"), Option::Takes::Required},
         {"--value", "COLUMN", Cli::tr("The column of numbers to compare"), Option::Takes::Required},
         {"--pair", "COLUMN", Cli::tr("Pairs the rows that agree in this column")},
         {"--by", "COLUMN", Cli::tr("Compares only within each value of this column")},
         {"--match-case", {}, Cli::tr("Keeps apart labels that differ only in letter case"), Option::Takes::Nothing}},
        analyse};
}

} // namespace lifebench
