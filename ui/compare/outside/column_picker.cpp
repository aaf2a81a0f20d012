#include "ui/compare/outside/column_picker.h"

#include "core/support/error.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/messages.h"

#include <QHeaderView>

namespace lifebench::lab {

ColumnPicker::ColumnPicker(const TableShape& shape, const TableReading& first) {
    setAccessibleName(tr("Columns"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    setColumnCount(static_cast<int>(shape.columns.size()));
    setRowCount(1 + static_cast<int>(shape.columns.front().firstCells.size()));
    for (int place = 0; const TableColumn& column : shape.columns) {
        auto* role = new ChoiceBox;
        role->addItems({tr("Not used"), tr("Arm"), tr("Value"), tr("Pair"), tr("Panel"), tr("Time")});
        role->setCurrentIndex(static_cast<int>(roleIn(first, column.name)));
        describe(role, column.name, tr("What this column means."));
        connect(role, &QComboBox::currentIndexChanged, this, &ColumnPicker::changed);
        setHorizontalHeaderItem(place, new QTableWidgetItem(column.name));
        setCellWidget(0, place, role);
        for (int row = 1; const QString& cell : column.firstCells) {
            setItem(row++, place, new QTableWidgetItem(excerpt(cell)));
        }
        resizeColumnToContents(place);
        setColumnWidth(place, std::max(columnWidth(place), role->sizeHint().width() + fontMetrics().height()));
        ++place;
    }
    resizeRowsToContents();
}

ColumnPicker::Role ColumnPicker::roleIn(const TableReading& reading, const QString& column) {
    for (const auto& [role, columns] : {std::pair(Role::Arm, QStringList{reading.group}),
                                        {Role::Value, reading.wide + QStringList{reading.value}},
                                        {Role::Pair, {reading.pair}},
                                        {Role::Panel, reading.by},
                                        {Role::Time, {reading.time}}}) {
        if (columns.contains(column)) {
            return role;
        }
    }
    return Role::Unused;
}

QStringList ColumnPicker::columnsThatAre(Role role) const {
    QStringList names;
    for (int place = 0; place < columnCount(); ++place) {
        if (static_cast<QComboBox*>(cellWidget(0, place))->currentIndex() == static_cast<int>(role)) {
            names << horizontalHeaderItem(place)->text();
        }
    }
    return names;
}

TableReading ColumnPicker::reading() const {
    const QStringList arms = columnsThatAre(Role::Arm);
    const QStringList values = columnsThatAre(Role::Value);
    const QStringList pairs = columnsThatAre(Role::Pair);
    const QStringList times = columnsThatAre(Role::Time);
    if (arms.size() > 1 || pairs.size() > 1 || times.size() > 1) {
        throw InputError(tr("Choose at most one column each for Arm, Pair and Time"));
    }
    if (arms.isEmpty() ? values.isEmpty() : values.size() != 1) {
        throw InputError(tr("Choose one column for Arm and one for Value, or else a Value column for each arm"));
    }
    return {.group = arms.value(0),
            .value = arms.isEmpty() ? QString() : values.front(),
            .pair = pairs.value(0),
            .by = columnsThatAre(Role::Panel),
            .wide = arms.isEmpty() ? values : QStringList(),
            .time = times.value(0)};
}

} // namespace lifebench::lab
