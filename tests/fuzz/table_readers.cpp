#include "tests/fuzz/table_readers.h"

#include "core/formats/lab/outside/outside_table_file.h"
#include "core/formats/lab/outside/reading_guess.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/lab/verdict/verdict.h"
#include "core/support/error.h"
#include "core/text/text_decoding.h"

namespace lifebench::testing {
namespace {

void readObservations(const QByteArray& bytes) {
    QStringList notices;
    const TableReading reading{.group = "g", .value = "v", .pair = "p", .letterCase = LetterCase::Ignore};
    const std::vector<lab::Observation> rows = outsideTableFromText(decodeText(bytes), reading, notices).runs;
    const lab::Grouped grouped = lab::groupObservations(rows, bytes.size() % 2 == 0);
    const QByteArray tests = testsCsv(lab::compareGroups(grouped)) + ranksCsv(lab::rankGroups(grouped, {}));
    if (!bytes.toLower().contains("nan") && tests.contains("nan,")) {
        throw std::logic_error("a statistic is not a number");
    }
}

lab::OutsideTable tableAsGuessed(const QString& text) {
    const TableReading reading = guessedReading(shapeOfTable(text));
    if (reading.wide.isEmpty() && (reading.group.isEmpty() || reading.value.isEmpty())) {
        throw InputError("the dialog would ask for the columns");
    }
    QStringList notices;
    return outsideTableFromText(text, reading, notices);
}

/// A table as Compare guesses it, or as a folder has stored it. What was accepted must also get a verdict.
void readStudy(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
    const auto table = std::make_shared<const lab::OutsideTable>(bytes.startsWith('{') ? outsideTableFromFile(text)
                                                                                       : tableAsGuessed(text));
    std::ignore = lab::verdictOf(lab::Findings(lab::Study{.table = table}));
}

QByteArrayList studies() {
    QByteArrayList seeds{
        "method,seed,score\na,1,1\na,2,2.5\na,3,2\nb,1,3\nb,2,Inf\nb,3,4\n", ",a,b\nx,1,2\ny,3,5\nz,0,7\n",
        "arm,repeat,evaluations,best\na,0,1,1\na,0,2,3\nb,0,1,0\nb,0,2,5\na,1,1,2\na,1,2,3\nb,1,1,1\nb,1,2,4\n"};
    for (const QByteArray& text : QByteArrayList(seeds)) {
        seeds << outsideTableFile(tableAsGuessed(text));
    }
    return seeds;
}

} // namespace

std::vector<FuzzedReader> tableReaders() {
    return {{"observations", readObservations,
             [] {
                 return QByteArrayList{"g,p,v\na,1,1\na,2,2.5\nb,1,NA\nb,2,1e308\n",
                                       "# g p v\n\"1\" #a 1 5%\n\"2\" b 1 TRUE\n# end\n"};
             }},
            {"study", readStudy, studies}};
}

} // namespace lifebench::testing
