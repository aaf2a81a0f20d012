#include "core/models/creatures/census.h"

#include "core/models/creatures/creature.h"

#include <map>

namespace lifebench::creatures {
namespace {

constexpr Step mostCounts = 256;

} // namespace

Census Census::from(Unpacker& bytes) {
    Census census;
    for (std::int64_t left = bytes.takeCount(0, mostCounts + 2); left > 0; --left) {
        const Step earliest = census.m_counts.empty() ? 0 : census.m_counts.back()->generation + 1;
        census.m_counts.push_back(
            std::make_shared<Count>(Count{bytes.takeCount(earliest, maxStep), bytes.takeList<Head>()}));
    }
    return census;
}

void Census::appendTo(QByteArray& bytes) const {
    pack(bytes, std::int64_t{std::ssize(m_counts)});
    for (const std::shared_ptr<const Count>& count : m_counts) {
        pack(bytes, count->generation);
        packList(bytes, count->heads);
    }
}

void Census::take(Step generation, const std::vector<CreaturePtr>& living) {
    Step interval = 1;
    while (generation > mostCounts * interval) {
        interval *= 2;
    }
    std::erase_if(m_counts, [&](const std::shared_ptr<const Count>& count) {
        return count->generation >= generation || count->generation % interval != 0;
    });
    std::map<std::pair<std::uint16_t, std::uint16_t>, std::uint32_t> bySpecies;
    for (const CreaturePtr& creature : living) {
        ++bySpecies[{static_cast<std::uint16_t>(creature->genome.joints.size()),
                     static_cast<std::uint16_t>(creature->genome.muscles.size())}];
    }
    Count count{generation, {}};
    for (const auto& [species, members] : bySpecies) {
        count.heads.push_back({species.first, species.second, members});
    }
    m_counts.push_back(std::make_shared<Count>(std::move(count)));
}

} // namespace lifebench::creatures
