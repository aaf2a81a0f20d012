#include "core/lab/search/finalists.h"

#include "core/lab/search/confirmation.h"
#include "core/lab/search/shortlist.h"

#include <map>

namespace lifebench::search {
namespace {

/// By number. A confirmation is empty while it is under way.
using Begun = std::map<std::size_t, std::optional<Confirmation>>;

std::map<std::size_t, bool> whichMayLast(const Begun& begun) {
    std::map<std::size_t, bool> mayLast;
    for (const auto& [number, found] : begun) {
        mayLast[number] = !found || found->lasts;
    }
    return mayLast;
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
            const std::optional<Confirmation> found = begun.contains(next->number) ? begun[next->number] : std::nullopt;
            if (!found) {
                return;
            }
            Candidate& finalist = *std::ranges::find(candidates, next->number, &Candidate::number);
            finalist.lasts = found->lasts;
            finalist.lateSpeed = found->lasts ? std::optional(found->lateSpeed) : std::nullopt;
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
    startInOrder(candidates.size(), [&](std::size_t /*turn*/) {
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
        const std::optional<Confirmation> found = confirmationOf(
            screening.fullSize(finalist->number), finalist->traits.speed(), screening.options, interrupt, isMoot);
        lock.lock();
        begun[finalist->number] = found;
        pickOn();
    });
    return isFull;
}

} // namespace lifebench::search
