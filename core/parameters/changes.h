#pragma once

#include "core/parameters/parameter_table.h"

#include <QJsonObject>

namespace lifebench {

/// A new value for a parameter, or for one cell of it.
struct Change {
    QString key;
    Value value;
    int row = -1;
    int column = -1;

    [[nodiscard]] bool isCell() const { return row >= 0; }
    [[nodiscard]] QString address() const { return isCell() ? cellKey(key, row, column) : key; }
};

using Changes = std::vector<Change>;

/// Reads `KEY=VALUE`, where the key may address a cell and a list or table is written as JSON.
Change changeFromText(const ParameterTable& table, const QString& assignment);

/// Reads an object whose keys are parameters or cells.
Changes changesFromJson(const ParameterTable& table, const QJsonObject& object);

QJsonValue valueToJson(const Value& value);
QJsonObject changesToJson(const Changes& changes);

/// A value as changeFromText reads it.
QString valueToText(const Value& value);

/// What turns `from` into `to`. A table with few differences is given cell by cell, to keep logs short.
Changes changesBetween(const ParameterTable& table, const Parameters& from, const Parameters& to);

/// The first of the changes that cannot apply to a run under way, or null.
const Change* firstRestarting(const ParameterTable& table, const Changes& changes);

} // namespace lifebench
