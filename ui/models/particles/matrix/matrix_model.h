#pragma once

#include "core/parameters/parameter_table.h"
#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace lifebench::particles {

/// One of the document's tables of species by species: the rules, the radii or the inner radii.
/// Radii that are not set per pair show the values in effect, and the first edit makes a table of them.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// How strong the cell is, from -1 to 1, for its colour.
    static constexpr int strengthRole = Qt::UserRole;

    explicit MatrixModel(Document& document);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const ParameterSpec& spec() const { return *m_spec; }
    [[nodiscard]] bool showsRules() const { return m_spec->key == u"rules"; }
    [[nodiscard]] const Table& table() const { return m_table; }
    void setKey(const QString& key);

    /// One undo step. Throws InputError, having changed nothing, if a cell is out of range.
    void setTable(const QString& text, const Table& table, Gesture gesture = Gesture::None);
    void fill(const QModelIndexList& cells, double value);

    /// "Red chases Blue: +0.80"
    [[nodiscard]] QString inWords(int row, int column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_table.rows();
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QString cellText(double value) const;
    void refresh();

    Document& m_document;
    const ParameterSpec* m_spec;
    Table m_table;
    double m_fullScale = 1;
};

} // namespace lifebench::particles
