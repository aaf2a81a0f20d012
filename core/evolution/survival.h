#pragma once

#include "core/evolution/selection.h"

namespace lifebench::evolution {

/// The living, best first, followed by their children, which are scored. A budget may have cut the children short.
struct Contest {
    std::vector<double> fitness;
    std::span<const Origin> children;
    std::vector<std::int64_t> founded{};                        ///< The generation in which each one's lineage began.
    std::function<double(std::size_t, std::size_t)> distance{}; ///< Between the genomes at two places.
    std::vector<Descriptor> descriptors{};                      ///< If the strategy needs cells.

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
    /// As many places in the contest as there are living, unless the population is a grid that fills up.
    [[nodiscard]] virtual std::vector<std::size_t> keep(const Contest& contest, Random& random) const = 0;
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

/// The parameter `children`, which each scheme fills in its own way if it is unset.
class ChildCount {
public:
    explicit ChildCount(const Parameters& parameters) : m_count(parameters.realIfSet("children")) {}

    [[nodiscard]] std::size_t orElse(std::size_t usual) const {
        return m_count ? static_cast<std::size_t>(*m_count) : usual;
    }

private:
    std::optional<double> m_count;
};

} // namespace lifebench::evolution
