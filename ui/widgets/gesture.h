#pragma once

#include <QtGlobal>

namespace lifebench {

/// Edits that share a gesture, such as the moves of one drag, become one undo step.
enum class Gesture : quint64 { None };

inline Gesture newGesture() {
    static quint64 last = 0;
    return static_cast<Gesture>(++last);
}

} // namespace lifebench
