#pragma once

#include "core/models/ecosystem/organism.h"
#include "ui/document/document.h"

namespace lifebench::ecosystem {

/// The genome that the editor and the tank show: that of an organism or an ancestor, or else the user's design.
/// An edit of any of them becomes the design, which the document keeps.
class Specimen : public QObject {
    Q_OBJECT
public:
    explicit Specimen(Document& document);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Genome& genome() const { return m_genome; }
    /// What the changed cells are marked against.
    [[nodiscard]] const Genome& before() const { return m_before; }
    [[nodiscard]] OrganismId family() const { return m_showsDesign ? 0 : m_family; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] std::optional<Genome> design() const;
    /// The genome; in the opposite hue if it is an organism's, so that it stands out among that one's kin.
    [[nodiscard]] Genome asDesign() const;
    [[nodiscard]] bool showsDesign() const { return m_showsDesign; }

    /// Its changes are marked if `parent` is given.
    void inspect(const Birth& birth, OrganismId family, const std::optional<Genome>& parent = {});
    void showDesign();

    /// One undo step. Throws InputError, having changed nothing, unless the genome is sound.
    void edit(const QString& text, const Genome& genome, Gesture gesture = Gesture::None);

Q_SIGNALS:
    void changed();

private:
    Document& m_document;
    Birth m_inspected;
    OrganismId m_family = 0;
    Genome m_genome{.counts = {4, 4, 1}};
    Genome m_before = m_genome;
    bool m_showsDesign = true;
};

} // namespace lifebench::ecosystem
