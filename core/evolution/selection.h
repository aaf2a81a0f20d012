#pragma once

// Evolution sees only a list of fitnesses and answers with places in that list. What a genome is, and whether
// individuals are scored one by one or all together, is the model's business.

#include "core/parameters/parameter_table.h"
#include "core/support/random.h"

#include <limits>
#include <span>

namespace lifebench::evolution {

/// In the order of the choices of the parameter `selection`.
enum class Method : std::uint8_t { TopHalf, Tournament, Roulette, Rank, RandomParents, RandomSearch };

/// The fitness of an individual that could not be scored. It ranks last, and roulette never picks it.
constexpr double unfit = -std::numeric_limits<double>::infinity();

struct Selection {
    Method method = Method::TopHalf;
    std::size_t tournamentSize = 2;
    std::size_t elite = 2;

    static Selection from(const Parameters& parameters);
};

/// `selection`, `tournament_size` and `elite`, for a model's table.
std::vector<ParameterSpec> selectionParameters(Label group, const QString& defaultMethod, double defaultElite);

/// Where one member of the next generation comes from.
struct Origin {
    enum class Kind : std::uint8_t { Survivor, Child, Newcomer };

    Kind kind = Kind::Newcomer;
    std::size_t first = 0; ///< The survivor itself, or the first parent.
    std::size_t second = 0;
};

/// Places in the list, best first. A tie goes to the earlier place.
std::vector<std::size_t> ranking(std::span<const double> fitness);

/// A generation of the same size, survivors first. With two or more individuals, at least one is new.
std::vector<Origin> nextGeneration(std::span<const double> fitness, const Selection& selection, Random& random);

} // namespace lifebench::evolution
