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
    const Genome blank = shape.blank();
    requireSoundState(genome.bits.size() == blank.bits.size() && genome.reals.size() == blank.reals.size());
    requireSoundState(shape.isReal || genome.bits.back() <= shape.lastWordMask());
    requireSoundState(std::ranges::all_of(genome.reals, [&](double x) { return x >= shape.low && x <= shape.high; }));
    return genome;
}

void packSolution(QByteArray& bytes, const Solution& solution) {
    pack(bytes, std::array{solution.id, solution.born});
    packGenome(bytes, solution.genome);
    pack(bytes, solution.score);
    pack(bytes, solution.parents);
}

Solution takeSolution(Unpacker& bytes, const Shape& shape) {
    Solution solution{{bytes.take<std::int64_t>(), bytes.take<Step>()},
                      takeGenome(bytes, shape),
                      bytes.take<double>(),
                      bytes.take<std::array<Solution::Parent, 2>>()};
    requireSoundState(std::isfinite(solution.score) || solution.score == evolution::unfit);
    return solution;
}

} // namespace

QByteArray packSolutions(const Solutions& search, bool whole) {
    QByteArray bytes;
    search.packInto(bytes, true, whole, packSolution);
    return bytes;
}

Solutions unpackSolutions(QByteArrayView bytes, const Shape& shape) {
    Unpacker rest(bytes);
    Solutions search;
    search.takeFrom(rest, true, 1, maxPopulation, [&] { return takeSolution(rest, shape); });
    requireSoundState(rest.atEnd());
    return search;
}

DataTable solutionsToTable(const Solutions& search, const Shape& shape) {
    DataTable table{.columns =
                        QStringList{"id", "born", "parent_a", "parent_b", "fitness", "unfit"} + shape.geneNames(),
                    .cells = {}};
    for (const SolutionPtr& each : search.byId()) {
        const bool isUnfit = each->score == evolution::unfit;
        table.cells.insert(table.cells.end(),
                           {static_cast<double>(each->id), static_cast<double>(each->born),
                            static_cast<double>(each->parents[0].id), static_cast<double>(each->parents[1].id),
                            isUnfit ? 0 : each->score, isUnfit ? 1.0 : 0.0});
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
    const ParameterSpec range{.key = {},
                              .label = {},
                              .help = {},
                              .type = shape.isReal ? ValueType::Real : ValueType::Integer,
                              .minimum = shape.low,
                              .maximum = shape.high};
    QByteArray bytes;
    for (std::size_t index = 0; index < table.rowCount(); ++index) {
        const std::span<const double> row = table.row(index);
        Genome genome = shape.blank();
        atPlace("id " + formatNumber(row.front()), [&] {
            for (std::size_t gene = 0; gene < shape.length; ++gene) {
                const double value = row[places[gene]];
                range.checkNumber(value, names[static_cast<qsizetype>(gene)]);
                if (shape.isReal) {
                    genome.reals[gene] = value;
                } else if (value == 1) {
                    flipBit(genome, gene);
                }
            }
        });
        packGenome(bytes, genome);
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
