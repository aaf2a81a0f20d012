#include "core/formats/own/event_log.h"

#include "core/parameters/parameter_table.h"
#include "core/text/json_fields.h"

namespace lifebench {

QJsonArray eventsToJson(const std::vector<Event>& events) {
    QJsonArray entries;
    for (const Event& event : events) {
        QJsonObject entry{{"step", qint64{event.step}}, {"action", event.action}, {"values", event.values}};
        if (event.continues) {
            entry["continues"] = true;
        }
        if (event.over > 0) {
            entry["over"] = qint64{event.over};
        }
        entries.append(entry);
    }
    return entries;
}

std::vector<Event> eventsFromJson(const QJsonArray& entries, Step lastStep) {
    std::vector<Event> events;
    events.reserve(static_cast<std::size_t>(entries.size()));
    for (int index = 0; index < entries.size(); ++index) {
        events.push_back(atPlace(cellKey("events", index), [&] {
            const QJsonObject entry = entries[index].toObject();
            requireKnownKeys(entry, {"step", "action", "values", "continues", "over"});
            if (entry.contains("continues") && !entry["continues"].isBool()) {
                throw InputError(Core::tr("\"continues\" must be true or false"));
            }
            const Step earliest = events.empty() ? 0 : events.back().step;
            return Event{wholeNumberAt(entry, "step", earliest, lastStep), textAt(entry, "action"),
                         objectAt(entry, "values"), entry["continues"].toBool(),
                         entry.contains("over") ? wholeNumberAt(entry, "over", 0, maxStep) : 0};
        }));
    }
    return events;
}

} // namespace lifebench
