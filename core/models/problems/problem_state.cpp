#include "core/models/problems/problem_state.h"

#include "core/text/number_text.h"

namespace lifebench::problems {
namespace {

void packGenome(QByteArray& bytes, const Genome& genome) {
    packList(bytes, genome.bits);
    packList(bytes, genome.reals);
}

Genome takeGenome(Unpacker& bytes, const Shape& shape) {
    Genome genome{bytes.takeList<std::uint64_t>(), bytes.takeList<double>()};
    requireSoundState(shape.holds(genome));
    return genome;
}

void packSolution(QByteArray& bytes, const Solution& solution) {
    pack(bytes, std::array{solution.id, solution.born});
    packGenome(bytes, solution.genome);
    pack(bytes, solution.score);
    pack(bytes, solution.parents);
    for (const double objective : solution.objectives) {
        pack(bytes, objective);
    }
}

Solution takeSolution(Unpacker& bytes, const Shape& shape, const Aim& aim) {
    Solution solution{{bytes.take<std::int64_t>(), bytes.take<Step>()},
                      takeGenome(bytes, shape),
                      bytes.take<double>(),
                      bytes.take<std::array<Solution::Parent, 2>>()};
    requireSoundState(std::isfinite(solution.score) || solution.score == evolution::unfit);
    solution.objectives.resize(aim.objectives > 1 ? aim.objectives : 0);
    for (double& objective : solution.objectives) {
        objective = bytes.take<double>();
        requireSoundState(std::isfinite(objective) || objective == evolution::unfit);
    }
    return solution;
}

/// Throws InputError, naming the gene.
Genome genomeOfRow(std::span<const double> row, std::span<const std::size_t> places, const Shape& shape,
                   const QStringList& names) {
    ParameterSpec range{.key = {},
                        .label = {},
                        .help = {},
                        .type = shape.kind == GeneKind::Reals ? ValueType::Real : ValueType::Integer};
    Genome genome = shape.blank();
    for (std::size_t gene = 0; gene < shape.length; ++gene) {
        const double value = row[places[gene]];
        range.minimum = shape.low[gene];
        range.maximum = shape.high[gene];
        range.checkNumber(value, names[static_cast<qsizetype>(gene)]);
        if (!shape.isBits()) {
            genome.reals[gene] = value;
        } else if (value == 1) {
            flipBit(genome, gene);
        }
    }
    const std::size_t repeat = shape.kind == GeneKind::Permutation ? firstRepeat(genome.reals) : shape.length;
    if (repeat < shape.length) {
        throw InputError(Core::tr("%1 is %2 again, but a permutation has each number from 0 to %3 once")
                             .arg(names[static_cast<qsizetype>(repeat)], formatNumber(genome.reals[repeat]),
                                  formatNumber(shape.high[repeat])));
    }
    return genome;
}

} // namespace

QByteArray packSolutions(const Solutions& search, bool whole) {
    QByteArray bytes;
    search.packInto(bytes, true, whole, packSolution);
    return bytes;
}

Solutions unpackSolutions(QByteArrayView bytes, const Shape& shape, const Aim& aim) {
    Unpacker rest(bytes);
    Solutions search;
    search.takeFrom(rest, true, 1, maxPopulation, [&] { return takeSolution(rest, shape, aim); });
    requireSoundState(rest.atEnd());
    return search;
}

DataTable solutionsToTable(std::span<const SolutionPtr> solutions, const Shape& shape, const Aim& aim) {
    DataTable table{.columns = {"id", "born", "parent_a", "parent_b", "fitness", "unfit"}, .cells = {}};
    for (std::size_t objective = 1; aim.objectives > 1 && objective <= aim.objectives; ++objective) {
        table.columns << u'f' + QString::number(objective);
    }
    table.columns += shape.geneNames();
    for (const SolutionPtr& each : solutions) {
        const bool isUnfit = each->score == evolution::unfit;
        table.cells.insert(table.cells.end(),
                           {static_cast<double>(each->id), static_cast<double>(each->born),
                            static_cast<double>(each->parents[0].id), static_cast<double>(each->parents[1].id),
                            isUnfit ? 0 : each->score, isUnfit ? 1.0 : 0.0});
        for (const double objective : each->objectives) {
            table.cells.push_back(isUnfit ? 0 : aim.shown(objective));
        }
        for (std::size_t gene = 0; gene < shape.length; ++gene) {
            table.cells.push_back(shape.geneOf(each->genome, gene));
        }
    }
    return table;
}

QByteArray packGenomesOf(const DataTable& table, const Shape& shape) {
    const QStringList names = shape.geneNames();
    std::vector<std::size_t> places;
    for (const QString& name : names) {
        if (!table.columns.contains(name)) {
            throw InputError(Core::tr("a genome of length %1 needs the column %2").arg(shape.length).arg(name));
        }
        places.push_back(static_cast<std::size_t>(table.columns.indexOf(name)));
    }
    QByteArray bytes;
    for (std::size_t index = 0; index < table.rowCount(); ++index) {
        const std::span<const double> row = table.row(index);
        packGenome(bytes,
                   atPlace("id " + formatNumber(row.front()), [&] { return genomeOfRow(row, places, shape, names); }));
    }
    return bytes;
}

std::vector<Solution> unpackGenomes(const QByteArray& bytes, const Shape& shape) {
    std::vector<Solution> solutions;
    for (Unpacker rest(bytes); !rest.atEnd();) {
        solutions.emplace_back().genome = takeGenome(rest, shape);
    }
    return solutions;
}

} // namespace lifebench::problems
