#pragma once

#include "ui/document/document.h"
#include "ui/matrix/glide_watch.h"
#include "ui/matrix/matrix_table.h"

namespace lifebench::particles {

/// One of the document's tables of species by species: the rules, the radii or the inner radii.
/// Radii that are not set per pair show the values in effect, and the first edit makes a table of them.
class MatrixModel : public MatrixTable {
    Q_OBJECT
public:
    /// `glide` must outlive it.
    explicit MatrixModel(Document& document, const GlideWatch* glide = nullptr);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const ParameterSpec& spec() const final { return *m_spec; }
    void setKey(const QString& key);
    void setTable(const QString& text, const Table& next, Gesture gesture = Gesture::None) override;

protected:
    [[nodiscard]] QString nameOf(int section) const override;
    [[nodiscard]] QColor colorOf(int section) const override;
    [[nodiscard]] QString sentenceFor(int row, int column) const override;

private:
    void refresh();

    Document& m_document;
    const GlideWatch* m_glide;
    const ParameterSpec* m_spec;
};

} // namespace lifebench::particles
