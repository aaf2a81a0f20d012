#pragma once

#include "core/parameters/parameter_table.h"
#include "ui/widgets/gesture.h"

#include <QAbstractTableModel>
#include <QColor>

namespace lifebench {

/// A table in which each row is moved by each column, as a MatrixView edits it.
class MatrixTable : public QAbstractTableModel {
    Q_OBJECT
public:
    /// How strong the cell is, from -1 to 1, for its colour.
    static constexpr int strengthRole = Qt::UserRole;
    /// Whether the cell is pointed out.
    static constexpr int markedRole = Qt::UserRole + 1;

    [[nodiscard]] const Table& table() const { return m_table; }
    /// The same, but for a glide that is under way.
    [[nodiscard]] const Table& shown() const { return m_shown; }
    [[nodiscard]] virtual const ParameterSpec& spec() const = 0;
    /// Otherwise it shows distances.
    [[nodiscard]] bool showsRules() const { return spec().minimum < 0; }

    /// One undo step. Throws InputError, having changed nothing, if a cell is out of range.
    virtual void setTable(const QString& text, const Table& table, Gesture gesture) = 0;
    void fill(const QModelIndexList& cells, double value);

    /// "Red chases Blue: +0.80"
    [[nodiscard]] QString inWords(int row, int column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_table.rows();
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_table.columns();
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    /// A cell of `fullScale` has the strongest colour. While the cells glide towards the table, those that are
    /// `passing` are shown in their place, and edits move the goal.
    void show(Table table, double fullScale, const std::optional<Table>& passing = {});

    [[nodiscard]] virtual QString nameOf(int section) const = 0;
    [[nodiscard]] virtual QColor colorOf(int section) const = 0;
    /// With places for the names of the row and the column, and for the value.
    [[nodiscard]] virtual QString sentenceFor(int row, int column) const;

private:
    [[nodiscard]] QString cellText(double value) const;

    Table m_table;
    Table m_shown;
    double m_fullScale = 1;
};

} // namespace lifebench
