#include "core/lab/experiment/grounds.h"

#include "core/evolution/keys.h"
#include "core/lab/experiment/plan.h"
#include "core/parameters/foreign_name.h"
#include "core/run/evolving.h"

namespace lifebench::lab {
namespace {

/// How many landscapes a genome is scored on. No value of a landscape's key names any but the first.
constexpr Key<int> landscapeCount{"terrains"};

bool isKnownGround(const Preset& home, const Preset& test) {
    return std::ranges::all_of(home.model->info().parameters, [&](const ParameterSpec& spec) {
        return spec.key == QString(landscapeCount) || !spec.isUsed(test.parameters) ||
               home.parameters.value(spec.key) == test.parameters.value(spec.key);
    });
}

void checkPerRepeat(const Experiment& experiment) {
    const QString& key = experiment.perRepeat;
    if (!countsInSomeArm(experiment, key)) {
        throw InputError(
            Core::tr("%1 has no effect under the other settings, so the repeats would share one landscape").arg(key));
    }
    for (const Factor& factor : experiment.factors) {
        for (const Level& level : factor.levels) {
            if (std::ranges::count(level.changes, key, &Change::key) > 0) {
                throw InputError(
                    Core::tr("%1 differs between the arms, so the repeats cannot each have their own").arg(key));
            }
        }
    }
}

void checkTestedKeys(const Experiment& experiment) {
    QStringList keys;
    for (const Factor& test : experiment.tests) {
        if (test.levels.empty()) {
            throw InputError(Core::tr("each tested parameter needs a value"));
        }
        if (!setsTheTask(experiment.preset.model->info().parameters, test.levels.front().changes.front().key)) {
            throw InputError(
                Core::tr("%1 is a setting of the method, so it cannot change what a champion scores").arg(test.key));
        }
        if (keys.contains(test.key)) {
            throw InputError(Core::tr("%1 is tested twice").arg(test.key));
        }
        keys << test.key;
    }
}

bool namesForeignCode(const Preset& world) {
    return std::ranges::any_of(world.model->info().parameters, [&](const ParameterSpec& spec) {
        return takesForeignChoice(spec.key) && isForeign(std::get<QString>(world.parameters.value(spec.key)));
    });
}

/// Returns the tested keys that have an effect in this arm.
QStringList checkTestsOfArm(const Experiment& experiment, std::size_t arm) {
    const Preset home = experiment.presetOf(arm);
    const ParameterTable& table = home.model->info().parameters;
    QStringList used;
    const QString scored = experiment.presetOf(0).mainMetric();
    std::unique_ptr<Simulation> founded;
    for (const Preset& ground : testGrounds(experiment.tests, home)) {
        if (ground.mainMetric() != scored) {
            throw InputError(Core::tr("its test would measure %1, where the first arm is scored on %2")
                                 .arg(ground.mainMetric(), scored));
        }
        bool mayNeedOtherGenomes = false;
        for (const Factor& test : experiment.tests) {
            const ParameterSpec& spec = table.at(test.levels.front().changes.front().key);
            used += spec.isUsed(ground.parameters) ? QStringList{test.key} : QStringList();
            mayNeedOtherGenomes =
                mayNeedOtherGenomes || (spec.effect == Effect::Restart && !landscapeKeys().contains(spec.key));
        }
        // A user's code is not at hand when a folder is opened, so there the first run does the refusing.
        if (mayNeedOtherGenomes && !namesForeignCode(home) && !namesForeignCode(ground)) {
            founded = founded ? std::move(founded) : home.model->start(home.parameters, home.seed);
            std::ignore = founded->evolving()->mainScoreUnder(ground.parameters); // It refuses them.
        }
    }
    return used;
}

void checkTests(const Experiment& experiment) {
    if (!experiment.hasChampions()) {
        throw InputError(Core::tr("these runs keep no champion, so there is nothing to test"));
    }
    checkTestedKeys(experiment);
    QStringList used;
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        used += atPlace(Core::tr("arm \"%1\"").arg(excerpt(experiment.label(arm))),
                        [&] { return checkTestsOfArm(experiment, arm); });
        used.removeDuplicates();
    }
    for (const Factor& test : experiment.tests) {
        if (!used.contains(test.key)) {
            throw InputError(
                Core::tr("%1 has no effect under the other settings, so it would test nothing").arg(test.key));
        }
    }
}

} // namespace

const QStringList& landscapeKeys() {
    static const QStringList keys{"instance", "terrain_seed"};
    return keys;
}

QString landscapeKeyOf(const Preset& world) {
    const ParameterTable& table = world.model->info().parameters;
    const auto found = std::ranges::find_if(landscapeKeys(), [&](const QString& key) {
        return world.parameters.declares(key) && table.at(key).isUsed(world.parameters);
    });
    return found == landscapeKeys().end() ? QString() : *found;
}

double landscapeOfRepeat(Seed seed) {
    // The stride shares no factor with the count, so no two repeats get the same.
    constexpr Seed count = 999'999'000;
    constexpr Seed stride = 618'033'989;
    return static_cast<double>(seed % count * stride % count);
}

bool setsTheTask(const ParameterTable& table, const QString& key) {
    // A model declares the settings of its method under one heading.
    return QByteArrayView(table.at(key).group.source) != table.at(evolution::keys::selection).group.source;
}

std::vector<Preset> testGrounds(const std::vector<Factor>& tests, const Preset& home) {
    // Each test is one landscape, so that it is the same for an arm that was bred on several.
    std::vector<Changes> all{home.parameters.declares(landscapeCount) ? Changes{{landscapeCount, 1.0}} : Changes()};
    for (const Factor& test : tests) {
        std::vector<Changes> combined;
        for (const Changes& earlier : all) {
            for (const Level& level : test.levels) {
                Changes& changes = combined.emplace_back(earlier);
                std::erase_if(changes, [&](const Change& change) { return change.key == test.key; });
                changes.push_back(level.changes.front());
            }
        }
        all = std::move(combined);
    }
    std::vector<Preset> grounds(tests.empty() ? 0 : all.size(), home);
    for (std::size_t index = 0; Preset & ground : grounds) {
        ground.change(all[index++]);
    }
    return grounds;
}

bool testsOnKnownGround(const Experiment& experiment) {
    for (std::size_t arm = 0; arm < experiment.armCount() && !experiment.tests.empty(); ++arm) {
        const Preset home = experiment.presetOf(arm);
        if (std::ranges::any_of(testGrounds(experiment.tests, home),
                                [&](const Preset& test) { return isKnownGround(home, test); })) {
            return true;
        }
    }
    return false;
}

void checkGrounds(const Experiment& experiment) {
    if (!experiment.perRepeat.isEmpty()) {
        checkPerRepeat(experiment);
    }
    if (!experiment.tests.empty()) {
        checkTests(experiment);
    }
}

} // namespace lifebench::lab
