#include "core/formats/lab/outside/summary_row.h"

#include "core/support/translatable.h"

#include <QRegularExpression>

#include <cmath>
#include <span>

namespace lifebench {
namespace {

bool sumsUp(const lab::Observation& last, std::span<const lab::Observation> above, bool ofItsGroup) {
    double sum = 0;
    double count = 0;
    for (const lab::Observation& cell : above) {
        if (!std::isnan(cell.value) && (!ofItsGroup || cell.group == last.group)) {
            sum += cell.value;
            ++count;
        }
    }
    // A spreadsheet may have saved it with few digits.
    const auto isNear = [&](double value) { return std::abs(last.value - value) <= 0.005 * std::abs(value); };
    return std::isfinite(sum) && count > 0 && (isNear(sum) || isNear(sum / count));
}

} // namespace

void dropSummaryRow(std::vector<lab::Observation>& cells, const QStringList& wide, const QString& text,
                    QStringList& notices) {
    static const QRegularExpression summary(
        QStringLiteral(R"(^\W*(total|sum|mean|average|合計|合计|平均)(?:[\s,;"]|$))"),
        QRegularExpression::CaseInsensitiveOption);
    const std::size_t width = std::max<std::size_t>(static_cast<std::size_t>(wide.size()), 1);
    if (cells.size() <= width) {
        return;
    }
    const QStringView lines = QStringView(text).trimmed();
    const QString name =
        summary.match(wide.isEmpty() ? cells.back().group : lines.mid(lines.lastIndexOf(u'\n') + 1).toString())
            .captured(1);
    if (name.isEmpty() || (wide.isEmpty() && std::ranges::count(cells, name, &lab::Observation::group) != 1)) {
        return;
    }
    const std::span above = std::span(cells).first(cells.size() - width);
    if (std::ranges::all_of(std::span(cells).last(width),
                            [&](const auto& last) { return sumsUp(last, above, !wide.isEmpty()); })) {
        notices << Core::tr("The last row, \"%1\", sums up the others, and was left out.").arg(name);
        cells.resize(above.size());
    } else if (wide.isEmpty()) {
        notices
            << Core::tr("The last row, \"%1\", was taken as a group. If it sums up the others, delete it.").arg(name);
    }
}

} // namespace lifebench
