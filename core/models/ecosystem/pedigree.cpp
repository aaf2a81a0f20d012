#include "core/models/ecosystem/pedigree.h"

namespace lifebench::ecosystem {

void Pedigree::add(const Birth& birth) {
    m_entries.emplace_hint(m_entries.end(), birth.id, Entry{birth, 1});
    if (birth.parent != 0) {
        ++m_entries.at(birth.parent).holds;
    }
}

void Pedigree::bury(OrganismId id) {
    for (auto entry = m_entries.find(id); entry != m_entries.end() && --entry->second.holds == 0;) {
        const OrganismId parent = entry->second.birth.parent;
        m_entries.erase(entry);
        entry = m_entries.find(parent);
    }
}

std::vector<Birth> Pedigree::lineOf(OrganismId id) const {
    std::vector<Birth> line;
    for (auto entry = m_entries.find(id); entry != m_entries.end(); entry = m_entries.find(line.back().parent)) {
        line.push_back(entry->second.birth);
    }
    return line;
}

void Pedigree::pack(QByteArray& bytes, const std::vector<Organism>& living) const {
    std::vector<Birth> dead;
    for (const auto& [id, entry] : m_entries) {
        if (findOrganism(living, id) == nullptr) {
            dead.push_back(entry.birth);
        }
    }
    packList(bytes, dead);
}

Pedigree Pedigree::unpack(Unpacker& bytes, const std::vector<Organism>& living) {
    const auto dead = bytes.takeList<Birth>();
    std::vector<Birth> all = dead;
    std::ranges::transform(living, std::back_inserter(all), &Organism::birth);
    std::ranges::sort(all, {}, &Birth::id);
    Pedigree pedigree;
    for (OrganismId last = 0; const Birth& birth : all) {
        requireSoundState(std::exchange(last, birth.id) < birth.id && birth.genome.isSound() && birth.step >= 0 &&
                          birth.step <= maxStep && birth.generation >= 0 && birth.generation <= maxStep &&
                          (birth.parent == 0 || pedigree.m_entries.contains(birth.parent)));
        pedigree.add(birth);
    }
    for (const Birth& birth : dead) {
        requireSoundState(--pedigree.m_entries.at(birth.id).holds > 0);
    }
    return pedigree;
}

} // namespace lifebench::ecosystem
