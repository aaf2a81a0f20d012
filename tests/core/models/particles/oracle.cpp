#include "tests/core/models/particles/oracle.h"

#include <algorithm>
#include <cmath>

namespace lifebench::testing {
namespace {

bool withinRounding(double a, double b) {
    return std::abs(a - b) <= 4e-7 * std::max(std::abs(a), std::abs(b));
}

class Oracle {
public:
    explicit Oracle(const Parameters& p)
        : m_p(p), m_rules(p.table("rules")), m_radii(m_rules.rows(), m_rules.rows(), p.real("radius")),
          m_law(p.choice("law")), m_wraps(p.choice("boundary") == u"wrap"), m_width(p.real("width")),
          m_height(p.real("height")), m_depth(p.real("depth")), m_isBox(p.integer("dimensions") == 3),
          m_least(p.real("min_distance")), m_decay(p.real("decay")) {
        m_radii = p.has("radii") ? p.table("radii") : m_radii;
        m_cores = Table::generate(m_rules.rows(), m_rules.rows(), [&](int a, int b) {
            return p.has("inner_radii") ? std::min(1.0, p.table("inner_radii").at(a, b) / m_radii.at(a, b))
                                        : p.real("core");
        });
    }

    /// A negative species stands for all of them.
    void pass(std::vector<OracleParticle>& particles, int moved, int source) const {
        const std::vector<OracleParticle> before = particles;
        for (OracleParticle& particle : particles) {
            if (moved < 0 || particle.species == moved) {
                accelerate(particle, before, source);
                move(particle.x, particle.vx, m_width, particle.borderline);
                move(particle.y, particle.vy, m_height, particle.borderline);
                if (m_isBox) {
                    move(particle.z, particle.vz, m_depth, particle.borderline);
                }
            }
        }
    }

private:
    [[nodiscard]] double force(int moved, int source, double distance) const {
        const double a = m_rules.at(moved, source);
        const double u = distance / m_radii.at(moved, source);
        const double b = m_cores.at(moved, source);
        if (m_law == u"linear") {
            return a * (1 - u);
        }
        if (m_law == u"exponential") {
            return a * std::exp(-u / m_decay);
        }
        if (m_law == u"constant") {
            return a;
        }
        if (u <= b) {
            const double r = b * m_radii.at(moved, source);
            return m_law == u"core" ? u / b - 1 : 2 * r * (1 / (r + 2) - 1 / (distance + 2));
        }
        return m_law == u"soft_core_flat" ? a : a * (1 - std::abs(2 * u - 1 - b) / (1 - b));
    }

    [[nodiscard]] double inwards(double place, double size) const {
        const double margin = m_wraps ? 0 : m_p.real("wall_margin");
        const double depth = std::max(margin - place, 0.0) - std::max(place - (size - margin), 0.0);
        return m_p.real("center_pull") * (size / 2 - place) + m_p.real("wall_push") * depth;
    }

    void accelerate(OracleParticle& self, const std::vector<OracleParticle>& others, int source) const {
        double forceX = 0;
        double forceY = 0;
        double forceZ = 0;
        for (const OracleParticle& other : others) {
            const double dx = m_wraps ? std::remainder(other.x - self.x, m_width) : other.x - self.x;
            const double dy = m_wraps ? std::remainder(other.y - self.y, m_height) : other.y - self.y;
            const double dz = m_wraps ? std::remainder(other.z - self.z, m_depth) : other.z - self.z;
            const double distance = std::hypot(dx, dy, dz);
            const double radius = m_radii.at(self.species, other.species);
            if (distance == 0 || distance > radius * 1.001 || (source >= 0 && other.species != source)) {
                continue;
            }
            const bool halfWayRound =
                m_wraps && (withinRounding(std::abs(dx), m_width / 2) || withinRounding(std::abs(dy), m_height / 2) ||
                            withinRounding(std::abs(dz), m_depth / 2));
            const bool onTheStep = m_law == u"soft_core_flat" &&
                                   withinRounding(distance, radius * m_cores.at(self.species, other.species));
            self.borderline = self.borderline || halfWayRound || onTheStep || withinRounding(distance, radius) ||
                              withinRounding(distance, m_least);
            if (distance >= m_least && distance <= radius) {
                const double strength = force(self.species, other.species, distance);
                forceX += strength * dx / distance;
                forceY += strength * dy / distance;
                forceZ += strength * dz / distance;
            }
        }
        const double mass = m_p.has("masses") ? m_p.list("masses")[static_cast<std::size_t>(self.species)] : 1;
        const double scale = m_p.real("force_scale") * m_p.real("dt") / mass;
        self.vx = (self.vx + forceX * scale + inwards(self.x, m_width)) * m_p.real("friction");
        self.vy = (self.vy + forceY * scale + inwards(self.y, m_height)) * m_p.real("friction");
        if (m_isBox) {
            self.vz = (self.vz + forceZ * scale + inwards(self.z, m_depth)) * m_p.real("friction");
        }
        const double speed = std::hypot(self.vx, self.vy, self.vz);
        const double cap = m_p.real("max_speed");
        if (cap > 0 && speed > cap) {
            self.vx *= cap / speed;
            self.vy *= cap / speed;
            self.vz *= cap / speed;
        }
    }

    void move(double& position, double& velocity, double size, bool& borderline) const {
        position += velocity * m_p.real("dt");
        borderline = borderline || std::abs(position) < 1e-4 || std::abs(position - size) < 1e-4 + size * 2e-7;
        if (m_wraps) {
            position -= size * std::floor(position / size);
        } else if (position < 0 || position > size) {
            position = std::clamp(position, 0.0, size);
            velocity = m_p.choice("boundary") == u"bounce" ? -velocity : velocity;
        }
    }

    const Parameters& m_p;
    Table m_rules;
    Table m_radii;
    Table m_cores;
    QString m_law;
    bool m_wraps;
    double m_width;
    double m_height;
    double m_depth;
    bool m_isBox;
    double m_least;
    double m_decay;
};

} // namespace

std::vector<OracleParticle> oracleParticles(const DataTable& population) {
    std::vector<OracleParticle> particles;
    for (std::size_t index = 0; index < population.rowCount(); ++index) {
        const std::span<const double> row = population.row(index);
        particles.push_back({static_cast<int>(row[1]), row[2], row[3], row[4], row[5], row.size() > 6 ? row[6] : 0,
                             row.size() > 6 ? row[7] : 0});
    }
    return particles;
}

std::vector<OracleParticle> oracleStep(std::vector<OracleParticle> particles, const Parameters& parameters) {
    const Oracle oracle(parameters);
    if (parameters.choice("update") == u"together") {
        oracle.pass(particles, -1, -1);
        return particles;
    }
    const Table& order = parameters.table("pair_order");
    for (int pass = 0; pass < order.rows(); ++pass) {
        oracle.pass(particles, static_cast<int>(order.at(pass, 0)), static_cast<int>(order.at(pass, 1)));
    }
    return particles;
}

double oracleOffset(double offset, const Parameters& parameters, const QString& sizeKey) {
    return parameters.choice("boundary") == u"wrap" ? std::remainder(offset, parameters.real(sizeKey)) : offset;
}

} // namespace lifebench::testing
