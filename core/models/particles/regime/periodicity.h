#pragma once

#include <optional>
#include <span>
#include <vector>

namespace lifebench::particles {

/// Values at even intervals.
using Samples = std::vector<double>;

/// Whether its deviation is more than a trace beside its mean.
bool swings(std::span<const double> series);

/// After how many samples these equally long series repeat together, if they have done so at least three times lately.
/// Those that do not swing have no say. A period under two samples is mistaken for a longer one.
std::optional<double> commonPeriod(const std::vector<Samples>& allSeries);

} // namespace lifebench::particles
