#include "ui/models/ecosystem/specimen.h"

#include "core/models/ecosystem/keys.h"
#include "core/support/error.h"

#include <QJsonDocument>

namespace lifebench::ecosystem {

Specimen::Specimen(Document& document) : m_document(document) {
    connect(&document, &Document::edited, this, [this](const Preset& before) {
        if (before.view.text(keys::design) == m_document.preset().view.text(keys::design)) {
            return;
        }
        if (design()) {
            showDesign();
        } else if (m_inspected.id != 0) {
            inspect(m_inspected, m_family);
        }
    });
}

QString Specimen::title() const {
    return m_showsDesign ? tr("Your design")
                         : tr("Organism %L1, generation %L2").arg(m_inspected.id).arg(m_inspected.generation);
}

std::optional<Genome> Specimen::design() const {
    try {
        return genomesFromJson({QJsonDocument::fromJson(m_document.preset().view.text(keys::design).toUtf8()).object()})
            .front();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void Specimen::inspect(const Birth& birth, OrganismId family, const std::optional<Genome>& parent) {
    m_inspected = birth;
    m_family = family;
    m_genome = birth.genome;
    m_before = parent.value_or(m_genome);
    m_showsDesign = false;
    Q_EMIT changed();
}

void Specimen::showDesign() {
    if (const std::optional<Genome> own = design()) {
        m_before = m_genome = *own;
        m_showsDesign = true;
        Q_EMIT changed();
    }
}

Genome Specimen::asDesign() const {
    Genome genome = m_genome;
    genome.hue = m_showsDesign ? genome.hue : turnedHue(genome.hue, 0.5);
    return genome;
}

void Specimen::edit(const QString& text, const Genome& genome, Gesture gesture) {
    const QJsonArray entries = genomesToJson({genome});
    std::ignore = genomesFromJson(entries);
    const QString json = QString::fromUtf8(QJsonDocument(entries.first().toObject()).toJson(QJsonDocument::Compact));
    m_document.changeView(text, {keys::design, json}, gesture);
    showDesign();
}

} // namespace lifebench::ecosystem
