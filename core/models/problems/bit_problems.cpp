#include "core/evolution/selection.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"

#include <bit>
#include <mutex>
#include <numeric>

namespace lifebench::problems {
namespace {

int onesOf(const Genome& genome) {
    return std::accumulate(genome.bits.begin(), genome.bits.end(), 0,
                           [](int ones, std::uint64_t word) { return ones + std::popcount(word); });
}

/// Throws InputError, naming the problem, unless k lies in this range.
std::size_t checkedK(const Parameters& parameters, int least, int most) {
    const int k = parameters.integer(keys::k);
    if (k < least || k > most) {
        throw InputError(Core::tr("k is %1, but %2 of length %3 needs a k from %4 to %5")
                             .arg(k)
                             .arg(parameters.choice(keys::problem))
                             .arg(parameters.integer(keys::length))
                             .arg(least)
                             .arg(most));
    }
    return static_cast<std::size_t>(k);
}

/// A problem on bits whose optimum, unless it says otherwise, is worth one for each gene.
class BitLandscape : public Landscape {
public:
    explicit BitLandscape(const Parameters& parameters)
        : m_length(static_cast<std::size_t>(parameters.integer(keys::length))) {}

    [[nodiscard]] std::optional<double> optimum() const override { return m_length; }

protected:
    [[nodiscard]] std::size_t length() const { return m_length; }

private:
    std::size_t m_length;
};

class OneMax final : public BitLandscape {
public:
    using BitLandscape::BitLandscape;

    [[nodiscard]] double fitness(const Genome& genome) const override { return onesOf(genome); }
    [[nodiscard]] std::vector<double> cases(const Genome& genome) const override {
        std::vector<double> bits(length());
        for (std::size_t gene = 0; gene < length(); ++gene) {
            bits[gene] = bitAt(genome, gene) ? 1 : 0;
        }
        return bits;
    }
};

class LeadingOnes final : public BitLandscape {
public:
    using BitLandscape::BitLandscape;

    [[nodiscard]] double fitness(const Genome& genome) const override {
        int ones = 0;
        for (const std::uint64_t word : genome.bits) {
            ones += std::countr_one(word);
            if (~word != 0) {
                break;
            }
        }
        return ones;
    }
    [[nodiscard]] std::vector<double> cases(const Genome& genome) const override {
        std::vector<double> terms(static_cast<std::size_t>(fitness(genome)), 1);
        terms.resize(length());
        return terms;
    }
};

class Jump final : public BitLandscape {
public:
    explicit Jump(const Parameters& parameters)
        : BitLandscape(parameters), m_gap(checkedK(parameters, 1, parameters.integer(keys::length))) {}

    [[nodiscard]] double fitness(const Genome& genome) const override {
        const auto ones = static_cast<std::size_t>(onesOf(genome));
        return static_cast<double>(ones <= length() - m_gap || ones == length() ? m_gap + ones : length() - ones);
    }
    [[nodiscard]] std::optional<double> optimum() const override { return length() + m_gap; }

private:
    std::size_t m_gap;
};

class Trap final : public BitLandscape {
public:
    explicit Trap(const Parameters& parameters)
        : BitLandscape(parameters), m_block(checkedK(parameters, 1, parameters.integer(keys::length))) {
        if (length() % m_block != 0) {
            throw InputError(Core::tr("a trap is made of blocks of k = %1 bits, so its length cannot be %2")
                                 .arg(m_block)
                                 .arg(length()));
        }
    }

    [[nodiscard]] double fitness(const Genome& genome) const override {
        double sum = 0;
        for (std::size_t first = 0; first < length(); first += m_block) {
            sum += worthOfBlock(genome, first);
        }
        return sum;
    }
    [[nodiscard]] std::vector<double> cases(const Genome& genome) const override {
        std::vector<double> blocks;
        for (std::size_t first = 0; first < length(); first += m_block) {
            blocks.push_back(worthOfBlock(genome, first));
        }
        return blocks;
    }

private:
    [[nodiscard]] double worthOfBlock(const Genome& genome, std::size_t first) const {
        std::size_t ones = 0;
        for (std::size_t gene = first; gene < first + m_block; ++gene) {
            ones += bitAt(genome, gene) ? 1U : 0U;
        }
        return static_cast<double>(ones == m_block ? m_block : m_block - 1 - ones);
    }

    std::size_t m_block;
};

class NkLandscape final : public BitLandscape {
public:
    explicit NkLandscape(const Parameters& parameters)
        : BitLandscape(parameters), m_k(checkedK(parameters, 0, std::min(parameters.integer(keys::length) - 1, 63))),
          m_instance(static_cast<Seed>(parameters.real(keys::instance))) {}

