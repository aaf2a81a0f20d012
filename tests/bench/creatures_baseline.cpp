#include "tests/bench/creatures_baseline.h"

#include <array>
#include <cmath>

namespace lifebench::bench {
namespace {

using creatures::Genome;
using creatures::Muscle;

constexpr double h = 1.0 / 120;
constexpr double mass = 2;
constexpr double ballRadius = 0.055;

struct Vec {
    double x = 0;
    double y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(double factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] double dot(Vec other) const { return x * other.x + y * other.y; }
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
};

class PlainBody {
public:
    explicit PlainBody(const Genome& genome) : m_genome(genome), m_count(genome.joints.size()) {
        double lowest = 1;
        for (std::size_t i = 0; i < m_count; ++i) {
            m_p[i] = {genome.joints[i].x, genome.joints[i].y};
            lowest = std::min(lowest, m_p[i].y);
        }
        const Vec shift{meanX(), lowest - ballRadius};
        for (std::size_t i = 0; i < m_count; ++i) {
            m_p[i] = m_p[i] - shift;
        }
        for (std::size_t i = 0; i < genome.muscles.size(); ++i) {
            m_damping[i] = std::sqrt(genome.muscles[i].stiffness * mass / 2);
        }
    }

    [[nodiscard]] double meanX() const {
        double sum = 0;
        for (std::size_t i = 0; i < m_count; ++i) {
            sum += m_p[i].x;
        }
        return sum / static_cast<double>(m_count);
    }

    bool step(int number) {
        move(number * h / m_genome.period);
        for (int pass = 0; pass < 2; ++pass) {
            collideJoints();
            for (std::size_t rod = 0; rod < m_genome.muscles.size(); ++rod) {
                collideRod(rod);
            }
        }
        bool sound = true;
        for (std::size_t i = 0; i < m_count; ++i) {
            meetGround(i);
            sound = sound && m_v[i].dot(m_v[i]) <= 60 * 60;
        }
        return sound;
    }

private:
    void move(double cycles) {
        const double phase = cycles - std::floor(cycles);
        std::array<Vec, creatures::maxJoints> force{};
        for (std::size_t i = 0; const Muscle& m : m_genome.muscles) {
            const double length = (m_p[m.b] - m_p[m.a]).length();
            const Vec u = (m_p[m.b] - m_p[m.a]) * (1 / length);
            const double target = m.isContractedAt(phase) ? m.shortLength : m.longLength;
            const Vec pull = u * (m.stiffness * (length - target) + m_damping[i++] * (m_v[m.b] - m_v[m.a]).dot(u));
            force[m.a] = force[m.a] + pull;
            force[m.b] = force[m.b] - pull;
        }
        for (std::size_t i = 0; i < m_count; ++i) {
            m_v[i] = (m_v[i] + (force[i] * (1 / mass) + Vec{0, -9.8}) * h) * (1 - 0.1 * h);
            m_p[i] = m_p[i] + m_v[i] * h;
        }
    }

    void collideJoints() {
        for (std::size_t i = 0; i < m_count; ++i) {
            for (std::size_t j = i + 1; j < m_count; ++j) {
                const double distance = (m_p[j] - m_p[i]).length();
                if (distance < 0.11 && distance > 0) {
                    const Vec n = (m_p[j] - m_p[i]) * (1 / distance);
                    const Vec push = n * ((0.11 - distance) / 2);
                    const Vec impulse = n * (std::max(0.0, (m_v[i] - m_v[j]).dot(n)) / 2);
                    m_p[i] = m_p[i] - push;
                    m_p[j] = m_p[j] + push;
                    m_v[i] = m_v[i] - impulse;
                    m_v[j] = m_v[j] + impulse;
                }
            }
        }
    }

    void collideRod(std::size_t rod) {
        const Muscle& m = m_genome.muscles[rod];
        for (std::size_t i = 0; i < m_count; ++i) {
            if (m.touches(i)) {
                continue;
            }
            const double length = (m_p[m.b] - m_p[m.a]).length();
            const Vec u = (m_p[m.b] - m_p[m.a]) * (1 / length);
            const double t = (m_p[i] - m_p[m.a]).dot(u) / length;
            const double s = (m_p[i] - m_p[m.a]).dot({-u.y, u.x});
            const bool outside = t < 0 || t > 1;
            double& side = m_side[rod][i];
            if (outside ? std::abs(s) >= 1e-9 : side == 0) {
                side = s >= 0 ? 1 : -1;
            }
            if (!outside && 0.085 - side * s > 0) {
                push(m, i, t, u, Vec{-u.y, u.x} * side, 0.085 - side * s);
            }
        }
    }

    void push(const Muscle& m, std::size_t i, double t, Vec u, Vec n, double depth) {
        const double w = 1 + (1 - t) * (1 - t) + t * t;
        const auto share = [&](std::array<Vec, creatures::maxJoints>& values, Vec change) {
            values[i] = values[i] + change;
            values[m.a] = values[m.a] - change * (1 - t);
            values[m.b] = values[m.b] - change * t;
        };
        share(m_p, n * (depth / w));
        const Vec relative = m_v[i] - (m_v[m.a] * (1 - t) + m_v[m.b] * t);
        if (relative.dot(n) < 0) {
            const double impulse = -relative.dot(n) / w;
            share(m_v, n * impulse - u * std::clamp(relative.dot(u) / w, -0.4 * impulse, 0.4 * impulse));
        }
    }

    void meetGround(std::size_t i) {
        if (m_p[i].y < ballRadius) {
            m_p[i].y = ballRadius;
            if (m_v[i].y < 0) {
                const double friction = m_genome.joints[i].friction;
                const double loss = friction * -m_v[i].y + 200 * (friction - 0.2) * (friction - 0.2) * h / mass;
                m_v[i] = {m_v[i].x - std::clamp(m_v[i].x, -loss, loss), 0};
            }
        }
    }

    const Genome& m_genome;
    std::size_t m_count;
    std::array<Vec, creatures::maxJoints> m_p{};
    std::array<Vec, creatures::maxJoints> m_v{};
    std::array<double, creatures::maxMuscles> m_damping{};
    std::array<std::array<double, creatures::maxJoints>, creatures::maxMuscles> m_side{};
};

} // namespace

double plainTrial(const Genome& genome) {
    PlainBody body(genome);
    for (int step = 0; step < 1800; ++step) {
        if (!body.step(step)) {
            return 0;
        }
    }
    return body.meanX();
}

} // namespace lifebench::bench
