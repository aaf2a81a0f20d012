#include "core/models/floys/flock_state.h"

#include "core/models/floys/breeding.h"
#include "core/models/floys/flock_step.h"
#include "core/models/floys/floy_model.h"
#include "core/models/floys/keys.h"
#include "core/support/packed.h"
#include "core/text/number_text.h"

#include <cmath>
#include <map>
#include <numeric>

namespace lifebench::floys {
namespace {

/// Far beyond any world, and small enough that no square overflows.
constexpr double farthest = 1e12;

constexpr SectionKind flockSection{"flock"};
constexpr SectionKind bestShareSection{"best_share"};
constexpr SectionKind familiesSection{"families"};

static_assert(sizeof(Heredity) == 3 * geneCount + 3 * sizeof(std::int32_t) + 2 * sizeof(double),
              "No padding may reach a hash");

void foundFamilies(Flock& flock) {
    flock.families.resize(flock.heredity.size());
    std::iota(flock.families.begin(), flock.families.end(), 0U);
}

/// Random slots and, if it evolves, random genomes, for a flock of this size.
Flock blankFlock(std::size_t count, const FlockSettings& settings, Seed seed) {
    Flock flock;
    flock.floys.resize(count);
    flock.slotsEach = settings.neighbors;
    flock.slots.resize(count * settings.neighbors);
    drawSlots(flock, {seed, {SlotStream}});
    flock.heredity.resize(settings.evolving ? count - 1 : 0);
    Random random = nextDraw(flock, seed);
    for (Heredity& local : flock.heredity) {
        redrawGenes(local.genes, 1, random);
    }
    foundFamilies(flock);
    return flock;
}

bool isSound(const Floy& floy) {
    const auto bounded = [](float value) { return std::abs(value) <= farthest; };
    return floy.role <= Role::Defeated && bounded(floy.energy) &&
           std::all_of(floy.position.begin(), floy.position.end(), bounded) &&
           std::all_of(floy.velocity.begin(), floy.velocity.end(), bounded);
}

/// Whether a count or score is far enough from overflow for any run to go on from it.
bool isModest(double value) {
    return std::abs(value) <= 1e15;
}

bool isSound(const Heredity& local, std::size_t locals) {
    const auto sound = [](const Genes& genes) { return *std::max_element(genes.begin(), genes.end()) < geneLevels; };
    const auto known = [&](std::int32_t parent) { return parent >= -1 && parent < static_cast<std::int64_t>(locals); };
    return sound(local.genes) && sound(local.parentGenes[0]) && sound(local.parentGenes[1]) &&
           known(local.parents[0]) && known(local.parents[1]) && local.bites >= 0 && isModest(local.energy) &&
           isModest(local.safety);
}

bool hasSoundCounts(const Flock& flock) {
    const std::array counts{flock.generation, flock.evaluations, flock.stepsInGeneration, flock.draws};
    const std::array scores{flock.tally.bites, flock.tally.energy, flock.tally.safety, flock.tally.bestFitness};
    return std::all_of(counts.begin(), counts.end(),
                       [](std::int64_t count) { return count >= 0 && count <= maxStep; }) &&
           std::all_of(scores.begin(), scores.end(), isModest);
}

/// Fills one Floy of a flock from its row.
class RowReader {
public:
    RowReader(const DataTable& table, const std::map<double, std::size_t>& rowOfId) : m_table(table) {
        for (FloyId index = 0; const auto& entry : rowOfId) {
            m_indexOfId[entry.first] = index++;
        }
    }

