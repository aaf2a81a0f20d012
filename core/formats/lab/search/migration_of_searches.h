#pragma once

#include <QCborArray>
#include <QCborMap>
#include <QJsonObject>

namespace lifebench {

/// The journals in the safety copy of a search, of any version.
QCborArray journalsInCopy(const QCborMap& body);

/// The first line of a journal, with any option that came later at the value that does what was done before.
QJsonObject withOptionsOfItsTime(QJsonObject head);

} // namespace lifebench