    [[nodiscard]] double fitness(const Genome& genome) const override {
        const std::vector<double> terms = cases(genome);
        return std::accumulate(terms.begin(), terms.end(), 0.0) / static_cast<double>(length());
    }
    [[nodiscard]] std::vector<double> cases(const Genome& genome) const override {
        std::vector<double> terms(length());
        std::uint64_t window = 0;
        for (std::size_t gene = 0; gene < length() + m_k; ++gene) {
            window = slid(window, bitAt(genome, gene < length() ? gene : gene - length()));
            if (gene >= m_k) {
                terms[gene - m_k] = term(gene - m_k, window);
            }
        }
        return terms;
    }
    /// Finding it takes length x 4^k steps, so it is known only where that is quick.
    [[nodiscard]] std::optional<double> optimum() const override {
        if (std::ldexp(static_cast<double>(length()), 2 * static_cast<int>(m_k)) > 3e7) {
            return std::nullopt;
        }
        std::call_once(m_sought, [this] { m_optimum = bestSum() / static_cast<double>(length()); });
        return m_optimum;
    }

private:
    /// The window of k + 1 bits, one gene further on.
    [[nodiscard]] std::uint64_t slid(std::uint64_t window, bool bit) const {
        return window >> 1U | static_cast<std::uint64_t>(bit) << m_k;
    }

    /// It has only 32 bits, so that sums are exact in any order.
    [[nodiscard]] double term(std::size_t gene, std::uint64_t window) const {
        return static_cast<double>(Random(m_instance, {gene, window}).next() >> 32U) * 0x1p-32;
    }

    /// Dynamic programming round the ring, once for each setting of the first k bits, at which it must end.
    [[nodiscard]] double bestSum() const {
        const std::size_t settings = std::size_t{1} << m_k;
        std::vector<double> terms(length() * 2 * settings);
        for (std::size_t index = 0; index < terms.size(); ++index) {
            terms[index] = term(index / (2 * settings), index % (2 * settings));
        }
        double best = 0;
        for (std::size_t opening = 0; opening < settings; ++opening) {
            std::vector<double> sums(settings, evolution::unfit);
            std::vector<double> next(settings);
            sums[opening] = 0;
            for (auto row = terms.begin(); row != terms.end(); sums.swap(next)) {
                std::fill(next.begin(), next.end(), evolution::unfit);
                for (std::size_t window = 0; window < 2 * settings; ++window) {
                    next[window / 2] = std::max(next[window / 2], sums[window & (settings - 1)] + *row++);
                }
            }
            best = std::max(best, sums[opening]);
        }
        return best;
    }

    std::size_t m_k;
    Seed m_instance;
    mutable std::once_flag m_sought;
    mutable double m_optimum = 0;
};

class Noise final : public Landscape {
public:
    explicit Noise(const Parameters& parameters) : m_instance(static_cast<Seed>(parameters.real(keys::instance))) {}

    [[nodiscard]] double fitness(const Genome& genome) const override {
        Random random(m_instance, {});
        for (const std::uint64_t word : genome.bits) {
            random = Random(random.next(), {word});
        }
        return random.normal();
    }

private:
    Seed m_instance;
};

} // namespace

std::vector<ProblemKind> bitProblems() {
    using evolution::make;
    return {
        {"onemax",
         {QT_TRANSLATE_NOOP("Label", "OneMax")},
         {QT_TRANSLATE_NOOP("Label", "The fitness is the number of ones.")},
         make<Landscape, OneMax>},
        {"leading_ones",
         {QT_TRANSLATE_NOOP("Label", "Leading ones")},
         {QT_TRANSLATE_NOOP("Label", "The fitness is the number of ones before the first zero.")},
         make<Landscape, LeadingOnes>},
        {"jump",
         {QT_TRANSLATE_NOOP("Label", "Jump")},
         {QT_TRANSLATE_NOOP("Label",
                            "More ones are better, until a valley that is k bits wide, with all ones beyond it.")},
         make<Landscape, Jump>,
         bitsOfLength,
         plainAim,
         {"k"}},
        {"trap",
         {QT_TRANSLATE_NOOP("Label", "Trap")},
         {QT_TRANSLATE_NOOP(
             "Label",
             "A block of k bits is worth most when it is all ones, but short of that, fewer ones are better.")},
         make<Landscape, Trap>,
         bitsOfLength,
         plainAim,
         {"k"}},
        {"nk",
         {QT_TRANSLATE_NOOP("Label", "NK landscape")},
         {QT_TRANSLATE_NOOP("Label", "What each bit is worth depends at random on it and the next k bits.")},
         make<Landscape, NkLandscape>,
         bitsOfLength,
         plainAim,
         {"k", "instance"}},
        {"noise",
         {QT_TRANSLATE_NOOP("Label", "Noise")},
         {QT_TRANSLATE_NOOP("Label", "Each genome has a fixed fitness, drawn from the standard normal distribution.")},
         make<Landscape, Noise>,
         bitsOfLength,
         plainAim,
         {"instance"}},
    };
}

} // namespace lifebench::problems
