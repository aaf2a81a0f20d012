#include "core/run/model.h"

#include "core/support/error.h"

namespace lifebench {
namespace {

Value withCell(Value whole, const Change& change) {
    const double number = std::get<double>(change.value);
    QString last;
    if (auto* table = std::get_if<Table>(&whole)) {
        if (table->contains(change.row, change.column)) {
            table->at(change.row, change.column) = number;
            return whole;
        }
        last = cellKey(change.key, table->rows() - 1, table->columns() - 1);
    } else {
        auto& list = std::get<NumberList>(whole);
        if (change.row < std::ssize(list)) {
            list[static_cast<std::size_t>(change.row)] = number;
            return whole;
        }
        last = cellKey(change.key, static_cast<int>(list.size()) - 1);
    }
    throw InputError(Core::tr("there is no %1; cells count from 0, and the last is %2").arg(change.address(), last));
}

} // namespace

std::int64_t ModelInfo::firstEvaluations(const Parameters& given, std::int64_t budget) const {
    if (!evolvesWith(given)) {
        throw InputError(Core::tr("this world counts no evaluations; give the budget in steps"));
    }
    return evolution->firstEvaluations(given, budget);
}

Replacement ModelInfo::replacementByGenomes(const QJsonArray& genomes) const {
    if (!hasGenomeFiles()) {
        throw InputError(Core::tr("the model \"%1\" has no genome files").arg(id));
    }
    return evolution.value().fromGenomes(genomes);
}

Parameters Model::changed(Parameters parameters, const Changes& changes, Seed seed) const {
    QStringList wholes;
    for (const Change& change : changes) {
        if (!change.isCell()) {
            m_info.parameters.at(change.key).check(change.value);
            parameters.set(change.key, change.value);
            wholes << change.key;
        }
    }
    reconcile(parameters, wholes, seed);

    QStringList edited;
    for (const Change& change : changes) {
        if (change.isCell()) {
            m_info.parameters.at(change.key).checkNumber(std::get<double>(change.value), change.address());
            parameters.set(change.key, withCell(effectiveValue(parameters, change.key), change));
            edited << change.key;
        }
    }
    if (!edited.isEmpty()) {
        reconcile(parameters, edited, seed);
    }
    return parameters;
}

} // namespace lifebench
