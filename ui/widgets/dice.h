#pragma once

#include <QRandomGenerator>

namespace lifebench {

/// The window's one source of chance, for new seeds and random tables. Unlike Qt's global one, a test can seed it.
inline QRandomGenerator& dice() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

} // namespace lifebench
