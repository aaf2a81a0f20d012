#include "core/models/creatures/genome/differences.h"

#include "core/models/creatures/genome/genes.h"

#include <map>

namespace lifebench::creatures {
namespace {

/// Phrases by how far each gene moved, as a share of its range; the largest first.
using Shifts = std::multimap<double, QString, std::greater<>>;

template <typename Part, typename Genes>
void addShifts(Shifts& shifts, const QString& name, const Part& now, const Part& before, const Genes& genes) {
    for (const Gene<Part>& gene : genes) {
        if (now.*gene.member != before.*gene.member) {
            const int decimals = gene.range.span() > 10 ? 0 : 2;
            shifts.emplace(gene.difference(now, before), Core::tr("%1, %2: %L3 → %L4")
                                                             .arg(name, gene.label.text())
                                                             .arg(before.*gene.member, 0, 'f', decimals)
                                                             .arg(now.*gene.member, 0, 'f', decimals));
        }
    }
}

} // namespace

Genome alignedWith(const Genome& child, Genome parent) {
    while (parent.joints.size() > child.joints.size()) {
        std::multimap<double, Genome> candidates;
        for (std::size_t joint = 0; joint < parent.joints.size(); ++joint) {
            Genome without = parent;
            without.removeJoint(joint);
            candidates.emplace(geneticDistance(child, without), without);
        }
        parent = candidates.begin()->second;
    }
    return parent;
}

QStringList differences(const Genome& child, const Genome& parent) {
    const Genome before = alignedWith(child, parent);
    QStringList plan;
    Shifts shifts;
    if (before.joints.size() < parent.joints.size()) {
        plan << Core::tr("Joints lost: %1").arg(parent.joints.size() - before.joints.size());
    }
    addShifts(shifts, Core::tr("Body"), child, before, std::array{periodGene});
    for (std::size_t index = 0; index < child.joints.size(); ++index) {
        if (index < before.joints.size()) {
            addShifts(shifts, Core::tr("Joint %1").arg(index), child.joints[index], before.joints[index], jointGenes);
        } else {
            plan << Core::tr("Joint %1 is new").arg(index);
        }
    }
    for (std::size_t index = 0; const Muscle& muscle : child.muscles) {
        if (const Muscle* old = before.muscleBetween(muscle.a, muscle.b)) {
            addShifts(shifts, Core::tr("Muscle %1").arg(index), muscle, *old, muscleGenes);
        } else {
            plan << Core::tr("Muscle %1 is new").arg(index);
        }
        ++index;
    }
    for (const Muscle& old : before.muscles) {
        if (child.muscleBetween(old.a, old.b) == nullptr) {
            plan << Core::tr("The muscle between joints %1 and %2 is gone").arg(old.a).arg(old.b);
        }
    }
    for (const auto& shift : shifts) {
        plan << shift.second;
    }
    return plan;
}

} // namespace lifebench::creatures
