#pragma once

#include "core/support/table.h"

#include <QAnyStringView>
#include <QStringList>

#include <concepts>
#include <vector>

namespace lifebench {

struct Choice;
using NumberList = std::vector<double>;

/// The name of a parameter that holds a `T`. The compiler refuses a name that is misspelt, or read as another type.
template <typename T> struct Key {
    const char* name;

    operator QString() const { return QLatin1String(name); }
};

/// A key of one of these types, or of any if none is listed; or else a name that is known only at run time.
template <typename... Types> struct KeyOf {
    template <typename T>
        requires(sizeof...(Types) == 0 || (std::same_as<T, Types> || ...))
    KeyOf(Key<T> key) : name(QLatin1String(key.name)) {}
    KeyOf(const QString& key) : name(key) {}
    KeyOf(const char* key) : name(QLatin1String(key)) {}

    QAnyStringView name;
};

} // namespace lifebench
