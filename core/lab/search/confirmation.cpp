#include "core/lab/search/confirmation.h"

#include "core/lab/search/candidate_run.h"
#include "core/lab/search/keys.h"
#include "core/models/particles/keys.h"

#include <deque>
#include <numeric>

namespace lifebench::search {
namespace {

constexpr double largerCopyFactor = 4;
/// In px a step. Both leave a margin before Diagnosis would find a fault.
constexpr double leastLastingTravel = 0.06;
constexpr double mostLastingSpeed = 3;

/// How one copy of a world is watched.
struct Watch {
    std::vector<Step> looks;
    Step judgedFrom = 0;
    std::size_t looksAveraged = 1; ///< For the speed, so that frequent looks do not take one collision for a race.
    double leastTravel = 0;
    double mostSpeed = 0;
};

/// At each eighth of the way.
std::vector<Step> rareLooks(Step steps, Step judgedFrom) {
    constexpr Step stages = 8;
    std::vector<Step> looks;
    for (Step stage = 1; stage <= stages; ++stage) {
        if (const Step end = steps * stage / stages; end >= judgedFrom && (looks.empty() || end > looks.back())) {
            looks.push_back(end);
        }
    }
    return looks;
}

std::vector<Step> frequentLooks(Step steps) {
    constexpr Step spacing = 50;
    std::vector<Step> looks;
    for (Step end = (steps - 1) % spacing + 1; end <= steps; end += spacing) {
        looks.push_back(end);
    }
    return looks;
}

std::optional<Confirmation> watched(const Preset& world, const Watch& watch, const Interrupt& interrupt,
                                    const std::function<bool()>& isMoot) {
    Run run(world, {}, recordNothing);
    const auto runTo = [&](Step end) {
        while (run.step() < end && !interrupt.requested() && !(isMoot && isMoot()) && run.advance(interrupt)) {
        }
        return run.step() == end;
    };
    std::deque<double> speeds;
    double lateSpeed = 0;
    for (const Step end : watch.looks) {
        particles::Sighting sighting;
        sighting.gap = std::min(end - run.step(), longestGap);
        if (!runTo(end - sighting.gap)) {
            return std::nullopt;
        }
        sighting.before = run.simulation().population();
        if (!runTo(end)) {
            return std::nullopt;
        }
        sighting.after = run.simulation().population();
        speeds.push_back(particles::meanSpeed(sighting.after, world.parameters));
        if (speeds.size() > watch.looksAveraged) {
            speeds.pop_front();
        }
        if (end < watch.judgedFrom) {
            continue;
        }
        const double travel = particles::meanTravel(sighting, world.parameters);
        const double speed = std::accumulate(speeds.begin(), speeds.end(), 0.0) / static_cast<double>(speeds.size());
        if (travel < watch.leastTravel || speed > watch.mostSpeed) {
            return Confirmation();
        }
        lateSpeed = std::min(speeds.back(), travel); // Particles that jitter have a speed, but get nowhere.
    }
    return Confirmation{true, lateSpeed};
}

} // namespace

std::optional<Confirmation> confirmationOf(const Preset& fullSize, double speed, const Parameters& options,
                                           const Interrupt& interrupt, const std::function<bool()>& isMoot,
                                           Copies copies) {
    const Step steps = options.integer(keys::confirmSteps);
    const double full = fullSize.parameters.real(particles::keys::count);
    const double screened = std::min(full, options.real(keys::maxParticles));
    // A copy of nearly the full size costs as much as the world, and runs another course.
    const double larger = full <= (largerCopyFactor + 1) * screened ? full : largerCopyFactor * screened;
    const Step judgedFrom = std::min<Step>(steps, options.integer(keys::steps));
    // An atlas has no such option, since a find that has taken a cell is bred from.
    const bool isThorough = !options.declares(keys::thorough) || options.flag(keys::thorough);

    Watch ofLarger{.looks = isThorough ? rareLooks(steps, judgedFrom) : frequentLooks(steps),
                   .judgedFrom = judgedFrom,
                   .looksAveraged = isThorough ? 1U : 3U,
                   .leastTravel = std::max(leastLastingTravel, speed / 10),
                   .mostSpeed = std::max(mostLastingSpeed, 1.5 * speed)};
    Watch ofScreened = ofLarger;
    if (!isThorough) {
        // The larger copy takes most of the time. A body races the faster the more particles it can gather, so the
        // small copy gives away most of the tables that would fail there. The rest must run to the end: of those that
        // are calm for the first three eighths, about one in ten races later.
        ofScreened.mostSpeed = std::max(mostLastingSpeed * std::sqrt(std::sqrt(screened / larger)), 1.5 * speed);
    }
    const std::optional<Confirmation> small = copies == Copies::Larger
                                                  ? Confirmation{true}
                                                  : watched(copyOf(fullSize, screened), ofScreened, interrupt, isMoot);
    if (!small || !small->lasts || larger == screened || copies == Copies::Screened) {
        return small;
    }
    const std::optional<Confirmation> large = watched(copyOf(fullSize, larger), ofLarger, interrupt, isMoot);
    return large && large->lasts ? small : large;
}

} // namespace lifebench::search
