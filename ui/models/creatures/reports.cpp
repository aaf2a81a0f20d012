#include "ui/models/creatures/reports.h"

#include "core/models/creatures/audit.h"
#include "core/models/creatures/differences.h"
#include "ui/models/creatures/body_painter.h"

namespace lifebench::creatures {
namespace {

class Reports {
    Q_DECLARE_TR_FUNCTIONS(lifebench::creatures::Reports)
};

QString section(const QString& heading, const QStringList& lines) {
    return "<p><b>" + heading + "</b><br>" + lines.join("<br>") + "</p>";
}

QString ancestorText(const Ancestor& ancestor) {
    return Reports::tr("Creature %1, generation %2: %3")
        .arg(ancestor.id)
        .arg(ancestor.born)
        .arg(scoreText({ancestor.distance}));
}

} // namespace

QString familyReport(const Inspection& inspection) {
    constexpr qsizetype mostDifferences = 8;
    const CreaturePtr& creature = inspection.creature();
    if (inspection.reference() == nullptr) {
        return Reports::tr("It has no parents: it was drawn at random, or brought in.");
    }
    QStringList parents;
    QStringList line;
    if (inspection.showsDraft()) {
        parents << ancestorText({creature->id, creature->born, creature->score.distance});
    } else {
        for (const Parent& parent : creature->parents) {
            parents << ancestorText(parent.who);
        }
    }
    for (const Ancestor& ancestor : creature->line) {
        line << ancestorText(ancestor);
    }
    const QStringList changed = differences(inspection.genome(), *inspection.reference()).mid(0, mostDifferences);
    return section(inspection.showsDraft() ? Reports::tr("Made from") : Reports::tr("Parents"), parents) +
           section(Reports::tr("Largest differences from the first"),
                   changed.isEmpty() ? QStringList{Reports::tr("None")} : changed) +
           (line.isEmpty() ? QString() : section(Reports::tr("Line of first parents"), line));
}

QString auditReport(const Genome& genome, const Conditions& conditions) {
    const Audit audit(genome, conditions);
    QString rows;
    for (const auto& [name, value] :
         {std::pair(Reports::tr("As scored"), scoreText(audit.score)),
          std::pair(Reports::tr("Half the time step"), scoreText({audit.halfStep})),
          std::pair(Reports::tr("An eighth of the time step"), scoreText({audit.eighthStep})),
          std::pair(Reports::tr("No muscle switching"), scoreText({audit.passive})),
          std::pair(Reports::tr("Started 1 mm away"), scoreText({audit.jittered})),
          std::pair(Reports::tr("Without grip"), scoreText({audit.withoutGrip})),
          std::pair(Reports::tr("Spin gained in a vacuum"),
                    Reports::tr("%L1 kg m²/s").arg(std::abs(audit.vacuumSpin), 0, 'f', 2))}) {
        rows += "<tr><td>" + name + "</td><td align=right>" + value + "</td></tr>";
    }
    return "<p>" + audit.verdict().toHtmlEscaped() + "</p><table width=100%>" + rows + "</table>";
}

} // namespace lifebench::creatures
