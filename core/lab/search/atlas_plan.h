#pragma once

#include "core/evolution/algorithms/map_elites.h"
#include "core/lab/search/keys.h"
#include "core/lab/search/search.h"
#include "core/lab/search/subject.h"
#include "core/run/run.h"

namespace lifebench::search {

/// The options of an atlas of this model. All but `evaluations` are fixed once it has begun.
const ParameterTable& atlasOptionTable(const Model& model);

struct AtlasPlan : SearchPlan {
    [[nodiscard]] bool isControl() const { return method == Method::Control; }

    /// Throws InputError unless it can be run.
    void check() const;

    [[nodiscard]] const Subject& subject() const { return Subject::of(*world.model); }
    /// For all but scoring. The plan must outlive it.
    [[nodiscard]] std::unique_ptr<Exploration> problem() const { return subject().explore(*this, {}); }
    [[nodiscard]] QSize size() const { return {options.integer(keys::columns), options.integer(keys::rows)}; }
    [[nodiscard]] const DescriptorAxis& axis(Qt::Orientation direction) const {
        return subject().axes[indexOf(direction)];
    }

    /// Its shares of the two axes.
    [[nodiscard]] evolution::Descriptor descriptorOf(const Elite& find) const;
    /// Row 0 has the lowest values.
    [[nodiscard]] QPoint cellOf(const Elite& find) const { return evolution::Grid{size()}.cellOf(descriptorOf(find)); }

    /// With a name and notes that say where it lies.
    [[nodiscard]] Specimen specimenOf(const Elite& find) const;

private:
    [[nodiscard]] std::size_t indexOf(Qt::Orientation direction) const;
};

} // namespace lifebench::search
