#include "core/lab/search/finalists.h"

#include "core/lab/search/confirmation.h"
#include "core/lab/search/shortlist.h"

#include <map>

namespace lifebench::search {
namespace {

/// By number, each as its long runs have left it. It is empty while they are under way.
using Begun = std::map<std::size_t, std::optional<Candidate>>;

std::map<std::size_t, bool> whichMayLast(const Begun& begun) {
    std::map<std::size_t, bool> mayLast;
    for (const auto& [number, found] : begun) {
        mayLast[number] = !found || found->lasts == true;
    }
    return mayLast;
}

/// One that has faded in the screened copy may no longer place, so its larger copy waits for its next turn.
std::optional<Candidate> afterLongRuns(Candidate finalist, const Screening& screening, const Interrupt& interrupt,
                                       const std::function<bool()>& isMoot) {
    for (const Copies copy : {Copies::Screened, Copies::Larger}) {
        if (copy == Copies::Screened && finalist.lateSpeed) {
            continue;
        }
        const std::optional<Confirmation> found = confirmationOf(
            screening.fullSize(finalist.number), finalist.traits.speed(), screening.options, interrupt, isMoot, copy);
        if (!found) {
            return std::nullopt;
        }
        if (!found->lasts) {
            finalist.lasts = false;
            finalist.lateSpeed.reset();
            return finalist;
        }
        if (copy == Copies::Screened) {
            finalist.lateSpeed = found->lateSpeed;
            if (shareLostToFading(finalist, screening.options) > 0) {
                return finalist;
            }
        }
    }
    finalist.lasts = true;
    return finalist;
}

} // namespace

bool confirmFinalists(const Screening& screening, std::vector<Candidate>& candidates, const Interrupt& interrupt,
                      const std::function<void(const Candidate&)>& onVerdict) {
    if (!screening.confirms()) {
        return true;
    }
    Picker picker(candidates, screening.options);
    // Threads work ahead of the table whose turn it is. What they find counts only if its own turn comes.
    Begun begun;
    std::mutex picking;
    std::atomic<bool> isFull = false;
    const auto pickOn = [&] {
        while (const Candidate* next = picker.next()) {
            if (next->lasts.has_value()) {
                picker.keepNext();
                continue;
            }
            const std::optional<Candidate> found = begun.contains(next->number) ? begun[next->number] : std::nullopt;
            if (!found) {
                return;
            }
            Candidate& finalist = *std::ranges::find(candidates, next->number, &Candidate::number);
            finalist = *found;
            begun.erase(finalist.number);
            picker.reviseNext(finalist);
            if (onVerdict) {
                onVerdict(finalist);
            }
        }
        isFull = true;
    };
    const auto isMoot = [&] { return isFull.load(); };
    pickOn();
    const auto takeTurn = [&](std::size_t /*turn*/) {
        std::unique_lock lock(picking);
        if (isFull || interrupt.requested()) {
            return;
        }
        const std::optional<Candidate> finalist = picker.likelyAfter(whichMayLast(begun));
        if (!finalist) {
            return;
        }
        begun[finalist->number].reset();
        lock.unlock();
        const std::optional<Candidate> found = afterLongRuns(*finalist, screening, interrupt, isMoot);
        lock.lock();
        begun[finalist->number] = found;
        pickOn();
    };
    while (!isFull && !interrupt.requested()) {
        startInOrder(candidates.size(), takeTurn);
    }
    return isFull;
}

} // namespace lifebench::search
