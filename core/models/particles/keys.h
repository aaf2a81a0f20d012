#pragma once

#include "core/parameters/key.h"

namespace lifebench::particles::keys {

constexpr Key<Choice> boundary{"boundary"};
constexpr Key<double> centerPull{"center_pull"};
constexpr Key<Choice> colorBy{"color_by"};
constexpr Key<double> core{"core"};
constexpr Key<int> count{"count"};
constexpr Key<double> decay{"decay"};
constexpr Key<double> depth{"depth"};
constexpr Key<int> dimensions{"dimensions"};
constexpr Key<double> dt{"dt"};
constexpr Key<double> forceScale{"force_scale"};
constexpr Key<double> friction{"friction"};
constexpr Key<double> height{"height"};
constexpr Key<double> initialSpeed{"initial_speed"};
constexpr Key<Table> innerRadii{"inner_radii"};
constexpr Key<Choice> law{"law"};
constexpr Key<Choice> layout{"layout"};
constexpr Key<NumberList> masses{"masses"};
constexpr Key<double> maxSpeed{"max_speed"};
constexpr Key<double> minDistance{"min_distance"};
constexpr Key<double> minSpeed{"min_speed"};
constexpr Key<double> noise{"noise"};
constexpr Key<Table> pairOrder{"pair_order"};
constexpr Key<Choice> palette{"palette"};
constexpr Key<Table> radii{"radii"};
constexpr Key<double> radius{"radius"};
constexpr Key<Table> rules{"rules"};
constexpr Key<int> sampleInterval{"sample_interval"};
constexpr Key<Choice> shape{"shape"};
constexpr Key<double> size{"size"};
constexpr Key<double> slice{"slice"};
constexpr Key<double> sliceAt{"slice_at"};
constexpr Key<int> species{"species"};
constexpr Key<QStringList> speciesColors{"species_colors"};
constexpr Key<NumberList> speciesCounts{"species_counts"};
constexpr Key<QStringList> speciesNames{"species_names"};
constexpr Key<Choice> update{"update"};
constexpr Key<double> wallMargin{"wall_margin"};
constexpr Key<double> wallPush{"wall_push"};
constexpr Key<double> width{"width"};

} // namespace lifebench::particles::keys
