#pragma once

#include "core/evolution/algorithm.h"
#include "core/evolution/evaluation.h"
#include "core/parameters/parameter_table.h"
#include "core/support/interrupt.h"
#include "core/support/random.h"

#include <array>
#include <memory>

namespace lifebench::evolution {

/// All that a selection knows of the living. Each list has the best first, and a tie goes to the earlier place.
struct Pool {
    std::vector<double> fitness;
    std::vector<std::vector<double>> cases{}; ///< Partial scores, if the method needs them.
    std::vector<Descriptor> descriptors{};    ///< Likewise. Those of the archive follow those of the living.
    const Interrupt* interrupt = nullptr;

    [[nodiscard]] std::size_t size() const { return fitness.size(); }
    /// How many, from the front, may be parents where the unfit have no chance: the sound, or all if none is.
    [[nodiscard]] std::size_t eligible() const;
    /// A slow method may then give any valid answer, since it will be dropped.
    [[nodiscard]] bool isAbandoned() const { return interrupt != nullptr && interrupt->requested(); }
};

/// Each has two parents with this chance, and otherwise one. They are yet to be chosen.
std::vector<Origin> childrenWithParents(std::size_t count, double crossoverRate, Random& random);

/// Draws each parent on its own, in proportion to the weights of the places.
void chooseIndependently(std::vector<double> weights, std::span<Origin> children, Random& random);

/// A way of choosing parents. Most have only to give weights.
class Selection {
public:
    virtual ~Selection() = default;

    /// In proportion to each place's chance of being a parent.
    [[nodiscard]] virtual std::vector<double> weights(const Pool& pool) const = 0;
    /// Gives each child its places. By default, each is an independent draw by weight.
    virtual void choose(const Pool& pool, std::span<Origin> children, Random& random) const {
        chooseIndependently(weights(pool), children, random);
    }
    /// How many of these children each place has on average. A child of two parents counts half for each.
    [[nodiscard]] virtual std::vector<double> expected(const Pool& pool, std::size_t children,
                                                       double crossoverRate) const;
};

/// One choice of the parameter `selection`.
struct SelectionMethod {
    QString key;
    Label label;
    Label summary;
    std::unique_ptr<Selection> (*create)(const Parameters&);
    std::vector<ParameterSpec> parameters{}; ///< Those that it reads. Methods may share one.
    Needs needs{};
    bool hasWeights = true; ///< False if its weights do not say all that it does, so that no wheel can stand in for it.
    /// How many of the best go on when `survival` is `method`. Null if `elite` says.
    std::size_t (*survivors)(std::size_t living) = nullptr;
    bool ignoresFitness = false; ///< An elite would bring fitness back in, so it has none unless one is asked for.
};

/// For the `create` of a method. A class that has settings takes the parameters in its constructor.
template <typename Base, typename Derived> std::unique_ptr<Base> make(const Parameters& parameters) {
    if constexpr (std::is_constructible_v<Derived, const Parameters&>) {
        return std::make_unique<Derived>(parameters);
    } else {
        return std::make_unique<Derived>();
    }
}

} // namespace lifebench::evolution
