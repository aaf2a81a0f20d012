#include "core/evolution/selection.h"

#include <algorithm>
#include <numeric>

namespace lifebench::evolution {
namespace {

constexpr double largestGroup = 1000;

std::vector<Choice> methodChoices() {
    return {{"top_half", {QT_TRANSLATE_NOOP("Label", "Top half")}},
            {"tournament", {QT_TRANSLATE_NOOP("Label", "Tournament")}},
            {"roulette", {QT_TRANSLATE_NOOP("Label", "Roulette")}},
            {"rank", {QT_TRANSLATE_NOOP("Label", "Rank")}},
            {"random_parents", {QT_TRANSLATE_NOOP("Label", "Random parents")}},
            {"random_search", {QT_TRANSLATE_NOOP("Label", "Random search")}}};
}

std::size_t survivorCount(const Selection& selection, std::size_t size) {
    switch (selection.method) {
    case Method::TopHalf:
        return (size + 1) / 2;
    case Method::RandomParents:
        return 0;
    case Method::RandomSearch:
        return 1;
    default:
        return std::min(selection.elite, size - 1);
    }
}

/// Draws parents, as places in the ranking.
class ParentDraw {
public:
    ParentDraw(std::span<const double> fitness, const std::vector<std::size_t>& order, const Selection& selection)
        : m_selection(selection), m_size(static_cast<std::uint32_t>(order.size())) {
        const auto lastSound =
            std::find_if(order.rbegin(), order.rend(), [&](std::size_t index) { return fitness[index] != unfit; });
        const double lowest = lastSound == order.rend() ? 0 : fitness[*lastSound];
        const bool allAlike = fitness[order.front()] <= lowest;
        double sum = 0;
        for (std::size_t place = 0; place < order.size(); ++place) {
            const double own = fitness[order[place]];
            if (selection.method == Method::Rank) {
                sum += static_cast<double>(order.size() - place);
            } else if (own != unfit || lastSound == order.rend()) {
                sum += allAlike ? 1 : own - lowest;
            }
            m_wheel.push_back(sum);
        }
    }

    std::size_t operator()(Random& random) const {
        if (m_selection.method == Method::Roulette || m_selection.method == Method::Rank) {
            const auto slot = std::lower_bound(m_wheel.begin(), m_wheel.end(), random.uniform() * m_wheel.back());
            return static_cast<std::size_t>(slot - m_wheel.begin());
        }
        std::uint32_t best = random.below(m_size);
        for (std::size_t rival = 1; m_selection.method == Method::Tournament && rival < m_selection.tournamentSize;
             ++rival) {
            best = std::min(best, random.below(m_size));
        }
        return best;
    }

private:
    Selection m_selection;
    std::uint32_t m_size;
    std::vector<double> m_wheel; ///< The running sum of the weights.
};

} // namespace

Selection Selection::from(const Parameters& parameters) {
    const std::vector<Choice> choices = methodChoices();
    const auto chosen = std::find_if(choices.begin(), choices.end(),
                                     [&](const Choice& each) { return each.key == parameters.choice("selection"); });
    return {static_cast<Method>(chosen - choices.begin()),
            static_cast<std::size_t>(parameters.integer("tournament_size")),
            static_cast<std::size_t>(parameters.integer("elite"))};
}

std::vector<ParameterSpec> selectionParameters(Label group, const QString& defaultMethod, double defaultElite) {
    return {
        {.key = "selection",
         .label = {QT_TRANSLATE_NOOP("Label", "Selection")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Who survives and who becomes a parent. Random parents and random search are controls that any method should beat.")},
         .group = group,
         .type = ValueType::Choice,
         .defaultValue = defaultMethod,
         .choices = methodChoices()},
        {.key = "tournament_size",
         .label = {QT_TRANSLATE_NOOP("Label", "Tournament size")},
         .help = {QT_TRANSLATE_NOOP("Label", "Each parent is the best of this many, drawn at random.")},
         .group = group,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = largestGroup,
         .defaultValue = 2.0,
         .usedWhen = [](const Parameters& p) { return p.choice("selection") == u"tournament"; }},
        {.key = "elite",
         .label = {QT_TRANSLATE_NOOP("Label", "Elite")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "How many of the best survive unchanged under tournament, roulette and rank. At least one place is always left for a child.")},
         .group = group,
         .type = ValueType::Integer,
         .maximum = largestGroup,
         .defaultValue = defaultElite,
         .usedWhen =
             [](const Parameters& p) {
                 return QStringList{"tournament", "roulette", "rank"}.contains(p.choice("selection"));
             }},
    };
}

std::vector<std::size_t> ranking(std::span<const double> fitness) {
    std::vector<std::size_t> order(fitness.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return fitness[a] > fitness[b]; });
    return order;
}

std::vector<Origin> nextGeneration(std::span<const double> fitness, const Selection& selection, Random& random) {
    if (fitness.empty()) {
        return {};
    }
    const std::vector<std::size_t> order = ranking(fitness);
    const std::size_t survivors = survivorCount(selection, order.size());
    const ParentDraw draw(fitness, order, selection);
    std::vector<Origin> next;
    for (std::size_t place = 0; place < order.size(); ++place) {
        if (place < survivors) {
            next.push_back({Origin::Kind::Survivor, order[place], order[place]});
        } else if (selection.method == Method::RandomSearch) {
            next.emplace_back();
        } else if (selection.method == Method::TopHalf) {
            const std::size_t parent = place - survivors;
            const std::size_t mate = (parent + 1 + random.below(static_cast<std::uint32_t>(survivors - 1))) %
                                     std::max<std::size_t>(survivors, 1);
            next.push_back({Origin::Kind::Child, order[parent], order[mate]});
        } else {
            const std::size_t parent = draw(random);
            next.push_back({Origin::Kind::Child, order[parent], order[draw(random)]});
        }
    }
    return next;
}

} // namespace lifebench::evolution
