#pragma once

#include <QByteArray>

#include <functional>
#include <optional>
#include <vector>

namespace lifebench {

/// What one part of a saved state is. A later release adds a kind, or raises a version, and still reads the old.
struct SectionKind {
    QByteArrayView tag;
    std::uint32_t version = 1; ///< The one that is written, and the highest that is read.
};

struct StateSection {
    SectionKind kind;
    QByteArrayView bytes;
};

QByteArray packSections(const std::vector<StateSection>& sections);

/// A state of one section, which `fill` appends. If that adds no more than `room` bytes, they are never copied.
QByteArray packSection(SectionKind kind, qsizetype room, const std::function<void(QByteArray&)>& fill);

/// The sections of a saved state. They point into its bytes, which must outlive them.
class StateSections {
public:
    /// The first release wrote no tags, so a state without any is one section of the first of the `known` kinds.
    /// Throws InputError if it is damaged, or has a section that this release could not keep.
    StateSections(QByteArrayView state, const std::vector<SectionKind>& known);

    [[nodiscard]] std::optional<StateSection> find(SectionKind kind) const;
    /// Throws InputError if it is missing.
    [[nodiscard]] QByteArrayView required(SectionKind kind) const;

private:
    std::vector<StateSection> m_sections;
};

} // namespace lifebench
