#include "core/formats/lab/latex_tables.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace lifebench {
namespace {

constexpr const char* latexHead =
    "% Best with \\usepackage{booktabs}. Text in Japanese or Chinese needs LuaLaTeX or XeLaTeX.\n"
    "\\providecommand{\\toprule}{\\hline}\\providecommand{\\midrule}{\\hline}\\providecommand{\\bottomrule}{\\hline}\n";

QString latexText(const QString& text) {
    // A bracket or a star that starts a row would be read as an argument of the line break before it.
    static const QHash<QChar, QString> commands{{u'\\', "\\textbackslash{}"},
                                                {u'^', "\\textasciicircum{}"},
                                                {u'~', "\\textasciitilde{}"},
                                                {u'<', "$<$"},
                                                {u'>', "$>$"},
                                                {u'|', "$|$"},
                                                {u'[', "{[}"},
                                                {u']', "{]}"},
                                                {u'*', "{*}"},
                                                {u'"', "\\texttt{\\char34}"},
                                                {u'“', "``"},
                                                {u'”', "''"},
                                                {u'∞', "$\\infty$"},
                                                {u'−', "$-$"},
                                                {u'²', "$^2$"},
                                                {u'×', "$\\times$"},
                                                {u'μ', "$\\mu$"},
                                                {u'λ', "$\\lambda$"},
                                                {u'σ', "$\\sigma$"},
                                                {u'ε', "$\\varepsilon$"}};
    QString escaped;
    for (const QChar character : text) {
        if (QStringView(u"#$%&_{}").contains(character)) {
            escaped += u'\\';
        }
        const bool blank = character.isSpace() || character.category() == QChar::Other_Control;
        escaped += blank ? QStringLiteral(" ") : commands.value(character, character);
    }
    return escaped;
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

QString latexFloat(const ShownTable& table, std::span<const std::vector<ShownCell>> rows, const QString& caption) {
    // The name of a panel is a heading over its rows, which saves a column.
    const std::size_t firstColumn = table.startsWithPanel ? 1 : 0;
    const QString alignments = alignmentsOf(table, firstColumn);
    QStringList header;
    for (const QString& title : table.header.mid(static_cast<qsizetype>(firstColumn))) {
        header << latexText(title);
    }
    QString tex = "\n\\begin{table}[htbp]\n\\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}\n\\caption{" +
                  latexText(caption) + "}\n\\smallskip\n\\begin{tabular}{" + alignments + "}\n\\toprule\n" +
                  latexRow(header) + "\\midrule\n";
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::vector<ShownCell>& row = rows[index];
        if (table.startsWithPanel && (index == 0 || row.front().text != rows[index - 1].front().text)) {
            tex += (index == 0 ? "" : "\\midrule\n") +
                   latexRow({QStringLiteral("\\multicolumn{%1}{l}{\\textit{%2}}")
                                 .arg(QString::number(alignments.size()), latexText(row.front().text))});
        }
        QStringList cells;
        for (const ShownCell& cell : std::span(row).subspan(firstColumn)) {
            cells << latexCell(cell);
        }
        tex += latexRow(cells);
    }
    return tex + "\\bottomrule\n\\end{tabular}\n\\end{table}\n";
}

/// How many of the rows go on the next page: whole panels, where one fits.
std::size_t rowsOnPage(std::span<const std::vector<ShownCell>> rows, bool startsWithPanel) {
    constexpr std::size_t mostLines = 44;
    std::size_t wholePanels = 0;
    std::size_t lines = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (startsWithPanel && index > 0 && rows[index].front().text != rows[index - 1].front().text) {
            wholePanels = index;
            lines += 2;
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
        tex += tex.isEmpty() ? latexFloat(table, rows.first(count), table.caption)
                             : latexFloat(table, rows.first(count), Core::tr("Continued.")) + "\\clearpage\n";
        rows = rows.subspan(count);
    }
    return tex;
}

} // namespace

QByteArray latexTable(const ShownTable& table) {
    return (latexHead + latexFloats(table)).toUtf8();
}

QByteArray latexTables(const lab::Findings& findings) {
    return (latexHead + latexFloats(summaryTable(findings)) + latexFloats(ranksTable(findings)) +
            latexFloats(testsTable(findings)))
        .toUtf8();
}

} // namespace lifebench
