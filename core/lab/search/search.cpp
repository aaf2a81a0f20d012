#include "core/lab/search/search.h"

#include "core/lab/search/atlas.h"
#include "core/lab/search/options.h"
#include "core/lab/search/ranked_list.h"
#include "core/support/error.h"

#include <numeric>

namespace lifebench::search {

const ParameterTable& SearchPlan::optionSpecs() const {
    return hasGrid() ? atlasOptionTable(*world.model) : optionTable();
}

QString SearchPlan::differenceFrom(const SearchPlan& other) const {
    for (const auto& [key, differs] : {std::pair("model", world.model != other.world.model),
                                       {"seed", world.seed != other.world.seed},
                                       {hasGrid() ? "random" : "like", method != other.method},
                                       {"engine", engine != other.engine}}) {
        if (differs) {
            return key;
        }
    }
    Changes changes = changesBetween(optionSpecs(), options, other.options);
    std::erase_if(changes, [](const Change& change) { return change.key == u"evaluations"; });
    if (changes.empty()) {
        const ParameterTable& table = world.model->info().parameters;
        changes = changesBetween(table, table.decisive(world.parameters), table.decisive(other.world.parameters));
    }
    return changes.empty() ? QString() : changes.front().key;
}

void SearchPlan::requirePresentEngine() const {
    if (engine != engineRevision) {
        throw InputError(
            Core::tr(
                "the search was made by engine revision %1, whose scores cannot be mixed with those of revision %2")
                .arg(engine)
                .arg(engineRevision));
    }
}

std::shared_ptr<Search> Search::of(const SearchPlan& plan) {
    if (plan.hasGrid()) {
        AtlasPlan{plan}.check();
        return std::make_shared<Atlas>(AtlasPlan{plan});
    }
    Screening{plan}.check();
    return std::make_shared<RankedList>(Screening{plan});
}

Searches copyOf(const Searches& searches) {
    Searches copies(searches.size());
    std::ranges::transform(searches, copies.begin(), &Search::copy);
    return copies;
}

bool goOn(const Searches& searches, std::int64_t budget, Job& job,
          const std::function<void(std::size_t, const Search::Entry&)>& onEntry, const std::function<bool()>& between) {
    std::vector<std::size_t> open(searches.size());
    std::iota(open.begin(), open.end(), 0);
    while (between()) {
        if (open.empty()) {
            return true;
        }
        const std::size_t next =
            std::ranges::min(open, {}, [&](std::size_t each) { return searches[each]->evaluations(); });
        const Search::Progress progress = searches[next]->advance(budget, job, std::bind_front(onEntry, next));
        if (progress == Search::Progress::Interrupted) {
            break;
        }
        if (progress == Search::Progress::Done) {
            std::erase(open, next);
        }
    }
    return false;
}

} // namespace lifebench::search
