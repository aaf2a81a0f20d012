#include "core/formats/lab/reports/evaluation_table.h"

#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/trial/audit.h"
#include "core/models/creatures/trial/batch.h"
#include "core/models/creatures/trial/goal.h"
#include "core/run/evolving.h"
#include "core/text/delimited_text.h"
#include "core/text/language.h"
#include "core/text/number_text.h"

namespace lifebench {
namespace {

QString scoreCells(const creatures::Score& score) {
    return formatNumber(score.distance) + (score.broken ? ",1" : ",0");
}

QString auditCells(const creatures::Audit& audit, const creatures::Genome& genome) {
    QStringList cells{scoreCells(audit.score)};
    for (const creatures::Score* other :
         {&audit.halfStep, &audit.eighthStep, &audit.passive, &audit.jittered, &audit.withoutGrip}) {
        cells << formatNumber(other->distance);
    }
    cells << formatNumber(audit.vacuumSpin) << audit.findings().join(u' ')
          << textCell(inEnglish([&] { return audit.verdict(); }));
    const creatures::Gait gait = audit.score.gait.value_or(creatures::Gait());
    for (const creatures::Quantity& quantity : creatures::quantities().subspan(1)) {
        cells << formatNumber(quantity.of(genome, audit.score.distance, gait));
    }
    return cells.join(u',');
}

QString fitnessCell(const creatures::Score& score) {
    return std::isnan(score.value()) ? QString() : formatNumber(score.value());
}

QString objectiveCells(const creatures::Score& score, qsizetype count) {
    QString cells;
    for (const double objective : score.objectives) {
        cells += u',' + metricCell(objective);
    }
    return score.broken ? QString(count, u',') : cells;
}

QByteArray evaluationHeader(bool audits, bool hasFormula, qsizetype objectives) {
    QByteArray header = "index,distance,broken";
    if (audits) {
        header +=
            ",distance_dt2,distance_dt8,distance_passive,distance_jittered,distance_no_grip,vacuum_spin,findings,verdict";
        for (const creatures::Quantity& quantity : creatures::quantities().subspan(1)) {
            header += ',' + QByteArray(quantity.key);
        }
    }
    header += hasFormula ? (audits ? ",fitness,fitness_dt8" : ",fitness") : "";
    for (qsizetype column = 0; column < objectives * (audits ? 2 : 1); ++column) {
        header += ",objective" + QByteArray::number(column % objectives + 1) + (column < objectives ? "" : "_dt8");
    }
    return header + '\n';
}

} // namespace

QByteArray evaluationCsv(const Opened& opened, bool audits) {
    const QJsonArray entries = opened.run ? genomesOf(Run(*opened.run).simulation()) : opened.genomes;
    if (!entries.isEmpty() && opened.preset.model != &creatures::model()) {
        throw InputError(Core::tr("only creatures can be scored alone; set organisms against each other with duel"));
    }
    const std::vector<creatures::Genome> genomes = creatures::genomesFromJson(entries);
    const auto conditions = creatures::Conditions::from(opened.preset.parameters);

    const bool hasFormula = !conditions.formula.isEmpty();
    const qsizetype objectives = conditions.objectives.size();
    QStringList rows;
    if (audits) {
        for (std::size_t index = 0; const creatures::Audit& audit : creatures::auditAll(genomes, conditions)) {
            rows << auditCells(audit, genomes[index++]);
            rows.back() +=
                hasFormula ? u',' + fitnessCell(audit.score) + u',' + fitnessCell(audit.eighthStep) : QString();
            rows.back() += objectiveCells(audit.score, objectives) + objectiveCells(audit.eighthStep, objectives);
        }
    } else {
        for (const creatures::Score& score : creatures::scoreAll(genomes, conditions)) {
            rows << scoreCells(score) + (hasFormula ? u',' + fitnessCell(score) : QString()) +
                        objectiveCells(score, objectives);
        }
    }
    QByteArray csv = evaluationHeader(audits, hasFormula, objectives);
    for (int index = 0; const QString& row : rows) {
        csv += QByteArray::number(index++) + ',' + row.toUtf8() + '\n';
    }
    return csv;
}

} // namespace lifebench
