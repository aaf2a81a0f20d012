#pragma once

#include <QCborArray>
#include <QCborMap>

namespace lifebench {

/// The journals in the safety copy of a search, of any version.
QCborArray journalsInCopy(const QCborMap& body);

} // namespace lifebench
