#pragma once

#include "core/models/particles/settings.h"
#include "ui/document/document.h"

#include "ui/matrix/glide_watch.h"
#include <QWidget>

namespace lifebench::particles {

/// The force against distance for one pair of species, and for the same pair the other way round.
class ForcePlot : public QWidget {
    Q_OBJECT
public:
    ForcePlot(const Document& document, const GlideWatch& glide);

    [[nodiscard]] SpeciesPair pair() const { return m_pair; }
    void setPair(SpeciesPair pair);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Document& m_document;
    const GlideWatch& m_glide;
    SpeciesPair m_pair;
};

} // namespace lifebench::particles
