#include "ui/models/creatures/inspector/reports.h"
#include "core/models/creatures/trial/goal.h"

#include "core/models/creatures/genome/differences.h"
#include "core/models/creatures/trial/audit.h"
#include "ui/models/creatures/arena/body_painter.h"

namespace lifebench::creatures {
namespace {

class Reports {
    Q_DECLARE_TR_FUNCTIONS(lifebench::creatures::Reports)
};

QString section(const QString& heading, const QStringList& lines) {
    return "<p><b>" + heading + "</b><br>" + lines.join("<br>") + "</p>";
}

QString tableRow(const QString& name, const QString& value) {
    return "<tr><td>" + name + "</td><td align=right>" + value + "</td></tr>";
}

} // namespace

CreaturePtr ancestorOf(const Inspection& inspection, const Lineage* lineage, std::int64_t id) {
    const CreaturePtr& creature = inspection.creature();
    if (!creature || creature->id == id) {
        return creature;
    }
    if (CreaturePtr known = lineage != nullptr ? lineage->find(id) : nullptr) {
        return known;
    }
    const auto parent = std::ranges::find(creature->parents, id, [](const Parent& each) { return each.who.id; });
    if (parent == creature->parents.end()) {
        return nullptr;
    }
    auto dead = std::make_shared<Creature>();
    dead->id = id;
    dead->born = parent->who.born;
    dead->genome = parent->genome;
    dead->score.distance = parent->who.distance;
    if (parent == creature->parents.begin() && !creature->line.empty()) {
        dead->line.assign(creature->line.begin() + 1, creature->line.end());
    }
    return dead;
}

QString gaitReport(const Recording& recording) {
    QString rows;
    for (const Quantity& quantity : recording.score.gait ? quantities() : std::span<const Quantity>()) {
        const double value = quantity.of(recording.genome, recording.score.distance, *recording.score.gait);
        rows += tableRow(Reports::tr("%1 (%2)").arg(quantity.label.text(), "<tt>" + QString(quantity.key) + "</tt>"),
                         (QLocale().toString(value, 'f', quantity.decimals) + u' ' + quantity.unit.text()).trimmed());
    }
    return "<table width=100% cellspacing=0>" + rows + "</table>";
}

QString familyReport(const Inspection& inspection, const Lineage* lineage) {
    constexpr qsizetype mostDifferences = 8;
    const CreaturePtr& creature = inspection.creature();
    const auto ancestorText = [&](const Ancestor& ancestor) {
        const QString text = Reports::tr("Creature %1, generation %2: %3")
                                 .arg(ancestor.id)
                                 .arg(ancestor.born)
                                 .arg(scoreText({ancestor.distance}));
        return ancestorOf(inspection, lineage, ancestor.id)
                   ? QStringLiteral("<a href='#%1'>%2</a>").arg(ancestor.id).arg(text)
                   : text;
    };
    QStringList line;
    for (const Ancestor& ancestor : creature ? creature->line : std::vector<Ancestor>()) {
        line << ancestorText(ancestor);
    }
    const QString lineSection = line.isEmpty() ? QString() : section(Reports::tr("Line of first parents"), line);
    if (inspection.reference() == nullptr) {
        // One that is known only as a parent has no genomes of its own parents.
        const bool isForgotten =
            creature && creature->born > 0 && creature != (lineage != nullptr ? lineage->find(creature->id) : nullptr);
        return isForgotten ? Reports::tr("No parents of it are on record.") + lineSection
                           : Reports::tr("It has no parents: it was drawn at random, or brought in.");
    }
    QStringList parents;
    if (inspection.showsDraft()) {
        parents << ancestorText({creature->id, creature->born, creature->score.distance});
    } else {
        for (const Parent& parent : creature->parents) {
            parents << ancestorText(parent.who);
        }
    }
    const QStringList changed = differences(inspection.genome(), *inspection.reference()).mid(0, mostDifferences);
    return section(inspection.showsDraft() ? Reports::tr("Made from") : Reports::tr("Parents"), parents) +
           section(Reports::tr("Largest differences from the first"),
                   changed.isEmpty() ? QStringList{Reports::tr("None")} : changed) +
           lineSection;
}

QString auditReport(const Genome& genome, const Conditions& conditions) {
    const Audit audit(genome, conditions);
    QString rows;
    for (const auto& [name, value] :
         {std::pair(Reports::tr("As scored"), scoreText(audit.score)),
          std::pair(Reports::tr("Half the time step"), scoreText(audit.halfStep)),
          std::pair(Reports::tr("An eighth of the time step"), scoreText(audit.eighthStep)),
          std::pair(Reports::tr("No muscle switching"), scoreText(audit.passive)),
          std::pair(Reports::tr("Started 1 mm away"), scoreText(audit.jittered)),
          std::pair(Reports::tr("Without grip"), scoreText(audit.withoutGrip)),
          std::pair(Reports::tr("Spin gained in a vacuum"),
                    Reports::tr("%L1 kg m²/s").arg(std::abs(audit.vacuumSpin), 0, 'f', 2))}) {
        rows += tableRow(name, value);
    }
    return "<p>" + audit.verdict().toHtmlEscaped() + "</p><table width=100%>" + rows + "</table>";
}

} // namespace lifebench::creatures
