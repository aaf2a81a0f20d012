#pragma once

#include "core/lab/search/screening.h"

namespace lifebench::search {

/// Goes down the ranking, and confirms each table as its turn comes to be kept, until the list is full.
/// `onVerdict` is called in that order whatever the threads, on any of them. False if it was interrupted.
bool confirmFinalists(const Screening& screening, std::vector<Candidate>& candidates, const Interrupt& interrupt,
                      const std::function<void(const Candidate&)>& onVerdict = {});

} // namespace lifebench::search
