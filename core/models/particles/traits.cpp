#include "core/models/particles/traits.h"

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace lifebench::particles {
namespace {

/// A particle's place in a grid.
struct Tenant {
    std::int64_t cell;
    double species;
    std::size_t id;

    auto operator<=>(const Tenant&) const = default;
};

/// By cell and then by species, in a grid whose cells are about `side` wide.
std::vector<Tenant> tenantsOf(const DataTable& population, const Settings& settings, double side) {
    const double columns = std::ceil(settings.width / side);
    const double rows = std::ceil(settings.height / side);
    std::vector<Tenant> tenants;
    for (std::size_t id = 0; id < population.rowCount(); ++id) {
        const std::span<const double> row = population.row(id);
        const double across = std::min(std::floor(row[XColumn] / settings.width * columns), columns - 1);
        const double down = std::min(std::floor(row[YColumn] / settings.height * rows), rows - 1);
        tenants.push_back({static_cast<std::int64_t>(down * columns + across), row[SpeciesColumn], id});
    }
    std::sort(tenants.begin(), tenants.end());
    return tenants;
}

double distanceBetween(std::span<const double> a, std::span<const double> b, const Settings& settings) {
    const auto gap = [&](std::size_t column, double period) {
        const double direct = std::abs(a[column] - b[column]);
        return settings.wraps() ? std::min(direct, period - direct) : direct;
    };
    const double x = gap(XColumn, settings.width);
    const double y = gap(YColumn, settings.height);
    return std::sqrt(x * x + y * y);
}

double shareOf(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

/// Sets crowding and mixing, from the pairs that share a cell.
void countPairs(Traits& traits, const DataTable& population, const Settings& settings, double side) {
    const std::vector<Tenant> tenants = tenantsOf(population, settings, side);
    std::vector<double> seen(settings.species);
    double near = 0;
    double nearKin = 0;
    double allKin = 0;
    double inCell = 0;
    double kinInCell = 0;
    for (std::size_t index = 0; index < tenants.size(); ++index) {
        const bool sameCell = index > 0 && tenants[index - 1].cell == tenants[index].cell;
        inCell = sameCell ? inCell + 1 : 0;
        kinInCell = sameCell && tenants[index - 1].species == tenants[index].species ? kinInCell + 1 : 0;
        near += inCell;
        nearKin += kinInCell;
        allKin += seen[static_cast<std::size_t>(tenants[index].species)]++;
    }
    const auto count = static_cast<double>(tenants.size());
    const double cells = std::ceil(settings.width / side) * std::ceil(settings.height / side);
    traits.crowding = shareOf(nearKin * cells, allKin);
    traits.mixing = shareOf(shareOf(near - nearKin, near), 1 - shareOf(allKin, count * (count - 1) / 2));
}

double bodyOf(const DataTable& population, const Settings& settings, double side) {
    std::vector<Tenant> tenants = tenantsOf(population, settings, side);
    const auto end =
        std::unique(tenants.begin(), tenants.end(), [](const Tenant& a, const Tenant& b) { return a.cell == b.cell; });
    return shareOf(static_cast<double>(end - tenants.begin()), static_cast<double>(tenants.size()));
}

double lastingOf(const Sighting& sighting, const Settings& settings, double side) {
    const std::vector<Tenant> tenants = tenantsOf(sighting.before, settings, side);
    double pairs = 0;
    double kept = 0;
    for (std::size_t index = 1; index < tenants.size(); ++index) {
        const Tenant& a = tenants[index - 1];
        const Tenant& b = tenants[index];
        if (a.cell == b.cell) {
            ++pairs;
            kept += distanceBetween(sighting.after.row(a.id), sighting.after.row(b.id), settings) < 1.5 * side ? 1 : 0;
        }
    }
    return shareOf(kept, pairs);
}

double diagonalOf(const Settings& settings) {
    const double width = settings.width;
    const double height = settings.height;
    return std::sqrt(width * width + height * height);
}

/// Lengths follow the reach of the forces, so that a world and its enlargement have the same traits.
double reachOf(const Settings& settings) {
    return std::clamp<double>(settings.largestRadius, diagonalOf(settings) / 1e5, diagonalOf(settings) / 4);
}

bool isAtWall(std::span<const double> row, const Settings& settings, double margin) {
    const double x = row[XColumn];
    const double y = row[YColumn];
    return !settings.wraps() && std::min({x, y, settings.width - x, settings.height - y}) < margin;
}

} // namespace

double Traits::speed() const {
    return shareOf(std::accumulate(speeds.begin(), speeds.end(), 0.0), static_cast<double>(speeds.size()));
}

double meanSpeed(const DataTable& population, const Parameters& world) {
    double sum = 0;
    for (std::size_t id = 0; id < population.rowCount(); ++id) {
        const double vx = population.row(id)[VxColumn];
        const double vy = population.row(id)[VyColumn];
        sum += std::sqrt(vx * vx + vy * vy);
    }
    return shareOf(sum, static_cast<double>(population.rowCount())) * world.real("dt");
}

double bodySize(const DataTable& population, const Parameters& world) {
    const Settings settings(world);
    const double side = reachOf(settings) / 3;
    const auto columns = static_cast<std::int64_t>(std::ceil(settings.width / side));
    const auto rows = static_cast<std::int64_t>(std::ceil(settings.height / side));
    const auto count = static_cast<double>(population.rowCount());
    std::map<std::int64_t, double> dense;
    for (const Tenant& tenant : tenantsOf(population, settings, side)) {
        ++dense[tenant.cell];
    }
    // A body is a patch of touching cells that hold far more than a scatter would.
    const double least = 2 + 2 * count / static_cast<double>(columns * rows);
    std::erase_if(dense, [&](const auto& cell) { return cell.second < least; });
    double sum = count;
    while (!dense.empty()) {
        double size = 0;
        for (std::vector<std::int64_t> open{dense.begin()->first}; !open.empty();) {
            const auto cell = dense.extract(open.back());
            open.pop_back();
            size += cell ? cell.mapped() : 0;
            for (int next = 0; cell && next < 9; ++next) {
                const std::int64_t x = cell.key() % columns + next % 3 - 1;
                const std::int64_t y = cell.key() / columns + next / 3 - 1;
                if (settings.wraps() || (x >= 0 && x < columns && y >= 0 && y < rows)) {
                    open.push_back((y + rows) % rows * columns + (x + columns) % columns);
                }
            }
        }
        sum += size * (size - 1);
    }
    return shareOf(sum, count);
}

Traits traitsOf(const Sighting& sighting, const Parameters& world) {
    const Settings settings(world);
    const double diagonal = diagonalOf(settings);
    const double reach = reachOf(settings);
    const double near = reach / 3;
    const double touching = reach / 25;
    const double uniformDistance = diagonal * (settings.wraps() ? 0.27 : 0.365);

    Traits traits{.speeds = sighting.speeds, .gathering = sighting.cohesion * uniformDistance};
    countPairs(traits, sighting.after, settings, near);
    traits.body = bodyOf(sighting.after, settings, touching);
    traits.lasting = lastingOf(sighting, settings, near);
    for (std::size_t id = 0; id < sighting.after.rowCount(); ++id) {
        const double distance = distanceBetween(sighting.before.row(id), sighting.after.row(id), settings);
        traits.travel += distance;
        traits.moving += distance > near / 2 ? 1 : 0;
        traits.atWalls += isAtWall(sighting.after.row(id), settings, 2 * touching) ? 1 : 0;
    }
    const auto count = static_cast<double>(sighting.after.rowCount());
    traits.travel = shareOf(traits.travel, count * static_cast<double>(sighting.gap));
    traits.moving = shareOf(traits.moving, count);
    traits.atWalls = shareOf(traits.atWalls, count);
    return traits;
}

} // namespace lifebench::particles
