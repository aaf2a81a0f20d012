#include "core/models/particles/analysis/traits.h"

#include "core/models/particles/declarations.h"
#include "core/models/particles/keys.h"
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

/// Of a row of the population table.
Place vectorIn(std::span<const double> row, const std::array<std::size_t, 3>& columns) {
    return {row[columns[0]], row[columns[1]], row.size() > VzColumn ? row[columns[2]] : 0};
}

/// Cuts a world into cells that are about `side` wide.
class Lattice {
public:
    Lattice(const Settings& settings, double side) : m_settings(settings) {
        for (std::size_t axis = 0; axis < settings.axes(); ++axis) {
            m_counts[axis] = static_cast<std::int64_t>(std::ceil(settings.size(axis) / side));
        }
    }

    [[nodiscard]] double cellCount() const { return static_cast<double>(m_counts[0] * m_counts[1] * m_counts[2]); }

    [[nodiscard]] std::int64_t cellOf(std::span<const double> row) const {
        std::int64_t cell = 0;
        for (std::size_t axis = m_settings.axes(); axis-- > 0;) {
            const double along =
                row[positionColumns[axis]] / m_settings.size(axis) * static_cast<double>(m_counts[axis]);
            cell = cell * m_counts[axis] + std::min(static_cast<std::int64_t>(along), m_counts[axis] - 1);
        }
        return cell;
    }

    /// The cell and those that touch it, some perhaps twice.
    [[nodiscard]] std::vector<std::int64_t> around(std::int64_t cell) const {
        std::vector<std::int64_t> cells{cell};
        std::int64_t stride = 1;
        for (std::size_t axis = 0; axis < m_settings.axes(); stride *= m_counts[axis++]) {
            const std::int64_t count = m_counts[axis];
            const std::int64_t here = cell / stride % count;
            for (const std::int64_t each : std::vector(cells)) {
                for (const std::int64_t next : {here - 1, here + 1}) {
                    if (m_settings.wraps() || (next >= 0 && next < count)) {
                        cells.push_back(each + ((next + count) % count - here) * stride);
                    }
                }
            }
        }
        return cells;
    }

private:
    const Settings& m_settings;
    std::array<std::int64_t, 3> m_counts{1, 1, 1};
};

/// By cell and then by species.
std::vector<Tenant> tenantsOf(const DataTable& population, const Settings& settings, double side) {
    const Lattice lattice(settings, side);
    std::vector<Tenant> tenants;
    tenants.reserve(population.rowCount());
    for (std::size_t id = 0; id < population.rowCount(); ++id) {
        tenants.push_back({lattice.cellOf(population.row(id)), population.row(id)[SpeciesColumn], id});
    }
    std::sort(tenants.begin(), tenants.end());
    return tenants;
}

double distanceBetween(std::span<const double> a, std::span<const double> b, const Settings& settings) {
    return Torus(settings).offset(vectorIn(a, positionColumns), vectorIn(b, positionColumns)).length();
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
    const double cells = Lattice(settings, side).cellCount();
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

/// Lengths follow the reach of the forces, so that a world and its enlargement have the same traits.
double reachOf(const Settings& settings) {
    return std::clamp<double>(settings.largestRadius, settings.diagonal() / 1e5, settings.diagonal() / 4);
}

bool isAtWall(std::span<const double> row, const Settings& settings, double margin) {
    bool isNear = false;
    for (std::size_t axis = 0; axis < settings.axes(); ++axis) {
        isNear =
            isNear || std::min(row[positionColumns[axis]], settings.size(axis) - row[positionColumns[axis]]) < margin;
    }
    return isNear && !settings.wraps();
}

} // namespace

double Traits::speed() const {
    return shareOf(std::accumulate(speeds.begin(), speeds.end(), 0.0), static_cast<double>(speeds.size()));
}

double meanSpeed(const DataTable& population, const Parameters& world) {
    double sum = 0;
    for (std::size_t id = 0; id < population.rowCount(); ++id) {
        sum += vectorIn(population.row(id), velocityColumns).length();
    }
    return shareOf(sum, static_cast<double>(population.rowCount())) * world.real(keys::dt);
}

double meanTravel(const Sighting& sighting, const Parameters& world) {
    const Torus torus(settingsOf(world));
    double sum = 0;
    for (std::size_t id = 0; id < sighting.after.rowCount(); ++id) {
        sum += torus
                   .offset(vectorIn(sighting.before.row(id), positionColumns),
                           vectorIn(sighting.after.row(id), positionColumns))
                   .length();
    }
    return shareOf(sum, static_cast<double>(sighting.after.rowCount()) * static_cast<double>(sighting.gap));
}

double bodySize(const DataTable& population, const Parameters& world) {
    const Settings settings = settingsOf(world);
    const double side = reachOf(settings) / 3;
    const Lattice lattice(settings, side);
    const auto count = static_cast<double>(population.rowCount());
    std::map<std::int64_t, double> dense;
    for (const Tenant& tenant : tenantsOf(population, settings, side)) {
        ++dense[tenant.cell];
    }
    // A body is a patch of touching cells that hold far more than a scatter would.
    const double least = 2 + 2 * count / lattice.cellCount();
    std::erase_if(dense, [&](const auto& cell) { return cell.second < least; });
    double sum = count;
    while (!dense.empty()) {
        double size = 0;
        for (std::vector<std::int64_t> open{dense.begin()->first}; !open.empty();) {
            const auto cell = dense.extract(open.back());
            open.pop_back();
            if (cell) {
                size += cell.mapped();
                std::ranges::copy(lattice.around(cell.key()), std::back_inserter(open));
            }
        }
        sum += size * (size - 1);
    }
    return shareOf(sum, count);
}

Traits traitsOf(const Sighting& sighting, const Parameters& world) {
    const Settings settings = settingsOf(world);
    const double diagonal = settings.diagonal();
    const double reach = reachOf(settings);
    const double near = reach / 3;
    const double touching = reach / 25;
    const double uniformDistance = diagonal * (settings.wraps() ? 0.27 : 0.365) * (isBox(world) ? 1.04 : 1);

    Traits traits{.speeds = sighting.speeds, .gathering = sighting.cohesion * uniformDistance};
    countPairs(traits, sighting.after, settings, near);
    traits.body = bodyOf(sighting.after, settings, touching);
    traits.lasting = lastingOf(sighting, settings, near);
    for (std::size_t id = 0; id < sighting.after.rowCount(); ++id) {
        const double distance = distanceBetween(sighting.before.row(id), sighting.after.row(id), settings);
        traits.moving += distance > near / 2 ? 1 : 0;
        traits.atWalls += isAtWall(sighting.after.row(id), settings, 2 * touching) ? 1 : 0;
    }
    const auto count = static_cast<double>(sighting.after.rowCount());
    traits.travel = meanTravel(sighting, world);
    traits.moving = shareOf(traits.moving, count);
    traits.atWalls = shareOf(traits.atWalls, count);
    return traits;
}

} // namespace lifebench::particles
