#pragma once

#include "core/evolution/keys.h"
#include "core/evolution/selection.h"

namespace lifebench::evolution {

/// The living, best first, followed by their children, which are scored. A budget may have cut the children short.
struct SurvivalPool {
    std::vector<double> fitness;
    std::span<const Origin> children;
    std::vector<std::int64_t> founded{};                        ///< The generation in which each one's lineage began.
    std::function<double(std::size_t, std::size_t)> distance{}; ///< Between the genomes at two places.

    [[nodiscard]] std::size_t living() const { return fitness.size() - children.size(); }
    /// Every place, best first. Among equals the children come first, and otherwise the order is random.
    [[nodiscard]] std::vector<std::size_t> rankedFairly(Random& random) const;
};

/// A way of deciding how many children there are, and who goes on.
class Survival {
public:
    virtual ~Survival() = default;

    /// Without newcomers. Throws InputError if it cannot work with a population of this size.
    [[nodiscard]] virtual std::size_t childCount(std::size_t living) const = 0;
    /// As many places in the pool as there are living.
    [[nodiscard]] virtual std::vector<std::size_t> keep(const SurvivalPool& pool, Random& random) const = 0;
};

/// One choice of the parameter `survival`.
struct SurvivalScheme {
    QString key;
    Label label;
    Label summary;
    std::unique_ptr<Survival> (*create)(const Parameters&);
    bool readsChildren = false;  ///< Whether it heeds the parameter `children`.
    bool judgesChildren = false; ///< Whether their scores decide who goes on.
    bool tracksAge = false;      ///< Each generation then has one newcomer, which founds a lineage.
    std::unique_ptr<Selection> (*ownSelection)(const Parameters&) = nullptr; ///< It takes the place of `selection`.
};

/// What the parameter `elite` comes to if it is unset, and there is an elite.
constexpr double usualElite = 2;

/// The parameter `children`, which each scheme fills in its own way if it is unset.
class ChildCount {
public:
    explicit ChildCount(const Parameters& parameters) : m_count(parameters.realIfSet(keys::children)) {}

    [[nodiscard]] std::size_t orElse(std::size_t usual) const {
        return m_count ? static_cast<std::size_t>(*m_count) : usual;
    }

private:
    std::optional<double> m_count;
};

} // namespace lifebench::evolution
