#pragma once

#include "core/evolution/algorithm.h"
#include "core/support/random.h"

#include <QString>

#include <span>
#include <vector>

namespace lifebench::evolution {

/// A user's own functions, by the choices that name them: see foreignNameIn. While one exists, the runs on the thread
/// that made it can call them. It checks what they return, and their exceptions pass through the core.
/// Genomes are rows of numbers, one after the other.
class ForeignCode {
public:
    ForeignCode();
    virtual ~ForeignCode();
    Q_DISABLE_COPY_MOVE(ForeignCode)

    /// Throws InputError unless this thread has the function, as in every program but the Python module.
    static ForeignCode& behind(const QString& choice);

    /// A row of `objectives` scores for each genome, as the function gave them.
    virtual std::vector<double> score(const QString& choice, std::span<const double> genomes, const Bounds& bounds,
                                      std::size_t objectives) = 0;

    /// `count` places in `fitness`.
    virtual std::vector<std::size_t> select(const QString& choice, std::span<const double> fitness, std::size_t count,
                                            Seed seed) = 0;

    // One run of an algorithm at a time. Its state stays on that side.

    virtual void start(const QString& choice, const Bounds& bounds, std::span<const double> settings, Seed seed) = 0;
    /// Those of its batch that have no fitness yet, or else a new batch.
    virtual std::vector<double> ask() = 0;

    struct Told {
        std::size_t batch = 0;      ///< Its size, if it is now complete.
        std::size_t population = 0; ///< Its largest batch, if the algorithm pursues several objectives.
    };
    /// A row of `objectives` for each of the first few that `ask` gave.
    virtual Told tell(std::span<const double> rows, std::size_t objectives) = 0;

private:
    [[nodiscard]] virtual bool has(const QString& choice) const = 0;

    ForeignCode* m_outer; ///< A user's function may make runs of its own.
};

} // namespace lifebench::evolution
