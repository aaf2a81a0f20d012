#include "core/models/floys/flock_metrics.h"

#include "core/models/floys/nearest_floys.h"

#include <algorithm>
#include <cmath>

namespace lifebench::floys {
namespace {

struct Precise {
    double x = 0;
    double y = 0;
    double z = 0;

    static Precise of(const Vector& v) { return {v[0], v[1], v[2]}; }
    Precise operator+(const Precise& o) const { return {x + o.x, y + o.y, z + o.z}; }
    Precise operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    [[nodiscard]] Precise cross(const Precise& o) const {
        return {y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x};
    }
    [[nodiscard]] double length() const { return std::sqrt(x * x + y * y + z * z); }
    [[nodiscard]] Precise unit() const { return length() > 0 ? *this * (1 / length()) : Precise(); }
};

void measureShape(FlockMeasures& measures, const std::vector<Floy>& floys, std::size_t dimensions) {
    const double share = 1 / std::max(1.0, static_cast<double>(floys.size()));
    Precise centroid;
    for (const Floy& floy : floys) {
        centroid = centroid + Precise::of(floy.position) * share;
    }
    const std::vector<FloyId> nearest = nearestFloys(floys, 1, dimensions);
    Precise heading;
    Precise turning;
    double gaps = 0;
    double spread = 0;
    double speed = 0;
    for (std::size_t index = 0; const Floy& floy : floys) {
        const Precise velocity = Precise::of(floy.velocity);
        const Precise offset = Precise::of(floy.position) + centroid * -1;
        heading = heading + velocity.unit();
        turning = turning + offset.unit().cross(velocity.unit());
        gaps += std::sqrt(squaredDistance(floy.position, floys[nearest[index++]].position));
        spread += offset.length() * offset.length();
        speed += velocity.length();
    }
    measures.polarization = heading.length() * share;
    measures.milling = turning.length() * share;
    measures.nearestDistance = gaps * share;
    measures.gyrationRadius = std::sqrt(spread * share);
    measures.meanSpeed = speed * share;
}

void measureGenes(FlockMeasures& measures, const Flock& flock) {
    std::array<double, geneCount>& means = measures.geneMeans;
    std::array<double, geneCount> squares{};
    const auto count = static_cast<double>(flock.heredity.size());
    for (const Heredity& local : flock.heredity) {
        for (std::size_t gene = 0; gene < geneCount; ++gene) {
            const double share = local.genes[gene] / (geneLevels - 1.0);
            means[gene] += share / count;
            squares[gene] += share * share / count;
        }
    }

    for (std::size_t gene = 0; gene < geneCount; ++gene) {
        measures.diversity += std::sqrt(std::max(0.0, squares[gene] - means[gene] * means[gene])) / geneCount;
    }
}

} // namespace

FlockMeasures measure(const Flock& flock, const FlockSettings& settings) {
    FlockMeasures measures{&flock};
    std::vector<Floy> locals;
    locals.reserve(flock.floys.size());

    for (const Floy& floy : flock.floys) {
        if (floy.isStranger()) {
            ++measures.strangers;
            measures.strangerEnergy += floy.energy;
        } else {
            locals.push_back(floy);
        }
    }
    measureShape(measures, locals, settings.dimensions);
    if (settings.evolving) {
        measureGenes(measures, flock);
    }
    return measures;
}

} // namespace lifebench::floys
