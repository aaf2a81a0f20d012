#pragma once

#include "core/parameters/parameter_table.h"

#include <QJsonValue>

namespace lifebench {

/// What one cell of a table is called. If it is null or gives no name, row and column are counted.
using CellNamer = std::function<QString(const ParameterSpec& table, int row, int column)>;

/// A parameter, or one cell of it, as an event or the notebook addresses it.
class Setting {
public:
    /// `table` must outlive it. An address that the table does not know is its own name.
    Setting(const ParameterTable& table, const QString& address);

    /// "Radius (px)", or "Rules, row 1, column 2".
    [[nodiscard]] QString name(const CellNamer& nameCell) const;
    /// A logged value as a form would show it. Of a table, or a long list, it gives only the size.
    [[nodiscard]] QString text(const QJsonValue& value) const;

private:
    QString m_address;
    const ParameterSpec* m_spec = nullptr;
    int m_row = -1;
    int m_column = -1;
};

/// Whether Setting::text gives only the size of this value.
bool isBulky(const QJsonValue& value);

} // namespace lifebench
