#pragma once

class QWidget;

namespace lifebench {
class Document;
}

namespace lifebench::particles {

/// A button whose menu fills the rule table in a classic way, or draws a whole world from a recipe.
QWidget* createGeneratorButton(Document& document);

} // namespace lifebench::particles
