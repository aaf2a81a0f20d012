#pragma once

#include "core/evolution/evaluation.h"
#include "core/run/simulation.h"
#include "core/run/state_sections.h"
#include "core/support/random.h"

#include <array>
#include <optional>

namespace lifebench::evolution {

/// Where one child comes from.
struct Origin {
    std::array<std::size_t, 2> places{}; ///< Among the living.
    std::size_t parentCount = 0;         ///< 0 for a newcomer.

    [[nodiscard]] std::span<const std::size_t> parents() const { return std::span(places).first(parentCount); }
};

/// The children that an algorithm asks for.
struct Proposals {
    std::vector<Origin> origins;
    /// The genes of each, if the algorithm makes them itself. Otherwise the problem varies the parents, or draws anew.
    std::vector<std::vector<double>> genes{};
    /// Whatever else the algorithm needs to know of each when it is told. See Cohort::notes.
    std::vector<std::vector<double>> notes{};
};

enum class GeneKind : std::uint8_t { Reals, Integers, Bits, Permutation };

/// The values that each gene can have, where a genome is a list of numbers.
struct Bounds {
    std::vector<double> low;
    std::vector<double> high;
    GeneKind kind = GeneKind::Reals;

    [[nodiscard]] bool areReal() const { return !low.empty() && kind == GeneKind::Reals; }
};

/// One standard deviation of a normal distribution over two genes: `centre + major cos t + minor sin t`.
struct Ellipse {
    std::array<double, 2> centre;
    std::array<double, 2> major;
    std::array<double, 2> minor;
};

/// What an algorithm sees, by place: the living, best first, and then their children once those are scored.
class Cohort {
public:
    virtual ~Cohort() = default;

    [[nodiscard]] std::size_t living() const { return fitness.size() - children.size(); }

    [[nodiscard]] virtual std::int64_t id(std::size_t place) const = 0;
    /// With the parts that the algorithm needs.
    [[nodiscard]] virtual Evaluation evaluation(std::size_t place, Needs needs) const = 0;
    /// Between the genomes.
    [[nodiscard]] virtual double distance(std::size_t first, std::size_t second) const = 0;

    // These are empty unless a genome is a list of numbers.
    [[nodiscard]] virtual std::vector<double> genes(std::size_t place) const = 0;
    [[nodiscard]] virtual Bounds bounds() const = 0;

    Step generation = 0; ///< Of the living.
    std::vector<double> fitness;
    std::span<const Origin> children;           ///< A budget may have cut them short.
    std::span<const std::vector<double>> notes; ///< Those of the Proposals.
    const Interrupt* interrupt = nullptr;
};

/// An evolutionary method. The engine asks it for children, has them scored, and tells it the outcome.
class Algorithm {
public:
    virtual ~Algorithm() = default;

    /// The generation may yet be abandoned, so this changes nothing.
    [[nodiscard]] virtual Proposals ask(const Cohort& cohort, Random& random) const = 0;

    /// Learns from the children, and returns the places that go on.
    virtual std::vector<std::size_t> tell(const Cohort& cohort, Random& random) = 0;

    [[nodiscard]] virtual Needs needs() const { return {}; }

    /// Where a run starts from one individual: its genes, if the algorithm makes them itself. Otherwise it is drawn.
    [[nodiscard]] virtual std::vector<double> founderGenes(const Bounds& /*bounds*/, Random& /*random*/) const {
        return {};
    }
    /// Those with an id from `firstId` on have come from outside, as the first generation does.
    virtual void admit(const Cohort& /*cohort*/, std::int64_t /*firstId*/) {}

    /// The problem has changed, so what was learnt from earlier scores no longer holds.
    virtual void forgetScores() {}

    // Its own state. An algorithm with the same section takes that over when parameters change.

    [[nodiscard]] virtual SectionKind section() const { return {"algorithm"}; }
    [[nodiscard]] virtual QByteArray save(const Cohort& /*cohort*/) const { return {}; }
    /// Throws InputError if the bytes are damaged.
    virtual void restore(QByteArrayView /*bytes*/, const Cohort& /*cohort*/) {}

    // For a preview of selection.

    /// How many children each of the living has on average. Empty if that is not known.
    [[nodiscard]] virtual std::vector<double> expectedChildren(const Cohort& /*cohort*/) const { return {}; }
    /// False if `tell` reads nothing of the children but their origins, so that they need not be scored.
    [[nodiscard]] virtual bool readsChildren() const { return true; }

    /// Where the next children will be drawn, if they come from a normal distribution over two genes.
    [[nodiscard]] virtual std::optional<Ellipse> ellipse(const Cohort& /*cohort*/) const { return std::nullopt; }
};

} // namespace lifebench::evolution
