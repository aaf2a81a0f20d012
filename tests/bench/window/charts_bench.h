#pragma once

namespace lifebench::bench {

/// Prints how long each chart of a study with 300 arms takes, on the screen and as a file.
void measureCharts();

} // namespace lifebench::bench
