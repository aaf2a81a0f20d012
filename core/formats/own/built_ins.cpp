#include "core/formats/own/built_ins.h"

#include "core/formats/own/envelope.h"
#include "core/formats/own/experiment_file.h"
#include "core/lab/search/find_names.h"
#include "core/models/models.h"
#include "core/support/files.h"
#include "core/text/json_text.h"

#include <QCoreApplication>

namespace lifebench {

const std::vector<PresetGroup>& builtInGroups() {
    static const std::vector<PresetGroup> groups = [] {
        std::vector<PresetGroup> all;
        for (const QString& block :
             QString::fromUtf8(readFile(":/presets/index.txt")).split(u'#', Qt::SkipEmptyParts)) {
            all.push_back({block.section(u'\n', 0, 0).trimmed(), block.section(u'\n', 1).simplified().split(u' ')});
        }
        return all;
    }();
    return groups;
}

const QStringList& builtInNames() {
    static const QStringList names = [] {
        QStringList all;
        for (const PresetGroup& group : builtInGroups()) {
            all += group.names;
        }
        return all;
    }();
    return names;
}

bool isLesson(const QString& name) {
    return std::ranges::any_of(builtInGroups(), [&](const PresetGroup& group) {
        return group.heading == u"Lessons" && group.names.contains(name);
    });
}

Preset builtInPreset(const QString& name, std::optional<Seed> seed) {
    return presetFromJson(parseJsonObject(QString::fromUtf8(readFile(":/presets/" + name + ".json"))), {}, seed);
}

const std::vector<lab::Experiment>& readyStudies() {
    static const std::vector<lab::Experiment> studies = [] {
        std::vector<lab::Experiment> all;
        for (const QString& name : QString::fromUtf8(readFile(":/experiments/index.txt")).simplified().split(u' ')) {
            all.push_back(experimentFromJson(
                parseJsonObject(QString::fromUtf8(readFile(":/experiments/" + name + ".json"))), {}));
            all.back().steeringMetric = all.back().metric;
        }
        return all;
    }();
    return studies;
}

QString shownText(const QString& stored) {
    for (const Model* model : allModels()) {
        const ModelInfo& info = model->info();
        std::vector<Choice> plainNames{{{}, info.label}};
        if (!info.namingKey.isEmpty()) {
            std::ranges::copy(info.parameters.at(info.namingKey).choices, std::back_inserter(plainNames));
        }
        for (const Choice& name : plainNames) {
            if (stored == QString::fromUtf8(name.label.source)) {
                return name.label.text();
            }
        }
    }
    if (QString find = search::translatedFindName(stored); !find.isEmpty()) {
        return find;
    }
    // Qt's look-up would cut a user's text at a null character.
    return stored.contains(QChar::Null) ? stored : QCoreApplication::translate("Preset", stored.toUtf8().constData());
}

} // namespace lifebench
