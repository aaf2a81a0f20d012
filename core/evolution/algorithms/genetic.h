#pragma once

#include "core/evolution/selection.h"
#include "core/evolution/survival.h"

#include <unordered_map>

namespace lifebench::evolution {

/// The selection that the parameters ask for.
const SelectionMethod& selectionMethodOf(const Parameters& parameters);
/// The survival that they come to. Null if the selection has its own count of survivors.
const SurvivalScheme* survivalSchemeOf(const Parameters& parameters);

/// A selection and a survival together. It remembers the ages of lineages, and an archive of behaviours, for those
/// that need them.
class GeneticAlgorithm final : public Algorithm {
public:
    explicit GeneticAlgorithm(const Parameters& parameters);

    [[nodiscard]] Proposals ask(const Cohort& cohort, Random& random) const override {
        return {originsIn(poolOf(cohort), random)};
    }
    std::vector<std::size_t> tell(const Cohort& cohort, Random& random) override;
    [[nodiscard]] Needs needs() const override { return m_needs; }
    void admit(const Cohort& cohort, std::int64_t firstId) override;
    void forgetScores() override { m_archive.clear(); }
    [[nodiscard]] SectionKind section() const override { return {"strategy"}; }
    [[nodiscard]] QByteArray save(const Cohort& cohort) const override;
    void restore(QByteArrayView bytes, const Cohort& cohort) override;
    [[nodiscard]] std::vector<double> expectedChildren(const Cohort& cohort) const override {
        return expectedIn(poolOf(cohort));
    }
    [[nodiscard]] bool readsChildren() const override { return judgesChildren() || m_needs.descriptor; }

    // The same without memory, for a world that scores all together.

    [[nodiscard]] std::vector<Origin> originsIn(const Pool& pool, Random& random) const;
    [[nodiscard]] std::vector<std::size_t> survivorsIn(const SurvivalPool& pool, Random& random) const {
        return m_survival->keep(pool, random);
    }
    [[nodiscard]] std::vector<double> expectedIn(const Pool& pool) const {
        return m_selection->expected(pool, childCount(pool.size()), m_crossoverRate);
    }

    /// Without newcomers. Throws InputError if it cannot work with a population of this size.
    [[nodiscard]] std::size_t childCount(std::size_t living) const { return m_survival->childCount(living); }
    [[nodiscard]] bool judgesChildren() const { return m_scheme != nullptr && m_scheme->judgesChildren; }

private:
    [[nodiscard]] bool tracksAge() const { return m_scheme != nullptr && m_scheme->tracksAge; }
    [[nodiscard]] Pool poolOf(const Cohort& cohort) const;
    [[nodiscard]] std::vector<Step> foundingsOf(const Cohort& cohort) const;
    void archiveSome(const Cohort& cohort);

    const SurvivalScheme* m_scheme;
    std::shared_ptr<const Selection> m_selection;
    std::shared_ptr<const Survival> m_survival;
    Needs m_needs;
    bool m_universal = false;
    double m_crossoverRate;
    /// By id, when the oldest ancestor came as a newcomer. It counts as 0 unless the survival tracked age then.
    std::unordered_map<std::int64_t, Step> m_founded;
    std::vector<Descriptor> m_archive; ///< A sample of past behaviours, oldest first.
};

} // namespace lifebench::evolution
