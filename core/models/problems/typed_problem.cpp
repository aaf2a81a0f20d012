#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"
#include "core/text/number_text.h"

namespace lifebench::problems {
namespace {

std::vector<double> endOfEachGene(const Parameters& parameters, Key<double> forAll, Key<NumberList> forEach) {
    const auto length = static_cast<std::size_t>(parameters.integer(keys::length));
    if (!parameters.has(forEach)) {
        return std::vector(length, parameters.real(forAll));
    }
    if (parameters.list(forEach).size() != length) {
        throw InputError(Core::tr("the list for %1 has a length of %2, but there are %3 genes")
                             .arg(QString(forAll))
                             .arg(parameters.list(forEach).size())
                             .arg(length));
    }
    return parameters.list(forEach);
}

} // namespace

QStringList typedKeys() {
    return {keys::genes, keys::low, keys::high, keys::geneLows, keys::geneHighs, keys::minimize, keys::optimum};
}

Shape typedShape(const Parameters& parameters) {
    const auto length = static_cast<std::size_t>(parameters.integer(keys::length));
    const QString& genes = parameters.choice(keys::genes);
    if (genes == u"bits" || genes == u"permutation") {
        return genes == u"bits" ? Shape::bits(length) : Shape::permutation(length);
    }
    Shape shape{length, genes == u"real" ? GeneKind::Reals : GeneKind::Integers,
                endOfEachGene(parameters, keys::low, keys::geneLows),
                endOfEachGene(parameters, keys::high, keys::geneHighs)};
    const bool areApart = parameters.has(keys::geneLows) || parameters.has(keys::geneHighs);
    for (std::size_t gene = 0; gene < length; ++gene) {
        const double low = shape.low[gene];
        const double high = shape.high[gene];
        if (shape.kind == GeneKind::Integers) {
            shape.low[gene] = std::ceil(low) + 0.0; // Never minus zero.
            shape.high[gene] = std::floor(high) + 0.0;
        }
        if (shape.range(gene) <= 0) {
            const QString fault = low >= high ? Core::tr("low is %1, but must be below high, which is %2")
                                              : Core::tr("there are not two whole numbers from %1 to %2");
            throw InputError((areApart ? QStringLiteral("x%1: ").arg(gene + 1) : QString()) +
                             fault.arg(formatNumber(low), formatNumber(high)));
        }
    }
    return shape;
}

Aim typedAim(const Parameters& parameters) {
    return {parameters.flag(keys::minimize), parameters.has(keys::optimum)};
}

std::optional<double> typedOptimum(const Parameters& parameters) {
    const std::optional<double> optimum = parameters.realIfSet(keys::optimum);
    return aimOf(parameters).hasError ? std::optional(aimOf(parameters).shown(*optimum)) : std::nullopt;
}

} // namespace lifebench::problems
