#pragma once

#include <QStringList>

#include <functional>

namespace lifebench::lab {

/// Letters for `count` places, such that two share a letter if and only if they are `alike`. The first place has "a".
/// All are empty if the alphabet, in both cases, is too short.
QStringList compactLetters(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& alike);

} // namespace lifebench::lab
