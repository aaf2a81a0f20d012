#include "core/formats/lab/reports/latex_tables.h"

#include "core/formats/lab/reports/latex_text.h"
#include "core/formats/lab/reports/tuning_tables.h"
#include "core/formats/lab/reports/verdict_file.h"

#include <QRegularExpression>

#include <cmath>

namespace lifebench {
namespace {

QString latexHead() {
    return "% Best with \\usepackage{booktabs}.\n"
           R"(\providecommand{\toprule}{\hline}\providecommand{\midrule}{\hline}\providecommand{\bottomrule}{\hline})"
           "\n" +
           latexTextPreamble();
}

QString latexCell(const ShownCell& cell) {
    QString text = latexText(cell.text);
    if (!std::isnan(cell.number)) {
        static const QRegularExpression exponent(R"((?<=\d)[eE]\+?(-?)0*(\d+))");
        static const QRegularExpression minus(R"((?<!\{)-)");
        text.replace(exponent, "$\\times10^{\\1\\2}$").replace(minus, "$-$");
    }
    return cell.strong ? "\\textbf{" + text + u'}' : text;
}

QString latexRow(const QStringList& cells) {
    return cells.join(" & ") + " \\\\\n";
}

/// Words to the left, and numbers to the right.
QString alignmentsOf(const ShownTable& table, std::size_t firstColumn) {
    QString alignments;
    for (std::size_t column = firstColumn; column < static_cast<std::size_t>(table.header.size()); ++column) {
        const bool numbers = std::any_of(table.rows.begin(), table.rows.end(),
                                         [&](const auto& row) { return !std::isnan(row[column].number); });
        alignments += numbers ? u'r' : u'l';
    }
    return alignments;
}

QString latexBody(const ShownTable& table, std::span<const std::vector<ShownCell>> rows) {
    // The name of a panel is a heading over its rows, which saves a column.
    const std::size_t firstColumn = table.startsWithPanel ? 1 : 0;
    const QString alignments = alignmentsOf(table, firstColumn);
    constexpr qsizetype longestName = 40;
    const bool wraps = table.startsWithPanel &&
                       std::ranges::any_of(rows, [](const auto& row) { return row.front().text.size() > longestName; });
    QStringList header;
    for (const QString& title : table.header.mid(static_cast<qsizetype>(firstColumn))) {
        header << latexText(title);
    }
    QString tex = (wraps ? R"(\begin{tabular*}{\linewidth}{@{\extracolsep{\fill}})" : R"(\begin{tabular}{)") +
                  alignments + (wraps ? "@{}" : "") + "}\n\\toprule\n" + latexRow(header) + "\\midrule\n";
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::vector<ShownCell>& row = rows[index];
        if (table.startsWithPanel && (index == 0 || row.front().text != rows[index - 1].front().text)) {
            tex += (index == 0 ? "" : "\\midrule\n") +
                   latexRow({QStringLiteral("\\multicolumn{%1}{%2}{\\textit{%3}}")
                                 .arg(QString::number(alignments.size()), wraps ? "@{}p{\\linewidth}@{}" : "l",
                                      latexText(row.front().text))});
        }
        QStringList cells;
        for (const ShownCell& cell : std::span(row).subspan(firstColumn)) {
            cells << latexCell(cell);
        }
        tex += latexRow(cells);
    }
    return tex + "\\bottomrule\n" + (wraps ? "\\end{tabular*}\n" : "\\end{tabular}\n");
}

/// Only the first of a table's floats has its caption, its label and its notes.
QString latexFloat(const ShownTable& table, std::span<const std::vector<ShownCell>> rows, bool isFirst) {
    constexpr qsizetype manyColumns = 8;
    const QString size = table.header.size() < manyColumns ? "\\footnotesize" : "\\scriptsize";
    QString tex = "\n\\begin{table}[htbp]\n\\centering" + size + "\\setlength{\\tabcolsep}{3pt}\n\\caption{" +
                  latexText(isFirst ? table.caption : Core::tr("Continued.")) + "}\n";
    tex += isFirst && !table.label.isEmpty() ? "\\label{tab:" + table.label + "}\n" : QString();
    tex += "\\smallskip\n" + latexBody(table, rows);
    for (const QString& note : isFirst ? table.notes : QStringList()) {
        tex += "\\par\\smallskip\\parbox{\\linewidth}{" + latexText(note) + "}\n";
    }
    return tex + "\\end{table}\n";
}

/// How many of the rows go on the next page: whole panels, where one fits.
std::size_t rowsOnPage(std::span<const std::vector<ShownCell>> rows, bool startsWithPanel) {
    constexpr std::size_t mostLines = 40;
    std::size_t wholePanels = 0;
    std::size_t lines = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (startsWithPanel && index > 0 && rows[index].front().text != rows[index - 1].front().text) {
            wholePanels = index;
            lines += 3;
        }
        if (++lines > mostLines) {
            return wholePanels > 0 ? wholePanels : index;
        }
    }
    return rows.size();
}

QString latexFloats(const ShownTable& table) {
    QString tex;
    for (std::span rows(table.rows); !rows.empty();) {
        const std::size_t count = rowsOnPage(rows, table.startsWithPanel);
        // LaTeX keeps only so many floats waiting.
        tex += tex.isEmpty() ? latexFloat(table, rows.first(count), true)
                             : latexFloat(table, rows.first(count), false) + "\\clearpage\n";
        rows = rows.subspan(count);
    }
    return tex;
}

} // namespace

QByteArray latexTable(const ShownTable& table) {
    return (latexHead() + latexFloats(table)).toUtf8();
}

QByteArray latexTables(const lab::Findings& findings) {
    return composedInEnglish(findings, [](const lab::Findings& found) {
        return (latexHead() + latexFloats(verdictTable(lab::verdictOf(found))) + latexFloats(summaryTable(found)) +
                latexFloats(ranksTable(found)) + latexFloats(testsTable(found)) +
                (found.study.tuning.races.empty() ? QString() : latexFloats(tuningTable(found))))
            .toUtf8();
    });
}

} // namespace lifebench
