#include "core/formats/own/migration.h"

#include "core/formats/own/migration_of_formulas.h"

#include <QJsonArray>
#include <QSet>

#include <functional>

namespace lifebench {
namespace {

using SettingsEdit = std::function<void(QJsonObject& settings)>;

void editObjectAt(QJsonObject& parent, const QString& key, const SettingsEdit& edit) {
    if (parent.value(key).isObject()) {
        QJsonObject object = parent[key].toObject();
        edit(object);
        parent[key] = object;
    }
}

void editObjectsAt(QJsonObject& parent, const QString& key, const SettingsEdit& edit) {
    QJsonArray entries = parent.value(key).toArray();
    for (auto entry : entries) {
        if (QJsonObject object = entry.toObject(); entry.isObject()) {
            edit(object);
            entry = object;
        }
    }
    if (!entries.isEmpty()) {
        parent[key] = entries;
    }
}

/// An entry of an experiment's `vary` holds one setting for each value, and names them by those values.
void editVaried(QJsonObject& varied, const SettingsEdit& edit) {
    const QString key = varied.value("key").toString();
    QJsonArray values = varied.value("values").toArray();
    for (auto value : values) {
        QJsonObject setting{{key, value}};
        edit(setting);
        const QString before = value.toString();
        if (const QString after = setting.value(key).toString(); after != before) {
            QJsonObject names = varied.value("shown_as").toObject();
            names[after] = names.take(before).toString(before);
            varied["shown_as"] = names;
            value = after;
            varied["values"] = values;
        }
    }
}

/// Visits every place in a file that gives parameters their values.
void editSettings(QJsonObject& file, const SettingsEdit& edit) {
    editObjectAt(file, "parameters", edit);
    editObjectsAt(file, "events", [&](QJsonObject& event) {
        if (event.value("action") == "set") {
            editObjectAt(event, "values", edit);
        }
    });
    editObjectsAt(file, "arms", [&](QJsonObject& arm) { editObjectAt(arm, "parameters", edit); });
    editObjectsAt(file, "vary", [&](QJsonObject& varied) { editVaried(varied, edit); });
}

void fillIn(QJsonObject& object, const QJsonObject& values) {
    for (auto each = values.begin(); each != values.end(); ++each) {
        if (!object.contains(each.key())) {
            object[each.key()] = each.value();
        }
    }
}

QJsonObject fromVersionOne(QJsonObject file) {
    fillIn(file, {{"parameters", QJsonObject()}});
    QSet<QString> chosen;
    editSettings(file, [&](QJsonObject& settings) {
        for (const char* key : {"selection", "problem"}) {
            chosen << settings.value(key).toString().trimmed().toLower();
        }
        if (const QJsonValue formula = settings.value("fitness"); formula.isString()) {
            settings["fitness"] = migratedFormula(formula.toString());
        }
    });
    if (file.value("model").toString().trimmed().toLower() == u"problems") {
        editObjectsAt(file, "events", [](QJsonObject& event) {
            if (event.value("action") == "population") {
                editObjectAt(event, "values", [](QJsonObject& values) { values["keep_best"] = true; });
            }
        });
    }
    QJsonObject implied = versionOneDefaults(file.value("model").toString().trimmed().toLower());
    if (chosen.contains("lexicase")) {
        implied["tolerance"] = "median";
    }
    if (chosen.contains("lexicase") && chosen.contains("formula")) {
        implied["cases"] = "whole";
    }
    if (chosen.contains("proportional") && (chosen.contains("sphere") || chosen.contains("rastrigin"))) {
        implied["allow_zero_weights"] = true;
    }
    editObjectAt(file, "parameters", [&](QJsonObject& parameters) { fillIn(parameters, implied); });
    if (file.value("kind").toString().toLower() == u"experiment" || file.contains("arms") || file.contains("vary")) {
        fillIn(file, {{"audit", false}});
    }
    file["version"] = 2;
    return file;
}

/// Lifebench writes every parameter, even those of the other physics. If this one alone is missing, the file is from
/// before there was a choice.
QJsonObject withItsArithmetic(QJsonObject file) {
    if (const QJsonObject given = file.value("parameters").toObject();
        given.contains("grip") && given.contains("muscle_speed")) {
        editObjectAt(file, "parameters", [](QJsonObject& all) { fillIn(all, {{"arithmetic", "double"}}); });
    }
    return file;
}

bool hasVersionOne(const QJsonObject& file) {
    return file["version"] == 1;
}

} // namespace

QJsonObject versionOneDefaults(const QString& model) {
    if (model == u"creatures") {
        return {{"elite", 2}, {"physics", "original"}, {"arithmetic", "double"}, {"whole_ranges", false}};
    }
    return model == u"floys" || model == u"problems" ? QJsonObject{{"elite", 2}} : QJsonObject();
}

QJsonObject migrated(QJsonObject file) {
    return hasVersionOne(file) ? fromVersionOne(std::move(file)) : withItsArithmetic(std::move(file));
}

QJsonObject migratedSearchHead(QJsonObject head) {
    if (!hasVersionOne(head.value("world").toObject())) {
        return head;
    }
    fillIn(head, {{"method", head.value("random").toBool() ? "control" : "atlas"}});
    if (head.value("world")["model"] == "creatures") {
        editObjectAt(head, "options", [](QJsonObject& options) {
            fillIn(options, {{"whole_ranges", false}, {"tournament_size", 1}, {"mutation_scale", 1}});
        });
        // An atlas paid no heed to these.
        editObjectAt(head, "world", [](QJsonObject& world) {
            editObjectAt(world, "parameters", [](QJsonObject& parameters) {
                parameters["crossover"] = true;
                parameters["crossover_rate"] = 1;
            });
        });
    }
    return head;
}

} // namespace lifebench