    void read(Flock& flock, std::size_t index, std::size_t row) {
        m_row = m_table.row(row);
        const auto single = [this](const QString& column) {
            return static_cast<float>(cell(column, {-farthest, farthest}).value_or(0));
        };
        flock.floys[index] = {{single("x"), single("y"), single("z")},
                              cell("stranger", {0, 1}, ValueType::Integer) != 0 ? Role::Stranger : Role::Local,
                              {single("vx"), single("vy"), single("vz")},
                              single("energy")};
        for (int number = 0; FloyId & slot : flock.slotsOf(index)) {
            const QString column = u'n' + QString::number(number++);
            const std::optional<double> id = cell(column, {0, maxSeed});
            if (id && !m_indexOfId.contains(*id)) {
                throw InputError(
                    Core::tr("%1 is %2, but there is no Floy with that id").arg(column, formatNumber(*id)));
            }
            slot = id ? m_indexOfId[*id] : slot;
        }
        for (std::size_t gene = 0; gene < geneCount && index < flock.heredity.size(); ++gene) {
            const GeneSpec& spec = geneSpecs[gene];
            if (const std::optional<double> value = cell(spec.key, {spec.low, spec.high})) {
                flock.heredity[index].genes[gene] =
                    static_cast<std::uint8_t>(std::round((*value - spec.low) / spec.increment()));
            }
        }
    }

private:
    [[nodiscard]] std::optional<double> cell(const QString& column, std::pair<double, double> range,
                                             ValueType type = ValueType::Real) const {
        const qsizetype place = m_table.columns.indexOf(column);
        if (place < 0) {
            return std::nullopt;
        }
        const double value = m_row[static_cast<std::size_t>(place)];
        ParameterSpec{.key = {}, .label = {}, .help = {}, .type = type, .minimum = range.first, .maximum = range.second}
            .checkNumber(value, column);
        return value;
    }

