#pragma once

#include "core/models/creatures/creature.h"
#include "core/models/creatures/genome/validity.h"
#include "core/models/creatures/trial/recording.h"
#include "ui/document/document.h"

namespace lifebench::creatures {

/// A joint or a muscle of the inspected body.
struct Part {
    enum class Kind : std::uint8_t { None, Joint, Muscle };

    Kind kind = Kind::None;
    std::size_t index = 0;

    bool operator==(const Part&) const = default;
};

/// The body in the inspector, and the part of it that is selected. A creature never changes: editing one makes a
/// draft, which lives in the document's view settings, so it is undone and saved with everything else.
class Inspection : public QObject {
    Q_OBJECT
public:
    explicit Inspection(Document& document);

    [[nodiscard]] const Genome& genome() const { return m_genome; }
    [[nodiscard]] bool showsDraft() const { return m_showsDraft; }
    [[nodiscard]] bool hasDraft() const { return !m_draftText.isEmpty(); }

    /// The creature that is shown, or that the draft was made from. It may be null.
    [[nodiscard]] const CreaturePtr& creature() const { return m_showsDraft ? m_draftOrigin : m_creature; }

    /// What the body is compared with: a creature's first parent, or a draft's original. It may be null.
    [[nodiscard]] const Genome* reference() const;

    /// Those that the creature was scored under; for a draft, the document's.
    [[nodiscard]] Conditions conditions() const;
    /// Its trial under those conditions. Null if it is not valid.
    [[nodiscard]] const std::shared_ptr<const Recording>& recording() const { return m_recording; }
    [[nodiscard]] QString name() const;
    /// Its score in words, or "invalid".
    [[nodiscard]] QString result() const;
    [[nodiscard]] Part selected() const { return m_selected; }

    void show(const CreaturePtr& creature, const Conditions& conditions);
    void showDraft();

    /// A part that the body lacks selects nothing, so `selected()` is always safe as an index.
    void select(Part part);

    /// Makes this the draft, as one undo step.
    void edit(const QString& undoText, const Genome& genome, Gesture gesture = Gesture::None);

    /// Makes a draft of a body from elsewhere.
    void adopt(const QString& undoText, const Genome& genome);

    /// Adds a joint, linked to the nearest one.
    void addJoint(double x, double y);
    void addMuscle(std::size_t a, std::size_t b);
    void removeSelected();

Q_SIGNALS:
    void changed();
    void selectionChanged();

private:
    [[nodiscard]] bool has(Part part) const;
    void store(const QString& undoText, const Genome& genome, Gesture gesture);
    void followDocument();
    void display(Genome genome, bool isDraft);

    Document& m_document;
    Genome m_genome;
    std::shared_ptr<const Recording> m_recording;
    CreaturePtr m_creature;
    CreaturePtr m_draftOrigin;
    Conditions m_creatureConditions;
    QString m_draftText;
    bool m_showsDraft = false;
    Part m_selected;
};

} // namespace lifebench::creatures
