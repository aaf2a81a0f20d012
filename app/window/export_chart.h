#pragma once

#include "app/command_line.h"

namespace lifebench {

/// `--export-chart` and the options that go with it.
std::vector<Option> exportChartOptions();

void exportReport(const Arguments& arguments);
void exportChart(const Arguments& arguments);

} // namespace lifebench
