#pragma once

#include "core/support/portable_math.h"

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace lifebench {

using Seed = std::uint64_t;

/// Every whole number up to here survives a JSON reader that uses doubles.
constexpr Seed maxSeed = (Seed{1} << 53U) - 1;

/// A SplitMix64 stream that is named by a seed and keys (purpose, step, entity), so what it draws does
/// not depend on any other draw, or on the thread that makes it. The distributions are written out
/// because the standard library's differ between vendors.
class Random {
public:
    Random(Seed seed, std::initializer_list<std::uint64_t> keys) : m_state(mix(seed + increment)) {
        for (const std::uint64_t key : keys) {
            m_state = mix((m_state ^ key) + increment);
        }
    }

    std::uint64_t next() {
        m_state += increment;
        return mix(m_state);
    }

    /// Uniform in [0, 1).
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    double uniform(double low, double high) { return low + (high - low) * uniform(); }

    /// Uniform in 0 .. count - 1.
    std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(uniform() * count); }

    bool chance(double probability) { return uniform() < probability; }

    /// Fisher and Yates's: every order is as likely.
    template <typename List> void shuffle(List& list) {
        for (auto left = static_cast<std::uint32_t>(list.size()); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

    /// Mean 0 and deviation 1, by Marsaglia's polar method.
    double normal() {
        while (true) {
            const double a = uniform(-1, 1);
            const double b = uniform(-1, 1);
            const double squared = a * a + b * b;
            if (squared > 0 && squared < 1) {
                return a * std::sqrt(-2 * portable::log(squared) / squared);
            }
        }
    }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace lifebench
