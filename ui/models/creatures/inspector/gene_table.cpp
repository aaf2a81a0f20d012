#include "ui/models/creatures/inspector/gene_table.h"

#include "core/models/creatures/genome/differences.h"
#include "core/models/creatures/genome/genes.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QHeaderView>

namespace lifebench::creatures {

class GeneTable::Genes : public QAbstractTableModel {
public:
    Genes(GeneTable& view, Inspection& inspection, Part::Kind kind)
        : QAbstractTableModel(&view), m_view(view), m_inspection(inspection), m_ofJoints(kind == Part::Kind::Joint) {
        connect(&inspection, &Inspection::changed, this, [this] { refresh(); });
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : partsOf(m_genome);
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        const std::size_t count = m_ofJoints ? jointGenes.size() : muscleGenes.size();
        return parent.isValid() ? 0 : static_cast<int>(count);
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const double value = geneIn(m_genome, index);
        const std::optional<double> inherited = inheritedAt(index);
        const auto shown = [](double number) { return QLocale().toString(number, 'f', number > 10 ? 0 : 2); };
        switch (role) {
        case Qt::DisplayRole:
            return shown(value);
        case Qt::EditRole:
            return displayNumber(value, QLocale());
        case Qt::TextAlignmentRole:
            return Qt::AlignCenter;
        case Qt::ToolTipRole:
            return plainToolTip(specOf(index.column()).help.text() +
                                (inherited ? u'\n' + GeneTable::tr("It was %1.").arg(shown(*inherited)) : QString()));
        case Qt::FontRole: {
            QFont font = m_view.font();
            font.setBold(m_reference && (!inherited || shown(*inherited) != shown(value)));
            return font;
        }
        default:
            return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || section < 0 ||
            section >= (orientation == Qt::Horizontal ? columnCount({}) : rowCount({}))) {
            return {};
        }
        if (orientation == Qt::Horizontal) {
            return specOf(section).label.text();
        }
        const auto row = static_cast<std::size_t>(section);
        return m_ofJoints
                   ? QString::number(row)
                   : QStringLiteral("%1 (%2–%3)").arg(row).arg(m_genome.muscles[row].a).arg(m_genome.muscles[row].b);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (!index.isValid() || role != Qt::EditRole || value == data(index, role)) {
            return false;
        }
        const ParameterSpec spec = specOf(index.column());
        try {
            Genome next = m_genome;
            geneIn(next, index) = typedNumber(value.toString().replace(u',', u'.'), spec, spec.label.text());
            m_inspection.edit(GeneTable::tr("Change %1").arg(spec.label.text()), next);
            return true;
        } catch (const InputError& error) {
            Q_EMIT m_view.rejected(error.message());
            return false;
        }
    }

private:
    [[nodiscard]] int partsOf(const Genome& genome) const {
        return static_cast<int>(m_ofJoints ? genome.joints.size() : genome.muscles.size());
    }

    [[nodiscard]] ParameterSpec specOf(int column) const {
        const auto index = static_cast<std::size_t>(column);
        return m_ofJoints ? jointGenes.at(index).spec() : muscleGenes.at(index).spec();
    }

    template <typename AnyGenome>
    auto geneIn(AnyGenome& genome, const QModelIndex& index) const -> decltype((genome.period)) {
        const auto row = static_cast<std::size_t>(index.row());
        const auto column = static_cast<std::size_t>(index.column());
        return m_ofJoints ? genome.joints[row].*jointGenes.at(column).member
                          : genome.muscles[row].*muscleGenes.at(column).member;
    }

    [[nodiscard]] std::optional<double> inheritedAt(const QModelIndex& index) const {
        if (!m_reference) {
            return std::nullopt;
        }
        if (m_ofJoints) {
            return index.row() < partsOf(*m_reference) ? std::optional(geneIn(*m_reference, index)) : std::nullopt;
        }
        const Muscle& muscle = m_genome.muscles[static_cast<std::size_t>(index.row())];
        const Muscle* old = m_reference->muscleBetween(muscle.a, muscle.b);
        return old == nullptr ? std::nullopt
                              : std::optional(old->*muscleGenes.at(static_cast<std::size_t>(index.column())).member);
    }

    void refresh() {
        const bool resized = partsOf(m_inspection.genome()) != partsOf(m_genome);
        if (resized) {
            beginResetModel();
        }
        m_genome = m_inspection.genome();
        const Genome* reference = m_inspection.reference();
        m_reference = reference == nullptr ? std::nullopt : std::optional(alignedWith(m_genome, *reference));
        if (resized) {
            endResetModel();
        } else if (rowCount({}) > 0) {
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
        }
    }

    GeneTable& m_view;
    Inspection& m_inspection;
    bool m_ofJoints;
    Genome m_genome;
    std::optional<Genome> m_reference;
};

GeneTable::GeneTable(Inspection& inspection, Part::Kind kind) {
    setModel(new Genes(*this, inspection, kind));
    setObjectName(kind == Part::Kind::Joint ? "joints" : "muscles");
    setAccessibleName(kind == Part::Kind::Joint ? tr("Joints") : tr("Muscles"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setFrameShape(QFrame::NoFrame);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStyleSheet("QHeaderView::section { padding: 1px 0 }");
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [&inspection, kind](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    inspection.select({kind, static_cast<std::size_t>(rows.front().top())});
                }
            });
    connect(&inspection, &Inspection::selectionChanged, this, [this, &inspection, kind] {
        const auto row = static_cast<int>(inspection.selected().index);
        if (inspection.selected().kind != kind) {
            clearSelection();
        } else if (!selectionModel()->isRowSelected(row)) {
            setCurrentIndex(model()->index(row, std::max(currentIndex().column(), 0)));
        }
    });
}

} // namespace lifebench::creatures
