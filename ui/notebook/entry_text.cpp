#include "ui/notebook/entry_text.h"

#include "core/text/amount_text.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/controls.h"

#include <QBuffer>
#include <QImageReader>

#include <QCoreApplication>
#include <QJsonArray>
#include <QLocale>
#include <cmath>

namespace lifebench {
namespace {

class EntryText {
    Q_DECLARE_TR_FUNCTIONS(lifebench::EntryText)
};

EntryRow settingRow(const Preset& world, const QString& address, const QJsonValue& before, const QJsonValue& after) {
    if (address == u"seed") {
        return {EntryText::tr("Seed"), QString::number(before.toInteger()), QString::number(after.toInteger())};
    }
    const Setting setting(world.model->info().parameters, address);
    return {setting.name(cellNamerOf(world)), setting.text(before), setting.text(after)};
}

/// Adds the cells that differ, as far as the first few dozen. Those of a table that changed its size have no pairs.
void addCellRows(std::vector<EntryRow>& rows, const Preset& world, const QString& address, const QJsonValue& before,
                 const QJsonValue& after) {
    constexpr std::size_t mostRows = 100;
    const auto add = [&](const QString& cell, const QJsonValue& from, const QJsonValue& to) {
        if (from != to && rows.size() <= mostRows) {
            rows.push_back(rows.size() < mostRows ? settingRow(world, cell, from, to)
                                                  : EntryRow{EntryText::tr("and more"), {}, {}});
        }
    };
    const QJsonArray from = before.toArray();
    const QJsonArray to = after.toArray();
    for (int row = 0; from.size() == to.size() && row < to.size() && rows.size() <= mostRows; ++row) {
        if (!to[row].isArray()) {
            add(cellKey(address, row), from[row], to[row]);
        }
        for (int column = 0; column < to[row].toArray().size(); ++column) {
            add(cellKey(address, row, column), from[row][column], to[row][column]);
        }
    }
}

QString changedSettings(const Preset& world, const NotebookEntry& entry) {
    QStringList parts;
    for (const QString& address : entry.newValues.keys()) {
        const QJsonValue before = entry.oldValues[address];
        const QJsonValue after = entry.newValues[address];
        const EntryRow row = settingRow(world, address, before, after);
        parts << (isBulky(before) || isBulky(after)
                      ? EntryText::tr("%1 changed").arg(row.name)
                      : EntryText::tr("%1: %2 → %3").arg(row.name, row.before, row.after));
    }
    return parts.join("; ");
}

} // namespace

QString entryTime(const Notebook& notebook, const NotebookEntry& entry) {
    const QString clock = notebook.courses[entry.course].start.model->info().stepLabel.text();
    const Step last = notebook.lastStepOf(entry);
    return last == entry.step ? EntryText::tr("%1 %L2").arg(clock).arg(last)
                              : EntryText::tr("%1 %L2–%L3").arg(clock).arg(entry.step).arg(last);
}

QString entrySummary(const Preset& world, const Notebook& notebook, const NotebookEntry& entry) {
    const Course& course = notebook.courses[entry.course];
    const QString settings = changedSettings(world, entry);
    switch (entry.kind) {
    case NotebookEntry::Kind::Start:
        return settings.isEmpty() ? EntryText::tr("Started from seed %1").arg(course.start.seed)
                                  : EntryText::tr("Restarted. %1").arg(settings);
    case NotebookEntry::Kind::Mark:
        return EntryText::tr("Marked");
    case NotebookEntry::Kind::Departure:
        return EntryText::tr("Left for another entry");
    case NotebookEntry::Kind::Return:
        return EntryText::tr("Returned here");
    case NotebookEntry::Kind::Change:
        break;
    }
    if (entry.firstEvent < entry.endEvent && course.events[entry.firstEvent].action != Event::setAction) {
        return course.start.model->describe(course.events[entry.firstEvent]);
    }
    if (entry.firstEvent < entry.endEvent && course.events[entry.firstEvent].over > 0) {
        return EntryText::tr("Glided over %L1 steps. %2").arg(course.events[entry.firstEvent].over).arg(settings);
    }
    return settings.isEmpty() ? EntryText::tr("Changed, and changed back") : settings;
}

std::vector<EntryRow> settingRows(const Preset& world, const NotebookEntry& entry) {
    std::vector<EntryRow> rows;
    for (const QString& address : entry.newValues.keys()) {
        const QJsonValue before = entry.oldValues[address];
        const QJsonValue after = entry.newValues[address];
        rows.push_back(settingRow(world, address, before, after));
        if (isBulky(after)) {
            addCellRows(rows, world, address, before, after);
        }
    }
    return rows;
}

std::vector<EntryRow> metricRows(const Model& model, const NotebookEntry& entry) {
    std::vector<EntryRow> rows;
    for (const MetricSpec& metric : model.info().metrics) {
        const auto text = [&](const Reading& reading) {
            const double value = reading.metrics.value(metric.key);
            const QString number = std::abs(value) >= 1000 ? QLocale().toString(value, 'f', 0) : localNumber(value, 4);
            return reading.metrics.contains(metric.key) ? number : QString();
        };
        const EntryRow row{labelWithUnit(metric.label, metric.unit), text(entry.before), text(entry.after)};
        if (!row.before.isEmpty() || !row.after.isEmpty()) {
            rows.push_back(row);
        }
    }
    return rows;
}

QImage pictureIn(const Reading& reading) {
    constexpr QSize largest(1024, 1024);
    QBuffer file;
    file.setData(reading.picture);
    QImageReader reader(&file, "PNG");
    return !reading.picture.isEmpty() && reader.size().expandedTo(largest) == largest ? reader.read() : QImage();
}

} // namespace lifebench
