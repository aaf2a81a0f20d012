#include "ui/models/creatures/inspector/inspection.h"

#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/genome/variation.h"
#include "core/models/creatures/trial/keys.h"

#include "ui/models/creatures/arena/body_painter.h"
#include <QJsonDocument>

namespace lifebench::creatures {

Inspection::Inspection(Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] { m_draftOrigin.reset(); });
    connect(&document, &Document::changed, this, &Inspection::followDocument);
}

const Genome* Inspection::reference() const {
    if (m_showsDraft) {
        return m_draftOrigin ? &m_draftOrigin->genome : nullptr;
    }
    return m_creature && !m_creature->parents.empty() ? &m_creature->parents.front().genome : nullptr;
}

Conditions Inspection::conditions() const {
    return m_showsDraft ? Conditions::from(m_document.parameters()) : m_creatureConditions;
}

QString Inspection::name() const {
    return m_showsDraft || !m_creature ? tr("Your body") : tr("Creature %1").arg(m_creature->id);
}

QString Inspection::result() const {
    if (!m_recording) {
        return tr("invalid");
    }
    const QString score = scoreText(m_recording->score);
    return conditions().ground.courses().size() > 1 ? tr("%1 on the first course").arg(score) : score;
}

void Inspection::show(const CreaturePtr& creature, const Conditions& conditions) {
    m_creature = creature;
    m_creatureConditions = conditions;
    display(creature->genome, false);
}

void Inspection::showDraft() {
    m_draftText = m_document.preset().view.text(keys::draft);
    try {
        display(draftFromJson(QJsonDocument::fromJson(m_draftText.toUtf8()).object()), true);
    } catch (const InputError&) {
        // There is none, or it was spoilt outside the program.
        display(m_creature ? m_creature->genome : Genome(), false);
    }
}

void Inspection::followDocument() {
    const QString& text = m_document.preset().view.text(keys::draft);
    if (std::exchange(m_draftText, text) != text || m_showsDraft) {
        showDraft();
    }
}

void Inspection::display(Genome genome, bool isDraft) {
    m_genome = std::move(genome);
    m_showsDraft = isDraft;
    if (const Conditions under = conditions(); !isValid(m_genome)) {
        m_recording.reset();
    } else if (!m_recording || m_recording->genome != m_genome || m_recording->conditions != under) {
        m_recording = std::make_shared<Recording>(m_genome, under);
    }
    m_selected = has(m_selected) ? m_selected : Part();
    Q_EMIT changed();
    Q_EMIT selectionChanged();
}

bool Inspection::has(Part part) const {
    return part.index < (part.kind == Part::Kind::Joint ? m_genome.joints.size() : m_genome.muscles.size());
}

void Inspection::select(Part part) {
    const Part next = has(part) ? part : Part();
    if (std::exchange(m_selected, next) != next) {
        Q_EMIT selectionChanged();
    }
}

void Inspection::edit(const QString& undoText, const Genome& genome, Gesture gesture) {
    if (genome == m_genome) {
        return;
    }
    m_draftOrigin = creature();
    store(undoText, genome, gesture);
    if (!m_showsDraft) {
        showDraft(); // The same edit as last time changes nothing in the document.
    }
}

void Inspection::store(const QString& undoText, const Genome& genome, Gesture gesture) {
    m_document.changeView(
        undoText, {"draft", QString::fromUtf8(QJsonDocument(genomeToJson(genome)).toJson(QJsonDocument::Compact))},
        gesture);
}

void Inspection::adopt(const QString& undoText, const Genome& genome) {
    m_draftOrigin.reset();
    store(undoText, genome, Gesture::None);
    showDraft();
}

void Inspection::addJoint(double x, double y) {
    Genome next = m_genome;
    const std::size_t added = next.joints.size();
    if (added >= maxJoints) {
        return;
    }
    next.joints.push_back(
        {positionRange.clamp(x), positionRange.clamp(y), frictionRange.low + frictionRange.span() / 2});
    if (added > 0) {
        Random random(added, {});
        creatures::addMuscle(next, added, next.earlierJointsByDistance(added).front(), random);
    }
    edit(tr("Add a joint"), next);
    select({Part::Kind::Joint, added});
}

void Inspection::addMuscle(std::size_t a, std::size_t b) {
    if (a == b || !has({Part::Kind::Joint, std::max(a, b)}) || m_genome.muscleBetween(a, b) != nullptr) {
        return;
    }
    Genome next = m_genome;
    Random random(a, {b});
    creatures::addMuscle(next, a, b, random);
    edit(tr("Add a muscle"), next);
    select({Part::Kind::Muscle, next.muscles.size() - 1});
}

void Inspection::removeSelected() {
    const Part part = m_selected;
    Genome next = m_genome;
    select({});
    if (part.kind == Part::Kind::Joint) {
        next.removeJoint(part.index);
        edit(tr("Remove a joint"), next);
    } else if (part.kind == Part::Kind::Muscle) {
        next.muscles.erase(next.muscles.begin() + static_cast<std::ptrdiff_t>(part.index));
        edit(tr("Remove a muscle"), next);
    }
}

} // namespace lifebench::creatures
