#pragma once

#include "core/evolution/engine/grid.h"
#include "core/lab/screening/subject.h"

namespace lifebench::screening {

/// The options of an atlas of this model. All but `evaluations` are fixed once it has begun.
const ParameterTable& atlasOptionTable(const Model& model);

/// What an atlas is of. Its cells follow from these members, its budget and what its user did.
struct AtlasPlan {
    Preset world;
    Parameters options;
    bool isControl = false; ///< Every genome is drawn at random.

    /// Throws InputError unless it can be run.
    void check() const;

    [[nodiscard]] const Subject& subject() const { return Subject::of(*world.model); }
    [[nodiscard]] QSize size() const { return {options.integer("columns"), options.integer("rows")}; }
    [[nodiscard]] const Axis& axis(Qt::Orientation direction) const {
        return subject().facts().axes[indexOf(direction)];
    }

    /// Its shares of the two axes.
    [[nodiscard]] evolution::Descriptor descriptorOf(const Find& find) const;
    /// Row 0 has the lowest values.
    [[nodiscard]] QPoint cellOf(const Find& find) const { return evolution::Grid{size()}.cellOf(descriptorOf(find)); }

    /// With a name and notes that say where it lies.
    [[nodiscard]] Subject::Specimen specimenOf(const Find& find) const;

    /// The first key in which two plans differ. Empty if they make the same atlas.
    [[nodiscard]] QString differenceFrom(const AtlasPlan& other) const;

private:
    [[nodiscard]] std::size_t indexOf(Qt::Orientation direction) const;
};

} // namespace lifebench::screening
