#include "core/run/state_sections.h"

#include "core/support/packed.h"

#include <algorithm>

namespace lifebench {
namespace {

/// A state without tags begins with a count, which is never as large as these eight bytes would be.
constexpr QByteArrayView sectionsSignature = "sections";

void packBytes(QByteArray& packed, QByteArrayView bytes) {
    pack(packed, static_cast<std::uint64_t>(bytes.size()));
    packed.append(bytes);
}

} // namespace

QByteArray packSections(const std::vector<StateSection>& sections) {
    QByteArray packed = sectionsSignature.toByteArray();
    for (const StateSection& section : sections) {
        packBytes(packed, section.kind.tag);
        pack(packed, section.kind.version);
        packBytes(packed, section.bytes);
    }
    return packed;
}

QByteArray packSection(SectionKind kind, qsizetype room, const std::function<void(QByteArray&)>& fill) {
    QByteArray packed = packSections({{kind, {}}});
    const qsizetype start = packed.size();
    packed.reserve(start + room);
    fill(packed);
    const auto size = static_cast<std::uint64_t>(packed.size() - start);
    std::memcpy(packed.data() + start - sizeof size, &size, sizeof size);
    return packed;
}

StateSections::StateSections(QByteArrayView state, const std::vector<SectionKind>& known) {
    if (!state.startsWith(sectionsSignature)) {
        m_sections.push_back({{known.front().tag, 1}, state});
        return;
    }
    for (Unpacker rest(state.sliced(sectionsSignature.size())); !rest.atEnd();) {
        const StateSection section{{rest.takeBytes(), rest.take<std::uint32_t>()}, rest.takeBytes()};
        requireSoundState(!find(section.kind));
        if (std::none_of(known.begin(), known.end(), [&](SectionKind kind) {
                return kind.tag == section.kind.tag && kind.version >= section.kind.version;
            })) {
            throw InputError(
                Core::tr("its state has a section \"%1\" of version %2, which needs a newer Lifebench")
                    .arg(excerpt(QString::fromUtf8(section.kind.tag)), QString::number(section.kind.version)));
        }
        m_sections.push_back(section);
    }
}

std::optional<StateSection> StateSections::find(SectionKind kind) const {
    const auto found = std::find_if(m_sections.begin(), m_sections.end(),
                                    [&](const StateSection& section) { return section.kind.tag == kind.tag; });
    return found == m_sections.end() ? std::nullopt : std::optional(*found);
}

QByteArrayView StateSections::required(SectionKind kind) const {
    const std::optional<StateSection> section = find(kind);
    requireSoundState(section.has_value());
    return section->bytes;
}

} // namespace lifebench
