#include "ui/models/particles/matrix/matrix_model.h"

#include "core/models/particles/keys.h"
#include "ui/models/particles/matrix/species_look.h"

#include <algorithm>

namespace lifebench::particles {

MatrixModel::MatrixModel(Document& document, const GlideWatch* glide)
    : m_document(document), m_glide(glide), m_spec(&document.model().info().parameters.at(keys::rules)) {
    refresh();
    connect(&document, &Document::changed, this, &MatrixModel::refresh);
    if (glide != nullptr) {
        connect(glide, &GlideWatch::moved, this, &MatrixModel::refresh);
    }
}

void MatrixModel::setKey(const QString& key) {
    m_spec = &m_document.model().info().parameters.at(key);
    refresh();
}

void MatrixModel::refresh() {
    auto cells = std::get<Table>(m_document.model().effectiveValue(m_document.parameters(), m_spec->key));
    // Rules are about a tenth as strong under CodeParade's laws.
    const double usualRule = m_document.parameters().choice(keys::law).startsWith(u"soft_core") ? 0.1 : 1;
    const double fullScale = showsRules() ? usualRule : std::max(1e-9, 1.25 * std::ranges::max(cells.cells()));
    const bool glides = m_glide != nullptr && m_spec->glides && m_glide->passing();
    show(std::move(cells), fullScale, glides ? std::optional(m_glide->passing()->table(m_spec->key)) : std::nullopt);
}

void MatrixModel::setTable(const QString& text, const Table& next, Gesture gesture) {
    if (next != table()) {
        m_document.change(text, {{m_spec->key, next}}, gesture);
    }
}

QString MatrixModel::nameOf(int section) const {
    return speciesName(m_document.preset(), section);
}

QColor MatrixModel::colorOf(int section) const {
    return speciesColors(m_document.preset()).value(section);
}

QString MatrixModel::sentenceFor(int row, int column) const {
    if (showsRules()) {
        return MatrixTable::sentenceFor(row, column);
    }
    return m_spec->key == u"radii" ? tr("%1 feels %2 within %3 px") : tr("%1 is pushed away by %2 within %3 px");
}

} // namespace lifebench::particles
