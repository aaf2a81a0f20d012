#include "ui/notebook/entry_text.h"

#include "ui/models/model_uis.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_box.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace lifebench {
namespace {

class EntryText {
    Q_DECLARE_TR_FUNCTIONS(lifebench::EntryText)
};

QString shownValue(const QJsonValue& value, const std::vector<Choice>& choices) {
    for (const Choice& choice : choices) {
        if (choice.key == value.toString()) {
            return choice.label.text();
        }
    }
    switch (value.type()) {
    case QJsonValue::Bool:
        return value.toBool() ? EntryText::tr("on") : EntryText::tr("off");
    case QJsonValue::Double:
        return displayNumber(value.toDouble(), {});
    case QJsonValue::String:
        return value.toString();
    case QJsonValue::Array:
        return QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact).left(400));
    default:
        return EntryText::tr("not set");
    }
}

QString nameOfCell(const Preset& world, const ParameterSpec& spec, int row, int column) {
    const auto cellName = uiOf(*world.model).cellName;
    const QString name = cellName != nullptr ? cellName(world, spec, row, column) : QString();
    return name.isEmpty() ? EntryText::tr("%1, row %2, column %3")
                                .arg(labelWithUnit(spec.label, spec.unit))
                                .arg(row + 1)
                                .arg(column + 1)
                          : name;
}

EntryRow settingRow(const Preset& world, const QString& address, const NotebookEntry& entry) {
    const ParameterTable& table = world.model->info().parameters;
    const QJsonValue before = entry.oldValues[address];
    const QJsonValue after = entry.newValues[address];
    if (address == u"seed") {
        return {EntryText::tr("Seed"), QString::number(before.toInteger()), QString::number(after.toInteger())};
    }
    static const QRegularExpression cell(R"(^(\w+)\[(\d{1,4})\]\[(\d{1,4})\]$)");
    const QRegularExpressionMatch match = cell.match(address);
    const QString key = match.hasMatch() ? match.captured(1) : address;
    if (!table.contains(key)) {
        return {address, shownValue(before, {}), shownValue(after, {})};
    }
    const ParameterSpec& spec = table.at(key);
    return {match.hasMatch() ? nameOfCell(world, spec, match.captured(2).toInt(), match.captured(3).toInt())
                             : labelWithUnit(spec.label, spec.unit),
            shownValue(before, spec.choices), shownValue(after, spec.choices)};
}

QString changedSettings(const Preset& world, const NotebookEntry& entry) {
    QStringList parts;
    for (const EntryRow& row : settingRows(world, entry)) {
        const bool isList = row.before.startsWith(u'[') || row.after.startsWith(u'[');
        parts << (isList ? EntryText::tr("%1 changed").arg(row.name)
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
        rows.push_back(settingRow(world, address, entry));
    }
    return rows;
}

std::vector<EntryRow> metricRows(const Model& model, const NotebookEntry& entry) {
    std::vector<EntryRow> rows;
    for (const MetricSpec& metric : model.info().metrics) {
        const auto text = [&](const Reading& reading) {
            const double value = reading.metrics.value(metric.key);
            const bool large = std::abs(value) >= 1000;
            return reading.metrics.contains(metric.key) ? QLocale().toString(value, large ? 'f' : 'g', large ? 0 : 4)
                                                        : QString();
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
