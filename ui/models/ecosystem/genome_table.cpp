#include "ui/models/ecosystem/genome_table.h"

#include "core/text/number_text.h"
#include "ui/models/ecosystem/ecosystem_scene.h"

namespace lifebench::ecosystem {
namespace {

auto& ruleAt(auto& genome, int row, int column) {
    return genome.rules[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
}

} // namespace

GenomeTable::GenomeTable(Specimen& specimen) : m_specimen(specimen) {
    refresh();
    connect(&specimen, &Specimen::changed, this, &GenomeTable::refresh);
}

QString GenomeTable::kindName(std::size_t kind) {
    return std::array{tr("Grazer A"), tr("Grazer B"), tr("Mouth"), tr("Stranger")}[kind];
}

const ParameterSpec& GenomeTable::spec() const {
    static const ParameterSpec rules{.key = "rules",
                                     .label = {QT_TRANSLATE_NOOP("Label", "Rules")},
                                     .help = {},
                                     .minimum = -1,
                                     .maximum = 1,
                                     .increment = 0.05};
    return rules;
}

void GenomeTable::refresh() {
    const auto cell = [this](int row, int column) {
        return formatNumber(ruleAt(m_specimen.genome(), row, column)).toDouble();
    };
    show(Table::generate(bodyKinds, bodyKinds + 1, cell), 1);
}

void GenomeTable::setTable(const QString& text, const Table& next, Gesture gesture) {
    Genome genome = m_specimen.asDesign();
    for (int row = 0; row < next.rows(); ++row) {
        for (int column = 0; column < next.columns(); ++column) {
            ruleAt(genome, row, column) = static_cast<float>(next.at(row, column));
        }
    }
    if (genome.rules != m_specimen.genome().rules) {
        m_specimen.edit(text, genome, gesture);
    }
}

QVariant GenomeTable::data(const QModelIndex& index, int role) const {
    if (role == markedRole && index.isValid()) {
        return ruleAt(m_specimen.genome(), index.row(), index.column()) !=
               ruleAt(m_specimen.before(), index.row(), index.column());
    }
    return MatrixTable::data(index, role);
}

QColor GenomeTable::colorOf(int section) const {
    const auto kind = static_cast<std::uint32_t>(section);
    return kind < bodyKinds ? kindColor(familyColor(m_specimen.genome().hue, m_specimen.family()), kind)
                            : QColor(0x80, 0x86, 0x90);
}

} // namespace lifebench::ecosystem
