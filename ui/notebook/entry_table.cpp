#include "ui/notebook/entry_table.h"

#include "ui/notebook/entry_text.h"
#include "ui/widgets/messages.h"

#include <QHeaderView>
#include <QScrollBar>

namespace lifebench {
namespace {

constexpr QSize shownPicture(80, 50);

} // namespace

EntryTable::EntryTable() : QTableWidget(0, 3) {
    describe(this, tr("Before and after"),
             tr("The world at the last sample before the change, and ten samples after it or at the next change."));
    setHorizontalHeaderLabels({QString(), tr("Before"), tr("After")});
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setIconSize(shownPicture);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
    horizontalHeader()->setDefaultSectionSize(shownPicture.width() + 8);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
}

void EntryTable::showEntry(const Preset& world, const NotebookEntry& entry) {
    const Model& model = *world.model;
    const int scrolled = verticalScrollBar()->value();
    setRowCount(0);
    addRow({tr("World"), {}, {}}, false);
    setRowHeight(0, shownPicture.height() + 4);
    item(0, 1)->setIcon(QPixmap::fromImage(pictureIn(entry.before)));
    item(0, 2)->setIcon(QPixmap::fromImage(pictureIn(entry.after)));
    for (const EntryRow& row : settingRows(world, entry)) {
        addRow({row.name, row.before, row.after}, true);
    }
    const auto stepOf = [this](const Reading& reading) {
        return reading.metrics.isEmpty() ? QString() : locale().toString(qint64{reading.step});
    };
    addRow({model.info().stepLabel.text(), stepOf(entry.before), stepOf(entry.after)}, false);
    for (const EntryRow& row : metricRows(model, entry)) {
        addRow({row.name, row.before, row.after}, false);
    }
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void EntryTable::addRow(const QStringList& cells, bool bold) {
    insertRow(rowCount());
    QFont face = font();
    face.setBold(bold);
    for (int column = 0; const QString& text : cells) {
        auto* cell = new QTableWidgetItem(text);
        cell->setFont(face);
        cell->setToolTip(plainToolTip(text));
        cell->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        setItem(rowCount() - 1, column++, cell);
    }
}

} // namespace lifebench
