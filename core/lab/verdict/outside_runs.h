#pragma once

#include "core/lab/verdict/layout.h"

namespace lifebench::lab {

/// The runs of a study's table in the form of ours, with their times under `axis`. The number of each is that of its
/// pair, or else its place in its arm. A curve may end on its last improvement, so it is carried on to the end of the
/// longest in its arm.
std::vector<RunResult> runsOfTable(const Study& study, const Layout& layout, const QString& axis);

} // namespace lifebench::lab
