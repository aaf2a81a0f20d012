#pragma once

#include "core/evolution/selection.h"

namespace lifebench::evolution {

/// In the order of the choices of the parameter `tolerance`.
enum class Tolerance : std::uint8_t { Auto, None, Median };

/// Lexicase's filter. While many are left, they are the bits of a set, so that a case takes out 64 at a time.
class CaseFilter {
public:
    CaseFilter(const Pool& pool, Tolerance tolerance);

    /// Takes the cases in a fresh random order. Each keeps, of those that are left, the best and those near it.
    void filter(Random& random);

    /// The places that are left, in rising order.
    [[nodiscard]] std::vector<std::uint32_t> finalists() const;
    [[nodiscard]] std::uint32_t drawFinalist(Random& random) const;

private:
    using PlaceSet = std::vector<std::uint64_t>;

    /// One partial score of each of the living, as ranks. The best has rank 0.
    struct Case {
        Case(const std::vector<double>& scores, double tolerance);

        struct Leaders {
            std::uint32_t count;
            PlaceSet places;
        };

        /// Those with the best score, if no other is near enough to pass beside them. While any of them is left, the
        /// ranks need not be read, which are too many for the processor's cache.
        PlaceSet best;
        std::vector<std::uint32_t> placeAt;
        std::vector<std::uint32_t> rankOf;
        std::vector<std::uint32_t> passing; ///< For each rank, how many ranks pass if it is the best that is left.
        std::vector<Leaders> leaders;       ///< Ever more of the best. No `passing` is far beyond one of their counts.
    };

    void narrowSet(const Case& by);
    void narrowList(const Case& by);
    void listIfFew();

    std::vector<Case> m_cases;
    std::vector<std::uint32_t> m_order; ///< Of the cases.
    PlaceSet m_everyone;
    PlaceSet m_set;
    PlaceSet m_formerSet;
    std::vector<std::uint32_t> m_list; ///< Stands for the set, unless it is empty.
};

} // namespace lifebench::evolution
