#include "core/formats/own/notebook_json.h"

#include "core/formats/own/envelope.h"
#include "core/formats/own/event_log.h"
#include "core/text/json_fields.h"
#include "core/text/spelling.h"

namespace lifebench {
namespace {

/// In the order of NotebookEntry::Kind.
const QStringList& entryKinds() {
    static const QStringList kinds{"start", "change", "mark", "departure", "return"};
    return kinds;
}

QJsonObject readingToJson(const Reading& reading) {
    QJsonObject metrics;
    for (auto metric = reading.metrics.begin(); metric != reading.metrics.end(); ++metric) {
        metrics[metric.key()] = metric.value();
    }
    return {{"step", qint64{reading.step}},
            {"metrics", metrics},
            {"picture", QString::fromLatin1(reading.picture.toBase64())}};
}

Reading readingFromJson(const QJsonObject& object) {
    requireKnownKeys(object, {"step", "metrics", "picture"});
    Reading reading{
        wholeNumberAt(object, "step", 0, maxStep), {}, QByteArray::fromBase64(textAt(object, "picture").toLatin1())};
    const QJsonObject metrics = objectAt(object, "metrics");
    for (const QString& key : metrics.keys()) {
        reading.metrics[key] = numberAt(metrics, key);
    }
    return reading;
}

Course courseFromJson(const QJsonObject& object, const Model& model) {
    Course course{presetFromJson(object, {"events"}), eventsFromJson(arrayAt(migrated(object), "events"), maxStep)};
    if (course.start.model != &model) {
        throw InputError(Core::tr("it belongs to another model"));
    }
    return course;
}

NotebookEntry entryFromJson(const QJsonObject& object, const Notebook& notebook, Step presentStep) {
    requireKnownKeys(object,
                     {"kind", "course", "step", "first_event", "end_event", "old", "new", "before", "after", "note"});
    const qsizetype kind = entryKinds().indexOf(textAt(object, "kind"));
    if (kind < 0) {
        throw unknownKey(textAt(object, "kind"), entryKinds());
    }
    const auto indexAt = [&](const char* key, qint64 greatest) {
        return static_cast<std::size_t>(wholeNumberAt(object, key, 0, greatest));
    };
    NotebookEntry entry{.kind = static_cast<NotebookEntry::Kind>(kind),
                        .course = indexAt("course", std::ssize(notebook.courses) - 1)};
    entry.step = wholeNumberAt(object, "step", 0, entry.course == notebook.present ? presentStep : maxStep);
    entry.endEvent = indexAt("end_event", std::ssize(notebook.courses[entry.course].events));
    entry.firstEvent = indexAt("first_event", static_cast<qint64>(entry.endEvent));
    entry.oldValues = objectAt(object, "old");
    entry.newValues = objectAt(object, "new");
    entry.before = atPlace("before", [&] { return readingFromJson(objectAt(object, "before")); });
    entry.after = atPlace("after", [&] { return readingFromJson(objectAt(object, "after")); });
    entry.note = textAt(object, "note");
    return entry;
}

} // namespace

QJsonObject notebookToJson(const Notebook& notebook) {
    QJsonArray courses;
    for (std::size_t index = 0; const Course& course : notebook.courses) {
        if (index++ == notebook.present) {
            courses.append(QJsonValue::Null);
        } else {
            QJsonObject object = presetToJson(course.start, QStringLiteral("preset"));
            object["events"] = eventsToJson(course.events);
            courses.append(object);
        }
    }
    QJsonArray entries;
    for (const NotebookEntry& entry : notebook.entries) {
        entries.append(QJsonObject{{"kind", entryKinds()[static_cast<qsizetype>(entry.kind)]},
                                   {"course", static_cast<qint64>(entry.course)},
                                   {"step", qint64{entry.step}},
                                   {"first_event", static_cast<qint64>(entry.firstEvent)},
                                   {"end_event", static_cast<qint64>(entry.endEvent)},
                                   {"old", entry.oldValues},
                                   {"new", entry.newValues},
                                   {"before", readingToJson(entry.before)},
                                   {"after", readingToJson(entry.after)},
                                   {"note", entry.note}});
    }
    return {{"courses", courses}, {"entries", entries}};
}

Notebook notebookFromJson(const QJsonObject& object, const RunRecord& run) {
    requireKnownKeys(object, {"courses", "entries"});
    Notebook notebook;
    const QJsonArray courses = arrayAt(object, "courses");
    if (std::count(courses.begin(), courses.end(), QJsonValue(QJsonValue::Null)) != 1) {
        throw InputError(Core::tr("exactly one of the courses must be null, to stand for this run"));
    }
    for (int index = 0; index < courses.size(); ++index) {
        if (courses[index].isNull()) {
            notebook.present = notebook.courses.size();
            notebook.courses.push_back({run.start, run.events});
        } else {
            notebook.courses.push_back(atPlace(cellKey("courses", index), [&] {
                return courseFromJson(courses[index].toObject(), *run.start.model);
            }));
        }
    }
    const QJsonArray entries = arrayAt(object, "entries");
    for (int index = 0; index < entries.size(); ++index) {
        notebook.entries.push_back(atPlace(
            cellKey("entries", index), [&] { return entryFromJson(entries[index].toObject(), notebook, run.step); }));
    }
    return notebook;
}

} // namespace lifebench
