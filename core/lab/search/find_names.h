#pragma once

#include "core/models/particles/analysis/traits.h"

/// Names such as "Slow mixed bodies", of which each word stands for a range of something that was measured.
/// They are in English, as files hold them.
namespace lifebench::search {

QString nameOfTable(const particles::Traits& traits, int species);
/// An atlas keeps fewer traits, but knows how many particles a body has.
QString nameOfTable(const particles::Traits& traits, int species, double bodySize);

struct BodyTraits {
    double height = 0;  ///< In metres.
    double airtime = 0; ///< As a share of the trial.
    double turns = 0;
    double joints = 0;
    bool inWater = false;
};
QString nameOfBody(const BodyTraits& body);

/// Such a name in the user's language. Empty for any other text.
QString translatedFindName(const QString& name);

} // namespace lifebench::search
