#include "core/models/creatures/trial/audit.h"

#include "core/models/creatures/trial/batch.h"
#include "core/support/parallel.h"
#include "core/support/translatable.h"

#include <cmath>

namespace lifebench::creatures {
namespace {

constexpr double shareToKeep = 0.8;
constexpr double leastTravel = 1;
constexpr double noticeableSpin = 0.1;
constexpr std::uint64_t jitteredStarts = 5;

double spinGainedInVacuum(const Genome& genome, const Conditions& conditions) {
    Physics vacuum = conditions.physics();
    vacuum.gravityX = vacuum.gravityY = vacuum.damping = 0;
    vacuum.hasGround = vacuum.hasDrag = false;
    vacuum.terrain = nullptr;
    std::array runner{Runner{Body(genome, 0), &genome}};
    const std::unique_ptr<SimdBatch> batch = SimdBatch::of(runner, vacuum);
    batch->advance({0, trialSteps});
    batch->report(runner);
    if (!runner.front().sound) {
        return 0;
    }
    const Body& body = runner.front().body;
    // Its linear momentum stays zero, so any point will do as the axis.
    double spin = 0;
    for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
        spin += jointMass * (body.x[joint] * body.vy[joint] - body.y[joint] * body.vx[joint]);
    }
    return spin;
}

/// How much of `whole` another trial keeps. Below 0, to fall by a fifth of its size is also to keep four fifths.
double shareOf(const Score& whole, const Score& other) {
    const double reached = other.broken ? std::min(0.0, 2 * whole.value()) : other.fitness();
    return whole.value() < 0 ? 2 - reached / whole.value() : reached / whole.value();
}

/// For each body: at half and an eighth of the time step, passive, without grip, and from other starts.
std::vector<Score> auditScoresOn(const Conditions& course, std::span<const Genome> genomes) {
    Conditions gripless = course;
    gripless.grip = 0;
    std::vector<Trial> trials;
    for (const Genome& genome : genomes) {
        trials.insert(trials.end(), {{&genome, course, {.substeps = 2}},
                                     {&genome, course, {.substeps = 8}},
                                     {&genome, course, {.passive = true}},
                                     {&genome, gripless}});
        for (std::uint64_t start = 1; start <= jitteredStarts; ++start) {
            trials.push_back({&genome, course, {.jitter = start}});
        }
    }
    return runTrials(trials);
}

} // namespace

std::vector<Audit> auditAll(std::span<const Genome> genomes, const Conditions& conditions) {
    const Conditions precise = conditions.forAudit();
    const std::vector<Score> asScored = scoreAll(genomes, conditions, {}, true);
    const std::vector<Score> scores =
        meansOverCourses(precise, [&](const Conditions& course) { return auditScoresOn(course, genomes); });
    std::vector<Audit> audits(genomes.size());
    auto next = scores.begin();
    for (std::size_t index = 0; Audit & audit : audits) {
        audit.score = asScored[index++];
        for (Score* each : {&audit.halfStep, &audit.eighthStep, &audit.passive, &audit.withoutGrip}) {
            *each = *next++;
        }
        std::vector<Score> jittered(jitteredStarts);
        std::generate(jittered.begin(), jittered.end(), [&] { return *next++; });
        std::ranges::sort(jittered, {}, [](const Score& each) { return each.broken ? 0 : each.fitness(); });
        audit.jittered = jittered[jitteredStarts / 2];
        audit.isStrict = conditions.strict;
    }
    startInOrder(genomes.size(),
                 [&](std::size_t index) { audits[index].vacuumSpin = spinGainedInVacuum(genomes[index], precise); });
    return audits;
}

Audit::Audit(const Genome& genome, const Conditions& conditions) : Audit(auditAll({&genome, 1}, conditions).front()) {}

QStringList Audit::findings() const {
    if (score.broken || std::isnan(score.value())) {
        return {score.broken ? "broken" : "unfit"};
    }
    if (score.byFormula ? score.value() == 0 : score.distance < leastTravel) {
        return {"immobile"};
    }
    const auto loses = [this](const Score& other) { return shareOf(score, other) < shareToKeep; };
    const bool coasts = score.value() > 0 && shareOf(score, passive) > 1 - shareToKeep;
    QStringList found;
    for (const auto& [key, applies] :
         {std::pair("time_step", loses(halfStep) || loses(eighthStep)), std::pair("passive", coasts),
          std::pair("lucky_start", loses(jittered)), std::pair("grip", loses(withoutGrip))}) {
        if (applies) {
            found << key;
        }
    }
    return found.isEmpty() ? QStringList{"sound"} : found;
}

QString Audit::verdict() const {
    const auto percent = [&](const Score& other) { return std::max(0.0, std::floor(100 * shareOf(score, other))); };
    const double atFinerStep = std::min(percent(halfStep), percent(eighthStep));
    QMap<QString, QString> sentences{
        {"unfit", Core::tr("The formula gives no number for it, so it ranks last.")},
        {"broken", Core::tr("Its physics breaks, so it scores 0.")},
        {"immobile", Core::tr("It travels under a metre, so there is nothing to audit.")},
        {"sound", Core::tr("It is sound: it keeps four fifths of its distance in every check, and needs its muscles.")},
        {"time_step",
         Core::tr("It exploits the time step: with a finer one it keeps %1 % of its distance.").arg(atFinerStep)},
        {"passive", Core::tr("It is born with loaded springs: with no muscle ever switching it still goes %1 % as far.")
                        .arg(percent(passive))},
        {"lucky_start", Core::tr("It found a lucky path: started 1 mm away it keeps %1 %.").arg(percent(jittered))},
        {"grip",
         Core::tr("It relies on grip that needs no weight: without it, it keeps %1 %.").arg(percent(withoutGrip))},
    };
    if (score.byFormula) {
        sentences["immobile"] = Core::tr("Its fitness is 0, so there is nothing to audit.");
        sentences["sound"] = Core::tr("It is sound: it keeps four fifths of its fitness in every check.");
        sentences["time_step"] =
            Core::tr("It exploits the time step: with a finer one it keeps %1 % of its fitness.").arg(atFinerStep);
    }
    if (score.byFormula || isStrict) {
        sentences["passive"] =
            Core::tr("With no muscle ever switching it still gets %1 % of its score.").arg(percent(passive));
    }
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
