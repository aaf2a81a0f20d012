#include "core/lab/verdict/verdict.h"

#include <cmath>

namespace lifebench::lab {
namespace {

/// verdict.json has the rest.
constexpr std::size_t mostPanelsPrinted = 12;
constexpr std::size_t mostArmsPrinted = 30;

/// A terminal gives Chinese and Japanese characters two columns.
qsizetype columnsTakenBy(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar each) {
               return (each >= u'\u2e80' && each <= u'\u9fff') || (each >= u'\uff01' && each <= u'\uff60');
           });
}

/// Each arm's quartiles and median, on a line that spans those of all arms.
QStringList barsOf(std::span<const RankedArm> arms) {
    constexpr qsizetype length = 20;
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const RankedArm& arm : arms) {
        for (const double value : {arm.spread.lower, arm.spread.median, arm.spread.upper}) {
            low = std::isfinite(value) ? std::min(low, value) : low;
            high = std::isfinite(value) ? std::max(high, value) : high;
        }
    }
    const auto placeOf = [&](double value) {
        const double share = std::fmin(std::fmax((value - low) / (high - low), 0), 1);
        return static_cast<qsizetype>(std::round(share * (length - 1)));
    };
    QStringList bars;
    for (const RankedArm& arm : arms) {
        QString& bar = bars.emplace_back(low < high ? length : 0, u'·');
        if (!bar.isEmpty()) {
            std::fill(bar.begin() + placeOf(arm.spread.lower), bar.begin() + placeOf(arm.spread.upper) + 1, u'─');
            const double median = arm.spread.median;
            bar[placeOf(median)] = std::isfinite(median) ? u'●' : (median > 0 ? u'>' : u'<');
        }
    }
    return bars;
}

/// Columns in which no row below the header has anything are dropped.
QStringList aligned(const QList<QStringList>& rows) {
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        qsizetype widest = 0;
        for (const QStringList& row : rows.mid(1)) {
            widest = std::max(widest, columnsTakenBy(row[column]));
        }
        const qsizetype width = std::max(widest, columnsTakenBy(rows.front()[column]));
        const bool holdsNumbers = column == 1 || column == 2 || column + 1 == rows.front().size();
        for (qsizetype row = 0; row < rows.size() && widest > 0; ++row) {
            const QString& cell = rows[row][column];
            const QString padding(width - columnsTakenBy(cell), u' ');
            lines[row] += "  " + (holdsNumbers ? padding + cell : cell + padding);
        }
    }
    for (QString& line : lines) {
        while (line.endsWith(u' ')) {
            line.chop(1);
        }
    }
    return lines;
}

QStringList linesOf(const PanelVerdict& panel, bool isOverall) {
    const bool named = !isOverall && !panel.name.typed.isEmpty();
    QStringList lines{QString(), named ? Core::tr("%1: %2").arg(panel.name.typed, panel.headline) : panel.headline};
    const std::span arms = std::span(panel.arms).first(std::min(panel.arms.size(), mostArmsPrinted));
    const QStringList bars = isOverall ? QStringList() : barsOf(arms);
    QList<QStringList> rows{{Core::tr("Arm"), isOverall ? Core::tr("Mean rank") : Core::tr("Median"),
                             Core::tr("Quartiles"), QString(), Core::tr("Letters"), Core::tr("Successes")}};
    for (const RankedArm& arm : arms) {
        rows << QStringList{arm.name.typed.simplified(),
                            arm.valueText,
                            arm.quartilesText,
                            bars.value(rows.size() - 1),
                            arm.letters,
                            arm.successes ? Core::tr("%1 of %2").arg(*arm.successes).arg(arm.runs) : QString()};
    }
    lines += arms.empty() ? QStringList() : aligned(rows);
    if (arms.size() < panel.arms.size()) {
        lines << "  " + Core::tr("The tables have all %L1 arms.").arg(panel.arms.size());
    }
    return lines;
}

} // namespace

QString verdictText(const Verdict& verdict) {
    QStringList lines;
    if (!verdict.panels.empty()) {
        lines << verdict.subject + u' ' + Core::tr("Arms that share a letter cannot be told apart.");
    }
    for (const PanelVerdict& panel :
         std::span(verdict.panels).first(std::min(verdict.panels.size(), mostPanelsPrinted))) {
        lines += linesOf(panel, false);
    }
    if (verdict.panels.size() > mostPanelsPrinted) {
        lines << QString() << Core::tr("The tables have all %L1 combinations.").arg(verdict.panels.size());
    }
    if (verdict.overall) {
        lines += linesOf(*verdict.overall, true);
    }
    if (!verdict.tuned.empty() && verdict.tuned.size() <= mostArmsPrinted) {
        lines << QString();
        std::ranges::transform(verdict.tuned, std::back_inserter(lines), tunedArmText);
    }
    if (!lines.isEmpty() && verdict.explanations.size() + verdict.cautions.size() > 0) {
        lines << QString();
    }
    for (const Explanation& explanation : verdict.explanations) {
        lines << explanation.text;
    }
    for (const Caution& caution : verdict.cautions) {
        lines << Core::tr("Caution: %1").arg(caution.text);
    }
    return lines.join(u'\n');
}

} // namespace lifebench::lab
