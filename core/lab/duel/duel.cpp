#include "core/lab/duel/duel.h"

#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/ecosystem/hand.h"
#include "core/models/ecosystem/keys.h"
#include "core/support/parallel.h"

#include <numeric>

namespace lifebench::lab {
namespace {

using ecosystem::Genome;

/// A population with the world that it lives in.
struct Troop {
    Parameters parameters;
    std::vector<ecosystem::Ground> ground;
    std::vector<Genome> genomes;
};

/// Counts the steps of all the worlds of one duel.
class DuelProgress {
public:
    DuelProgress(Job& job, double steps) : m_job(job), m_total(steps) {}

    [[nodiscard]] const Interrupt& interrupt() const { return m_job.interrupt(); }

    void countStep() {
        if (const Step done = ++m_done; done % 100 == 0) {
            m_job.report(static_cast<double>(done), m_total);
        }
    }

private:
    Job& m_job;
    double m_total;
    std::atomic<Step> m_done = 0;
};

bool goesOnFromRecord(const Duelist& duelist) {
    return duelist.record && duelist.record->step <= duelist.step;
}

double stepsToMuster(const Duelist& duelist) {
    return static_cast<double>(duelist.step - (goesOnFromRecord(duelist) ? duelist.record->step : 0));
}

/// It has no genomes if it was interrupted.
Troop muster(const Duelist& duelist, DuelProgress& progress) {
    if (!duelist.genomes.empty()) {
        const Parameters& parameters = duelist.course.start.parameters;
        return {parameters, ecosystem::Meadow(ecosystem::Habitat::from(parameters)).ground, duelist.genomes};
    }
    Playback playback = goesOnFromRecord(duelist) ? Playback(*duelist.record) : Playback(duelist.course);
    const bool arrived =
        playback.advanceTo(duelist.step, progress.interrupt(), [&](Step /*step*/) { progress.countStep(); });
    const ecosystem::World& world = ecosystem::worldOf(playback.run().simulation());
    return {playback.run().current().parameters, world.meadow().ground,
            arrived ? world.genomes() : std::vector<Genome>()};
}

/// Empty if nothing could have mutated.
std::optional<Duelist> withoutMutation(const Duelist& duelist) {
    const QString key = ecosystem::keys::mutationRate;
    Duelist control{duelist.course, duelist.step};
    control.course.start.change({{key, 0.0}});
    for (Event& event : control.course.events) {
        if (event.action == Event::setAction && event.values.contains(key)) {
            event.values[key] = 0;
        }
    }
    return duelist.step == 0 || control.course == duelist.course ? std::nullopt : std::optional(control);
}

Descent descentOf(const Duelist& first, const Duelist& second) {
    const auto& [earlier, later] = std::minmax(first, second, [](auto& a, auto& b) { return a.step < b.step; });
    const auto pastOf = [step = earlier.step](const Duelist& duelist) {
        std::vector<Event> events = duelist.course.events;
        std::erase_if(events, [&](const Event& event) { return event.step > step; });
        return events;
    };
    if (!first.genomes.empty() || !second.genomes.empty() || first.step == second.step ||
        first.course.start.seed != second.course.start.seed ||
        first.course.start.parameters != second.course.start.parameters || pastOf(first) != pastOf(second)) {
        return Descent::None;
    }
    const auto disturbs = [from = earlier.step, to = later.step](const Event& event) {
        return event.step > from && event.step <= to && ecosystem::deeds::changesPopulation(event);
    };
    if (std::ranges::any_of(later.course.events, disturbs)) {
        return Descent::Disturbed;
    }
    return first.step > second.step ? Descent::FirstFromSecond : Descent::SecondFromFirst;
}

bool homesDiffer(const Troop& first, const Troop& second) {
    namespace keys = ecosystem::keys;
    Parameters other = second.parameters;
    for (const QString& unused : QStringList{keys::founders, keys::maxParticles, keys::mutationRate, keys::mutationSize,
                                             keys::sampleInterval}) {
        other.set(unused, first.parameters.value(unused));
    }
    return other != first.parameters || first.ground != second.ground;
}

/// Nobody is drawn twice before all have been drawn.
std::vector<Genome> drawnFrom(const Troop& troop, Random& random) {
    constexpr std::size_t sown = 40;
    std::vector<std::uint32_t> order(troop.genomes.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::vector<Genome> drawn(sown);
    for (std::size_t index = 0; index < sown; ++index) {
        drawn[index] = troop.genomes[order[index % order.size()]];
    }
    return drawn;
}

double shareAfterBout(const Troop& first, const Troop& second, const DuelOptions& options, std::size_t repeat,
                      DuelProgress& progress) {
    Random random(options.seed, {repeat});
    auto habitat = ecosystem::Habitat::from(first.parameters);
    habitat.mutation.rate = 0;
    habitat.maxParticles = forces::maxCount;
    ecosystem::World world(habitat, random.next());
    ecosystem::Meadow& meadow = world.meadow();
    meadow.ground = first.ground;
    std::ranges::transform(meadow.ground, meadow.food.begin(), [&](ecosystem::Ground ground) {
        return ground == ecosystem::Ground::Barren ? 0 : static_cast<std::int32_t>(habitat.foodCapacity);
    });
    // The older bite first, so the two take turns at being sown first.
    const std::uint64_t sowingOfFirst = repeat % 2;
    for (const std::uint64_t sowing : {0U, 1U}) {
        world.sow(drawnFrom(sowing == sowingOfFirst ? first : second, random));
    }
    for (Step step = 0; step < options.steps && !world.organisms().empty() && world.advance(progress.interrupt());
         ++step) {
        progress.countStep();
    }
    const auto own = std::ranges::count(world.organisms(), sowingOfFirst, &ecosystem::Organism::sowing);
    return world.organisms().empty() ? std::nan("")
                                     : static_cast<double>(own) / static_cast<double>(world.organisms().size());
}

Shares fight(const Troop& first, const Troop& second, const DuelOptions& options, DuelProgress& progress) {
    std::vector<double> shares(static_cast<std::size_t>(options.repeats));
    startInOrder(shares.size(), [&](std::size_t repeat) {
        if (!progress.interrupt().requested()) {
            shares[repeat] = shareAfterBout(first, second, options, repeat, progress);
        }
    });
    return Shares::of(std::move(shares));
}

/// The 97.5 % point of Student's t, by Fisher's expansion in powers of one over the degrees of freedom. From 3 degrees
/// on it is good to 0.2 %.
double studentsLimit(double degrees) {
    return 1.959964 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / degrees) / degrees) / degrees) / degrees;
}

