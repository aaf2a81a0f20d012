#include "app/cli/verbs.h"
#include "core/formats/lab/analysis_files.h"
#include "core/formats/lab/observation_table.h"
#include "core/lab/plan.h"
#include "core/text/text_decoding.h"

namespace lifebench {
namespace {

ObservationColumns columnsFrom(const Arguments& arguments) {
    ObservationColumns columns{arguments.text("--group"), arguments.text("--value"), arguments.text("--pair"),
                               arguments.text("--by")};
    if (arguments.has("--empty-is-worst")) {
        columns.whenEmpty = (arguments.has("--lower") ? 1 : -1) * std::numeric_limits<double>::infinity();
    }
    if (!arguments.has("--wide")) {
        if (columns.group.isEmpty() || columns.value.isEmpty()) {
            throw InputError(Cli::tr("--group and --value must each name a column"));
        }
        return columns;
    }
    if (arguments.has("--group") || arguments.has("--value")) {
        throw InputError(Cli::tr("--wide takes the place of --group and --value"));
    }
    for (const QString& name : arguments.text("--wide").split(u',')) {
        columns.wide << name.trimmed();
    }
    if (columns.wide.size() < 2 || columns.wide.contains(QString()) || columns.wide.removeDuplicates() > 0) {
        throw InputError(Cli::tr("--wide must name two columns or more, each once"));
    }
    return columns;
}

InputError nothingToCompare() {
    return InputError(Cli::tr("there is nothing to compare: it takes two groups, which with --pair must share a pair"));
}

void printTests(const lab::Grouped& grouped) {
    const std::vector<lab::Comparison> comparisons = lab::compareGroups(grouped);
    if (comparisons.empty()) {
        throw nothingToCompare();
    }
    std::size_t pairs = 0;
    for (const lab::Comparison& row : comparisons) {
        const std::vector<lab::Group>& groups = grouped.strata[row.panel].groups;
        if (row.countA < groups[row.groupA].values.size() || row.countB < groups[row.groupB].values.size()) {
            printMessages({Cli::tr("%1 and %2 are compared on the pairs that both have; the others are left out.")
                               .arg(row.a, row.b)});
        }
        pairs = std::max(pairs, row.countA);
    }
    if (const QString tooFew = lab::tooFewRepeats(pairs, comparisons.size()); grouped.paired && !tooFew.isEmpty()) {
        printMessages({tooFew});
    }
    if (!comparisons.front().bootstrapped) {
        printMessages(
            {Cli::tr("The table is large, so the intervals of A12 come from its variance, not a bootstrap.")});
    }
    printResult(testsCsv(comparisons));
}

void printRanks(const lab::Grouped& grouped, Better better) {
    const std::vector<lab::Ranking> rankings = lab::rankGroups(grouped, better);
    if (rankings.empty()) {
        throw nothingToCompare();
    }
    std::size_t pairs = 0;
    for (const lab::Stratum& stratum : grouped.strata) {
        pairs += grouped.paired ? stratum.pairCount : 1;
    }
    const lab::Ranking& last = rankings.back();
    if (const std::size_t ranked = last.within.isEmpty() ? last.groups.front().count : 0;
        last.paired && ranked < pairs) {
        printMessages({Cli::tr("The overall ranking leaves out blocks in which a group is missing. Their number is %1.")
                           .arg(pairs - ranked)});
    }
    printResult(ranksCsv(rankings));
}

void analyse(const Arguments& arguments) {
    const QString path = arguments.text("FILE");
    const ObservationColumns columns = columnsFrom(arguments);
    atPlace(path, [&] {
        QStringList notices;
        std::vector<lab::Observation> observations = observationsFromText(readText(path), columns, notices);
        if (!arguments.has("--match-case")) {
            for (const QStringList& spellings : unifyLetterCase(observations)) {
                printMessages({Cli::tr("These labels were taken as one, which --match-case prevents: %1.")
                                   .arg(spellings.join(", "))});
            }
        }
        printMessages(notices);
        const lab::Grouped grouped = lab::groupObservations(observations, !columns.pair.isEmpty());
        if (arguments.has("--rank")) {
            printRanks(grouped, arguments.has("--lower") ? Better::Lower : Better::Higher);
        } else {
            printTests(grouped);
        }
    });
}

} // namespace

Command statsVerb() {
    return {
        "stats",
        Cli::tr("Compare the groups of any table, and print the tests as CSV"),
        {{"FILE", {}, Cli::tr("A table with a header"), Option::Takes::Required},
         {"--group", "COLUMN", Cli::tr("The column that names the groups")},
         {"--value", "COLUMN", Cli::tr("The column of numbers to compare")},
         {"--wide", "A,B,...", Cli::tr("A column for each group, in place of --group and --value")},
         {"--pair", "COLUMN", Cli::tr("Pairs the rows that agree in this column")},
         {"--by", "COLUMN", Cli::tr("Compares only within each value of this column")},
         {"--rank",
          {},
          Cli::tr("Prints the groups' mean ranks in place of the tests of pairs"),
          Option::Takes::Nothing},
         {"--lower", {}, Cli::tr("Lower values are better"), Option::Takes::Nothing},
         {"--empty-is-worst",
          {},
          Cli::tr("Counts an empty cell as the worst value, and not as a missing one"),
          Option::Takes::Nothing},
         {"--match-case", {}, Cli::tr("Keeps apart labels that differ only in letter case"), Option::Takes::Nothing}},
        analyse};
}

} // namespace lifebench
