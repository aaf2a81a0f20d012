#include "app/cli/slow_stage.h"
#include "app/cli/verbs.h"
#include "app/question_options.h"
#include "core/formats/lab/outside/observation_table.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/study_folder.h"
#include "core/lab/experiment/plan.h"
#include "core/lab/verdict/verdict.h"
#include "core/text/text_decoding.h"

#include <QFileInfo>

namespace lifebench {
namespace {

void refuseTogether(const Arguments& arguments, const QString& first, const QString& second) {
    if (arguments.has(first) && arguments.has(second)) {
        throw InputError(Cli::tr("%1 and %2 cannot be given together").arg(first, second));
    }
}

QStringList wideColumnsFrom(const Arguments& arguments) {
    if (!arguments.has("--wide")) {
        if (arguments.text("--group").isEmpty() || arguments.text("--value").isEmpty()) {
            throw InputError(Cli::tr("--group and --value must each name a column"));
        }
        if (arguments.has("--paired") || (arguments.has("--pair") && arguments.text("--pair").isEmpty())) {
            throw InputError(Cli::tr("without --wide, --pair must name the column in which the rows of a pair agree"));
        }
        return {};
    }
    if (arguments.has("--group") || arguments.has("--value")) {
        throw InputError(Cli::tr("--wide takes the place of --group and --value"));
    }
    QStringList columns;
    for (const QString& name : arguments.text("--wide").split(u',')) {
        columns << name.trimmed();
    }
    if (columns.size() < 2 || columns.contains(QString()) || columns.removeDuplicates() > 0) {
        throw InputError(Cli::tr("--wide must name two columns or more, each once"));
    }
    return columns;
}

TableReading readingFrom(const Arguments& arguments) {
    refuseTogether(arguments, "--ignore-case", "--match-case");
    refuseTogether(arguments, "--paired", "--unpaired");
    refuseTogether(arguments, "--pair", "--unpaired");
    refuseTogether(arguments, "--paired", "--time");
    TableReading reading{.group = arguments.text("--group"),
                         .value = arguments.text("--value"),
                         .pair = arguments.text("--pair"),
                         .by = arguments.texts("--by"),
                         .wide = wideColumnsFrom(arguments),
                         .time = arguments.text("--time"),
                         .run = arguments.text("--run"),
                         .lower = arguments.has("--lower"),
                         .emptyIsWorst = arguments.has("--empty-is-worst")};
    if (reading.by.contains(QString())) {
        throw InputError(Cli::tr("--by must name a column"));
    }
    // The column that has no name is that of the rows' names.
    if (arguments.has("--paired") || arguments.has("--pair") || arguments.has("--unpaired")) {
        reading.rows = arguments.has("--unpaired") ? RowPairing::Unpaired : RowPairing::Paired;
    }
    if (arguments.has("--ignore-case") || arguments.has("--match-case")) {
        reading.letterCase = arguments.has("--match-case") ? LetterCase::Match : LetterCase::Ignore;
    }
    for (const QString& rule : arguments.texts("--where")) {
        if (rule.indexOf(u'=') < 1) {
            throw InputError(Cli::tr("--where is \"%1\", but must be COLUMN=VALUE").arg(excerpt(rule)));
        }
        reading.where.emplace_back(rule.section(u'=', 0, 0), rule.section(u'=', 1).trimmed());
    }
    if (const QString summary = arguments.text("--summary"); arguments.has("--summary")) {
        if (summary != u"median" && summary != u"mean") {
            throw InputError(Cli::tr("--summary is \"%1\", but must be median or mean").arg(excerpt(summary)));
        }
        reading.summary = summary == u"mean" ? lab::TaskSummary::Mean : lab::TaskSummary::Median;
    }
    return reading;
}

InputError nothingToCompare() {
    return InputError(Cli::tr("there is nothing to compare: it takes two groups, which with --pair must share a pair"));
}

QByteArray checkedTests(const lab::Grouped& grouped, const std::vector<lab::Comparison>& comparisons, double alpha) {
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
    if (const QString tooFew = lab::tooFewRepeats(pairs, comparisons.size(), alpha);
        grouped.paired && !tooFew.isEmpty()) {
        printMessages({tooFew});
    }
    if (!comparisons.front().bootstrapped) {
        printMessages(
            {Cli::tr("The table is large, so the intervals of A12 come from its variance, not a bootstrap.")});
    }
    return testsCsv(comparisons);
}

QByteArray checkedRanks(const lab::Grouped& grouped, const std::vector<lab::Ranking>& rankings) {
    if (rankings.empty()) {
        throw nothingToCompare();
    }
    const std::size_t blocks = grouped.strata.size() > 1 ? grouped.strata.size() : grouped.strata.front().pairCount;
    const lab::Ranking& last = rankings.back();
    if (const std::size_t ranked = last.within.isEmpty() ? last.groups.front().count : 0; ranked < blocks) {
        printMessages({Cli::tr("The overall ranking leaves out blocks in which a group is missing. Their number is %1.")
                           .arg(blocks - ranked)});
    }
    return ranksCsv(rankings);
}

/// A table may be far larger than a study, so it becomes one only where that is needed.
QByteArray answer(const Arguments& arguments, const lab::Study& study) {
    const lab::OutsideTable& table = *study.table;
    const lab::Question question = questionFrom(arguments, study);
    if (!arguments.has("--out") && table.curves.empty() && !question.target && !question.timeToTarget &&
        !question.control) {
        const lab::Grouped grouped = lab::groupObservations(table.runs, table.paired);
        return arguments.has("--rank")
                   ? checkedRanks(grouped, lab::rankGroups(grouped, {table.better, question.alpha, table.summary}))
                   : checkedTests(grouped, lab::compareGroups(grouped), question.alpha);
    }
    const lab::Findings findings(study, question);
    QByteArray csv = arguments.has("--rank") ? checkedRanks(findings.grouped(), findings.rankings())
                                             : checkedTests(findings.grouped(), findings.comparisons, question.alpha);
    if (arguments.has("--out")) {
        checkOutputs(arguments, {{"--out", Content::NewResults}});
        writeStudyFolder(arguments.text("--out"), findings);
    }
    printMessages({lab::verdictText(lab::verdictOf(findings))});
    return csv;
}

void analyse(const Arguments& arguments) {
    const QString path = arguments.text("FILE");
    const TableReading reading = readingFrom(arguments);
    QStringList notices;
    std::optional<SlowStage> stage(std::in_place, Cli::tr("Reading the table"));
    lab::OutsideTable table = atPlace(path, [&] { return outsideTableFromText(readText(path), reading, notices); });
    stage.emplace(Cli::tr("Comparing the groups"));
    printMessages(notices);
    if (table.runs.empty()) {
        atPlace(path, [] { throw nothingToCompare(); });
    }
    table.name = QFileInfo(path).fileName();
    const lab::Study study{.table = std::make_shared<const lab::OutsideTable>(std::move(table))};
    const QByteArray csv = atPlace(path, [&] { return answer(arguments, study); });
    stage.reset();
    printResult(csv);
}

} // namespace

Command statsVerb() {
    const auto flag = [](const char* name, const QString& help) {
        return Option{name, {}, help, Option::Takes::Nothing};
    };
    Command verb{
        "stats",
        Cli::tr("Compare the groups of any table, and print the tests as CSV"),
        {{"FILE", {}, Cli::tr("A table with a header"), Option::Takes::Required},
         {"--group", "COLUMN", Cli::tr("The column that names the groups")},
         {"--value", "COLUMN", Cli::tr("The column of numbers to compare")},
         {"--wide", "A,B,...", Cli::tr("A column for each group, in place of --group and --value")},
         {"--pair", "COLUMN", Cli::tr("Pairs the rows that agree in this column")},
         flag("--paired", Cli::tr("Pairs the cells in each row of a --wide table")),
         flag("--unpaired", Cli::tr("Does not pair them, even if the rows have names")),
         {"--by", "COLUMN", Cli::tr("Compares only within each value of this column; may be repeated"),
          Option::Takes::Many},
         {"--where", "COLUMN=VALUE",
          Cli::tr(
              "Keeps only the rows with this value; may be repeated, and of several values for one column any will do"),
          Option::Takes::Many},
         {"--summary", "median|mean", Cli::tr("How the repeats of a task become one value; median by default")},
         {"--time", "COLUMN",
          Cli::tr(
              "Reads the rows of each run as a curve along this column, and compares at the last time that all reached")},
         {"--run", "COLUMN",
          Cli::tr("The column that tells unpaired curves apart; by default a new one begins where the time falls")},
         flag("--rank", Cli::tr("Prints the groups' mean ranks in place of the tests of pairs")),
         flag("--lower", Cli::tr("Lower values are better")),
         flag("--empty-is-worst", Cli::tr("Counts an empty cell as the worst value, and not as a missing one")),
         flag("--match-case", Cli::tr("Keeps apart labels that differ only in letter case")),
         flag("--ignore-case", Cli::tr("Joins labels that differ only in letter case")),
         {"--out", "DIR", Cli::tr("Also writes the verdict and the tables into a folder, which Compare opens")}},
        analyse};
    std::ranges::move(questionOptions(), std::back_inserter(verb.options));
    return verb;
}

} // namespace lifebench