/// Whether the 95 % interval of the difference, which Newcombe's method makes from the two intervals, lies above 0.
bool isClearlyAbove(const Shares& upper, const Shares& lower) {
    const double below = upper.mean - upper.low;
    const double above = lower.high - lower.mean;
    return upper.mean - lower.mean > std::sqrt(below * below + above * above);
}

/// Of a population that has beaten its ancestors. %1 stands for its name.
QString adaptationOf(const DuelResult& result) {
    if (result.controlDiedOut || (result.control && std::isnan(result.control->mean))) {
        return Core::tr("%1 wins, so the population has adapted. Without mutation, life died out.");
    }
    if (!result.control) {
        return Core::tr("%1 wins, though selection may only have sorted the founders.");
    }
    const bool beatsControl = result.descent == Descent::FirstFromSecond
                                  ? isClearlyAbove(result.shares, *result.control)
                                  : isClearlyAbove(*result.control, result.shares);
    return beatsControl
               ? Core::tr(
                     "%1 wins, so the population has adapted. It gained clearly more than the same run without mutation.")
               : Core::tr(
                     "%1 wins, but not clearly by more than in the same run without mutation, where selection only sorts the founders.");
}

QString findingOf(const DuelResult& result, const QString& first, const QString& second) {
    const bool firstWins = result.shares.low > 0.5;
    if (!firstWins && result.shares.high >= 0.5) {
        return result.descent == Descent::None
                   ? Core::tr("These repeats do not show that either population beats the other.")
                   : Core::tr("These repeats do not show that the population has adapted: neither side clearly wins.");
    }
    const QString& winner = firstWins ? first : second;
    if (result.descent == Descent::None) {
        return Core::tr("%1 wins.").arg(winner);
    }
    if (result.descent == Descent::Disturbed) {
        return Core::tr(
                   "%1 wins. Organisms were brought or taken by hand in between, so this says nothing of adaptation.")
            .arg(winner);
    }
    const bool laterWins = firstWins == (result.descent == Descent::FirstFromSecond);
    return (laterWins ? adaptationOf(result) : Core::tr("%1 wins, so the later population is the weaker.")).arg(winner);
}

} // namespace

