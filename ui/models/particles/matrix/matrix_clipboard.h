#pragma once

#include "core/formats/own/opened.h"
#include "ui/matrix/matrix_view.h"
#include "ui/models/particles/matrix/matrix_model.h"

namespace lifebench::particles {

/// Copies the selected block as a spreadsheet takes it; with no selection, the whole table and its labels.
void copyCells(const MatrixModel& model, QRect block);

/// One number fills the selection. A block goes to the selected place if it has the selection's shape, is one row
/// or column, or was copied here. Anything else must be a whole table. Throws InputError, having changed nothing.
void pasteCells(MatrixModel& model, const MatrixView& view);

/// If the clipboard holds a preset, a link or another program's rules, makes that the document as one undo step and
/// returns it. Throws InputError, having changed nothing, if it is one of those but faulty.
std::optional<Opened> pasteWorld(Document& document);

/// Makes this the model's whole table, and the number of species follow. Throws InputError, having changed nothing.
void replaceTable(MatrixModel& model, const TextMatrix& table, const QString& undoText);

} // namespace lifebench::particles
