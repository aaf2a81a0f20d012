#include "ui/models/particles/matrix/species_edits.h"

#include "core/models/particles/keys.h"
#include "ui/models/particles/matrix/species_look.h"

#include <QColorDialog>

namespace lifebench::particles {
namespace {

class SpeciesEdits {
    Q_DECLARE_TR_FUNCTIONS(lifebench::particles::SpeciesEdits)
};

Preset withEntry(Preset preset, const QString& key, int species, const QString& entry) {
    QStringList entries = preset.view.texts(key);
    entries.resize(std::max<qsizetype>(entries.size(), species + 1));
    entries[species] = entry;
    preset.view.set(key, entries);
    return preset;
}

} // namespace

void renameSpecies(Document& document, int species, const QString& name) {
    // The usual name follows the language and the colour, so it is not stored.
    if (name != speciesName(document.preset(), species)) {
        document.changeView(
            SpeciesEdits::tr("Rename a species"),
            {"species_names",
             withEntry(document.preset(), "species_names", species, name).view.value(keys::speciesNames)});
    }
}

void askForSpeciesColor(Document& document, int species, QWidget* parent) {
    const QColor color = QColorDialog::getColor(speciesColors(document.preset()).value(species), parent);
    if (color.isValid()) {
        Preset next = withEntry(document.preset(), "species_colors", species, color.name());
        next.view.set(keys::colorBy, QString("species")); // Or its group's colour would hide it.
        document.edit(SpeciesEdits::tr("Recolour a species"), next);
    }
}

} // namespace lifebench::particles
