#pragma once

#include "core/formats/own/opened.h"

namespace lifebench {

class Banner;
class Session;

/// Shows the notices of what the session has just opened, with a button for its next reading if it has one.
void showImportNotice(const Opened& opened, Session& session, Banner& banner);

} // namespace lifebench
