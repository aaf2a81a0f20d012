#pragma once

class QMenu;

namespace lifebench {

class Document;

/// Whether the ready looks apply to this document's model.
bool hasLooks(const Document& document);

/// Adds an entry for each ready look. Choosing one is an undo step.
void addReadyLooks(QMenu& menu, Document& document);

/// Goes on to the ready look that follows the present one.
void takeNextLook(Document& document);

} // namespace lifebench
