#include "core/evolution/engine/population.h"

namespace lifebench::evolution {

StrategyMemory StrategyMemory::from(const StateSections& sections, std::size_t living, const Descriptor& sample) {
    const std::optional<StateSection> stored = sections.find(section);
    if (!stored || stored->bytes.isEmpty()) {
        return {std::vector<Step>(living), {}};
    }
    Unpacker bytes(stored->bytes);
    StrategyMemory memory{bytes.takeList<Step>(), {}};
    requireSoundState(memory.founded.size() == living);
    while (!bytes.atEnd()) {
        const Descriptor& entry =
            memory.archive.emplace_back(Descriptor{bytes.takeList<std::uint64_t>(), bytes.takeList<double>()});
        requireSoundState(entry.bits.size() == sample.bits.size() && entry.reals.size() == sample.reals.size() &&
                          std::isfinite(distanceBetween(entry, sample)) && memory.archive.size() <= largestArchive);
    }
    return memory;
}

QByteArray StrategyMemory::packed() const {
    QByteArray bytes;
    if (!archive.empty() || std::any_of(founded.begin(), founded.end(), [](Step each) { return each != 0; })) {
        packList(bytes, founded);
        for (const Descriptor& entry : archive) {
            packList(bytes, entry.bits);
            packList(bytes, entry.reals);
        }
    }
    return bytes;
}

} // namespace lifebench::evolution