    const DataTable& m_table;
    std::map<double, FloyId> m_indexOfId;
    std::span<const double> m_row;
};

} // namespace

Flock startingFlock(const Parameters& parameters, Seed seed) {
    const FlockSettings settings(parameters);
    Flock flock = blankFlock(static_cast<std::size_t>(parameters.integer(keys::count)) + (settings.evolving ? 1 : 0),
                             settings, seed);
    const double speed = parameters.real(keys::initialSpeed) / (settings.article ? 1 : 2);
    const double margin = parameters.real(keys::margin);
    const auto strangers = static_cast<std::size_t>(settings.evolving ? 0 : parameters.integer(keys::strangers));
    for (std::size_t id = 0; Floy & floy : flock.floys) {
        Random random(seed, {StartStream, id});
        for (std::size_t axis = 0; axis < settings.dimensions; ++axis) {
            const double inset = std::min(margin, settings.size[axis] / 2.0);
            floy.position[axis] = static_cast<float>(random.uniform(inset, settings.size[axis] - inset));
            floy.velocity[axis] = static_cast<float>(random.uniform(-speed, speed));
        }
        floy.role = id++ < strangers ? Role::Stranger : Role::Local;
        floy.energy = floy.isStranger() ? settings.strangerEnergy : settings.localEnergy;
    }
    if (settings.evolving) {
        enterStranger(flock, settings, nextDraw(flock, seed));
    }
    return flock;
}

QByteArray packFlock(const Flock& flock) {
    QByteArray bytes;
    packList(bytes, flock.floys);
    packList(bytes, flock.slots);
    packList(bytes, flock.heredity);
    pack(bytes, std::array{flock.generation, flock.evaluations, flock.stepsInGeneration, flock.draws});
    pack(bytes, flock.tally);
    return bytes;
}

Flock unpackFlock(QByteArrayView bytes, const FlockSettings& settings) {
    Unpacker rest(bytes);
    Flock flock{rest.takeList<Floy>(),     settings.neighbors,        rest.takeList<FloyId>(),
                rest.takeList<Heredity>(), rest.take<std::int64_t>(), rest.take<std::int64_t>(),
                rest.take<std::int64_t>(), rest.take<std::int64_t>(), rest.take<GenerationScores>()};
    const std::size_t count = flock.floys.size();
    requireSoundState(rest.atEnd() && count > (settings.evolving ? 1 : 0) &&
                      flock.slots.size() == count * settings.neighbors);
    requireSoundState(flock.heredity.size() == (settings.evolving ? count - 1 : 0));
    requireSoundState(*std::max_element(flock.slots.begin(), flock.slots.end()) < count);
    requireSoundState(
        std::all_of(flock.floys.begin(), flock.floys.end(), [](const Floy& floy) { return isSound(floy); }));
    requireSoundState(std::all_of(flock.heredity.begin(), flock.heredity.end(),
                                  [&](const Heredity& local) { return isSound(local, count - 1); }));
    requireSoundState(hasSoundCounts(flock));
    foundFamilies(flock);
    return flock;
}

QByteArray savedState(const Flock& flock) {
    QByteArray bestShare;
    pack(bestShare, flock.bestShare);
    QByteArray families;
    packList(families, flock.families);
    return packSections({{flockSection, packFlock(flock)},
                         {evolution::Diagnostics::section, flock.diagnostics.packed()},
                         {bestShareSection, bestShare},
                         {familiesSection, families}});
}

Flock flockFromState(const QByteArray& state, const FlockSettings& settings) {
    const StateSections sections(state,
                                 {flockSection, evolution::Diagnostics::section, bestShareSection, familiesSection});
    Flock flock = unpackFlock(sections.required(flockSection), settings);
    flock.diagnostics = evolution::Diagnostics::from(sections);
    if (const std::optional<StateSection> share = sections.find(bestShareSection)) {
        flock.bestShare = Unpacker(share->bytes).take<double>();
        requireSoundState(flock.bestShare >= 0 && flock.bestShare <= 1);
    }
    if (const std::optional<StateSection> families = sections.find(familiesSection)) {
        flock.families = Unpacker(families->bytes).takeList<std::uint32_t>();
        requireSoundState(flock.families.size() == flock.heredity.size());
    }
    return flock;
}

QStringList optionalFlockColumns(const FlockSettings& settings) {
    QStringList columns;
    for (std::size_t slot = 0; slot < settings.neighbors; ++slot) {
        columns << u'n' + QString::number(slot);
    }
    if (settings.dimensions == 3) {
        columns << "z"
                << "vz";
    }
    for (std::size_t gene = 0; gene < geneCount && settings.evolving; ++gene) {
        columns << geneSpecs[gene].key;
    }
    return columns;
}

DataTable flockToTable(const Flock& flock, const FlockSettings& settings) {
    DataTable table{.columns = model().info().populationColumns + optionalFlockColumns(settings),
                    .cells = {},
                    .singlePrecision = true};
    std::vector<double>& cells = table.cells;
    for (std::size_t id = 0; const Floy& f : flock.floys) {
        cells.insert(cells.end(), {static_cast<double>(id), f.position[0], f.position[1], f.velocity[0], f.velocity[1],
                                   f.isStranger() ? 1.0 : 0.0, f.energy});
        cells.insert(cells.end(), flock.slotsOf(id).begin(), flock.slotsOf(id).end());
        if (settings.dimensions == 3) {
            cells.insert(cells.end(), {f.position[2], f.velocity[2]});
        }
        if (settings.evolving) {
            const Traits traits = traitsOf(id < flock.heredity.size() ? flock.heredity[id].genes : usualGenes());
            cells.insert(cells.end(), traits.begin(), traits.end());
        }
        ++id;
    }
    return table;
}

Flock flockFromTable(const DataTable& table, const FlockSettings& settings) {
    const std::size_t count = table.rowCount();
    model()
        .info()
        .parameters.at(keys::count)
        .checkNumber(static_cast<double>(count) - (settings.evolving ? 1 : 0), Core::tr("the number of Floys"));
    if (settings.dimensions == 3 && (!table.columns.contains("z") || !table.columns.contains("vz"))) {
        throw InputError(Core::tr("a world of three dimensions needs the columns z and vz"));
    }
    std::map<double, std::size_t> rowOfId;
    for (std::size_t row = 0; row < count; ++row) {
        if (!rowOfId.emplace(table.row(row).front(), row).second) {
            throw InputError(
                Core::tr("Floy %1: %2").arg(formatNumber(table.row(row).front()), Core::tr("this id appears twice")));
        }
    }
    Flock flock = blankFlock(count, settings, 0);
    RowReader reader(table, rowOfId);
    for (std::size_t index = 0; const auto& entry : rowOfId) {
        try {
            reader.read(flock, index, entry.second);
            if (settings.evolving && flock.floys[index].isStranger() != (index == count - 1)) {
                throw InputError(Core::tr("in an evolving flock the last Floy, and no other, is the stranger"));
            }
        } catch (const InputError& error) {
            throw InputError(Core::tr("Floy %1: %2").arg(formatNumber(entry.first), error.message()));
        }
        ++index;
    }
    return flock;
}

} // namespace lifebench::floys
