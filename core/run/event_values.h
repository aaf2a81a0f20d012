#pragma once

#include "core/parameters/parameter_table.h"
#include "core/run/simulation.h"
#include "core/support/packed.h"

#include <limits>

namespace lifebench {

/// Throws InputError, naming the key and the range, unless the event has such a number.
inline double valueIn(const Event& event, const QString& key, double minimum, double maximum,
                      ValueType type = ValueType::Real) {
    const double value = event.values[key].toDouble(std::numeric_limits<double>::quiet_NaN());
    ParameterSpec{.key = key, .label = {}, .help = {}, .type = type, .minimum = minimum, .maximum = maximum}
        .checkNumber(value, key);
    return value;
}

template <typename T> Event eventWithList(QStringView action, const QString& key, const std::vector<T>& list) {
    QByteArray bytes;
    packList(bytes, list);
    return {.action = action.toString(), .values = {{key, QString::fromLatin1(bytes.toBase64())}}};
}

/// Reads what eventWithList wrote. Throws InputError if it is cut short.
template <typename T> std::vector<T> listIn(const Event& event, const QString& key) {
    const QByteArray packed = QByteArray::fromBase64(event.values[key].toString().toLatin1());
    return Unpacker(packed).takeList<T>();
}

} // namespace lifebench