Duelist Duelist::of(RunRecord record, std::optional<Step> step) {
    record.notebook = {};
    return {{record.start, record.events}, step.value_or(record.step), std::move(record)};
}

Duelist Duelist::of(const Preset& preset, Step step) {
    return {{preset, {}}, step};
}

Duelist Duelist::of(const Preset& home, std::vector<Genome> genomes) {
    return {.course = {home, {}}, .genomes = std::move(genomes)};
}

Shares Shares::of(std::vector<double> shares) {
    std::vector<double> known;
    std::ranges::copy_if(shares, std::back_inserter(known), [](double share) { return !std::isnan(share); });
    if (known.empty()) {
        return {std::move(shares), std::nan(""), std::nan(""), std::nan("")};
    }
    const auto meanOfKnown = [&] {
        return std::accumulate(known.begin(), known.end(), 0.0) / static_cast<double>(known.size());
    };
    const double mean = meanOfKnown();
    // Bouts often end at 0 or 1, where a few that agree by chance would have no spread. One more of each prevents that.
    known.insert(known.end(), {0, 1});
    const double middle = meanOfKnown();
    double squares = 0;
    for (const double share : known) {
        squares += (share - middle) * (share - middle);
    }
    const auto count = static_cast<double>(known.size());
    const double margin = studentsLimit(count - 1) * std::sqrt(squares / (count - 1) / count);
    return {std::move(shares), mean, std::max(0.0, middle - margin), std::min(1.0, middle + margin)};
}

QString DuelResult::verdict(const QString& first, const QString& second) const {
    if (std::isnan(shares.mean)) {
        return Core::tr("Both populations died out in every repeat.");
    }
    const QString found = findingOf(*this, first, second);
    return homesDiffer ? Core::tr("%1 The two come from different worlds, and the duel was held in that of %2.")
                             .arg(found, first)
                       : found;
}

std::optional<DuelResult> duel(const Duelist& first, const Duelist& second, const DuelOptions& options, Job& job) {
    if (first.course.start.model != &ecosystem::model() || second.course.start.model != &ecosystem::model()) {
        throw InputError(Core::tr("a duel needs two populations of ecosystems"));
    }
    std::vector<Duelist> duelists{first, second};
    std::array<std::size_t, 2> controls{0, 1};
    for (std::size_t& side : controls) {
        if (const std::optional<Duelist> control =
                options.withControl ? withoutMutation(duelists[side]) : std::nullopt) {
            side = duelists.size();
            duelists.push_back(*control);
        }
    }
    const bool hasControl = duelists.size() > 2;
    double steps = static_cast<double>(options.steps) * options.repeats * (hasControl ? 2 : 1);
    for (const Duelist& duelist : duelists) {
        steps += stepsToMuster(duelist);
    }
    DuelProgress progress(job, steps);
    std::vector<Troop> troops(duelists.size());
    startInOrder(troops.size(), [&](std::size_t index) { troops[index] = muster(duelists[index], progress); });
    if (job.isCancelled()) {
        return std::nullopt;
    }
    for (const std::size_t side : {0U, 1U}) {
        if (troops[side].genomes.empty()) {
            throw InputError((side == 0 ? Core::tr("the first world has no organisms at step %1")
                                        : Core::tr("the second world has no organisms at step %1"))
                                 .arg(duelists[side].step));
        }
    }
    DuelResult result{.shares = fight(troops[0], troops[1], options, progress),
                      .descent = descentOf(first, second),
                      .homesDiffer = homesDiffer(troops[0], troops[1]),
                      .controlDiedOut = troops[controls[0]].genomes.empty() || troops[controls[1]].genomes.empty()};
    if (hasControl && !result.controlDiedOut) {
        result.control = fight(troops[controls[0]], troops[controls[1]], options, progress);
    }
    return job.isCancelled() ? std::nullopt : std::optional(result);
}

} // namespace lifebench::lab
