#pragma once

#include "ui/compare/outside/table_source.h"

#include <QTableWidget>

namespace lifebench::lab {

/// The first rows of a table, with a choice above each column of what it means.
class ColumnPicker : public QTableWidget {
    Q_OBJECT
public:
    ColumnPicker(const TableShape& shape, const TableReading& first);

    /// Only its columns are set. Throws InputError if the choices do not make a table of results.
    [[nodiscard]] TableReading reading() const;

Q_SIGNALS:
    void changed();

private:
    enum class Role : std::uint8_t { Unused, Arm, Value, Pair, Panel, Time };

    static Role roleIn(const TableReading& reading, const QString& column);
    [[nodiscard]] QStringList columnsThatAre(Role role) const;
};

} // namespace lifebench::lab
