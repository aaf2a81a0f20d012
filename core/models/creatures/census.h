#pragma once

#include "core/run/simulation.h"
#include "core/support/packed.h"

namespace lifebench::creatures {

struct Creature;

/// How many of the living belonged to each species, through a run. It never affects a result, and is cheap to copy.
class Census {
public:
    struct Head {
        std::uint16_t joints;
        std::uint16_t muscles;
        std::uint32_t count;
    };

    struct Count {
        Step generation;
        std::vector<Head> heads; ///< By joints, and then by muscles.
    };

    /// Throws InputError if it is damaged.
    static Census from(Unpacker& bytes);
    void appendTo(QByteArray& bytes) const;

    /// It replaces an earlier count of this generation. A few hundred are kept, evenly spread, and always the last.
    void take(Step generation, const std::vector<std::shared_ptr<const Creature>>& living);

    [[nodiscard]] const std::vector<std::shared_ptr<const Count>>& counts() const { return m_counts; }

private:
    std::vector<std::shared_ptr<const Count>> m_counts;
};

} // namespace lifebench::creatures
