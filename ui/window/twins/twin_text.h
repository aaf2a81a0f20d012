#pragma once

#include <QColor>
#include <QString>

#include <array>

namespace lifebench {

class Session;

/// What the original and its twin are called, with what each has of their difference. The session must have a twin.
std::array<QString, 2> twinTitles(const Session& session);

/// Theirs in the charts, in the same order.
std::array<QColor, 2> twinColors();

} // namespace lifebench
