#include "core/formats/own/labels.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/experiment_file.h"
#include "core/parameters/changes.h"
#include "core/parameters/foreign_name.h"
#include "core/run/lesson.h"

#include <algorithm>

namespace lifebench {
namespace {

/// The name of the built-in preset of the same model that has this text in that field, if any.
QString builtInWith(QString Preset::*field, const Preset& preset) {
    static const std::vector<Preset> builtIns = [] {
        std::vector<Preset> all;
        std::ranges::transform(builtInNames(), std::back_inserter(all),
                               [](const QString& name) { return builtInPreset(name); });
        return all;
    }();
    const auto found = std::ranges::find_if(
        builtIns, [&](const Preset& each) { return each.model == preset.model && each.*field == preset.*field; });
    return builtInNames().value(found - builtIns.begin());
}

bool isSameWorld(const Preset& a, const Preset& b) {
    return a.model == b.model && std::ranges::all_of(a.model->info().parameters, [&](const ParameterSpec& spec) {
               return !spec.movesWorld || spec.key == u"sample_interval" || !spec.isUsed(b.parameters) ||
                      a.parameters.value(spec.key) == b.parameters.value(spec.key);
           });
}

/// Another seed is another run of the same world, whether or not its rules were drawn again.
bool describes(const QString& builtIn, const Preset& preset) {
    return !builtIn.isEmpty() &&
           (isSameWorld(builtInPreset(builtIn), preset) || isSameWorld(builtInPreset(builtIn, preset.seed), preset));
}

/// A name that is true whatever the other settings, and whatever values the `varied` keys take.
QString plainName(const Preset& preset, const QStringList& varied = {}) {
    const ModelInfo& model = preset.model->info();
    if (model.namingKey.isEmpty() || varied.contains(model.namingKey)) {
        return QString::fromUtf8(model.label.source);
    }
    const std::vector<Choice>& choices = model.parameters.at(model.namingKey).choices;
    const QString& chosen = preset.parameters.choice(model.namingKey);
    return isForeign(chosen) ? foreignNameIn(chosen)
                             : QString::fromUtf8(std::ranges::find(choices, chosen, &Choice::key)->label.source);
}

/// A user may call a world of their own "Snakes" too, so the words alone do not tell.
bool hasGivenName(const Preset& preset) {
    const QString named = builtInWith(&Preset::name, preset);
    return preset.name == plainName(preset) ||
           (!named.isEmpty() && (named == builtInWith(&Preset::notes, preset) || describes(named, preset)));
}

bool isSameStudy(const lab::Experiment& a, const lab::Experiment& b) {
    const auto designOf = [](lab::Experiment experiment) {
        for (lab::Factor& factor : experiment.factors) {
            for (lab::Level& level : factor.levels) {
                level.name.clear();
            }
        }
        const QJsonObject file = experimentToJson(experiment);
        return std::array{file["arms"], file["vary"], file["test"], file["panels"]};
    };
    return isSameWorld(a.preset, b.preset) && designOf(a) == designOf(b);
}

} // namespace

Preset relabelled(Preset now, const Preset& before) {
    const QString noted = builtInWith(&Preset::notes, now);
    const bool isAsNoted = describes(noted, now);
    if (now.name == before.name && hasGivenName(before) && !describes(builtInWith(&Preset::name, now), now)) {
        now.name = isAsNoted ? builtInPreset(noted).name : plainName(now);
    }
    if (!noted.isEmpty() && !isAsNoted) {
        if (const SharedLesson given = builtInPreset(noted).lesson;
            given && now.lesson && given->steps == now.lesson->steps) {
            now.lesson = {};
        }
        now.notes.clear();
    }
    return now;
}

lab::Experiment relabelled(lab::Experiment experiment) {
    Preset& preset = experiment.preset;
    preset.lesson = {};
    QStringList varied;
    for (const lab::Factor& factor : experiment.factors) {
        for (const lab::Level& level : factor.levels) {
            std::ranges::transform(level.changes, std::back_inserter(varied), &Change::key);
        }
    }
    const auto study =
        std::ranges::find(readyStudies(), preset.notes, [](const lab::Experiment& each) { return each.preset.notes; });
    const bool isStudy = study != readyStudies().end();
    if (isStudy ? isSameStudy(*study, experiment) : varied.isEmpty()) {
        preset = relabelled(preset);
        return experiment;
    }
    if (isStudy ? preset.name == study->preset.name : hasGivenName(preset)) {
        preset.name = plainName(preset, varied);
    }
    if (isStudy || !builtInWith(&Preset::notes, preset).isEmpty()) {
        preset.notes.clear();
    }
    return experiment;
}

} // namespace lifebench
