#include "core/formats/lab/search/migration_of_searches.h"

#include "core/formats/lab/journal.h"
#include "core/support/packed.h"

namespace lifebench {

QCborArray journalsInCopy(const QCborMap& body) {
    const auto part = [&](const char* name) { return body.value(QLatin1String(name)); };
    for (const char* name : {"journals", "atlases"}) {
        if (part(name).isArray()) {
            return part(name).toArray();
        }
    }
    // Version 1 kept a screening as a column for each field of its candidates.
    QByteArray journal = sealedLine({{"world", part("world").toJsonValue()},
                                     {"options", part("options").toJsonValue()},
                                     {"method", part("like").toBool() ? "variations" : "screening"},
                                     {"engine", 1}});
    const QCborMap columns = part("candidates").toMap();
    for (qsizetype row = 0; row < columns.value(QLatin1String("number")).toArray().size(); ++row) {
        QJsonObject candidate;
        for (const auto& column : columns) {
            candidate[column.first.toString()] = column.second.toArray().at(row).toJsonValue();
        }
        const QByteArray packed = columns.value(QLatin1String("speeds")).toArray().at(row).toByteArray();
        QJsonArray speeds;
        std::ranges::copy(Unpacker(packed).takeList<double>(), std::back_inserter(speeds));
        candidate["speeds"] = speeds;
        journal += sealedLine({{"kind", "tried"}, {"candidate", candidate}});
    }
    return {journal};
}

QJsonObject withOptionsOfItsTime(QJsonObject head) {
    QJsonObject options = head.value("options").toObject();
    if (options.contains("candidates") && !options.contains("thorough")) {
        options["thorough"] = true;
        options["fading"] = 0;
        head["options"] = options;
    }
    return head;
}

} // namespace lifebench
