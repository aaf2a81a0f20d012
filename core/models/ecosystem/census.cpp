#include "core/models/ecosystem/census.h"

namespace lifebench::ecosystem {

std::size_t Census::placeOf(OrganismId family) const {
    const auto found = std::ranges::lower_bound(families, family, {}, &Family::id);
    return found != families.end() && found->id == family ? static_cast<std::size_t>(found - families.begin())
                                                          : families.size();
}

bool Census::take(Step step, const std::vector<Organism>& living) {
    constexpr std::uint64_t mostHeads = 200;
    if (step % interval != 0) {
        return false;
    }
    std::vector<std::uint64_t> members(families.size());
    for (const Organism& organism : living) {
        ++members[placeOf(organism.family)];
    }
    Count count{step, living.size()};
    for (std::size_t place = families.size(); place-- > 0;) {
        const Family& family = families[place];
        if (members[place] == 0) {
            continue;
        }
        if (members[place] * mostHeads >= count.living || family.designed != 0) {
            count.heads.push_back({family.id, members[place]});
        } else if (family.parent != 0) {
            members[placeOf(family.parent)] += members[place];
        }
    }
    if (!counts.empty() && counts.back().step == step) {
        counts.pop_back();
    }
    counts.push_back(std::move(count));
    if (counts.size() > mostCounts) {
        interval *= 2;
        std::erase_if(counts, [this](const Count& each) { return each.step % interval != 0; });
    }
    return true;
}

void Census::forgetUnneeded(const std::vector<Organism>& living) {
    std::vector<bool> needed(families.size() + 1); // The last stands for no family.
    for (const Organism& organism : living) {
        needed[placeOf(organism.family)] = true;
    }
    for (const Count& count : counts) {
        for (const Head& head : count.heads) {
            needed[placeOf(head.family)] = true;
        }
    }
    std::vector<Family> kept;
    for (std::size_t place = families.size(); place-- > 0;) {
        if (needed[place]) {
            needed[placeOf(families[place].parent)] = true;
            kept.push_back(families[place]);
        }
    }
    families.assign(kept.rbegin(), kept.rend());
}

void Census::pack(QByteArray& bytes) const {
    packList(bytes, families);
    lifebench::pack(bytes, interval);
    lifebench::pack(bytes, std::int64_t{std::ssize(counts)});
    for (const Count& count : counts) {
        lifebench::pack(bytes, count.step);
        lifebench::pack(bytes, count.living);
        packList(bytes, count.heads);
    }
}

Census Census::unpack(Unpacker& bytes, const std::vector<Organism>& living) {
    Census census;
    const auto has = [&](OrganismId family) { return census.placeOf(family) < census.families.size(); };
    for (OrganismId last = 0; const Family& family : bytes.takeList<Family>()) {
        requireSoundState(std::exchange(last, family.id) < family.id && family.type.isSound() &&
                          (family.parent == 0 || has(family.parent)));
        census.families.push_back(family);
    }
    census.interval = bytes.takeCount(1, maxStep);
    census.counts.resize(static_cast<std::size_t>(bytes.takeCount(0, mostCounts)));
    for (Step earliest = 0; Count & count : census.counts) {
        count = {bytes.takeCount(earliest, maxStep), bytes.take<std::uint64_t>(), bytes.takeList<Head>()};
        earliest = count.step + 1;
        std::uint64_t uncounted = count.living;
        for (const Head& head : count.heads) {
            requireSoundState(has(head.family) && head.members > 0 && head.members <= uncounted);
            uncounted -= head.members;
        }
    }
    requireSoundState(std::ranges::all_of(living, has, &Organism::family));
    return census;
}

} // namespace lifebench::ecosystem
