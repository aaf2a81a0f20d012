#pragma once

#include <QString>

namespace lifebench {

/// Restates a complaint of CLI11, which speaks English only, in the user's language.
QString usageFault(const QString& complaint);

} // namespace lifebench
