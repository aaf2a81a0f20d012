#include "core/evolution/algorithms/genetic.h"

#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/survivals/survivals.h"
#include "core/evolution/weights.h"
#include "core/support/packed.h"
#include <cmath>

namespace lifebench::evolution {

constexpr std::ptrdiff_t largestArchive = 500;

const SelectionMethod& selectionMethodOf(const Parameters& parameters) {
    const auto method =
        std::ranges::find(selectionMethods(), parameters.choice(keys::selection), &SelectionMethod::key);
    return method != selectionMethods().end() ? *method : foreignSelectionMethod();
}

const SurvivalScheme* survivalSchemeOf(const Parameters& parameters) {
    QString key = parameters.choice(keys::survival);
    if (key == u"method") {
        if (selectionMethodOf(parameters).survivors != nullptr) {
            return nullptr;
        }
        key = selectionMethodOf(parameters).ignoresFitness && !parameters.has(keys::elite) ? "none" : "elite";
    }
    return &*std::ranges::find(survivalSchemes(), key, &SurvivalScheme::key);
}

GeneticAlgorithm::GeneticAlgorithm(const Parameters& parameters)
    : m_scheme(survivalSchemeOf(parameters)), m_crossoverRate(crossoverRateOf(parameters)) {
    const SelectionMethod& method = selectionMethodOf(parameters);
    m_survival = m_scheme != nullptr ? m_scheme->create(parameters) : keepingBest(method.survivors);
    if (m_scheme != nullptr && m_scheme->ownSelection != nullptr) {
        m_selection = m_scheme->ownSelection(parameters);
    } else {
        m_selection = method.create(parameters);
        m_needs = method.needs;
        m_universal = parameters.choice(keys::sampling) == u"universal";
    }
}

std::vector<Origin> GeneticAlgorithm::originsIn(const Pool& pool, Random& random) const {
    std::vector<Origin> children = childrenWithParents(childCount(pool.size()), m_crossoverRate, random);
    if (m_universal) {
        chooseUniversally(m_selection->weights(pool), children, random);
    } else {
        m_selection->choose(pool, children, random);
    }
    if (tracksAge()) {
        children.emplace_back();
    }
    return children;
}

Pool GeneticAlgorithm::poolOf(const Cohort& cohort) const {
    Pool pool{.fitness = cohort.fitness, .interrupt = cohort.interrupt};
    for (std::size_t place = 0; (m_needs.cases || m_needs.descriptor) && place < pool.size(); ++place) {
        Evaluation evaluation = cohort.evaluation(place, m_needs);
        pool.cases.push_back(std::move(evaluation.cases));
        pool.descriptors.push_back(std::move(evaluation.descriptor));
    }
    if (m_needs.descriptor) {
        pool.descriptors.insert(pool.descriptors.end(), m_archive.begin(), m_archive.end());
    }
    return pool;
}

std::vector<Step> GeneticAlgorithm::foundingsOf(const Cohort& cohort) const {
    std::vector<Step> founded;
    for (std::size_t place = 0; place < cohort.living(); ++place) {
        const auto known = m_founded.find(cohort.id(place));
        founded.push_back(known != m_founded.end() ? known->second : 0);
    }
    for (const Origin& child : cohort.children) {
        founded.push_back(tracksAge() ? cohort.generation + 1 : 0);
        for (const std::size_t parent : child.parents()) {
            founded.back() = std::min(founded.back(), founded[parent]);
        }
    }
    return founded;
}

std::vector<std::size_t> GeneticAlgorithm::tell(const Cohort& cohort, Random& random) {
    const SurvivalPool pool{cohort.fitness, cohort.children,
                            tracksAge() || !m_founded.empty() ? foundingsOf(cohort) : std::vector<Step>(),
                            [&](std::size_t a, std::size_t b) { return cohort.distance(a, b); }};
    std::vector<std::size_t> kept = survivorsIn(pool, random);
    m_founded.clear();
    for (const std::size_t place : kept) {
        if (!pool.founded.empty() && pool.founded[place] != 0) {
            m_founded[cohort.id(place)] = pool.founded[place];
        }
    }
    if (m_needs.descriptor) {
        archiveSome(cohort);
    }
    return kept;
}

/// Ids say nothing about behaviour, so every fiftieth is a fair sample.
void GeneticAlgorithm::archiveSome(const Cohort& cohort) {
    for (std::size_t place = cohort.living(); place < cohort.fitness.size(); ++place) {
        if (cohort.id(place) % 50 == 0 && cohort.fitness[place] != unfit) {
            m_archive.push_back(cohort.evaluation(place, m_needs).descriptor);
        }
    }
    m_archive.erase(m_archive.begin(), m_archive.end() - std::min(std::ssize(m_archive), largestArchive));
}

void GeneticAlgorithm::admit(const Cohort& cohort, std::int64_t firstId) {
    for (std::size_t place = 0; tracksAge() && place < cohort.living(); ++place) {
        if (cohort.id(place) >= firstId) {
            m_founded[cohort.id(place)] = cohort.generation;
        }
    }
}

QByteArray GeneticAlgorithm::save(const Cohort& cohort) const {
    const std::vector<Step> founded = foundingsOf(cohort);
    QByteArray bytes;
    if (!m_archive.empty() || std::ranges::count(founded, 0) < std::ssize(founded)) {
        packList(bytes, founded);
        for (const Descriptor& entry : m_archive) {
            packList(bytes, entry.bits);
            packList(bytes, entry.reals);
        }
    }
    return bytes;
}

void GeneticAlgorithm::restore(QByteArrayView bytes, const Cohort& cohort) {
    if (bytes.isEmpty()) {
        return;
    }
    Unpacker rest(bytes);
    const std::vector<Step> founded = rest.takeList<Step>();
    requireSoundState(founded.size() == cohort.living());
    for (std::size_t place = 0; place < founded.size(); ++place) {
        m_founded[cohort.id(place)] = founded[place];
    }
    for (const Descriptor sample = cohort.evaluation(0, {.descriptor = true}).descriptor; !rest.atEnd();) {
        const Descriptor& entry =
            m_archive.emplace_back(Descriptor{rest.takeList<std::uint64_t>(), rest.takeList<double>()});
        requireSoundState(entry.bits.size() == sample.bits.size() && entry.reals.size() == sample.reals.size() &&
                          std::isfinite(distanceBetween(entry, sample)) && std::ssize(m_archive) <= largestArchive);
    }
}

} // namespace lifebench::evolution
