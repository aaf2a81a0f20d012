#include "core/models/creatures/trial/batch.h"

#include "core/support/parallel.h"

#include <numeric>

namespace lifebench::creatures {
namespace {

/// Trials with one number may run together. Those with the finest steps have the highest.
std::vector<std::pair<int, std::ptrdiff_t>> kindsOf(std::span<const Trial> trials) {
    std::vector<const Trial*> examples;
    std::vector<std::pair<int, std::ptrdiff_t>> kinds;
    for (const Trial& trial : trials) {
        const auto like = std::ranges::find_if(examples, [&](const Trial* other) {
            return other->options.passive == trial.options.passive && other->options.watched == trial.options.watched &&
                   other->conditions == trial.conditions;
        });
        kinds.emplace_back(trial.options.substeps, like - examples.begin());
        if (like == examples.end()) {
            examples.push_back(&trial);
        }
    }
    return kinds;
}

/// One bit for each pair of joints that has a muscle.
std::uint64_t layoutOf(const Genome& genome) {
    std::uint64_t pairs = 0;
    for (const Muscle& muscle : genome.muscles) {
        pairs |= std::uint64_t{1} << (std::max(muscle.a, muscle.b) * maxJoints + std::min(muscle.a, muscle.b));
    }
    return pairs;
}

/// The numbers of the trials that run together. A batch is as slow as its largest body, so bodies of like size go
/// together; and the slowest batchs come first, so that no thread is left with a long one at the end.
std::vector<std::vector<std::size_t>> formBatches(std::span<const Trial> trials) {
    std::vector<std::size_t> order(trials.size());
    std::iota(order.begin(), order.end(), 0);
    const auto kinds = kindsOf(trials);
    const auto weight = [&](std::size_t index) {
        const Genome& genome = *trials[index].genome;
        // Strict physics works on every pair that has a muscle in any of the batch.
        return std::tuple(kinds[index], genome.joints.size(),
                          trials[index].conditions.strict ? layoutOf(genome) : genome.muscles.size());
    };
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return weight(a) > weight(b); });
    std::vector<std::vector<std::size_t>> batches;
    for (const std::size_t index : order) {
        const std::size_t width = SimdBatch::width(trials[index].conditions.physics());
        if (batches.empty() || batches.back().size() == width || kinds[batches.back().front()] != kinds[index]) {
            batches.emplace_back();
        }
        batches.back().push_back(index);
    }
    return batches;
}

} // namespace

std::vector<Score> runTrials(std::span<const Trial> trials, const Interrupt& interrupt) {
    const std::vector<std::vector<std::size_t>> batches = formBatches(trials);
    std::vector<Score> scores(trials.size());
    std::atomic<bool> abandoned = false;
    std::atomic<std::size_t> finished = 0;
    startInOrder(batches.size(), [&](std::size_t batch) {
        if (interrupt.requested()) {
            abandoned = true;
            return;
        }
        std::vector<Trial> together;
        for (const std::size_t index : batches[batch]) {
            together.push_back(trials[index]);
        }
        for (std::size_t place = 0; const Score& score : runTogether(together)) {
            scores[batches[batch][place++]] = score;
        }
        interrupt.report(static_cast<double>(++finished) / static_cast<double>(batches.size()));
    });
    interrupt.report(0);
    return abandoned ? std::vector<Score>() : scores;
}

std::vector<Score> scoreAll(std::span<const Genome> genomes, const Conditions& conditions, const Interrupt& interrupt,
                            bool watched) {
    return meansOverCourses(conditions, [&](const Conditions& course) {
        std::vector<Trial> trials;
        for (int substeps = 1; substeps <= (course.takesTwoTrials() ? 2 : 1); ++substeps) {
            for (const Genome& genome : genomes) {
                trials.push_back({&genome, course, {.substeps = substeps, .watched = watched}});
            }
        }
        std::vector<Score> scores = runTrials(trials, interrupt);
        for (; scores.size() > genomes.size(); scores.pop_back()) {
            Score& usual = scores[scores.size() - 1 - genomes.size()];
            usual = usual.lesser(scores.back());
        }
        return scores;
    });
}

} // namespace lifebench::creatures
