#pragma once

#include "core/formats/own/opened.h"

namespace lifebench {

class Banner;
class Session;

/// As the window opens it: in its likeliest reading, if it has several.
Opened inLikeliestReading(Opened opened);

/// Shows the notices of what the session has just opened, with a button for its next reading if it has one.
void showImportNotice(const Opened& opened, Session& session, Banner& banner);

} // namespace lifebench
