#pragma once

#include "ui/matrix/matrix_table.h"
#include "ui/models/ecosystem/specimen.h"

namespace lifebench::ecosystem {

/// The rules of a specimen, with the column for strangers.
class GenomeTable : public MatrixTable {
    Q_OBJECT
public:
    explicit GenomeTable(Specimen& specimen);

    /// That of a kind of particle, or of the last column.
    static QString kindName(std::size_t kind);

    [[nodiscard]] const ParameterSpec& spec() const override;
    void setTable(const QString& text, const Table& next, Gesture gesture) override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

protected:
    [[nodiscard]] QString nameOf(int section) const override { return kindName(static_cast<std::size_t>(section)); }
    [[nodiscard]] QColor colorOf(int section) const override;

private:
    void refresh();

    Specimen& m_specimen;
};

} // namespace lifebench::ecosystem
