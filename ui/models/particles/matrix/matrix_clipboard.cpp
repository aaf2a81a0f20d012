#include "ui/models/particles/matrix/matrix_clipboard.h"

#include "core/formats/open.h"
#include "core/formats/own/opened.h"
#include "core/support/error.h"
#include "core/text/number_text.h"
#include "core/text/text_decoding.h"
#include "ui/models/particles/matrix/species_look.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace lifebench::particles {
namespace {

class MatrixClipboard {
    Q_DECLARE_TR_FUNCTIONS(lifebench::particles::MatrixClipboard)
};

/// Marks text as part of a table, so that pasting it never resizes one.
constexpr const char* partialType = "application/x-lifebench-cells";

TextMatrix clipboardMatrix() {
    QString text = decodeText(QApplication::clipboard()->text().toUtf8());
    // One column from a spreadsheet has no tabs, so its decimal commas would pass for separators.
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    const bool oneColumn =
        std::all_of(lines.begin(), lines.end(), [](const QString& line) { return parseNumber(line).has_value(); });
    if (oneColumn && (lines.size() != 2 || QLocale().decimalPoint() == u",")) {
        text.replace(u',', u'.');
    }
    return matrixFromText(text);
}

void pasteBlock(MatrixModel& model, const Table& cells, QPoint corner) {
    Table next = model.table();
    if (!next.contains(corner.y() + cells.rows() - 1, corner.x() + cells.columns() - 1)) {
        throw InputError(MatrixClipboard::tr("a block of %1 x %2 cells does not fit at row %3, column %4")
                             .arg(cells.rows())
                             .arg(cells.columns())
                             .arg(corner.y() + 1)
                             .arg(corner.x() + 1));
    }
    for (int row = 0; row < cells.rows(); ++row) {
        for (int column = 0; column < cells.columns(); ++column) {
            next.at(corner.y() + row, corner.x() + column) = cells.at(row, column);
        }
    }
    model.setTable(MatrixClipboard::tr("Paste"), next);
}

} // namespace

void copyCells(const MatrixModel& model, QRect block) {
    const Table& table = model.table();
    TextMatrix copied{table, {}};
    if (block.isEmpty()) {
        for (int species = 0; species < table.rows(); ++species) {
            copied.names << speciesName(model.document().preset(), species);
        }
    } else {
        copied.numbers = Table::generate(block.height(), block.width(), [&](int row, int column) {
            return table.at(block.top() + row, block.left() + column);
        });
    }
    auto* data = new QMimeData;
    data->setText(matrixToText(copied, u'\t', QLocale().decimalPoint()));
    if (copied.numbers.cells().size() < table.cells().size()) {
        data->setData(partialType, "1");
    }
    QApplication::clipboard()->setMimeData(data);
}

void pasteCells(MatrixModel& model, const MatrixView& view) {
    const TextMatrix pasted = clipboardMatrix();
    const QSize shape(pasted.numbers.columns(), pasted.numbers.rows());
    const QRect block = view.selectedBlock();
    const bool isPart = shape == block.size() || shape.width() == 1 || shape.height() == 1 ||
                        QApplication::clipboard()->mimeData()->hasFormat(partialType);
    if (isPart && block.isEmpty()) {
        throw InputError(MatrixClipboard::tr("the clipboard holds %1 x %2 cells; select where they should go")
                             .arg(shape.height())
                             .arg(shape.width()));
    }
    if (shape == QSize(1, 1)) {
        model.fill(view.selectionModel()->selectedIndexes(), pasted.numbers.at(0, 0));
    } else if (isPart && shape != QSize(model.columnCount(), model.rowCount())) {
        pasteBlock(model, pasted.numbers, block.topLeft());
    } else if (shape.width() != shape.height()) {
        throw InputError(
            MatrixClipboard::tr(
                "the clipboard holds %1 x %2 cells, which is not a square table; to paste them as a block, first select one of that shape")
                .arg(shape.height())
                .arg(shape.width()));
    } else {
        replaceTable(model, pasted, MatrixClipboard::tr("Paste"));
    }
}

std::optional<Opened> pasteWorld(Document& document) {
    const QString text = QApplication::clipboard()->text().trimmed();
    // Cells have their own rules, and what is wrong with them is best said by their own reader.
    const bool isWorld = text.startsWith(u'{') || text.contains(u"html#", Qt::CaseInsensitive) ||
                         text.contains(u"Attract:", Qt::CaseInsensitive);
    Opened opened = [&] {
        try {
            return openBytes(text.toUtf8(), {});
        } catch (const InputError&) {
            if (isWorld) {
                throw;
            }
            return Opened();
        }
    }();
    if (opened.preset.model == nullptr || opened.ruleTable) {
        return std::nullopt;
    }
    if (opened.preset.model != &document.model() || opened.run || opened.experiment) {
        throw InputError(
            MatrixClipboard::tr("the clipboard holds no preset of particles; save it as a file, and open that"));
    }
    document.edit(MatrixClipboard::tr("Paste"), opened.isPart() ? opened.joinedTo(document.preset()) : opened.preset);
    opened.notices = opened.isPart() ? QStringList() : opened.notices;
    return opened;
}

void replaceTable(MatrixModel& model, const TextMatrix& table, const QString& undoText) {
    if (model.showsRules()) {
        model.document().edit(undoText, withRuleTable(model.document().preset(), table));
    } else {
        requireSquare(table.numbers);
        model.setTable(undoText, table.numbers);
    }
}

} // namespace lifebench::particles
