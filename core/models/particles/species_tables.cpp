#include "core/models/particles/species_tables.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/particle.h"
#include "core/models/particles/rule_tables.h"
#include "core/support/error.h"
#include "core/support/translatable.h"
#include "core/text/number_text.h"

#include <cmath>
#include <numeric>
#include <set>

namespace lifebench::particles {
namespace {

/// In this order: the inner radii of new species follow from their radii.
const QStringList& pairTableKeys() {
    static const QStringList keys{"rules", "radii", "inner_radii"};
    return keys;
}

/// How many species the list or table under `key` describes.
int speciesIn(const Parameters& parameters, const QString& key) {
    const auto* table = std::get_if<Table>(&parameters.value(key));
    if (table == nullptr) {
        return static_cast<int>(parameters.list(key).size());
    }
    if (table->rows() != table->columns()) {
        throw InputError(Core::tr("%1 has %2 rows of %3 numbers, but must be square")
                             .arg(key)
                             .arg(table->rows())
                             .arg(table->columns()));
    }
    return table->rows();
}

void settleSpecies(Parameters& parameters, const QStringList& given) {
    QString decider = given.contains(keys::species) ? QStringLiteral("species") : QString();
    for (const QString& key : pairTableKeys() + QStringList{"species_counts", "masses"}) {
        if (!given.contains(key) || !parameters.has(key)) {
            continue;
        }
        const int species = speciesIn(parameters, key);
        if (species < 1 || species > maxSpecies) {
            throw InputError(
                Core::tr("%1 is for %2 species, but there must be from 1 to %3").arg(key).arg(species).arg(maxSpecies));
        }
        if (decider.isEmpty()) {
            decider = key;
            parameters.set(keys::species, static_cast<double>(species));
        } else if (species != parameters.integer(keys::species)) {
            throw InputError(Core::tr("%1 is for %2 species, but %3 says that there are %4")
                                 .arg(key)
                                 .arg(species)
                                 .arg(decider)
                                 .arg(parameters.integer(keys::species)));
        }
    }
}

/// `fresh`, with the cells that `kept` also has taken from there.
Table overlaid(const Table& fresh, const Table& kept) {
    return Table::generate(fresh.rows(), fresh.columns(), [&](int row, int column) {
        return (kept.contains(row, column) ? kept : fresh).at(row, column);
    });
}

/// The pairs of `order` that still exist, then the missing ones row by row.
Table completedOrder(const Table& order, int species) {
    Table completed(species * species, 2);
    std::set<std::pair<double, double>> seen;
    const auto add = [&](double moved, double source) {
        const auto pass = static_cast<int>(seen.size());
        if (moved < species && source < species && seen.emplace(moved, source).second) {
            completed.at(pass, 0) = moved;
            completed.at(pass, 1) = source;
        }
    };
    for (int pass = 0; pass < order.rows() && order.columns() == 2; ++pass) {
        add(order.at(pass, 0), order.at(pass, 1));
    }
    for (int moved = 0; moved < species; ++moved) {
        for (int source = 0; source < species; ++source) {
            add(moved, source);
        }
    }
    return completed;
}

double sum(const NumberList& list) {
    return std::accumulate(list.begin(), list.end(), 0.0);
}

/// Whole numbers that add up to `total`, in the proportions of `weights`.
NumberList apportioned(NumberList weights, double total) {
    if (sum(weights) == 0) {
        weights.assign(weights.size(), 1);
    }
    const double whole = sum(weights);
    double running = 0;
    double handedOut = 0;
    for (double& weight : weights) {
        running += weight;
        weight = std::round(total * running / whole) - handedOut;
        handedOut += weight;
    }
    return weights;
}

void fitCounts(Parameters& parameters, const QStringList& given) {
    NumberList counts = parameters.list(keys::speciesCounts);
    const double total = sum(counts);
    if (!given.contains(keys::speciesCounts)) {
        counts.resize(static_cast<std::size_t>(parameters.integer(keys::species)),
                      total / static_cast<double>(counts.size()));
        parameters.set(keys::speciesCounts, apportioned(counts, parameters.real(keys::count)));
    } else if (total > maxCount) {
        throw InputError(Core::tr("species_counts adds up to %1, but at most %2 particles are allowed")
                             .arg(formatNumber(total))
                             .arg(maxCount));
    } else if (given.contains(keys::count) && total != parameters.real(keys::count)) {
        throw InputError(Core::tr("species_counts adds up to %1, but count is %2")
                             .arg(formatNumber(total))
                             .arg(parameters.integer(keys::count)));
    } else {
        parameters.set(keys::count, total);
    }
}

} // namespace

void fitSpeciesTables(Parameters& parameters, const QStringList& given, Seed seed) {
    settleSpecies(parameters, given);
    const int species = parameters.integer(keys::species);
    if (!parameters.has(keys::rules)) {
        parameters.set(keys::rules, Table());
    }
    for (const QString& key : pairTableKeys()) {
        if (parameters.has(key) && parameters.table(key).rows() != species) {
            const Table fresh =
                key == u"rules" ? randomRules(species, seed) : std::get<Table>(impliedValue(parameters, key));
            parameters.set(key, overlaid(fresh, parameters.table(key)));
        }
    }
    if (parameters.has(keys::masses)) {
        NumberList masses = parameters.list(keys::masses);
        masses.resize(static_cast<std::size_t>(species), 1);
        parameters.set(keys::masses, masses);
    }
    if (parameters.has(keys::pairOrder)) {
        const Table order = completedOrder(parameters.table(keys::pairOrder), species);
        if (given.contains(keys::pairOrder) && order != parameters.table(keys::pairOrder)) {
            throw InputError(
                Core::tr("pair_order must list each of the %1 ordered pairs of species once, as [moved, source]")
                    .arg(order.rows()));
        }
        parameters.set(keys::pairOrder, order);
    }
    if (parameters.has(keys::speciesCounts)) {
        fitCounts(parameters, given);
    }
}

Value impliedValue(const Parameters& parameters, const QString& key) {
    const int species = parameters.integer(keys::species);
    if (key == u"pair_order") {
        return completedOrder({}, species);
    }
    if (key == u"masses") {
        return NumberList(static_cast<std::size_t>(species), 1);
    }
    if (key == u"species_counts") {
        return apportioned(NumberList(static_cast<std::size_t>(species), 1), parameters.real(keys::count));
    }
    const Table uniform(species, species, parameters.real(keys::radius));
    if (key == u"radii") {
        return uniform;
    }
    const Table& radii = parameters.has(keys::radii) ? parameters.table(keys::radii) : uniform;
    return Table::generate(species, species,
                           [&](int row, int column) { return radii.at(row, column) * parameters.real(keys::core); });
}

} // namespace lifebench::particles
