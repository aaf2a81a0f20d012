#pragma once

#include "core/forces/forces.h"
#include "core/support/interrupt.h"
#include "core/support/random.h"

namespace lifebench::forces {

/// Takes steps under fixed settings, and keeps its working memory between them.
template <std::size_t Axes> class Stepper {
public:
    Stepper(Settings settings, Seed seed);

    [[nodiscard]] const Settings& settings() const { return m_settings; }
    void setSettings(Settings settings);

    /// Moves the particles one step, leaving them in any order. If interrupted, it returns false and leaves them as
    /// they were.
    bool advance(Particles<Axes>& particles, std::int64_t step, const Interrupt& interrupt,
                 const Bodies* bodies = nullptr);

    /// The particles as they stood before the last step that moved all together.
    [[nodiscard]] const Strips& sorted() const { return m_moved; }

    /// Frees the largest part of the working memory, until the next step.
    void releaseMemory() { m_next = Particles<Axes>(); }

private:
    bool advanceTogether(Particles<Axes>& particles, std::int64_t step, const Interrupt& interrupt,
                         const Bodies* bodies);
    bool advanceByPair(Particles<Axes>& particles, std::int64_t step, const Interrupt& interrupt);

    Settings m_settings;
    Seed m_seed;
    Coefficients m_coefficients;
    Strips m_moved;
    Strips m_sources;
    Particles<Axes> m_next;
    std::vector<std::uint32_t> m_bodyInSlot;
};

} // namespace lifebench::forces
