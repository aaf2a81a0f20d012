#include "app/cli/preset_options.h"
#include "app/cli/verbs.h"
#include "core/models/creatures/audit.h"
#include "core/models/creatures/batch.h"
#include "core/models/creatures/genome_json.h"
#include "core/run/evolving.h"
#include "core/text/delimited_text.h"
#include "core/text/language.h"
#include "core/text/number_text.h"

#include <QElapsedTimer>

namespace lifebench {
namespace {

QString scoreCells(const creatures::Score& score) {
    return formatNumber(score.distance) + (score.broken ? ",1" : ",0");
}

QString auditCells(const creatures::Audit& audit) {
    QStringList cells{scoreCells(audit.score)};
    for (const double value :
         {audit.halfStep, audit.eighthStep, audit.passive, audit.jittered, audit.withoutGrip, audit.vacuumSpin}) {
        cells << formatNumber(value);
    }
    return (cells << audit.findings().join(u' ') << textCell(inEnglish([&] { return audit.verdict(); }))).join(u',');
}

void evaluate(const Arguments& arguments) {
    const Opened opened = openFromArguments(arguments);
    const QJsonArray entries = opened.run ? genomesOf(Run(*opened.run).simulation()) : opened.genomes;
    const std::vector<creatures::Genome> genomes =
        atPlace(arguments.text("PRESET"), [&] { return creatures::genomesFromJson(entries); });
    const auto conditions = creatures::Conditions::from(opened.preset.parameters);
    const bool audits = arguments.has("--audit");

    QElapsedTimer clock;
    clock.start();
    std::vector<QString> rows(genomes.size());
    if (audits) {
        const std::vector<creatures::Audit> found = creatures::auditAll(genomes, conditions);
        std::transform(found.begin(), found.end(), rows.begin(), auditCells);
    } else {
        const std::vector<creatures::Score> scores = creatures::scoreAll(genomes, conditions);
        std::transform(scores.begin(), scores.end(), rows.begin(), scoreCells);
    }
    if (arguments.has("--timing")) {
        printMessages({"seconds=" + formatNumber(static_cast<double>(clock.nsecsElapsed()) / 1e9)});
    }

    QByteArray csv = "index,distance,broken";
    csv +=
        audits
            ? ",distance_dt2,distance_dt8,distance_passive,distance_jittered,distance_no_grip,vacuum_spin,findings,verdict\n"
            : "\n";
    for (int index = 0; const QString& row : rows) {
        csv += QByteArray::number(index++) + ',' + row.toUtf8() + '\n';
    }
    printResult(csv);
}

} // namespace

Command evaluateVerb() {
    std::vector<Option> options = withPresetOptions({
        {"--audit", {}, Cli::tr("Also checks each body for cheats"), Option::Takes::Nothing},
        {"--timing", {}, Cli::tr("Prints the seconds that the trials took on standard error"), Option::Takes::Nothing},
    });
    options.front().help = Cli::tr("A genome file, or a saved run of creatures");
    return {"evaluate", Cli::tr("Score creatures, and print their distances as CSV"), options,
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { evaluate(arguments); }); }};
}

} // namespace lifebench
