#include "core/models/creatures/audit.h"

#include "core/models/creatures/batch.h"
#include "core/support/parallel.h"
#include "core/support/quantile.h"
#include "core/support/translatable.h"

#include <cmath>

namespace lifebench::creatures {
namespace {

constexpr double shareToKeep = 0.8;
constexpr double leastTravel = 1;
constexpr double noticeableSpin = 0.1;
constexpr std::uint64_t jitteredStarts = 5;

double spinGainedInVacuum(const Genome& genome) {
    Body body(genome, 0);
    if (!advance(body, genome, {.damping = 0, .hasGround = false}, {0, trialSteps})) {
        return 0;
    }
    // Its linear momentum stays zero, so any point will do as the axis.
    double spin = 0;
    for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
        spin += jointMass * (body.x[joint] * body.vy[joint] - body.y[joint] * body.vx[joint]);
    }
    return spin;
}

} // namespace

std::vector<Audit> auditAll(std::span<const Genome> genomes, const Conditions& conditions) {
    Conditions gripless = conditions;
    gripless.grip = 0;
    std::vector<Trial> trials;
    for (const Genome& genome : genomes) {
        trials.insert(trials.end(), {{&genome, conditions},
                                     {&genome, conditions, {.substeps = 2}},
                                     {&genome, conditions, {.substeps = 8}},
                                     {&genome, conditions, {.passive = true}},
                                     {&genome, gripless}});
        for (std::uint64_t start = 1; start <= jitteredStarts; ++start) {
            trials.push_back({&genome, conditions, {.jitter = start}});
        }
    }
    const std::vector<Score> scores = runTrials(trials);
    std::vector<Audit> audits(genomes.size());
    auto next = scores.begin(); // In the order above.
    for (Audit& audit : audits) {
        const Score usual = *next++;
        audit.score = conditions.robust ? usual.lesser(*next) : usual;
        for (double* distance : {&audit.halfStep, &audit.eighthStep, &audit.passive, &audit.withoutGrip}) {
            *distance = next++->distance;
        }
        std::vector<double> distances(jitteredStarts);
        std::generate(distances.begin(), distances.end(), [&] { return next++->distance; });
        audit.jittered = median(distances);
    }
    startInOrder(genomes.size(),
                 [&](std::size_t index) { audits[index].vacuumSpin = spinGainedInVacuum(genomes[index]); });
    return audits;
}

Audit::Audit(const Genome& genome, const Conditions& conditions) : Audit(auditAll({&genome, 1}, conditions).front()) {}

QStringList Audit::findings() const {
    if (score.broken || score.distance < leastTravel) {
        return {score.broken ? "broken" : "immobile"};
    }
    const double toKeep = shareToKeep * score.distance;
    QStringList found;
    for (const auto& [key, applies] :
         {std::pair("time_step", std::min(halfStep, eighthStep) < toKeep),
          std::pair("passive", passive > score.distance - toKeep), std::pair("lucky_start", jittered < toKeep),
          std::pair("grip", withoutGrip < toKeep)}) {
        if (applies) {
            found << key;
        }
    }
    return found.isEmpty() ? QStringList{"sound"} : found;
}

QString Audit::verdict() const {
    const auto percent = [&](double distance) {
        return std::max(0.0, std::floor(100 * distance / std::max(score.distance, leastTravel)));
    };
    const QMap<QString, QString> sentences{
        {"broken", Core::tr("Its physics breaks, so it scores 0.")},
        {"immobile", Core::tr("It travels under a metre, so there is nothing to audit.")},
        {"sound", Core::tr("It is sound: it keeps four fifths of its distance in every check, and needs its muscles.")},
        {"time_step", Core::tr("It exploits the time step: with a finer one it keeps %1 % of its distance.")
                          .arg(percent(std::min(halfStep, eighthStep)))},
        {"passive", Core::tr("It is born with loaded springs: with no muscle ever switching it still goes %1 % as far.")
                        .arg(percent(passive))},
        {"lucky_start", Core::tr("It found a lucky path: started 1 mm away it keeps %1 %.").arg(percent(jittered))},
        {"grip",
         Core::tr("It relies on grip that needs no weight: without it, it keeps %1 %.").arg(percent(withoutGrip))},
    };
    QStringList said;
    for (const QString& key : findings()) {
        said << sentences[key];
    }
    if (std::abs(vacuumSpin) > noticeableSpin) {
        said
            << Core::tr("In a vacuum it gains a spin of %1 kg m²/s from nothing.").arg(std::abs(vacuumSpin), 0, 'f', 1);
    }
    return said.join(u' ');
}

} // namespace lifebench::creatures
