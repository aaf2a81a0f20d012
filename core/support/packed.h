#pragma once

#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QByteArray>
#include <QCryptographicHash>

#include <bit>
#include <cstring>
#include <type_traits>
#include <vector>

namespace lifebench {

static_assert(std::endian::native == std::endian::little, "Packed state is little-endian in files and hashes");

/// Appends the bytes of a value that has no padding.
template <typename T> void pack(QByteArray& bytes, const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
}

template <typename T> void packList(QByteArray& bytes, const std::vector<T>& values) {
    static_assert(std::is_trivially_copyable_v<T>);
    pack(bytes, static_cast<std::uint64_t>(values.size()));
    bytes.append(reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype{sizeof(T)});
}

/// Refuses a packed state unless `condition` holds.
inline void requireSoundState(bool condition) {
    if (!condition) {
        throw InputError(Core::tr("the saved state is damaged, or does not belong to these parameters"));
    }
}

/// Reads what pack() and packList() wrote, and never past the end.
class Unpacker {
public:
    explicit Unpacker(QByteArrayView bytes) : m_rest(bytes) {}

    template <typename T> T take() {
        T value{};
        copyTo(&value, sizeof(T));
        return value;
    }

    template <typename T> std::vector<T> takeList() {
        const auto count = take<std::uint64_t>();
        requireSoundState(count <= static_cast<std::size_t>(m_rest.size()) / sizeof(T));
        std::vector<T> values(count);
        if (count > 0) {
            copyTo(values.data(), count * sizeof(T));
        }
        return values;
    }

    std::int64_t takeCount(std::int64_t least, std::int64_t most) {
        const auto count = take<std::int64_t>();
        requireSoundState(count >= least && count <= most);
        return count;
    }

    /// A list of bytes, without a copy.
    QByteArrayView takeBytes() {
        const auto size = take<std::uint64_t>();
        requireSoundState(size <= static_cast<std::size_t>(m_rest.size()));
        const QByteArrayView bytes = m_rest.first(static_cast<qsizetype>(size));
        m_rest = m_rest.sliced(bytes.size());
        return bytes;
    }

    [[nodiscard]] bool atEnd() const { return m_rest.isEmpty(); }

private:
    void copyTo(void* target, std::size_t size) {
        requireSoundState(size <= static_cast<std::size_t>(m_rest.size()));
        std::memcpy(target, m_rest.data(), size);
        m_rest = m_rest.sliced(static_cast<qsizetype>(size));
    }

    QByteArrayView m_rest;
};

/// The first 64 bits of SHA-256, in hexadecimal.
inline QString hashOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8).toHex());
}

} // namespace lifebench
