#pragma once

#include "core/lab/search/candidate_run.h"
#include "core/lab/search/subject.h"
#include "core/run/job.h"

#include <QRect>

namespace lifebench::search {

/// Where a search's genomes come from, and what keeps them.
enum class Method : std::uint8_t {
    Screening,  ///< Random tables, in a ranked list.
    Variations, ///< Mutations of the world's own table, in a ranked list.
    Atlas,      ///< The children of the elites of a grid.
    Control     ///< Random genomes, in such a grid.
};

/// What a search is of. Its results follow from these members, its budget and what its user did.
struct SearchPlan {
    Preset world;
    Parameters options;
    Method method = Method::Screening;
    int engine = engineRevision; ///< The revision that scored its finds.

    [[nodiscard]] bool hasGrid() const { return method == Method::Atlas || method == Method::Control; }
    [[nodiscard]] const ParameterTable& optionSpecs() const;
    /// The first key in which two plans differ. Empty if they make the same search.
    [[nodiscard]] QString differenceFrom(const SearchPlan& other) const;
    /// Throws InputError unless this release can add to its results.
    void requirePresentEngine() const;
};

/// A search for worlds or bodies, and the log that its results follow from.
class Search {
public:
    using ElitePtr = std::shared_ptr<const Elite>;

    struct Entry {
        enum class Kind : std::uint8_t {
            Batch,
            PartOfBatch, ///< The budget cut it short. The next batch takes its place, so extending changes nothing.
            Added,       ///< The user's own.
            Aimed,
            Tried ///< A table of a ranked list was scored, or confirmed.
        };
        Kind kind = Kind::Batch;
        std::int64_t evaluations = 0;  ///< In all, after it.
        std::vector<ElitePtr> finds{}; ///< Those that took a cell.
        std::optional<QRect> aim{};
        std::optional<Candidate> candidate{};
    };
    /// It is called on any thread, but one call at a time.
    using OnEntry = std::function<void(const Entry&)>;
    enum class Progress : std::uint8_t { Interrupted, UnderWay, Done };

    /// One that has not begun. Throws InputError unless the plan can be run.
    static std::shared_ptr<Search> of(const SearchPlan& plan);

    virtual ~Search() = default;
    [[nodiscard]] virtual std::shared_ptr<Search> copy() const = 0;

    [[nodiscard]] virtual const SearchPlan& plan() const = 0;
    [[nodiscard]] virtual std::int64_t evaluations() const = 0;
    /// Recording these in a fresh search gives this one.
    [[nodiscard]] virtual std::vector<Entry> entries() const = 0;
    /// Whether its user has given it a direction, which starting again would not bring back.
    [[nodiscard]] virtual bool isSteered() const = 0;
    /// Of the find that has this id or number.
    [[nodiscard]] virtual Specimen specimenOf(std::size_t number) const = 0;

    /// Does the next piece of the way to `budget` evaluations, and records it.
    virtual Progress advance(std::int64_t budget, Job& job, const OnEntry& onEntry) = 0;
    virtual void record(Entry entry) = 0;
};

/// One search, or an atlas and then its control.
using Searches = std::vector<std::shared_ptr<Search>>;

Searches copyOf(const Searches& searches);

/// Takes them on to the budget in turns, so that they can be compared at any moment. `onEntry` is also told whose
/// entry it is. Before each piece, `between` may add to them, or end the work by returning false.
/// Returns whether all is done.
bool goOn(
    const Searches& searches, std::int64_t budget, Job& job,
    const std::function<void(std::size_t place, const Search::Entry&)>& onEntry,
    const std::function<bool()>& between = [] { return true; });

} // namespace lifebench::search
